"""One thing that the user decided, and what a run of decisions does to an extraction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from michiyomi.model.journey.constraint import Constraint, Extraction, Kind, LifeEvent, place_and_time
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Window, add_months, civil
from michiyomi.model.messages import tr

Action = Literal["pin", "unpin", "reject", "restore", "correct", "add", "place", "dismiss"]

# The share of words, or of Japanese characters, that a lightly edited sentence keeps.
_STILL_THE_SAME = 0.7
_LONGEST_COMPARED = 1000


@dataclass(frozen=True)
class Target:
    """Enough of a constraint to know it again after its sentence has been edited."""

    id: str
    person: str
    place: str
    sentence: str = ""
    window: Window | None = None
    """None where the date was inferred, since that moves with the neighbours."""

    @classmethod
    def of(cls, constraint: Constraint) -> "Target":
        sentence = constraint.sentence.text if constraint.sentence else ""
        window = None if constraint.inferred else constraint.window
        return cls(constraint.id, constraint.person, constraint.place.name, sentence, window)


@dataclass(frozen=True)
class Decision:
    action: Action
    target: Target | None = None
    place: Place | None = None
    window: Window | None = None
    kind: Kind | None = None
    made: int = 0
    """In nanoseconds since 1970, to order the decisions of several files. The first release kept no time."""

    def __str__(self) -> str:
        """For a message: "correct Babylon to 331 BC"."""
        if not self.target:
            return tr("place {name}", name=self.place.name if self.place else "")
        place, window = self.target.place, self.target.window
        if self.action == "dismiss":
            return tr("dismiss a flag of the rule {place}", place=place)
        if self.action == "correct":
            when = self.window.translated() if self.window else ""
            parts = self.place.name if self.place else "", when, tr(self.kind or "")
            return tr("correct {place} to {names}", place=place, names=", ".join(filter(None, parts)))
        claim = place_and_time(place, window) if window else place
        return tr("{action} {claim}", action=tr(self.action), claim=claim)


def is_same_person(one: str, other: str) -> bool:
    """A guess at the traveller's name may grow with the texts: "Darwin", then "Charles Darwin"."""
    shorter, longer = sorted((one, other), key=len)
    return set(shorter.split()) <= set(longer.split()) or (not shorter.isascii() and shorter in longer)


def _likeness(one: str, other: str) -> float:
    a, b = (text.split() if text.count(" ") > 2 else list(text) for text in (one, other))
    return SequenceMatcher(None, a[:_LONGEST_COMPARED], b[:_LONGEST_COMPARED], autojunk=False).ratio()


def _find_targets(decisions: Sequence[Decision], constraints: Sequence[Constraint]) -> dict[str, str]:
    """The id that each decision's target goes by now. Targets that are gone are left out.

    A sentence whose date or place was edited makes a new claim, so no old decision follows it.
    """
    ids = {constraint.id for constraint in constraints}
    # The first decision on a constraint saw it as the text has it, before any correction.
    targets = {d.target.id: d.target for d in reversed(decisions) if d.target}
    found = {id_: id_ for id_ in targets if id_ in ids}
    lost = [target for target in targets.values() if target.id not in found and target.sentence]
    by_place: dict[str, list[Constraint]] = {}
    for constraint in constraints if lost else ():
        for place in constraint.places:
            by_place.setdefault(place.name, []).append(constraint)
    for target in lost:
        scored = [
            (_likeness(target.sentence, now.sentence), now.id)
            for now in map(Target.of, by_place.get(target.place, ()))
            if now.window == target.window and is_same_person(now.person, target.person)
        ]
        if scored and max(scored)[0] >= _STILL_THE_SAME:
            found[target.id] = max(scored)[1]
    return found


def _corrected(constraint: Constraint, decision: Decision) -> Constraint:
    if decision.place:
        constraint = replace(constraint, places=(decision.place,))
    if decision.window:
        constraint = replace(constraint, window=decision.window, inferred=False, dated_by=None)
    return replace(constraint, kind=decision.kind or constraint.kind, weight=1.0)


def _carry_year(constraints: dict[str, Constraint], old: Constraint, window: Window) -> None:
    """A date such as "the next spring" moves with the year that it was counted from."""
    months = 12 * (civil(window.start)[0] - civil(old.window.start)[0])
    for other in constraints.values():
        if months and other.dated_by == old.id and not other.inferred:
            start, end = (add_months(minute, months) for minute in (other.window.start, other.window.end))
            constraints[other.id] = replace(other, window=replace(other.window, start=start, end=end))


def _events_as_decided(extraction: Extraction, kept: Sequence[Constraint]) -> Iterator[LifeEvent]:
    """An event goes with the stop that shares its date, and takes the date that the user gave that."""
    now = {each.id: each.window for each in kept}
    changed = {
        (each.sentence, each.window): now.get(each.id)
        for each in extraction.constraints
        if now.get(each.id) != each.window
    }
    for event in extraction.events:
        if not (changed and event.date and (event.sentence, event.date.window) in changed):
            yield event
        elif window := changed[event.sentence, event.date.window]:
            yield event._replace(date=event.date._replace(window=window))


def replay(
    decisions: Sequence[Decision], extraction: Extraction
) -> tuple[Extraction, tuple[Constraint, ...]]:
    """The extraction as decided, and the constraints that were rejected from it."""
    current = {constraint.id: constraint for constraint in extraction.constraints}
    for added in decisions:
        if added.action == "add" and added.target and added.place and added.window:
            id_, person = added.target.id, added.target.person
            current[id_] = Constraint(id_, person, (added.place,), added.window, added.kind or "visit")
    ids = _find_targets(decisions, list(current.values()))
    last: dict[str, Action] = {}
    for decision in decisions:
        if not decision.target or decision.target.id not in ids:
            continue
        constraint = current[ids[decision.target.id]]
        last[constraint.id] = decision.action
        if decision.action in ("pin", "unpin", "reject"):
            current[constraint.id] = replace(constraint, pinned=decision.action == "pin")
        elif decision.action == "correct":
            current[constraint.id] = _corrected(constraint, decision)
            _carry_year(current, constraint, decision.window or constraint.window)
    rejected = {id_ for id_, action in last.items() if action == "reject"}
    kept = tuple(constraint for constraint in current.values() if constraint.id not in rejected)
    links = tuple(link for link in extraction.links if not {link.first, link.second} & rejected)
    dropped = tuple(constraint for constraint in current.values() if constraint.id in rejected)
    decided = replace(
        extraction,
        constraints=kept,
        links=links,
        events=tuple(_events_as_decided(extraction, kept)),
        decided=sum(not each.target or each.target.id in ids for each in decisions),
        dismissed=frozenset(each.target.id for each in decisions if each.target and each.action == "dismiss"),
    )
    return decided, dropped
