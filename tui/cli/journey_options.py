"""The arguments that name a JOURNEY, declared once for every command that takes one."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings

Sources = Annotated[
    list[str],
    typer.Argument(metavar="JOURNEY...", help="A journey.toml, sample:NAME, or the texts themselves."),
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


def journey_options(command: Callable[..., None]) -> Callable[..., None]:
    """Put --person, --from and the rest in the place of the command's `settings: "Settings"` parameter.

    The command then calls ``load_journey(sources, settings)``.
    """
    options = inspect.signature(_settings).parameters

    @functools.wraps(command)
    def with_settings(**arguments: Any) -> None:
        settings = _settings(**{name: arguments.pop(name) for name in options})
        command(settings=settings, **arguments)

    own = [item for name, item in inspect.signature(command).parameters.items() if name != "settings"]
    parameters = [item.replace(kind=item.KEYWORD_ONLY) for item in (*own, *options.values())]
    with_settings.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_settings.__annotations__ = {item.name: item.annotation for item in parameters}
    return with_settings
