"""An event that has a date."""

from typing import NamedTuple

from michiyomi.model.journey.constraint import LifeEvent
from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.dates.calendars import date_of
from michiyomi.model.journey.time import DAY, MONTH, YEAR, Window
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence


def years_of(window: Window) -> tuple[int, int]:
    """The numbers of its first year and its last, in its own calendar."""
    inset = min(window.minutes, YEAR) // 2 if window.precision == "year" else 0
    return date_of(window.calendar, window.start + inset)[0], date_of(
        window.calendar, window.end - 1 - inset
    )[0]


class Dated(NamedTuple):
    event: LifeEvent
    date: FoundDate

    @property
    def window(self) -> Window:
        return self.date.window

    @property
    def year(self) -> int:
        return years_of(self.window)[0]

    @property
    def sentence(self) -> Sentence:
        return self.event.sentence

    @property
    def before(self) -> str:
        """The words of its sentence up to the date."""
        return self.sentence.text[: self.date.start]

    @property
    def words(self) -> str:
        return self.sentence.text[self.date.start : self.date.end]

    @property
    def after(self) -> str:
        return self.sentence.text[self.date.end :]

    @property
    def when(self) -> str:
        """A lunisolar year goes by its number, as in the text."""
        is_a_year = self.window.precision == "year" and self.window.minutes < YEAR + 2 * MONTH
        is_lunisolar = self.window.calendar == "lunisolar"
        return (Window.of(self.year) if is_a_year and is_lunisolar else self.window).translated()

    @property
    def on(self) -> str:
        """ "on 3 May 1820", or "in 1820"."""
        return tr(tr("on {when}") if self.window.minutes <= DAY else tr("in {when}"), when=self.when)

    @property
    def cited(self) -> str:
        return f"{self.on} ({self.sentence.short_citation})"

    def __str__(self) -> str:
        return f"{self.when} ({self.sentence.short_citation})"
