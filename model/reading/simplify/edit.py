"""A replacement that has been decided on and not yet made."""

from typing import NamedTuple

from michiyomi.model.reading.simplify.result import ChangeKind


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    lemma: str = ""
    kind: ChangeKind = "word"
