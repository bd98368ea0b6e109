"""What a user opened lately, and where they stopped. It is saved often, so it is kept out of the profile."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from michiyomi.model.disk import data_dir, locked, read_stored, write_atomically
from michiyomi.model.disk.refusals import refuse_newer, reporting_damage
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.messages import later

FORMAT = 1
MOST_KEPT = 1000
_WHAT = later("list of reading positions")

Kind = Literal["article", "journey"]


@dataclass(frozen=True)
class Recent:
    kind: Kind
    source: str
    """The SOURCE or JOURNEY that opens it again."""
    title: str
    offset: int = 0
    """The reader's place in the original text, which no change of setting or of width moves."""
    percent: int = 0
    minutes: int = 0
    """Of reading left."""
    options: str = ""
    """A journey's further sources, as `texts`, and the settings that it was given, as in a journey.toml."""

    @property
    def identity(self) -> tuple[str, ...]:
        """The same texts hold a journey for each person, whose name is its title."""
        return self.kind, self.source, self.title if self.kind == "journey" else ""

    @property
    def finished(self) -> bool:
        return self.percent >= 100


def recent_path(user: str | None) -> Path:
    return data_dir("recent") / f"{user_name(user)}.json"


def _checked(recent: Recent) -> Recent:
    types = [type(value) for value in vars(recent).values()]
    if recent.kind not in get_args(Kind) or types != [str, str, str, int, int, int, str]:
        raise ValueError("an entry has a value of the wrong kind")
    return recent


def _read(path: Path) -> list[Recent]:
    if (content := read_stored(path)) is None:
        return []
    with reporting_damage(_WHAT, path):
        stored = json.loads(content)
        refuse_newer(_WHAT, path, stored["format"], FORMAT)
        return [_checked(Recent(**record)) for record in stored["recent"]]


def _replace(user: str | None, old: Recent, new: list[Recent]) -> None:
    path = recent_path(user)
    with locked(path):
        others = [other for other in _read(path) if other.identity != old.identity]
        records = [vars(recent) for recent in [*new, *others][:MOST_KEPT]]
        write_atomically(path, json.dumps({"format": FORMAT, "recent": records}))


def recall(user: str | None, kind: Kind) -> list[Recent]:
    """Newest first."""
    return [recent for recent in _read(recent_path(user)) if recent.kind == kind]


def remember(user: str | None, recent: Recent) -> None:
    """What has no source, such as standard input, could not be opened again and is left out."""
    if recent.source:
        _replace(user, recent, [recent])


def forget(user: str | None, recent: Recent) -> None:
    _replace(user, recent, [])
