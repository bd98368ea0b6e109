"""`michiyomi journey`: a journey's settings, guessed or given."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.messages import later, tr
from michiyomi.tui.cli.journey_options import Sources, journey_options
from michiyomi.tui.cli.options import Json, User
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Journey, Settings


def _rows(journey: "Journey") -> list[tuple[str, str]]:
    from michiyomi.model.journey.time import duration_name

    settings, gazetteer = journey.in_full(), journey.gazetteer
    own = [tr("{count} from {file}", count=len(gazetteer.own), file=settings.places)] * bool(gazetteer.own)
    roads = journey.roads and tr("{count} from {file}", count=len(journey.roads), file=settings.roads)
    travel = tr("{travel} (at most {speed:,.0f} km a day)", travel=journey.travel, speed=journey.speed)
    rows = [
        ("person", journey.person.name),
        ("aliases", ", ".join(journey.person.aliases)),
        *((later("people"), ", ".join(person.names)) for person in journey.people[1:]),
        ("from", settings.from_),
        ("to", settings.to),
        ("step", journey.step and duration_name(journey.step)),
        ("start", journey.start and journey.start.name),
        ("travel", travel),
        ("places", tr(" and ").join(own + [tr("the world's")] * gazetteer.world)),
        ("roads", roads),
        (later("texts"), len(journey.documents)),
    ]
    return [(key, str(value)) for key, value in rows if value]


def _record(journey: "Journey") -> dict[str, object]:
    from michiyomi.model.journey.exports.records import window_record

    return {
        "person": journey.person.name,
        "aliases": journey.person.aliases,
        "people": [{"name": person.name, "aliases": person.aliases} for person in journey.people],
        **window_record(journey.span),
        "step_minutes": journey.step,
        "start": journey.start and journey.start.name,
        "travel": journey.travel,
        "km_a_day": journey.speed,
        "places": len(journey.gazetteer.own),
        "world": journey.gazetteer.world,
        "roads": len(journey.roads),
        "texts": [document.file for document in journey.documents],
        "guessed": sorted(journey.guessed),
    }


@journey_options
def command(
    sources: Sources,
    settings: "Settings",
    write: Annotated[Path | None, typer.Option(metavar="FILE", help="Save them as a journey.toml.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --write replace a file.")] = False,
    as_json: Json = False,
    user: User = None,
) -> None:
    """Show a journey's settings, and which of them were guessed."""
    from michiyomi.model.journey.settings import load_journey, write_journey

    journey = load_journey(sources, settings, user)
    if write:
        write_journey(journey, write, overwrite=force)
    if as_json:
        say_json(_record(journey))
        return
    rows = [(tr(key), value, tr("guessed") * (key in journey.guessed)) for key, value in _rows(journey)]
    say_table(("setting", "value", ""), rows)
    if write:
        say(tr("\nSaved as {write}", write=write))
