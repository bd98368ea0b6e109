"""What is listed for the user to go through: constraints with their verdicts, and what was left out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.constraint import Constraint, Skip
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import YEAR, Window, civil, minute_of
from michiyomi.model.journey.verdict import MARKS, Verdict
from michiyomi.model.text import Sentence


@dataclass(frozen=True)
class ListedConstraint:
    constraint: Constraint
    verdict: Verdict | None = None
    """None while it is being worked out, and for what is rejected or outside the journey's span."""
    rejected: bool = False
    is_start: bool = False
    """It comes from the settings, so no decision can change it."""

    @property
    def sentence(self) -> Sentence | None:
        return self.constraint.sentence

    @property
    def place(self) -> Place:
        known = self.verdict and self.verdict.place in self.constraint.places
        return self.verdict.place if self.verdict and known else self.constraint.place

    @property
    def window(self) -> Window:
        return self.verdict.window if self.verdict and self.constraint.inferred else self.constraint.window

    @property
    def flagged(self) -> bool:
        return bool(self.verdict and self.verdict.flagged)

    @property
    def status(self) -> str:
        return "rejected" if self.rejected else self.verdict.status if self.verdict else "not judged"

    @property
    def mark(self) -> str:
        return "--" if self.rejected else MARKS[self.verdict.status] if self.verdict else "  "

    @property
    def traits(self) -> list[str]:
        """What sets it apart from a plain visit, dated by the text."""
        constraint = self.constraint
        named = {
            "the start": self.is_start,
            "added": not constraint.sentence and not self.is_start,
            "pinned": constraint.pinned,
            "date inferred": constraint.inferred,
            constraint.kind: constraint.kind != "visit",
        }
        return [name for name, holds in named.items() if holds]

    def window_name(self, most_letters: int) -> str:
        """The window in whole months or whole years, if that is what it takes to fit."""
        (year, month, _), (last_year, last_month, _) = civil(self.window.start), civil(self.window.end - 1)
        months = Window(minute_of(year, month), minute_of(last_year, last_month + 1))
        years = Window(minute_of(year), minute_of(last_year + 1))
        names = [str(window) for window in (self.window, months, years)]
        if self.constraint.inferred and self.window.minutes > 2 * YEAR:
            return names[-1]
        return next((name for name in names if len(name) <= most_letters), names[-1])

    def __str__(self) -> str:
        return f"{self.place.name}, {self.window}"


Item = ListedConstraint | Skip


def entries_of(
    kept: Iterable[Constraint], rejected: Iterable[Constraint], findings: Findings | None
) -> tuple[ListedConstraint, ...]:
    """The findings may date from before the latest decision."""
    verdicts = {verdict.constraint.id: verdict for verdict in findings.verdicts} if findings else {}
    judged = {constraint.id for constraint in findings.extraction.constraints} if findings else set()
    entries = [
        ListedConstraint(v.constraint, v, is_start=True) for id_, v in verdicts.items() if id_ not in judged
    ]
    for constraint in kept:
        if (verdict := verdicts.get(constraint.id)) and not constraint.places:
            constraint = replace(constraint, places=verdict.constraint.places)
        entries.append(ListedConstraint(constraint, verdict))
    entries += [ListedConstraint(constraint, rejected=True) for constraint in rejected]
    return tuple(sorted((entry for entry in entries if entry.constraint.places), key=ORDERS["time"]))


def _told_at(item: Item) -> tuple[str, int]:
    return (item.sentence.file, item.sentence.start) if item.sentence else ("", 0)


ORDERS: dict[str, Callable[[ListedConstraint], Any]] = {
    "time": lambda entry: (entry.window.middle, _told_at(entry)),
    "probability": lambda entry: entry.verdict.probability if entry.verdict else 2,
    "place": lambda entry: entry.place.name.casefold(),
    "source": _told_at,
}


def _unplaced(skipped: Sequence[Skip]) -> list[Skip]:
    first = {skip.unplaced: skip for skip in reversed(skipped) if skip.unplaced}
    return [first[name] for name in sorted(first)]


LISTS: dict[str, Callable[[Sequence[ListedConstraint], Sequence[Skip]], Sequence[Item]]] = {
    "Constraints": lambda entries, skipped: entries,
    "Dated by the text": lambda entries, skipped: [e for e in entries if not e.constraint.inferred],
    "Rejected": lambda entries, skipped: [entry for entry in entries if entry.rejected],
    "Unplaced names": lambda entries, skipped: _unplaced(skipped),
    "Skipped sentences": lambda entries, skipped: skipped,
}


def listed(
    name: str, entries: Sequence[ListedConstraint], skipped: Sequence[Skip], order: str
) -> Sequence[Item]:
    """One of the LISTS, in one of the ORDERS."""
    return LISTS[name](entries if order == "time" else sorted(entries, key=ORDERS[order]), skipped)


def identity(item: Item | None) -> object:
    """What stays the same about an item when its verdict changes."""
    return item.constraint.id if isinstance(item, ListedConstraint) else item


def summary(item: Item) -> str:
    """All that there is to say of an item, as plain text to paste or to search."""
    if isinstance(item, Skip):
        lines = [f"Skipped: {item.why}", item.unplaced]
    else:
        status = ", ".join((item.status, *item.traits))
        lines = [f"{item.constraint.person}: {item} ({status})", item.verdict.reason if item.verdict else ""]
    if item.sentence:
        lines.append(f'"{item.sentence.text}" ({item.sentence.citation})')
    return "\n".join(filter(None, lines))
