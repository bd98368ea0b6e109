"""Years, months and days in the Western calendar and in Japan's lunisolar one, behind one interface."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from michiyomi.assets import ASSETS
from michiyomi.model.journey.time import DAY, Calendar, Window, civil, minute_of

LUNISOLAR_YEARS = range(445, 1873)


class _LunarYear(NamedTuple):
    months: tuple[tuple[int, bool], ...]
    """Each month's number, and whether it is the leap month."""
    bounds: tuple[int, ...]
    """Each month's first minute, and then the year's end."""


def _table(name: str) -> list[list[str]]:
    lines = (ASSETS / "calendar" / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


@cache
def _lunar_rows() -> dict[int, list[str]]:
    return {int(year): rest for year, *rest in _table("lunar-years.tsv")}


@cache
def _lunar_year(year: int) -> _LunarYear:
    first_day, leap_after, lengths = _lunar_rows()[year]
    months = [(month, False) for month in range(1, 13)]
    if leap_after:
        months.insert(int(leap_after), (int(leap_after), True))
    start = minute_of(*map(int, first_day.split("-")))
    return _LunarYear(
        tuple(months), tuple(accumulate((int(n) * DAY for n in lengths.split()), initial=start))
    )


@cache
def era_starts() -> dict[str, int]:
    """The first year of each Japanese era, by name."""
    return {name: int(year) for name, year, _ in _table("eras.tsv")}


def _sound(name: str) -> str:
    """The same for Shōwa, Showa, Shouwa and Syouwa, and for Tenpō and Tempo."""
    name = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name.lower()))
    name = re.sub("[mn]+(?=[bp])|nn", "n", name.replace("sy", "sh").replace("si", "shi"))
    return re.sub("(?<=[ou])u", "", name)


@cache
def _eras_by_sound() -> dict[str, list[int]]:
    firsts: dict[str, list[int]] = {}
    for _, year, romaji in _table("eras.tsv"):
        firsts.setdefault(_sound(romaji), []).append(int(year))
    return firsts


def eras_spelt(name: str) -> list[int]:
    """The first years of the eras that have this name in Latin letters.

    >>> eras_spelt("Shōwa")
    [1312, 1926]
    """
    return _eras_by_sound().get(_sound(name), [])


def window_of(
    calendar: Calendar, year: int, month: int | None = None, day: int | None = None, leap: bool = False
) -> Window | None:
    """A whole year, month or day, or None if the calendar has none such.

    >>> str(window_of("lunisolar", 1689, 3, 27))
    '16 May 1689'
    """
    if calendar == "western" or year not in LUNISOLAR_YEARS:
        if month is None:
            return Window.of(year)
        if leap or not 1 <= month <= 12:
            return None
        whole = Window.of(year, month)
    else:
        lunar = _lunar_year(year)
        if month is None:
            return Window(lunar.bounds[0], lunar.bounds[-1], "year", calendar)
        if (month, leap) not in lunar.months:
            return None
        index = lunar.months.index((month, leap))
        whole = Window(lunar.bounds[index], lunar.bounds[index + 1], "month", calendar)
    if day is None:
        return whole
    start = whole.start + (day - 1) * DAY
    return Window(start, start + DAY, "day", whole.calendar) if whole.start <= start < whole.end else None


def date_of(calendar: Calendar, minute: int) -> tuple[int, int, int, bool]:
    """The year, month and day that hold `minute`, and whether the month is a leap month."""
    western = civil(minute)
    if calendar == "lunisolar":
        for year in (western[0], western[0] - 1):
            if (
                year in LUNISOLAR_YEARS
                and (lunar := _lunar_year(year)).bounds[0] <= minute < lunar.bounds[-1]
            ):
                index = bisect_right(lunar.bounds, minute) - 1
                month, leap = lunar.months[index]
                return year, month, (minute - lunar.bounds[index]) // DAY + 1, leap
    return *western, False


def month_holding(calendar: Calendar, minute: int, months_on: int = 0) -> Window:
    """The month that holds `minute`, or one a few months on or back. A leap month counts as one."""
    year, month, _, leap = date_of(calendar, minute)
    whole = window_of(calendar, year, month, leap=leap)
    if whole is None or not whole.start <= minute < whole.end:
        # The minute lies just past an end of the lunisolar table.
        whole = Window.of(year, month)
    if months_on > 0:
        return month_holding(calendar, whole.end, months_on - 1)
    return month_holding(calendar, whole.start - 1, months_on + 1) if months_on else whole
