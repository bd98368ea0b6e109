"""The decisions file: JSON, with a format version."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, get_args

from michiyomi.model.disk import read_stored, write_atomically
from michiyomi.model.disk.refusals import refuse_newer, reporting_damage
from michiyomi.model.journey.constraint import Kind, stable_id
from michiyomi.model.journey.decisions.decision import Action, Decision, Target
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Calendar, Precision, Window
from michiyomi.model.messages import later
from michiyomi.model.text import inert

VERSION = 1
_WHAT = later("list of decisions")


def _window(record: Any) -> Window | None:
    if record is None:
        return None
    window = Window(int(record["start"]), int(record["end"]), record["precision"], record["calendar"])
    window = replace(window, utc_offset=int(record.get("utc_offset", 0)))
    if window.minutes <= 0:
        raise ValueError("a window ends before it starts")
    if window.precision not in get_args(Precision) or window.calendar not in get_args(Calendar):
        raise ValueError("a precision or a calendar is unknown")
    return window


def _place(record: Any) -> Place | None:
    if record is None:
        return None
    lat, lon, radius = (float(record[key]) for key in ("lat", "lon", "radius_km"))
    if not (abs(lat) <= 90 and abs(lon) <= 180 and 0 <= radius < math.inf):
        raise ValueError("a place is off the globe")
    return Place(inert(record["name"]), lat, lon, radius, tuple(map(inert, record["aliases"])))


def _decision(record: Any) -> Decision:
    if record["action"] not in get_args(Action) or record["kind"] not in (None, *get_args(Kind)):
        raise ValueError("an action or a kind is unknown")
    if target := record["target"]:
        id_, person, place = (inert(target[key]) for key in ("id", "person", "place"))
        target = Target(id_, person, place, inert(target["sentence"]), _window(target["window"]))
    at, window = _place(record["place"]), _window(record["window"])
    return Decision(record["action"], target, at, window, record["kind"], made=int(record.get("made", 0)))


@dataclass(frozen=True)
class Stored:
    journey: Sequence[str] = ()
    """Its sources, for people who look through the folder."""
    marks: Sequence[str] = ()
    """What its texts are known by once they have moved."""
    decisions: Sequence[Decision] = ()
    """Oldest first."""


def read_decisions(path: Path) -> Stored:
    """Empty if the file is missing. A newer or damaged file is an error."""
    if (content := read_stored(path)) is None:
        return Stored()
    with reporting_damage(_WHAT, path):
        stored = json.loads(content)
        refuse_newer(_WHAT, path, stored["version"], VERSION)
        decisions, sources = tuple(map(_decision, stored["decisions"])), tuple(stored.get("journey", ()))
        # The first release kept no marks, but a source is one.
        return Stored(sources, tuple(map(str, stored.get("marks", map(stable_id, sources)))), decisions)


def write_decisions(path: Path, stored: Stored) -> None:
    write_atomically(path, json.dumps({"version": VERSION, **asdict(stored)}, indent=1))
