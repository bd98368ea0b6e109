"""All that the texts say of one person, as the rules need it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from michiyomi.model.journey.constraint import Constraint, Extraction, LifeEvent
from michiyomi.model.journey.dates import Context, FoundDate
from michiyomi.model.journey.flag import Flag, Severity
from michiyomi.model.journey.guess.when import is_about
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Document, Sentence

SURE = 0.8
"""The tagger's confidence from which a reading may be held against the text."""


class Dated(NamedTuple):
    """An event that has a date."""

    event: LifeEvent
    date: FoundDate

    @property
    def window(self) -> Window:
        return self.date.window

    @property
    def sentence(self) -> Sentence:
        return self.event.sentence

    @property
    def before(self) -> str:
        """The words of its sentence up to the date."""
        return self.sentence.text[: self.date.start]

    @property
    def after(self) -> str:
        return self.sentence.text[self.date.end :]

    def __str__(self) -> str:
        return f"{self.window} ({self.sentence.short_citation})"


@dataclass(frozen=True)
class Life:
    person: str
    events: Sequence[LifeEvent] = ()
    constraints: Sequence[Constraint] = ()
    documents: Sequence[Document] = ()
    """The prose that is all about this person."""
    elsewhere: Sequence[Sentence] = ()
    """The dated sentences that tell of them in other texts."""
    span: Window | None = None
    everyone: Mapping[str, "Life"] = field(default_factory=dict, repr=False, compare=False)
    """By name, for rules that look at relatives."""
    parents: Sequence[tuple[str, str]] = ()
    """Each is "father" or "mother", with the name."""

    @cached_property
    def dated(self) -> list[Dated]:
        """In the order told. A dated stop is an event too, though the tagger may not have said so."""
        found = [Dated(event, event.date) for event in self.events if event.date]
        windows = defaultdict(list)
        for each in found:
            windows[each.sentence].append(each.window)
        for stop in self.constraints:
            if (
                stop.sentence
                and not stop.inferred
                and not any(map(stop.window.overlaps, windows[stop.sentence]))
            ):
                kind: Any = "death" if stop.kind == "death" else "birth" if stop.action == "birth" else "deed"
                source: Any = "carried" if stop.dated_by else "stated"
                date = FoundDate(0, 0, stop.window, Context(), source, is_range=stop.kind == "stay")
                found.append(
                    Dated(LifeEvent(self.person, kind, stop.sentence, date, None, stop.weight), date)
                )
                windows[stop.sentence].append(stop.window)
        return found

    def tellings(self, kind: str) -> list[Dated]:
        return [each for each in self.dated if each.event.kind == kind]

    def _best(self, kind: Literal["birth", "death"]) -> Dated | None:
        told = [
            each
            for each in self.tellings(kind)
            if each.event.confidence >= SURE and each.date.year == "stated"
        ]
        told = [each for each in told if each.date.governor not in ("after", "before", "by", "since")]
        windows = [each.window for each in told[:50]]

        def trust(each: Dated) -> tuple[bool, int, float]:
            return each.event.in_opening, sum(map(each.window.overlaps, windows)), each.event.confidence

        return max(told, key=trust, default=None)

    @cached_property
    def birth(self) -> Dated | None:
        """An opening's date is trusted most, and then the one that is told most often."""
        return self._best("birth")

    @cached_property
    def death(self) -> Dated | None:
        return self._best("death")

    def flag(
        self, severity: Severity, at: Dated | Sentence, reason: str, *against: Dated | Sentence, **more: Any
    ) -> Flag:
        """`apply` fills in the rule's name. `more` sets any other field of the flag."""
        sentence, *others = (each.sentence if isinstance(each, Dated) else each for each in (at, *against))
        more = {"window": at.window if isinstance(at, Dated) else None} | more
        others = [each for each in dict.fromkeys(others) if each != sentence]
        return Flag("", severity, self.person, sentence, f"{reason}.", tuple(others), **more)


def lives_of(journey: Journey, extraction: Extraction) -> Iterator[Life]:
    """The journey's people, and then anyone else who has events, as in a family tree."""
    events: dict[str, list[LifeEvent]] = {person.name: [] for person in journey.people}
    for event in extraction.events:
        events.setdefault(event.person, []).append(event)
    constraints = defaultdict(list)
    for constraint in extraction.constraints:
        constraints[constraint.person].append(constraint)
    own = {
        person.name: [
            each
            for each in journey.documents
            if each.prose_end != 0
            and (is_about(person, each) or (len(journey.documents) == 1 and person is journey.person))
        ]
        for person in journey.people
    }
    parents: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for family in (family for document in journey.documents for family in document.families):
        for child in family.children:
            parents[child] += (("mother", family.mother), ("father", family.father))
    everyone: dict[str, Life] = {}
    for name, told in events.items():
        documents = own.get(name, ())
        files = {document.file for document in documents}
        elsewhere = list(dict.fromkeys(each.sentence for each in told if each.sentence.file not in files))
        everyone[name] = Life(
            name, told, constraints[name], documents, elsewhere, journey.span, everyone, parents[name]
        )
    return iter(everyone.values())
