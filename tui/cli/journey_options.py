"""The arguments that name a JOURNEY and say how to check it, for every command that takes one."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from michiyomi.model.journey.engines import PLAYOUTS
from michiyomi.tui.cli.options import Seed, User

if TYPE_CHECKING:
    from michiyomi.model.journey.check import Findings
    from michiyomi.model.journey.journey import Journey, Settings

Sources = Annotated[
    list[str],
    typer.Argument(metavar="JOURNEY...", help="A journey.toml, sample:NAME, or the texts themselves."),
]
Export = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Also write a .csv, .geojson, .md or .wiki file. See --force."),
]


def _settings(
    person: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Who travels. Repeat it for several people.")
    ] = None,
    alias: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name for the first person. Repeatable.")
    ] = None,
    from_: Annotated[str | None, typer.Option("--from", metavar="DATE", help="When it starts.")] = None,
    to: Annotated[str | None, typer.Option(metavar="DATE", help="When it ends.")] = None,
    step: Annotated[str | None, typer.Option(metavar="TIME", help='The time step, as "2 months".')] = None,
    start: Annotated[str | None, typer.Option(metavar="PLACE", help="Where it starts.")] = None,
    travel: Annotated[
        str | None, typer.Option(metavar="SPEED", help="walk, march, ride, sail, rail, fly, or km a day.")
    ] = None,
    places: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own places.")] = None,
    roads: Annotated[Path | None, typer.Option(metavar="FILE", help="Roads between the places.")] = None,
    world: Annotated[
        bool | None, typer.Option("--world/--no-world", help="Use the world's places beside your own.")
    ] = None,
) -> "Settings":
    from michiyomi.model.journey.journey import Person, Settings

    people = tuple(Person(name) for name in person or ())
    places, roads = (file and Path(file).absolute() for file in (places, roads))
    return Settings(people, tuple(alias or ()), from_, to, step, start, travel, places, roads, world)


class Checker(NamedTuple):
    settings: "Settings"
    engine: Annotated[str, typer.Option(metavar="NAME", help="default, or mcts for the paper's search.")] = (
        "default"
    )
    playouts: Annotated[
        int, typer.Option(min=1, max=1_000_000, help="For each episode of the paper's search.")
    ] = PLAYOUTS
    extractor: Annotated[
        str, typer.Option(metavar="NAME", help="default, or paper for the paper's rule.")
    ] = "default"
    user: User = None
    seed: Seed = None

    def check(self, sources: list[str]) -> "Findings":
        from michiyomi.model.journey.settings import load_journey

        return self.check_journey(load_journey(sources, self.settings, self.user))

    def check_journey(self, journey: "Journey") -> "Findings":
        from michiyomi.model.journey.check import check, read_journey

        journey, extraction = read_journey(journey, self.user, self.extractor)
        return check(journey, extraction, engine=self.engine, playouts=self.playouts, seed=self.seed)


def _expanded(command: Callable[..., None], name: str, make: Callable[..., object]) -> Callable[..., None]:
    """`command` with the parameters of `make` after its own. What they make is its parameter `name`."""
    options = inspect.signature(make).parameters

    @functools.wraps(command)
    def with_options(**arguments: Any) -> None:
        made = make(**{option: arguments.pop(option) for option in options})
        command(**{name: made}, **arguments)

    own = [item for item in inspect.signature(command).parameters.values() if item.name != name]
    parameters = [item.replace(kind=item.KEYWORD_ONLY) for item in (*own, *options.values())]
    with_options.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {item.name: item.annotation for item in parameters}
    return with_options


def journey_options(command: Callable[..., None]) -> Callable[..., None]:
    """Put --person, --from and the rest in the place of the command's `settings` parameter."""
    return _expanded(command, "settings", _settings)


def checking_options(command: Callable[..., None]) -> Callable[..., None]:
    """Put those, and --engine and the rest, in the place of the command's `checker` parameter."""
    return journey_options(_expanded(command, "checker", Checker))
