"""A date as its words give it, in any language, before the context fills in the rest."""

from typing import Literal, NamedTuple

from michiyomi.model.journey.dates.found import Governor
from michiyomi.model.journey.time import DAY, HOUR, MONTH, YEAR, Calendar

REMEMBERED_SENTENCES = 1024
"""A sentence is searched for dates to guess the span, to be tagged, and for the rules."""

SPRING, SUMMER, AUTUMN, WINTER = range(4)

Share = tuple[float, float]
"""A part of a month, a season or a year, as fractions of it."""
EARLY, MIDDLE, LATE = (0, 1 / 3), (1 / 3, 2 / 3), (2 / 3, 1)
FIRST_HALF, SECOND_HALF = (0, 1 / 2), (1 / 2, 1)

Minutes = tuple[int, int]
DAWN, MORNING, FORENOON = (4 * HOUR, 7 * HOUR), (6 * HOUR, 10 * HOUR), (6 * HOUR, 12 * HOUR)
MIDDAY, NOON, AFTERNOON = (11 * HOUR, 14 * HOUR), (12 * HOUR, 12 * HOUR + 1), (12 * HOUR, 18 * HOUR)
DUSK, EVENING, NIGHT = (16 * HOUR, 20 * HOUR), (17 * HOUR, 22 * HOUR), (18 * HOUR, 28 * HOUR)
MIDNIGHT, SMALL_HOURS = (23 * HOUR, 26 * HOUR), (0, 5 * HOUR)

UNITS = {"minute": 1, "hour": HOUR, "day": DAY, "week": 7 * DAY, "month": MONTH, "year": YEAR}


class Written(NamedTuple):
    """One end of a date. What the words leave out is None."""

    year: int | None = None
    era: Literal["bc", "ad"] | None = None
    month: int | None = None
    day: int | None = None
    """-1 is the month's last day."""
    leap: bool = False
    season: int | None = None
    share: Share | None = None
    years_long: int = 1
    """10 for a decade."""
    calendar: Calendar | None = None
    era_start: int | None = None
    era_year: int | None = None
    """A year of the Japanese era last named."""
    is_short: bool = False
    """No 同 says that `era_year` is an era's, so it may be the end of a Western year: 74年 for 1974."""
    years_on: int | None = None
    """1 for "the following year", 0 for "that year"."""
    months_on: int | None = None
    direction: int = 0
    """1 for "the following spring", -1 for "the previous May"."""
    shift: Minutes | None = None
    """The least and the most that "a few days later" adds to the last date."""
    clock: Minutes | None = None
    utc_offset: int | None = None
    either_order: bool = False
    """03/04/1850, whose day and month may be the other way round."""
    converted: tuple[int, int, int] | None = None
    """The Western year, month and day that the text itself gives for a lunisolar date."""

    @property
    def has_date(self) -> bool:
        return self.has_year or (self.month, self.day, self.season, self.months_on, self.shift) != (None,) * 5

    @property
    def has_year(self) -> bool:
        return (self.year, self.era_year, self.years_on) != (None,) * 3


class Phrase(NamedTuple):
    """A date or a range of dates, and where it stands in the text."""

    start: int
    end: int
    first: Written
    last: Written | None = None
    governor: Governor = ""
    hedged: bool = False


def clock_time(hour: int, minute: int | None, afternoon: bool | None) -> Minutes | None:
    """The minute named, or the whole hour if none is. None for a time that no clock shows."""
    if hour > 24 or (minute or 0) > 59:
        return None
    if afternoon is not None and hour <= 12:
        hour = hour % 12 + 12 * afternoon
    start = hour * HOUR + (minute or 0)
    return start, start + (HOUR if minute is None else 1)


def counted(least: float, most: float, unit: int) -> Written:
    """ "Three days later", or with negative counts "earlier". People round months and years."""
    if unit == YEAR and least == most == int(least):
        return Written(years_on=int(least))
    slack = 0 if unit <= DAY else unit // 2
    low, high = sorted((round(least * unit), round(most * unit)))
    return Written(shift=(low - slack, high + slack))


def complete_year(first: Written, last: Written) -> Written:
    """`last`, with a year that is cut short written out, as in "332/1" and "1831-36"."""
    if first.year is None or last.year is None or (first.era and last.era and first.era != last.era):
        return last
    size = 10 ** len(str(last.year))
    if first.year < size:
        return last
    year = first.year - first.year % size + last.year
    if "bc" in (first.era, last.era):
        # "100-44 BC" means what it says, and "332-31 BC" does not.
        year -= size * (year >= first.year)
        return last._replace(year=year) if year > 0 else last
    return last._replace(year=year + size * (year <= first.year - size // 2))
