"""Years of Japanese eras in English: "Meiji 12", "1932 (Shōwa 7)", "the 12th year of Meiji (1879)"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from michiyomi.model.journey.dates.calendars import era_starts, eras_spelt
from michiyomi.model.journey.dates.english.forms import MONTH, ORDINALS, ordinal
from michiyomi.model.journey.dates.written import Phrase, Written
from michiyomi.model.text.lazy import lazy_regex

_NAME = r"(?P<era>[A-Z][^\W\d]+(?:['’-][^\W\d]{2,})?)"
_NAME_FIRST = lazy_regex(
    rf"\b{_NAME} (?P<count>[1-9]\d?|gannen)(?:[-–](?P<to>\d\d?))?"
    rf"(?![\w%]|[-–.,:/]\d|-| (?:of )?(?i:{MONTH}))"
)
_COUNT_FIRST = lazy_regex(
    rf"\b(?:[Tt]he )?(?P<count>[1-9]\d?(?:st|nd|rd|th)|(?i:{'|'.join(ORDINALS)})) year of (?:the )?{_NAME}"
    r"(?: [Ee]ra| [Pp]eriod|(?! [A-Z][a-z]|['’]s))\b"
)
_OPENS = lazy_regex(r" ?[(\[/]|, | or ")
_CLOSES = lazy_regex(r"[)\]]|(?=[,.;]|$)")
_OF_THE_YEAR = lazy_regex(",? (?:of |in )?")
_KEICHO = 1596
"""Older eras are seldom cited so, and many are spelt as people's names are: Anna, Kenji, Koji."""
_A_NEAR_MISS, _FIRST_YEAR, _LONGEST_ERA = 10, 600, 64


class EraYear(NamedTuple):
    start: int
    """With `end`, its span, which takes in the Western date."""
    end: int
    era: str
    first: int
    """The era's first year."""
    number: int
    last_number: int | None = None
    western: Written | None = None
    """The date that the text gives beside it."""

    @property
    def year(self) -> int:
        return self.first + self.number - 1


def _beside(text: str, start: int, end: int, points: Sequence[Phrase]) -> tuple[int, int, Written | None]:
    for point in points:
        if (point.first.year or 0) < _FIRST_YEAR or point.last or point.first.years_long > 1:
            continue
        left, right = sorted(((start, end), (point.start, point.end)))
        ends_a_range = text[point.start - 5 : point.start].rstrip("-–/").isdigit()
        if _OPENS.fullmatch(text, left[1], right[0]) and not ends_a_range:
            gap, closes = text[left[1] : right[0]], _CLOSES.match(text, right[1])
            if closes or gap == "/":
                return left[0], closes.end() if closes and gap[-1] in "([" else right[1], point.first
    return start, end, None


def _count(words: str) -> int:
    return 1 if words == "gannen" else ordinal(words)


def _lasts_until(first: int) -> int:
    return min((year for year in era_starts().values() if year > first), default=first + _LONGEST_ERA)


def _matches(text: str) -> Iterator[re.Match[str]]:
    for pattern in (_NAME_FIRST, _COUNT_FIRST) if "year of" in text else (_NAME_FIRST,):
        yield from (match for match in pattern.finditer(text) if eras_spelt(match["era"]))


def may_name_an_era(text: str) -> bool:
    return any(_matches(text))


def _era_year(text: str, match: re.Match[str], points: Sequence[Phrase]) -> EraYear | None:
    firsts = eras_spelt(match["era"])
    start, end, western = _beside(text, *match.span(), points)
    count, to, given = _count(match["count"]), match.groupdict().get("to"), western and western.year
    near = [first for first in firsts if given and abs(first + count - 1 - given) <= _A_NEAR_MISS]
    first = max(near or firsts)
    found = EraYear(start, end, match["era"], first, count, int(to) if to else None, western)
    return found if near or (first >= _KEICHO and (given or found.year <= _lasts_until(first))) else None


def era_years(text: str, points: Sequence[Phrase]) -> Iterator[EraYear]:
    """`points` are the sentence's other dates."""
    return filter(None, (_era_year(text, match, points) for match in _matches(text)))


def _phrase(text: str, found: EraYear, points: Iterable[Phrase]) -> Phrase:
    date = (found.western or Written(found.year))._replace(era="ad")
    if found.last_number and not found.western:
        return Phrase(found.start, found.end, date, date._replace(year=found.first + found.last_number - 1))
    for day in points if date.month is None else ():
        # "3 March, Ansei 7" is in the era's own calendar.
        if day.first.month and not day.first.has_year and _OF_THE_YEAR.fullmatch(text, day.end, found.start):
            is_dated = not found.western or abs(found.year - (date.year or 0)) <= 1
            date = date._replace(year=found.year, calendar="lunisolar") if is_dated else date
            return Phrase(day.start, found.end, date._replace(month=day.first.month, day=day.first.day))
    return Phrase(found.start, found.end, date)


def with_eras(text: str, points: Sequence[Phrase]) -> Sequence[Phrase]:
    """Each era's year is one date with the Western year beside it, which wins."""
    for found in list(era_years(text, points)):
        era = _phrase(text, found, points)
        apart = (each for each in points if each.end <= era.start or era.end <= each.start)
        points = sorted((*apart, era), key=lambda each: each.start)
    return points
