"""Find a claim of one text in another: by its kind, its place, its date and its words."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from michiyomi.model.journey.places.extent import holds, least_straight_km
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.rules.allowances import leeway, other_calendar
from michiyomi.model.journey.rules.dated import Dated, years_of
from michiyomi.model.journey.rules.life import LIKELY, Life
from michiyomi.model.journey.rules.two_places import SAME_PLACE_KM
from michiyomi.model.journey.rules.wording import SAYS_SO, stems
from michiyomi.model.journey.rules.years.typos import LIKELY_SLIP, typo_chance
from michiyomi.model.journey.time import DAY, MONTH, YEAR, civil
from michiyomi.model.messages import tr
from michiyomi.model.text import is_japanese

Outcome = Literal["agrees", "differs", "unsourced"]
Glossary = Callable[[str], Iterable[str]]
"""From a Japanese sentence, English words for what it says."""

_CLAUSE_LETTERS = 90
_SAME_TOWN_KM, _NARROW_KM, _A_DAYS_TRAVEL_KM = 25, 50, 1000
# Likeness is counted in words that only one of the source's statements has.
_TO_AGREE, _TO_DIFFER, _SURELY = 0.3, 1.0, 2.0
_FOR_THE_SAME_TIME, _FOR_A_NEAR_YEAR, _NEAR_YEARS = 1.0, 0.4, 10
_BY_CHANCE = 0.7
"""A glossary's many words meet a few of any sentence's, so each counts for less."""
_FEWEST_STATEMENTS, _USUAL_WORDS = 10, 8
_ENDS = ("birth", "death")
_WEDS = re.compile(r"\b(?:(?:re)?marri\w+|wed|wedding|wife|husband)\b|結婚|[再成]婚|婚姻|娶|嫁[ぐいぎ]")


@dataclass(frozen=True, eq=False)
class Statement:
    """One dated claim, with or without a place."""

    told: Dated
    places: tuple[Place, ...]
    words: frozenset[str]
    is_japanese: bool

    @property
    def kind(self) -> str:
        return self.told.event.kind

    @property
    def when_and_where(self) -> str:
        return (
            tr("{when} at {name}", when=self.told.when, name=self.places[0].name)
            if self.places
            else self.told.when
        )

    def __str__(self) -> str:
        return f"{self.when_and_where} ({self.told.sentence.short_citation})"


class Match(NamedTuple):
    claim: Statement
    outcome: Outcome
    sources: tuple[Statement, ...]
    reason: str
    is_sure: bool = False
    """The two surely tell of one event."""


def statements(life: Life, glossary: Glossary | None = None, every_date: bool = False) -> list[Statement]:
    """With a glossary, the words of Japanese sentences are given in English too.

    With `every_date`, those count too that were not read as the person's, such as a work's or a relative's.
    """
    own, found = set(stems(" ".join(life.prose.subjects.words))), []
    stops = [each for each in life.constraints if each.places and not each.inferred]
    likely = (each for each in life.dated if each.event.confidence >= LIKELY)
    for told in (
        *likely,
        *(each for worded in life.prose for each in life.unread(worded.sentence) if every_date),
    ):
        at = [each for each in stops if each.sentence == told.sentence and each.window.overlaps(told.window)]
        at = [each for each in at if each.window == told.window] or at
        if told.event.kind in _ENDS:
            ends = [each for each in life.constraints if each.action == told.event.kind and each.places]
            at = [each for each in ends if each.sentence == told.sentence]
            # An opening gives the day, and leaves the place to a sentence that may have no date.
            at = at or [each for each in ends if each.inferred and told.event.in_opening]
        # The other dates of its sentence have their own words.
        edges = [each.date for each in life.dated_in(told.sentence)] + life.prose.dates_in(told.sentence)
        start = max((each.end for each in edges if each.end <= told.date.start), default=0)
        end = min(
            (each.start for each in edges if each.start >= told.date.end), default=len(told.sentence.text)
        )
        clause = (
            f"{told.before[start:][-_CLAUSE_LETTERS:]}"
            f" {told.sentence.text[told.date.end : end][:_CLAUSE_LETTERS]}"
        )
        is_foreign = is_japanese(told.sentence.text)
        glosses = glossary(clause) if glossary and is_foreign else ()
        words = frozenset(stems(" ".join((clause, *glosses, "marriage" * bool(_WEDS.search(clause))))))
        places = tuple(sorted((each.place for each in at), key=lambda place: place.radius_km))
        found.append(Statement(told, places, words - own, is_foreign))
    return found


def _km(one: Statement, other: Statement) -> float | None:
    pairs = [(a, b) for a in one.places for b in other.places]
    return min((0 if holds(a, b) or holds(b, a) else least_straight_km(a, b) for a, b in pairs), default=None)


def _is_same_town(one: Statement, other: Statement) -> bool:
    pairs = ((a, b) for a in one.places for b in other.places)
    return any(
        a == b or (max(a.radius_km, b.radius_km) <= _NARROW_KM and least_straight_km(a, b) <= _SAME_TOWN_KM)
        for a, b in pairs
    )


def _is_same_time(one: Statement, other: Statement) -> bool:
    ours, theirs = (leeway(each.told) if each.told.date.hedged else each.told.window for each in (one, other))
    if "year" in (ours.precision, theirs.precision):
        # By their numbers, since a lunisolar year runs on into the next Western one.
        (first, last), (start, end) = years_of(ours), years_of(theirs)
        return (first <= end and start <= last) or (
            min(ours.minutes, theirs.minutes) <= MONTH and ours.overlaps(theirs)
        )
    is_near = abs(one.told.year - other.told.year) <= 1
    return ours.overlaps(theirs) or (
        is_near and bool(other_calendar(ours, theirs, one.is_japanese or other.is_japanese))
    )


def _says(statement: Statement, kind: str) -> bool:
    """Whether a deed's sentence has a word for a birth or a death, which the tagger may have missed."""
    return (
        statement.kind == "deed"
        and kind in SAYS_SO
        and bool(SAYS_SO[kind].search(statement.told.sentence.text))
    )


def _is_far(one: Statement, other: Statement) -> bool:
    return (_km(one, other) or 0) > SAME_PLACE_KM


def _is_same_day(one: Statement, other: Statement) -> bool:
    """Of the year, whichever years they are in."""
    days = {civil(each.told.window.start)[1:] for each in (one, other)}
    return len(days) == 1 and max(one.told.window.minutes, other.told.window.minutes) <= DAY


def _is_same_month(one: Statement, other: Statement) -> bool:
    ours, theirs = one.told.window, other.told.window
    return {ours.precision, theirs.precision} <= {"month", "day"} and len(
        {civil(e.middle)[:2] for e in (ours, theirs)}
    ) == 1


class _Matcher:
    def __init__(self, claims: Sequence[Statement], sources: Sequence[Statement]) -> None:
        self.sources = sources
        weddings = (
            {each.told.year for each in side if each.kind == "marriage"} for side in (claims, sources)
        )
        self._is_wed_once = all(len(years) == 1 for years in weddings)
        sentences = {(each.told.sentence, word) for each in sources for word in each.words}
        size = max(len(sources), _FEWEST_STATEMENTS)
        counts = Counter(word for _, word in sentences)
        self._rarity = {word: math.log(size / count, size) ** 2 for word, count in counts.items()}

    def likeness(self, claim: Statement, other: Statement) -> float:
        """By their words, their place and their day. A word counts for more where the two have few."""
        shared = math.fsum(self._rarity[word] for word in claim.words & other.words)
        sizes = [len(each.words) for each in (claim, other)]
        if claim.is_japanese != other.is_japanese:
            shared *= _BY_CHANCE
            sizes = [sizes[claim.is_japanese]] * 2
        shared *= math.pow(_USUAL_WORDS**2 / max(math.prod(sizes), 1), 0.15)
        near = _is_same_town(claim, other) + _is_same_month(claim, other)
        return shared + _is_same_day(claim, other) + near / 2

    def agreeing(self, claim: Statement) -> list[Statement]:
        """The likest first."""
        found = {}
        for each in self.sources:
            is_long_wed = claim.kind == "marriage" and _is_inside(claim, each)
            if _is_same_time(claim, each) and not (_is_far(claim, each) or is_long_wed):
                likeness = self.likeness(claim, each)
                if claim.kind in _ENDS or each.kind in _ENDS:
                    is_it = claim.kind == each.kind or _says(each, claim.kind) or _says(claim, each.kind)
                    likeness = _SURELY + likeness if is_it else float(_is_same_day(claim, each))
                # Much else happens in a span of years.
                if likeness >= (_TO_DIFFER if _is_inside(claim, each) else _TO_AGREE):
                    found[each] = likeness
        return sorted(found, key=lambda each: -found[each])

    def rivalry(self, claim: Statement, other: Statement) -> float:
        """How likely two that do not agree are to tell of one event, on the scale of `likeness`."""
        if claim.kind in _ENDS or other.kind in _ENDS:
            is_it = claim.kind == other.kind and other.told.event.confidence >= LIKELY
            return is_it * (_SURELY + other.told.event.confidence)
        likeness, years = self.likeness(claim, other), abs(claim.told.year - other.told.year)
        if _is_same_time(claim, other):
            is_too_far = _is_same_day(claim, other) and (_km(claim, other) or 0) > _A_DAYS_TRAVEL_KM
            return likeness * (is_too_far or (_is_far(claim, other) and likeness >= _SURELY))
        is_near = years <= _NEAR_YEARS or typo_chance(claim.told.year, other.told.year) >= LIKELY_SLIP
        if claim.kind == other.kind == "marriage" and is_near:
            return likeness + (_SURELY if self._is_wed_once else _FOR_A_NEAR_YEAR)
        return (likeness + _FOR_A_NEAR_YEAR if is_near else likeness / 2) / (1 + _is_far(claim, other))


def _is_inside(claim: Statement, source: Statement) -> bool:
    """Whether it falls between the source's first year and its last, and in neither."""
    (first, last), (start, end) = (years_of(each.told.window) for each in (claim, source))
    return start < first and last < end


def _leaves_open(found: list[Statement], claim: Statement, rival: Statement) -> bool:
    """Whether the sources that agree are silent on the place or the day in which the rival differs."""
    if _is_same_time(claim, rival):
        return not any(each.places for each in found)
    return all(each.told.window.minutes > rival.told.window.minutes for each in found) and all(
        _is_same_time(each, rival) for each in found
    )


def _difference(claim: Statement, source: Statement) -> str:
    km = _km(claim, source) or 0
    apart = tr(", {distance} away", distance=km_name(km)) * (km > SAME_PLACE_KM)
    what = tr("it") if claim.kind == "deed" else tr("the {kind}", kind=tr(claim.kind))
    return tr(
        "This dates {what} {when_and_where}, and the source {source}{apart}.",
        what=what,
        when_and_where=claim.when_and_where,
        source=source,
        apart=apart,
    )


def matches(claims: Sequence[Statement], sources: Sequence[Statement]) -> Iterator[Match]:
    """A source's statement that agrees with one claim is not held against another, but for a life's ends."""
    matcher = _Matcher(claims, sources)
    agreeing = {claim: matcher.agreeing(claim) for claim in claims}
    taken = {each for found in agreeing.values() for each in found[:1] if each.kind not in _ENDS}
    free = [each for each in sources if each not in taken and each.told.date.year != "carried"]
    for claim, found in agreeing.items():
        rivals = [] if claim.told.date.year != "stated" else [each for each in free if each not in found]
        ranked = ((matcher.rivalry(claim, each), each) for each in rivals)
        rivalry, rival = max(ranked, key=lambda each: each[0], default=(0, claim))
        if not found:
            differs = rivalry >= _TO_DIFFER
        elif claim.kind in _ENDS:
            differs = rivalry > 0 and _leaves_open(found, claim, rival)
        else:
            is_vague = found[0].told.window.minutes > 2 * max(claim.told.window.minutes, YEAR)
            lead = 0 if is_vague else _FOR_THE_SAME_TIME + _FOR_A_NEAR_YEAR
            differs = rivalry >= max(matcher.likeness(claim, found[0]) + lead, _TO_DIFFER)
        if differs:
            yield Match(claim, "differs", (rival,), _difference(claim, rival), rivalry >= _SURELY)
        elif found:
            yield Match(claim, "agrees", tuple(found), tr("The source has {found}.", found=found[0]))
        else:
            yield Match(claim, "unsourced", (), tr("No source has it."))
