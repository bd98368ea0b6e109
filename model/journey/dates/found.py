"""What the finders return, and the context that they carry from one sentence to the next."""

from dataclasses import replace
from typing import Literal, NamedTuple

from michiyomi.model.journey.time import DAY, HOUR, Calendar, Window, add_months

Governor = Literal["", "in", "of", "by", "before", "after", "until", "since", "from", "throughout"]
"""The word that ties a date to its clause.

"in" stands for on, at, during and between too. "from" is a lone start; "from X to Y" is "throughout".
"""

Source = Literal["stated", "carried", "assumed"]
"""Where a date's year came from: its own words, an earlier date, or nothing but the default."""


class Context(NamedTuple):
    """What a reader knows on reaching a sentence. Start with ``Context(journey.span)``."""

    span: Window | None = None
    """Decides the era of a bare year, and stands in for a year that no text gives."""
    last: Window | None = None
    """The date that the narrative has reached. It carries the era, the year and the month."""
    assumed: bool = False
    """No text has stated the year of `last`."""
    calendar: Calendar | None = None
    """What a month with no year is in, if that is not the calendar of `last`."""
    era_start: int | None = None
    """The first year of the Japanese era last named, for 同3年."""
    day_first: bool | None = None
    """How the text writes 03/04/1850, if its other dates show that."""


class FoundDate(NamedTuple):
    start: int
    """With `end`, the span in the text, without the governing word."""
    end: int
    window: Window
    """As written: neither a hedge nor the governing word widens it. A clock time is local."""
    context: Context
    """What to read on with, if the narrative has moved to this date."""
    year: Source = "stated"
    governor: Governor = ""
    hedged: bool = False
    """ "c. 331 BC", or "10 or 11 June", whose window covers both."""
    relative: bool = False
    """Counted from another date: "a year earlier", "the following spring", "that evening"."""
    is_range: bool = False
    utc_offset: int | None = None
    """In minutes, where the text names the time zone."""
    either_order: bool = False
    """Nothing settles which is the day in 03/04/1850, so the window is the whole year."""

    @property
    def has_clock(self) -> bool:
        return self.window.precision in ("minute", "hour")

    def without_day_part(self) -> "FoundDate":
        """This date with "the morning" widened to its day. A time by the clock stays."""
        if self.window.precision != "hour" or self.window.minutes <= HOUR or self.is_range:
            return self
        start = self.window.start - self.window.start % DAY
        return self._replace(window=Window(start, start + DAY, "day", self.window.calendar))

    def in_utc(self, local_offset: int) -> Window:
        """The window, with a clock time moved from local time to UTC. Whole days stay as written."""
        if not self.has_clock:
            return self.window
        offset = local_offset if self.utc_offset is None else self.utc_offset
        return replace(
            self.window, start=self.window.start - offset, end=self.window.end - offset, utc_offset=offset
        )


class FoundDuration(NamedTuple):
    """A length of time in minutes. "Eight months" has one length, and "a few days" a range of them."""

    start: int
    end: int
    least: int
    most: int


class FoundAge(NamedTuple):
    start: int
    end: int
    years: int

    def window(self, born: Window) -> Window:
        """When someone born in `born` was this old."""
        months = 12 * self.years
        return Window(add_months(born.start, months), add_months(born.end, months + 12), "year")
