"""One time type for minutes and millennia.

Times are whole minutes since 0000-01-01 in the proleptic Gregorian calendar, with astronomical years:
1 BC is year 0 and 334 BC is -333.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from michiyomi.model.messages import is_translating, tr, tr_count

HOUR = 60
DAY = 24 * HOUR
YEAR = 525_949
"""The mean year. Use `add_months` where the calendar matters."""
MONTH = YEAR // 12

MONTH_NAMES = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

Precision = Literal["minute", "hour", "day", "month", "season", "year"]
Calendar = Literal["western", "lunisolar"]

_DAYS_IN_400_YEARS = 146_097
# Years are counted from 1 March, which puts the leap day last. In year 0 that is day 60.
_FIRST_OF_MARCH = 60
UNITS: dict[Precision, int] = {
    "minute": 0,
    "hour": HOUR,
    "day": DAY,
    "month": MONTH,
    "season": 3 * MONTH,
    "year": YEAR,
}
"""How long one of each is, in minutes."""


def minute_of(year: int, month: int = 1, day: int = 1) -> int:
    """The first minute of a day. Months and days past the end carry over."""
    year, month = divmod(year * 12 + month - 3, 12)
    days = year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5
    return (days + _FIRST_OF_MARCH + day - 1) * DAY


@lru_cache(256)
def civil(minute: int) -> tuple[int, int, int]:
    """The year, month and day that hold `minute`."""
    year = minute // DAY * 400 // _DAYS_IN_400_YEARS + 1
    while minute_of(year, 3) > minute:
        year -= 1
    days = (minute - minute_of(year, 3)) // DAY
    months = (5 * days + 2) // 153
    return year + (months + 2) // 12, (months + 2) % 12 + 1, days - (153 * months + 2) // 5 + 1


def add_months(minute: int, months: int) -> int:
    year, month, day = civil(minute)
    last_day = minute_of(year, month + months + 1) - DAY
    return min(minute_of(year, month + months, day), last_day) + minute % DAY


def iso(minute: int, clock: bool = False) -> str:
    year, month, day = civil(minute)
    date = f"{'-' * (year < 0)}{abs(year):04}-{month:02}-{day:02}"
    return f"{date}T{clock_name(minute)}" if clock else date


def clock_name(minute: int) -> str:
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


def year_name(year: int) -> str:
    return f"{1 - year} BC" if year < 1 else f"AD {year}" if year < 500 else str(year)


def rounded_duration(minutes: float) -> tuple[int, str]:
    """A length of time in the unit that people would choose: 5 hours, 3 days, 14 months."""
    for name, unit, most in (("minute", 1, 120), ("hour", HOUR, 48), ("day", DAY, 90), ("month", MONTH, 24)):
        if minutes < unit * most:
            return round(minutes / unit), name
    return round(minutes / YEAR), "year"


def duration_name(minutes: float) -> str:
    count, name = rounded_duration(minutes)
    if name == "year":
        return tr("{count} years", count=count)
    return tr_count(count, f"{{n}} {name}", f"{{n}} {name}s")


def _in_japanese(first: int, last: int, finest: int) -> str:
    """From the year down, without the `finest` smallest units. The end leaves out what the start has said."""

    def parts(minute: int) -> list[str]:
        year, month, day = civil(minute)
        named = [f"前{1 - year}年" if year < 1 else f"{year}年", f"{month}月", f"{day}日", clock_name(minute)]
        return named[: len(named) - finest]

    start, end = parts(first), parts(last)
    shared = next((at for at, pair in enumerate(zip(start, end, strict=True)) if pair[0] != pair[1]), None)
    return "".join(start) + ("" if shared is None else "-" + "".join(end[shared:]))


@dataclass(frozen=True, order=True)
class Window:
    """The minutes from `start` up to, but not including, `end`, as finely as the text gave them."""

    start: int
    end: int
    precision: Precision = "day"
    calendar: Calendar = "western"
    utc_offset: int = field(default=0, compare=False)
    """Clock times are held in UTC, and shown as the text gave them, this many minutes ahead."""

    @classmethod
    def of(cls, year: int, month: int | None = None, day: int | None = None) -> "Window":
        """A whole year, month or day.

        >>> str(Window.of(-332, 11))
        'Nov 333 BC'
        """
        if month is None:
            return cls(minute_of(year), minute_of(year + 1), "year")
        if day is None:
            return cls(minute_of(year, month), minute_of(year, month + 1), "month")
        return cls(minute_of(year, month, day), minute_of(year, month, day + 1), "day")

    @property
    def minutes(self) -> int:
        return self.end - self.start

    @property
    def middle(self) -> int:
        return (self.start + self.end) // 2

    @property
    def between_middles(self) -> int:
        """From the middle of its first year, month or day to that of its last: 1850-1853 is three years."""
        return max(self.minutes - UNITS[self.precision], 0)

    @property
    def is_range(self) -> bool:
        return self.between_middles > UNITS[self.precision] // 2

    def overlaps(self, other: "Window") -> bool:
        return self.start < other.end and other.start < self.end

    def within(self, span: "Window") -> "Window":
        """The part of it that is in `span`, which it must overlap."""
        return replace(self, start=max(self.start, span.start), end=min(self.end, span.end))

    def iso(self) -> tuple[str, str]:
        """ISO 8601 for the first and the last day, or minute where the window is not whole days."""
        clock = bool(self.start % DAY or self.end % DAY)
        return iso(self.start, clock), iso(self.end - 1, clock)

    def translated(self) -> str:
        """For people. `str` is English in every locale, since it is also stored and parsed."""
        return self._name(is_translating())

    def __str__(self) -> str:
        return self._name(False)

    def _name(self, in_japanese: bool) -> str:
        if self.utc_offset:
            local = Window(self.start + self.utc_offset, self.end + self.utc_offset)._name(in_japanese)
            hours, minutes = divmod(abs(self.utc_offset), HOUR)
            return f"{local} UTC{'+' if self.utc_offset > 0 else '-'}{hours}" + f":{minutes:02}" * bool(
                minutes
            )
        (year, month, day), (last_year, last_month, last_day) = civil(self.start), civil(self.end - 1)
        first = [clock_name(self.start), str(day), MONTH_NAMES[month - 1], year_name(year)]
        last = [clock_name(self.end - 1), str(last_day), MONTH_NAMES[last_month - 1], year_name(last_year)]
        if (self.start % DAY or self.end % DAY) and self.minutes < 3 * DAY:
            finest = 0
        elif (self.start, self.end) == (minute_of(year), minute_of(last_year + 1)):
            finest = 3
        elif (self.start, self.end) == (minute_of(year, month), minute_of(last_year, last_month + 1)):
            finest = 2
        else:
            finest = 2 if self.minutes > 4 * MONTH else 1
        if in_japanese:
            return _in_japanese(self.start, self.end - 1, finest)
        first, last = first[finest:], last[finest:]
        if first == last:
            return " ".join(last)
        if finest == 3 and last_year < 1:
            return f"{1 - year}-{last[0]}"
        while first[-1] == last[len(first) - 1]:
            first.pop()
        return f"{' '.join(first)}{'-' if len(first) == 1 else ' - '}{' '.join(last)}"
