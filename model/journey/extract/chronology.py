"""The date that a text has reached, as its headings, datelines and sentences move it on."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from michiyomi.model.journey.dates import Context, FoundDate, find_dates
from michiyomi.model.journey.dates.finders import date_phrases
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.dates.written import Phrase
from michiyomi.model.journey.journey import SPEEDS, Journey
from michiyomi.model.journey.time import DAY, MONTH, YEAR, Window

_UNITS = {"day": DAY, "month": MONTH, "season": 3 * MONTH}
_SENTENCES_REMEMBERED = _PARAGRAPHS_REMEMBERED = 2
_LONGEST_BY_THE_HOUR = 2 * MONTH
_LONGEST_STEP = 2 * YEAR


@dataclass
class Chronology:
    journey: Journey
    language: str
    start: Context
    context: Context
    _mentioned: Context | None = None
    _paragraphs_since: int = 0
    _is_fresh: bool = False
    """A section has begun, and may go back in time."""
    _passed: list[str] = field(default_factory=list)

    def restart(self, date: FoundDate | None = None) -> None:
        self.context, self._mentioned, self._passed = date.context if date else self.start, None, []
        self._paragraphs_since = 0

    def phrases_in(self, text: str) -> list[Phrase]:
        return date_phrases(text, self.language, self.start)

    def dates_in(self, text: str) -> list[FoundDate]:
        return self.dates(self.phrases_in(text))

    def dates(self, phrases: Sequence[Phrase]) -> list[FoundDate]:
        """A sentence's dates, in the light of what came before."""
        if not phrases:
            return []
        for text in self._passed:
            earlier = find_dates(text, self.language, self.context)
            self.context = earlier[-1].context if earlier else self.context
        context, span, self._passed = self.context, self.journey.span, []
        dates = resolve(phrases, context)
        if self._mentioned and (not dates or dates[0].relative) and not self._is_an_aside(self._mentioned):
            # "That year" is the last one mentioned, wherever the story itself has reached.
            dates = resolve(phrases, context := self._mentioned)
        elif self._paragraphs_since > _PARAGRAPHS_REMEMBERED and all(date.year != "stated" for date in dates):
            # Pages after the last date, "in May" may still be of its year, but "the next day" is
            # not its morrow.
            dates = [date for date in dates if not date.relative or date.window.precision == "year"]
        self._mentioned = dates[-1].context if dates and dates[-1].year == "stated" else None
        if span.minutes > _LONGEST_BY_THE_HOUR or self.journey.speed <= SPEEDS["sail"]:
            # "In the morning" adds nothing to a journey of months, or at a ship's pace.
            last = context.last
            is_today = (d.has_clock and d.relative and last and d.window.overlaps(last) for d in dates)
            dates = [
                date.without_day_part() for date, today in zip(dates, is_today, strict=True) if not today
            ]
        # A date with no year to be had is only of use in a journey of about a year or less.
        return [date for date in dates if date.year != "assumed" or span.minutes <= YEAR + MONTH]

    def _is_an_aside(self, mentioned: Context) -> bool:
        """Whether a date lies outside the journey, while the story is inside it."""
        last, span = self.context.last, self.journey.span
        return bool(last and last.overlaps(span) and mentioned.last and not mentioned.last.overlaps(span))

    def close_paragraph(self) -> None:
        self._paragraphs_since += 1
        if self._paragraphs_since > _PARAGRAPHS_REMEMBERED:
            self._mentioned = None

    def pass_over(self, text: str) -> None:
        """A sentence about something else, whose dates are only worked out if the next needs them."""
        self._passed = [*self._passed, text][-_SENTENCES_REMEMBERED:]

    def follows_on(self, date: FoundDate) -> bool:
        """Whether the story may have come to `date`. A jump back or far ahead is a memory or a digression."""
        last, span, is_stated = self.context.last, self.journey.span, date.year == "stated"
        if not last or (
            is_stated and date.window.overlaps(span) and (self._is_fresh or not last.overlaps(span))
        ):
            return True
        step = _LONGEST_STEP if is_stated else 6 * MONTH if date.window.precision == "day" else 2 * MONTH
        return last.start < date.window.end and date.window.start <= last.end + step

    def reachable(self) -> Window:
        """When the story may be by its next sentence."""
        last = self.context.last
        return Window(last.start - MONTH, last.end + 6 * MONTH) if last else self.journey.span

    def reach(self, date: FoundDate) -> None:
        self.context, self._is_fresh, self._paragraphs_since = date.context, False, 0

    def open(self, date: FoundDate) -> None:
        """A heading or a dateline.

        What follows "First voyage (1768-1771)" starts at the beginning of that time.
        """
        window = date.window
        start = replace(window, end=min(window.end, window.start + _UNITS.get(window.precision, YEAR)))
        self.reach(date._replace(context=date.context._replace(last=start)) if date.is_range else date)
        self._mentioned = None

    def open_section(self) -> None:
        self._is_fresh = True
