"""Make a sentence's edits, and find where its words stand afterwards."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from michiyomi.model.reading.simplify.result import Change, ChangeKind, Simplified

REPLACING = ("word", "pattern")
"""The kinds of change that put other words in. The rest reshape the sentence around the author's."""

Span = tuple[int, int]


class Edit(NamedTuple):
    """A replacement that has been decided on and not yet made."""

    start: int
    end: int
    text: str
    lemma: str = ""
    kind: ChangeKind = "word"

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


def edited(original: str, edits: Iterable[Edit]) -> Simplified:
    pieces, changes = [], []
    position = growth = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        old, at = original[edit.start : edit.end], edit.start + growth
        pieces += [original[position : edit.start], edit.text]
        changes.append(
            Change(edit.kind, old, edit.text, edit.start, edit.end, at, at + len(edit.text), edit.lemma)
        )
        position, growth = edit.end, growth + len(edit.text) - len(old)
    return Simplified(original, "".join((*pieces, original[position:])), tuple(changes))


def _last_change(sentence: Simplified, offset: int) -> Change | None:
    index = bisect_right(sentence.changes, offset, key=lambda change: change.start)
    return sentence.changes[index - 1] if index else None


def replacement_at(sentence: Simplified, offset: int) -> Change | None:
    """The change that put other words in place of the original's character at `offset`."""
    change = _last_change(sentence, offset)
    return change if change and change.end > offset and change.kind in REPLACING else None


def _character(sentence: Simplified, offset: int) -> int | None:
    """Where one of the original's characters is shown; None if it is gone."""
    change = _last_change(sentence, offset)
    if not change or change.end <= offset:
        return offset + (change.shown_end - change.end if change else 0)
    character, at = sentence.original[offset], -1
    for _ in range(change.original.count(character, 0, offset - change.start + 1)):
        if (at := change.shown.find(character, at + 1)) < 0:
            return None
    return change.shown_start + at


def intact(sentence: Simplified, start: int, end: int) -> Span | None:
    """Where `original[start:end]` is shown; None unless it is there whole, and was not replaced."""
    at = None if replacement_at(sentence, start) else _character(sentence, start)
    is_whole = at is not None and sentence.shown.startswith(sentence.original[start:end], at)
    return (at, at + end - start) if at is not None and is_whole else None


def remains(sentence: Simplified, start: int, end: int) -> Span | None:
    """Where a word is shown, though its ending may have changed; None if it was left out."""
    if (first := _character(sentence, start)) is None:
        return None
    found = (_character(sentence, offset) for offset in reversed(range(start, end)))
    return first, next(at for at in found if at is not None and at >= first) + 1
