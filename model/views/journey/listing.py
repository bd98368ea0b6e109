"""What is listed for the user to go through: constraints with their verdicts, and what was left out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.constraint import Constraint, Skip
from michiyomi.model.journey.flag import SEVERITY_MARKS, Flag
from michiyomi.model.journey.judgement import ENGINE_RULES
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.rules.matching import Match
from michiyomi.model.journey.time import YEAR, Window, civil, minute_of
from michiyomi.model.journey.verdict import MARKS, Verdict
from michiyomi.model.messages import later, tr
from michiyomi.model.text import Sentence
from michiyomi.model.text.cells import cells


@dataclass(frozen=True)
class ListedConstraint:
    constraint: Constraint
    verdict: Verdict | None = None
    """None while it is being worked out, and for what is rejected or outside the journey's span."""
    rejected: bool = False
    is_start: bool = False
    """It comes from the settings, so no decision can change it."""
    flags: tuple[Flag, ...] = ()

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
        if self.rejected:
            return later("rejected")
        return self.verdict.status if self.verdict else later("not judged")

    @property
    def mark(self) -> str:
        return "--" if self.rejected else MARKS[self.verdict.status] if self.verdict else "  "

    @property
    def traits(self) -> list[str]:
        """What sets it apart from a plain visit, dated by the text."""
        constraint = self.constraint
        named = {
            tr("the start"): self.is_start,
            tr("added"): not constraint.sentence and not self.is_start,
            tr("pinned"): constraint.pinned,
            tr("date inferred"): constraint.inferred,
            tr(constraint.kind): constraint.kind != "visit",
        }
        return [name for name, holds in named.items() if holds]

    @property
    def standing(self) -> str:
        """Its status and its traits, in words."""
        return tr(", ").join((tr(self.status), *self.traits))

    def window_name(self, most_letters: int) -> str:
        """The window in whole months or whole years, if that is what it takes to fit."""
        (year, month, _), (last_year, last_month, _) = civil(self.window.start), civil(self.window.end - 1)
        months = Window(minute_of(year, month), minute_of(last_year, last_month + 1))
        years = Window(minute_of(year), minute_of(last_year + 1))
        names = [window.translated() for window in (self.window, months, years)]
        if self.constraint.inferred and self.window.minutes > 2 * YEAR:
            return names[-1]
        return next((name for name in names if cells(name) <= most_letters), names[-1])

    def __str__(self) -> str:
        return f"{self.place.name}, {self.window.translated()}"


@dataclass(frozen=True)
class ListedFlag:
    """A note, or a flag that is on no constraint."""

    flag: Flag

    @property
    def sentence(self) -> Sentence | None:
        return self.flag.sentence

    @property
    def flagged(self) -> bool:
        return not self.flag.is_note

    @property
    def status(self) -> str:
        return self.flag.severity if self.flagged else "note"

    @property
    def mark(self) -> str:
        return SEVERITY_MARKS[self.flag.severity] if self.flagged else "??"

    def __str__(self) -> str:
        return f"{self.flag.rule}, {self.flag.window.translated()}" if self.flag.window else self.flag.rule


@dataclass(frozen=True)
class ListedMatch:
    """A claim that was compared with other texts."""

    match: Match

    @property
    def sentence(self) -> Sentence:
        return self.match.claim.told.sentence

    @property
    def flagged(self) -> bool:
        return self.match.outcome == "differs"

    @property
    def status(self) -> str:
        return self.match.outcome

    @property
    def mark(self) -> str:
        return {"agrees": "ok", "differs": "<>", "unsourced": ".."}[self.status]

    def __str__(self) -> str:
        return self.match.claim.when_and_where


Item = ListedConstraint | ListedFlag | ListedMatch | Skip


def flags_of(item: Item | None) -> tuple[Flag, ...]:
    return (item.flag,) if isinstance(item, ListedFlag) else getattr(item, "flags", ())


def loose_flags(findings: Findings | None) -> tuple[ListedFlag, ...]:
    """The flags that no constraint's row shows, and then the notes."""
    if not findings:
        return ()
    judged = {verdict.constraint.id for verdict in findings.verdicts}
    flags = (flag for flag in findings.flags if judged.isdisjoint(flag.constraints))
    return tuple(map(ListedFlag, (*flags, *findings.notes)))


def supported_date(entry: ListedConstraint, entries: Iterable[ListedConstraint]) -> Window | None:
    """The date that would fit, if some sentence gives it, and not only the route."""
    if not (entry.verdict and (fit := entry.verdict.would_fit)):
        return None
    is_a_rules = any(flag.rule not in ENGINE_RULES for flag in entry.flags)
    others = (each for each in entries if each.place == entry.place and not each.constraint.inferred)
    is_given = any(each is not entry and not each.rejected and each.window.overlaps(fit) for each in others)
    return fit if is_a_rules or is_given else None


def entries_of(
    kept: Iterable[Constraint], rejected: Iterable[Constraint], findings: Findings | None
) -> tuple[ListedConstraint, ...]:
    """The findings may date from before the latest decision."""
    verdicts = {verdict.constraint.id: verdict for verdict in findings.verdicts} if findings else {}
    judged = {constraint.id for constraint in findings.extraction.constraints} if findings else set()
    flags: dict[str, tuple[Flag, ...]] = defaultdict(tuple)
    for flag in findings.flags if findings else ():
        for id_ in flag.constraints:
            flags[id_] += (flag,)
    entries = [
        ListedConstraint(verdict.constraint, verdict, is_start=True, flags=flags[id_])
        for id_, verdict in verdicts.items()
        if id_ not in judged
    ]
    for constraint in kept:
        if (verdict := verdicts.get(constraint.id)) and not constraint.places:
            constraint = replace(constraint, places=verdict.constraint.places)
        entries.append(ListedConstraint(constraint, verdict, flags=flags[constraint.id]))
    entries += [ListedConstraint(constraint, rejected=True) for constraint in rejected]
    return tuple(sorted((entry for entry in entries if entry.constraint.places), key=ORDERS["time"]))


def _told_at(item: Item) -> tuple[str, int]:
    return (item.sentence.file, item.sentence.start) if item.sentence else ("", 0)


ORDERS: dict[str, Callable[[ListedConstraint], Any]] = {
    later("time"): lambda entry: (entry.window.middle, _told_at(entry)),
    later("probability"): lambda entry: entry.verdict.probability if entry.verdict else 2,
    later("place"): lambda entry: entry.place.name.casefold(),
    later("source"): _told_at,
}


def _unplaced(skipped: Sequence[Skip]) -> list[Skip]:
    first = {skip.unplaced: skip for skip in reversed(skipped) if skip.unplaced}
    return [first[name] for name in sorted(first)]


LISTS: dict[str, Callable[[Sequence[ListedConstraint], Sequence[Skip]], Sequence[Item]]] = {
    later("Constraints"): lambda entries, skipped: entries,
    later("Dated by the text"): lambda entries, skipped: [e for e in entries if not e.constraint.inferred],
    later("Rejected"): lambda entries, skipped: [entry for entry in entries if entry.rejected],
    later("Unplaced names"): lambda entries, skipped: _unplaced(skipped),
    later("Skipped sentences"): lambda entries, skipped: skipped,
}


def identity(item: Item | None) -> object:
    """What stays the same about an item when its verdict changes."""
    if isinstance(item, ListedFlag):
        return item.flag.id, item.flag.window
    return item.constraint.id if isinstance(item, ListedConstraint) else item


def summary(item: Item) -> str:
    """All that there is to say of an item, as plain text to paste or to search."""
    if isinstance(item, Skip):
        lines = [tr("Skipped: {why}", why=item.why), item.unplaced]
    elif isinstance(item, ListedFlag):
        lines = [f"{item.flag.person}: {item} ({tr(item.status)})", item.flag.reason]
    elif isinstance(item, ListedMatch):
        lines = [f"{item} ({tr(item.status)})", item.match.reason]
    else:
        reason = item.verdict.reason if item.verdict else ""
        lines = [f"{item.constraint.person}: {item} ({item.standing})", reason]
    if item.sentence:
        lines.append(f'"{item.sentence.text}" ({item.sentence.citation})')
    return "\n".join(filter(None, lines))
