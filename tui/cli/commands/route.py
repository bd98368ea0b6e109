"""`michiyomi route`: the likeliest route, and other routes that fit."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import Checker, Export, Sources, checking_options
from michiyomi.tui.cli.journey_output import heading
from michiyomi.tui.cli.options import Json
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.journey.engines.routes import Episode, Step


def _row(step: "Step") -> tuple[str, ...]:
    """A trip is set in from the home that it leaves."""
    if not step.place:
        return step.window.translated(), tr("  (in transit)"), "", "", ""
    name = step.place.name
    roles = {"home": tr("{name} (home)", name=name), "trip": tr("  {name} (trip)", name=name)}
    figures = f"{step.lat:7.2f}", f"{step.lon:7.2f}", f"{step.probability:.2f}"
    return step.window.translated(), roles.get(step.role, name), *figures


def _say_route(title: str, steps: "Episode") -> None:
    from michiyomi.model.journey.engines.routes import folded

    say(f"\n{title}")
    say_table(("when", "where", "    lat", "    lon", "p"), map(_row, folded(steps)))


@checking_options
def command(
    sources: Sources,
    checker: Checker,
    as_json: Json = False,
    episodes: Annotated[int, typer.Option(min=0, max=10_000, help="Also draw this many routes.")] = 0,
    export: Export = None,
) -> None:
    """Show the likeliest route of a journey, and others that fit."""
    from michiyomi.model.journey import exports
    from michiyomi.model.journey.exports.records import step_record

    findings = checker.check(sources).with_a_route()
    if export:
        exports.export(findings, export, route=True)
    if as_json:
        first, *others = (
            {
                "person": person,
                "steps": list(map(step_record, routes.likeliest())),
                "episodes": [
                    list(map(step_record, steps)) for steps in routes.episodes(episodes, checker.seed)
                ],
            }
            for person, routes in findings.routes.items()
        )
        say_json({**first, "others": others})
        return
    say(heading(findings.journey))
    for person, routes in findings.routes.items():
        _say_route(tr("The likeliest route of {person}", person=person), routes.likeliest())
        for number, steps in enumerate(routes.episodes(episodes, checker.seed), 1):
            _say_route(tr("Episode {number} of {person}", number=number, person=person), steps)
