"""All that the texts say of one person, as the rules need it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from michiyomi.model.journey.constraint import Constraint, LifeEvent
from michiyomi.model.journey.dates import Context, FoundDate
from michiyomi.model.journey.flag import Flag, Severity
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.prose import Prose
from michiyomi.model.journey.rules.wording import SAYS_SO, Worded
from michiyomi.model.journey.rules.years.timeline import Timeline
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

LIKELY, SURE, PLAIN = 0.5, 0.8, 0.95
"""Confidences of the tagger's. From SURE, a reading may be held against the text."""
MOST_SLIPS = 2
"""If more deeds than this fall beyond one end of a life, it is that end which is wrong."""
LONGEST_LIFE = 122 * YEAR
# ", better known as Y,": whatever stands before "is a", if it tells no past.
_ASIDE = r"(?:,| [A-Z]{2}| (?:\w+ ){0,2}known)(?:(?! died | was (?!(?:\w+ )?known)).){0,200}?"
_STILL_LIVING = re.compile(
    rf"\bborn\b.{{0,150}}\)(?:,? is|{_ASIDE}(?<!who)(?<!which)(?<!that) is (?:an?|the|one))\b|[-–] ?[)）]"
)
_UNKNOWN = re.compile("生年[不未]|unknown")
_MOST_COMPARED, _SHORT = 50, 60


@dataclass(frozen=True)
class Life:
    person: str
    events: Sequence[LifeEvent] = ()
    constraints: Sequence[Constraint] = ()
    prose: Prose = field(default_factory=Prose)
    records: Sequence[Worded] = ()
    """Lines of an infobox or a tree whose dates may be badly formed."""
    span: Window | None = None
    everyone: Mapping[str, "Life"] = field(default_factory=dict, repr=False, compare=False)
    """By name, for rules that look at relatives."""
    parents: Sequence[tuple[str, str]] = ()
    """Each is "father" or "mother", with the name."""

    @property
    def wording(self) -> Iterator[Worded]:
        yield from self.prose
        yield from self.records

    @cached_property
    def _by_sentence(self) -> dict[Sentence, list[Dated]]:
        """A dated stop is an event too, though the tagger may not have said so."""
        found = defaultdict(list)
        for event in self.events:
            is_prose = event.sentence in self.prose and not event.in_opening
            if event.kind == "birth" and is_prose and not SAYS_SO["birth"].search(event.sentence.text):
                event = event._replace(kind="deed")
            if event.date:
                found[event.sentence].append(Dated(event, event.date))
        for stop in self.constraints:
            if not stop.sentence or stop.inferred:
                continue
            if not any(stop.window.overlaps(each.window) for each in found[stop.sentence]):
                kind: Any = "death" if stop.kind == "death" else "birth" if stop.action == "birth" else "deed"
                source: Any = "carried" if stop.dated_by else "stated"
                date = FoundDate(0, 0, stop.window, Context(), source, is_range=stop.kind == "stay")
                date = next((e for e in self.prose.dates_in(stop.sentence) if e.window == stop.window), date)
                event = LifeEvent(self.person, kind, stop.sentence, date, None, min(stop.weight, SURE))
                found[stop.sentence].append(Dated(event, date))
        return found

    @cached_property
    def dated(self) -> list[Dated]:
        return [each for told in self._by_sentence.values() for each in told]

    def dated_in(self, sentence: Sentence) -> list[Dated]:
        return self._by_sentence.get(sentence, [])

    @cached_property
    def _events_by_sentence(self) -> dict[Sentence, list[LifeEvent]]:
        found = defaultdict(list)
        for event in self.events:
            found[event.sentence].append(event)
        return found

    def events_in(self, sentence: Sentence) -> list[LifeEvent]:
        """With those that have no date."""
        return self._events_by_sentence.get(sentence, [])

    def unread(self, sentence: Sentence) -> list[Dated]:
        """Its stated dates that are not likely to be the person's, as events of no confidence."""
        own = {each.date.start for each in self.dated_in(sentence) if each.event.confidence >= LIKELY}
        dates = (each for each in self.prose.dates_in(sentence) if each.start not in own)
        return [Dated(LifeEvent(self.person, "deed", sentence, date, confidence=0), date) for date in dates]

    @cached_property
    def timeline(self) -> Timeline:
        def dates_in(sentence: Sentence) -> Iterable[Dated]:
            told = (*self.unread(sentence), *self.dated_in(sentence))
            return {each.date.start: each for each in told if each.date.end}.values()

        return Timeline(self.prose, dates_in)

    def tellings(self, kind: str) -> list[Dated]:
        return [each for each in self.dated if each.event.kind == kind]

    def versions(self, kind: str) -> list[Dated]:
        """The sure tellings that state their year."""
        told = (each for each in self.tellings(kind) if each.date.year == "stated")
        return [each for each in told if each.event.confidence >= SURE or self._is_uncontested(each)]

    def _is_uncontested(self, end: Dated) -> bool:
        """A short text with no life dates tells of one birth, or one death, and of nobody else's."""
        kind = end.event.kind
        if kind not in SAYS_SO or len(self.prose) > _SHORT or self.opening(kind):
            return False
        return (
            end.event.confidence >= LIKELY
            and [each.sentence for each in self.prose if SAYS_SO[kind].search(each.text)] == [end.sentence]
            and (
                end.event.confidence >= SURE or self.prose.subject_at(end.sentence, end.date.start) != "other"
            )
        )

    def opening(self, kind: str) -> Dated | None:
        return next((each for each in self.tellings(kind) if each.event.in_opening), None)

    def _is_anothers(self, end: Dated) -> bool:
        """Whether a birth or a death that only the story tells has too many deeds on its wrong side."""
        if end.event.in_opening or end.sentence not in self.prose:
            return False
        if end.event.kind == "birth":
            beyond = bisect_left(self._deeds, end.window.start - YEAR)
        else:
            beyond = len(self._deeds) - bisect_left(self._deeds, end.window.end + YEAR)
        return beyond > MOST_SLIPS and 5 * beyond > len(self._deeds)

    @cached_property
    def _deeds(self) -> list[int]:
        return sorted(each.window.middle for each in self.tellings("deed") if each.event.confidence >= SURE)

    def _best(self, kind: str) -> Dated | None:
        told = [e for e in self.versions(kind) if e.date.governor not in ("after", "before", "by", "since")]
        told = [each for each in told if not self._is_anothers(each)]
        windows = [each.window for each in told[:_MOST_COMPARED]]

        def trust(each: Dated) -> tuple[bool, bool, int, float]:
            voices = sum(map(each.window.overlaps, windows))
            return each.event.in_opening, each.sentence not in self.prose, voices, each.event.confidence

        return max(told, key=trust, default=None)

    @cached_property
    def is_living(self) -> bool:
        birth = self.opening("birth")
        return bool(birth and not self.opening("death") and _STILL_LIVING.search(birth.sentence.text))

    @cached_property
    def _ends(self) -> tuple[Dated | None, Dated | None]:
        birth, death = self._best("birth"), self._best("death")
        if birth and birth.event.in_opening and not self.opening("death") and _UNKNOWN.search(birth.before):
            birth = None
        if death and death.sentence in self.prose and self.is_living:
            death = None
        if not (birth and death):
            return birth, death
        if birth.window.start < death.window.end and death.window.start < birth.window.end + LONGEST_LIFE:
            return birth, death
        # One of the two is wrong or misread, so keep the one that is nearer to the deeds.
        middle = sorted(each.window.middle for each in self.dated)[len(self.dated) // 2]
        if death.window.end <= birth.window.start:
            return (None, death) if middle < death.window.end else (birth, None)
        return (birth, None) if middle - birth.window.middle < death.window.middle - middle else (None, death)

    @property
    def birth(self) -> Dated | None:
        """An opening's date is trusted most, then a record's, and then the one that is told most often."""
        return self._ends[0]

    @property
    def death(self) -> Dated | None:
        return self._ends[1]

    def holds(self, window: Window) -> bool:
        """Whether the person was alive at some time in `window`, for all that is known."""
        is_early = self.birth and window.end <= self.birth.window.start
        return not (is_early or (self.death and window.start >= self.death.window.end))

    def is_plainly_own(self, told: Dated) -> bool:
        """The opening or a record gives it, or the tagger is sure of it and the person is the subject."""
        if told.event.in_opening or told.sentence not in self.prose or self._is_uncontested(told):
            return True
        # A marriage's confidence leaves out the chance that it is some other deed of theirs.
        least = SURE if told.event.kind == "marriage" else PLAIN
        return told.event.confidence >= least and self.prose.is_about_them(told.sentence, told.date.start)

    def _position(self, told: Dated) -> tuple[int, int]:
        return self.prose.index(told.sentence), told.date.start

    @cached_property
    def story(self) -> list[Dated]:
        """The likely events of the prose that state their year, in the order told."""
        told = [each for each in self.dated if each.sentence in self.prose and each.date.year == "stated"]
        told = [each for each in told if each.event.confidence >= LIKELY and not each.event.in_opening]
        return sorted(told, key=self._position)

    def flag(
        self, severity: Severity, at: Dated | Sentence, reason: str, *against: Dated | Sentence, **more: Any
    ) -> Flag:
        """`apply` fills in the rule's name. `more` sets any other field of the flag."""
        sentence, *others = (each.sentence if isinstance(each, Dated) else each for each in (at, *against))
        more = {"window": at.window if isinstance(at, Dated) else None} | more
        others = [each for each in dict.fromkeys(others) if each != sentence]
        return Flag(
            "", severity, self.person, sentence, tr("{reason}.", reason=reason), tuple(others), **more
        )
