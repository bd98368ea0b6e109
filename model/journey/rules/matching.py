"""Find a claim of one text in another: by its kind, its place, its date and its words."""

import math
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
from michiyomi.model.journey.rules.years.typos import typo_chance
from michiyomi.model.journey.time import DAY, MONTH, civil
from michiyomi.model.messages import tr
from michiyomi.model.text import is_japanese

Outcome = Literal["agrees", "differs", "unsourced"]
Glossary = Callable[[str], Iterable[str]]
"""From a Japanese sentence, English words for what it says."""

_CLAUSE_LETTERS = 90
_SAME_TOWN_KM, _NARROW_KM, _A_DAYS_TRAVEL_KM = 25, 50, 1000
# Shares of the rarer words that two clauses have in common.
_ALIKE, _MUCH_ALIKE = 0.2, 0.55
_BY_CHANCE = 1.5
"""A glossary's many words meet a few of any sentence's, so a small share counts for less."""
_A_LIKELY_SLIP, _A_FEW_YEARS = 0.03, 2


@dataclass(frozen=True, eq=False)
class Statement:
    """One dated claim, with or without a place."""

    told: Dated
    places: tuple[Place, ...]
    actions: frozenset[str]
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


def statements(life: Life, glossary: Glossary | None = None, as_a_source: bool = False) -> list[Statement]:
    """With a glossary, the words of Japanese sentences are given in English too.

    A source may bear a claim out in a sentence that was not read as the person's, so all its dates count.
    """
    own, found = set(stems(" ".join(life.prose.subjects.words))), []
    stops = [each for each in life.constraints if each.places and not each.inferred]
    likely = (each for each in life.dated if each.event.confidence >= LIKELY)
    for told in (
        *likely,
        *(each for worded in life.prose for each in life.unread(worded.sentence) if as_a_source),
    ):
        at = [each for each in stops if each.sentence == told.sentence and each.window.overlaps(told.window)]
        at = [each for each in at if each.window == told.window] or at
        if told.event.kind in ("birth", "death"):
            at = [
                e
                for e in life.constraints
                if e.sentence == told.sentence and e.action == told.event.kind and e.places
            ]
        # The other dates of its sentence have their own words.
        edges = [each.date for each in life.dated_in(told.sentence) if each is not told]
        start = max((each.end for each in edges if each.end <= told.date.start), default=0)
        end = min(
            (each.start for each in edges if each.start >= told.date.end), default=len(told.sentence.text)
        )
        clause = (
            f"{told.before[start:][-_CLAUSE_LETTERS:]}"
            f" {told.sentence.text[told.date.end : end][:_CLAUSE_LETTERS]}"
        )
        is_foreign = is_japanese(told.sentence.text)
        words = stems(" ".join((clause, *(glossary(clause) if glossary and is_foreign else ()))))
        places = tuple(sorted((each.place for each in at), key=lambda place: place.radius_km))
        found.append(
            Statement(told, places, frozenset(e.action for e in at), frozenset(words) - own, is_foreign)
        )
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


class _Matcher:
    def __init__(self, claims: Sequence[Statement], sources: Sequence[Statement]) -> None:
        self.claims, self.sources = claims, sources
        counts = Counter(word for each in (*claims, *sources) for word in each.words)
        self._rarity = {
            word: math.log(2 + (len(claims) + len(sources)) / count) for word, count in counts.items()
        }

    def likeness(self, one: Statement, other: Statement) -> float:
        """A glossary gives several words for each, so across languages only the English side is counted."""
        shared, own, theirs = (
            sum(map(self._rarity.__getitem__, each))
            for each in (one.words & other.words, one.words, other.words)
        )
        if one.is_japanese != other.is_japanese:
            english = theirs if one.is_japanese else own
            return math.pow(shared / (english or 1), _BY_CHANCE)
        return shared / (math.sqrt(own * theirs) or 1)

    def agreeing(self, claim: Statement) -> list[Statement]:
        found = []
        for each in self.sources:
            km = _km(claim, each) if _is_same_time(claim, each) else math.inf
            if km is not None and km > SAME_PLACE_KM:
                continue
            if {claim.kind, each.kind} & {"birth", "death"}:
                is_it = claim.kind == each.kind or _says(each, claim.kind) or _says(claim, each.kind)
            else:
                is_same_day = max(claim.told.window.minutes, each.told.window.minutes) <= DAY
                is_it = claim.kind == each.kind == "marriage" or is_same_day or _is_same_town(claim, each)
                is_it = is_it or self.likeness(claim, each) >= _ALIKE / (2 if km == 0 else 1)
            if is_it:
                found.append(each)
        return sorted(found, key=lambda each: -self.likeness(claim, each))

    def sureness(self, claim: Statement, other: Statement, free: Sequence[Statement]) -> int:
        """Whether two that do not agree tell of one event: 0 for no, 1 for likely and 2 for surely."""
        if claim.kind in ("birth", "death") or other.kind in ("birth", "death"):
            return 2 * (claim.kind == other.kind)
        likeness, years = self.likeness(claim, other), abs(claim.told.year - other.told.year)
        is_slip = years <= _A_FEW_YEARS or typo_chance(claim.told.year, other.told.year) >= _A_LIKELY_SLIP
        if claim.kind == other.kind == "marriage":
            is_only = all(
                len({e.told.year for e in side if e.kind == "marriage"}) == 1
                for side in (self.claims, self.sources)
            )
            return 2 if is_only and (is_slip or likeness >= _MUCH_ALIKE) else int(is_slip)
        if _is_same_time(claim, other):
            is_same_day = max(claim.told.window.minutes, other.told.window.minutes) <= DAY
            is_far = (_km(claim, other) or 0) > SAME_PLACE_KM
            return int(
                is_far
                and (
                    likeness >= _MUCH_ALIKE or (is_same_day and (_km(claim, other) or 0) > _A_DAYS_TRAVEL_KM)
                )
            )
        if (_km(claim, other) or 0) > SAME_PLACE_KM:
            return 0
        days = {civil(each.told.window.start)[1:] for each in (claim, other)}
        is_same_day = len(days) == 1 and claim.told.window.precision == other.told.window.precision == "day"
        if likeness >= _MUCH_ALIKE and len(claim.words & other.words) > 1:
            return 1 + (is_same_day or (is_slip and likeness > 0.9))
        is_same_stop = _is_same_town(claim, other) and bool(claim.actions & other.actions)
        is_only = is_same_stop and sum(_is_same_town(claim, each) for each in free) == 1
        return int(is_slip and (is_same_day or (is_only and likeness >= _ALIKE)))


def _difference(claim: Statement, source: Statement) -> str:
    km = _km(claim, source) or 0
    apart = tr(", {km_name} away", km_name=km_name(km)) * (km > SAME_PLACE_KM)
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
    taken = {each for found in agreeing.values() for each in found[:1] if each.kind not in ("birth", "death")}
    free = [each for each in sources if each not in taken and each.told.date.year == "stated"]
    free = [each for each in free if each.told.event.confidence]
    for claim, found in agreeing.items():
        rivals = [] if claim.told.date.year != "stated" else [each for each in free if each not in found]
        ranked = [
            (matcher.sureness(claim, each, free), matcher.likeness(claim, each), each) for each in rivals
        ]
        sureness, _, rival = max(ranked, key=lambda each: each[:2], default=(0, 0, claim))
        # A date that agrees does not make up for a place that differs, where only the rival gives one.
        is_place_wrong = (
            sureness == 2 and _is_same_time(claim, rival) and not any(each.places for each in found)
        )
        if found and not is_place_wrong:
            yield Match(claim, "agrees", tuple(found), tr("The source has {found}.", found=found[0]))
        elif sureness:
            yield Match(claim, "differs", (rival,), _difference(claim, rival), sureness == 2)
        else:
            yield Match(claim, "unsourced", (), tr("No source has it."))
