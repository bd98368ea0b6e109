"""`michiyomi route`: the likeliest route, and other routes that fit."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.journey.engines import PLAYOUTS
from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import Sources, journey_options
from michiyomi.tui.cli.journey_output import heading
from michiyomi.tui.cli.options import Engine, Export, Extractor, Json, Playouts, Seed, User
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.journey.engines.routes import Episode, Step
    from michiyomi.model.journey.journey import Settings


def _where(step: "Step") -> str:
    """A trip is set in from the home that it leaves."""
    name = step.place.name if step.place else ""
    return {"home": tr("{name} (home)", name=name), "trip": tr("  {name} (trip)", name=name)}.get(
        step.role, name
    )


def _say_route(title: str, steps: "Episode") -> None:
    from michiyomi.model.journey.engines.routes import folded

    rows = [
        (
            step.window.translated(),
            _where(step),
            f"{step.lat:7.2f}",
            f"{step.lon:7.2f}",
            f"{step.probability:.2f}",
        )
        if step.place
        else (step.window.translated(), tr("  (in transit)"), "", "", "")
        for step in folded(steps)
    ]
    say(f"\n{title}")
    say_table(("when", "where", "    lat", "    lon", "p"), rows)


@journey_options
def command(
    sources: Sources,
    settings: "Settings",
    as_json: Json = False,
    episodes: Annotated[int, typer.Option(min=0, max=10_000, help="Also draw this many routes.")] = 0,
    export: Export = None,
    engine: Engine = "default",
    playouts: Playouts = PLAYOUTS,
    extractor: Extractor = "default",
    user: User = None,
    seed: Seed = None,
) -> None:
    """Show the likeliest route of a journey, and others that fit."""
    from michiyomi.model.journey import exports
    from michiyomi.model.journey.check import check, read_journey
    from michiyomi.model.journey.settings import load_journey

    journey, extraction = read_journey(load_journey(sources, settings, user), user, extractor)
    findings = check(journey, extraction, engine=engine, playouts=playouts, seed=seed).with_a_route()
    if export:
        exports.export(findings, export, route=True)
    if as_json:
        first, *others = (
            {
                "person": person,
                "steps": list(map(exports.step_record, routes.likeliest())),
                "episodes": [
                    list(map(exports.step_record, steps)) for steps in routes.episodes(episodes, seed)
                ],
            }
            for person, routes in findings.routes.items()
        )
        say_json({**first, "others": others})
        return
    say(heading(journey))
    for person, routes in findings.routes.items():
        _say_route(tr("The likeliest route of {person}", person=person), routes.likeliest())
        for number, steps in enumerate(routes.episodes(episodes, seed), 1):
            _say_route(tr("Episode {number} of {person}", number=number, person=person), steps)
