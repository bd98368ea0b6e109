"""A day that its month does not have."""

from collections.abc import Iterator

from michiyomi.model.journey.dates.calendars import LUNISOLAR_YEARS, window_of
from michiyomi.model.journey.dates.written import Written
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import DAY, MONTH_NAMES, Window
from michiyomi.model.messages import is_translating, tr

_A_LEAP_YEAR, _LAST_JULIAN_LEAP_YEAR = 2000, 1900


def _fault(date: Written, is_japanese: bool) -> tuple[str, bool] | None:
    """What is wrong, and whether that is only a note."""
    if not (date.month and date.day and date.day > 28 and date.month <= 12) or date.era == "bc":
        return None
    year = date.year or _A_LEAP_YEAR
    if is_japanese and (date.year is None or year in LUNISOLAR_YEARS) and date.day <= 30:
        # Any lunisolar month may have 30 days, and almanacs differ on which did.
        month = window_of("lunisolar", year, date.month, leap=date.leap)
        if date.calendar == "lunisolar" and date.year and month and month.minutes < date.day * DAY:
            return tr(
                "month {month} of the lunisolar year {year} had {days} days",
                month=date.month,
                year=year,
                days=month.minutes // DAY,
            ), True
        return None
    is_julian_leap = year % 4 == 0 and year <= _LAST_JULIAN_LEAP_YEAR
    days = Window.of(_A_LEAP_YEAR if is_julian_leap else year, date.month).minutes // DAY
    name = f"{date.month}月" if is_translating() else MONTH_NAMES[date.month - 1]
    named = Window.of(year, date.month) if date.year else name
    return (tr("{month} has {days} days", month=named, days=days), False) if date.day > days else None


def find(life: Life) -> Iterator[Flag]:
    for worded in life.wording:
        for phrase in worded.phrases:
            first, last = phrase.first, phrase.last
            # In "31 or 1 February", the first day is of the month before.
            is_over_the_turn = last and first.month == last.month and (first.day or 0) > (last.day or 31)
            for date in filter(None, (None if is_over_the_turn else first, last)):
                if fault := _fault(date, worded.language == "ja"):
                    reason = tr('"{words}" is no day: {fault}', words=worded.words(phrase), fault=fault[0])
                    yield life.flag("impossible", worded.sentence, reason, is_note=fault[1])


RULE = Rule(
    "no-such-day",
    "a month has no such day",
    "Anna Berg (1820–1890) was a Swedish painter.\n\nShe arrived in Paris on 31 April 1845.",
    find,
)
