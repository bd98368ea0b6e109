"""Turn the words of a date into a window, taking what they leave out from the context."""

from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.dates.calendars import date_of, month_holding, window_of
from michiyomi.model.journey.dates.found import Context, FoundDate, Source
from michiyomi.model.journey.dates.written import LATE, WINTER, Phrase, Share, Written
from michiyomi.model.journey.time import DAY, MONTH, YEAR, Calendar, Precision, Window, civil, minute_of

DEFAULT_MONTH = Window.of(2025, 1)
"""When a text with no year happens. January has every day, and a fixed year keeps runs repeatable."""

# A bare year is BC only within this many years of a date known to be near it.
_ERA_REACH = 300
# A date a little before the last one looks back; one well before it is in the next month or year.
_LOOK_BACK_IN_YEAR = 3 * MONTH
_LOOK_BACK_IN_MONTH = 7 * DAY
# A bare Western year this near keeps a narrative in its lunisolar calendar.
_CALENDAR_REACH = 50 * YEAR
_SHORTENED_YEARS, _ON_IN_AN_ERA = range(1868, 2030), 30
_NAMES_A_DAY = ("minute", "hour", "day")


def known_years(phrases: Sequence[Phrase], context: Context) -> list[int]:
    """The years that a bare year in this text may be expected to lie near."""
    windows = [window for window in (context.last, context.span) if window]
    years = {civil(minute)[0] for window in windows for minute in (window.start, window.end - 1)}
    for phrase in phrases[:50]:
        for written in (phrase.first, phrase.last):
            if written and written.era and written.year is not None:
                years.add(1 - written.year if written.era == "bc" else written.year)
    return sorted(years)


def _astronomical(year: int, era: str | None, known: Sequence[int]) -> int:
    if era is None and known:
        as_bc, as_ad = (min(abs(each - near) for near in known) for each in (1 - year, year))
        era = "bc" if as_bc < as_ad and as_bc <= _ERA_REACH else "ad"
    return 1 - year if era == "bc" else year


def _season(calendar: Calendar, year: int, season: int) -> Window | None:
    if calendar == "western":
        return Window(minute_of(year, 3 * season + 3), minute_of(year, 3 * season + 6), "season")
    # The lunisolar spring starts with the year.
    first, whole = window_of(calendar, year, 3 * season + 1), window_of(calendar, year)
    after = window_of(calendar, year, 3 * season + 4)
    return first and whole and Window(first.start, after.start if after else whole.end, "season", calendar)


def _part(whole: Window, share: Share) -> Window:
    """Months for a part of anything longer than a month, and days for a part of a month."""
    if whole.precision == "month":
        start, end = (whole.start + round(30 * part) * DAY if part < 1 else whole.end for part in share)
        return replace(whole, start=start, end=end)
    start, end = (
        month_holding(whole.calendar, whole.start + int(whole.minutes * part) + MONTH // 2).start
        for part in share
    )
    return replace(whole, start=start, end=end, precision="year" if whole.minutes > 2 * YEAR else "season")


def _in_month(month: Window, written: Written) -> Window | None:
    if written.day is None:
        return _part(month, written.share) if written.share else month
    start = month.end - DAY if written.day < 0 else month.start + (written.day - 1) * DAY
    return Window(start, start + DAY, "day", month.calendar) if month.start <= start < month.end else None


def _in_year(calendar: Calendar, year: int, written: Written) -> Window | None:
    if written.month is not None:
        month = window_of(calendar, year, written.month, leap=written.leap)
        return month and _in_month(month, written)
    if written.season is not None:
        # "Late winter 1832" is in February 1832, though "the winter of 1832" starts in its December.
        ends_here = calendar == "western" and written.season == WINTER and written.share == LATE
        whole = _season(calendar, year - ends_here, written.season)
    elif written.years_long > 1:
        first = year if year > 0 else year - written.years_long + 1
        whole = Window(minute_of(first), minute_of(first + written.years_long), "year")
    else:
        whole = window_of(calendar, year)
    return _part(whole, written.share) if whole and written.share else whole


def _year_of(window: Window) -> int:
    return date_of(window.calendar, window.middle if window.precision == "year" else window.start)[0]


def _with_carried_year(calendar: Calendar, written: Written, context: Context) -> Window | None:
    anchor = context.last or context.span or DEFAULT_MONTH
    year = _year_of(anchor) if context.last else date_of(calendar, anchor.start)[0]
    before, this, after = (_in_year(calendar, year + step, written) for step in (-1, 0, 1))
    if written.direction:
        ahead = [w for w in (before, this, after) if w and w.start > anchor.start and w.end > anchor.end]
        behind = [w for w in (after, this, before) if w and w.start < anchor.start]
        return next(iter(ahead if written.direction > 0 else behind), None)
    if context.last is None or context.assumed:
        inside = [w for w in (this, after, before) if w and context.span and w.overlaps(context.span)]
        return inside[0] if inside else this
    if before and anchor.precision != "year" and before.overlaps(anchor):
        return before
    return after if this and this.end <= anchor.start - _LOOK_BACK_IN_YEAR else this


def _with_carried_month(written: Written, context: Context) -> Window | None:
    anchor = context.last or context.span or DEFAULT_MONTH
    if context.last and anchor.minutes > 2 * MONTH:
        return None
    this, after = (_in_month(month_holding(anchor.calendar, anchor.start, step), written) for step in (0, 1))
    if written.direction > 0:
        return this if this and this.start > anchor.start else after
    if context.last is None or context.assumed:
        inside = [w for w in (this, after) if w and context.span and w.overlaps(context.span)]
        return inside[0] if inside else this
    return after if this and this.end <= anchor.start - _LOOK_BACK_IN_MONTH else this


def _shifted(last: Window, least: int, most: int) -> Window:
    if max(abs(least), abs(most)) >= DAY or least == most == 0:
        if last.precision in ("minute", "hour"):
            start = last.start - last.start % DAY
            last = Window(start, start + DAY, "day", last.calendar)
    elif last.precision not in ("minute", "hour"):
        return last
    if last.precision not in ("minute", "hour"):
        least, most = least // DAY * DAY, -(-most // DAY) * DAY
    moved = replace(last, start=last.start + least, end=last.end + most)
    if moved.precision == "day" and moved.minutes > MONTH // 2:
        return replace(moved, precision="month" if moved.minutes < 2 * MONTH else "season")
    return moved


def _short_year(short: int, context: Context) -> int | None:
    """A year of the era in use if the story may have come to it, and otherwise the nearest that ends so."""
    if not context.last or context.assumed or (last := _year_of(context.last)) not in _SHORTENED_YEARS:
        return None
    if context.era_start and 0 <= context.era_start + short - 1 - last <= _ON_IN_AN_ERA:
        return context.era_start + short - 1
    years = (last - last % 100 + short + century for century in (-100, 0, 100))
    fitting = [year for year in years if year in _SHORTENED_YEARS and not context.era_start]
    # A story goes forward more readily than back.
    return min(fitting, key=lambda year: max(year - last, 3 * (last - year)), default=None)


def _days(written: Written, context: Context, known: Sequence[int]) -> Window | None:
    last = context.last
    if written.year is not None:
        year = _astronomical(written.year, written.era, known)
        return _in_year(written.calendar or "western", year, written) if written.year > 0 else None
    calendar = written.calendar or context.calendar or (last.calendar if last else "western")
    if written.era_year is not None and written.is_short:
        full = _short_year(written.era_year, context)
        return _in_year("lunisolar", full, written) if full else None
    if written.era_year is not None:
        start = context.era_start
        return _in_year("lunisolar", start + written.era_year - 1, written) if start else None
    if written.years_on is not None:
        if last is None:
            return None
        return _in_year(calendar, _year_of(last) + written.years_on, written)
    if written.month is not None or written.season is not None:
        return _with_carried_year(calendar, written, context)
    if written.months_on is not None:
        if last is None or last.minutes > 2 * MONTH:
            return last and _shifted(last, written.months_on * MONTH, written.months_on * MONTH)
        return _in_month(month_holding(calendar, last.middle, written.months_on), written)
    if written.day is not None:
        return _with_carried_month(written, context)
    if written.shift is not None:
        return last and _shifted(last, *written.shift)
    if last is None:
        start = (context.span or DEFAULT_MONTH).start
        too_long = context.span is not None and context.span.minutes > 31 * DAY
        return None if too_long else _shifted(Window(start, start + 1, "minute"), 0, 0)
    return _shifted(last, 0, 0) if last.precision in _NAMES_A_DAY else None


def _window(written: Written, context: Context, known: Sequence[int]) -> Window | None:
    days = _days(written, context, known)
    if days is None or written.clock is None or days.minutes != DAY:
        return days
    start, end = written.clock
    precision: Precision = "minute" if end - start == 1 else "hour"
    return Window(days.start + start, days.start + end, precision, days.calendar)


def _ends(phrase: Phrase, context: Context, known: Sequence[int]) -> tuple[Window, Window] | None:
    first, last = phrase.first, phrase.last
    if last is None:
        window = _window(first, context, known)
        return (window, window) if window else None
    if first.has_date and not first.has_year and last.has_year and (end := _window(last, context, known)):
        # "From November to March 1833": the first end borrows its year from the last.
        same, before = (_window(first._replace(years_on=step), Context(last=end), known) for step in (0, -1))
        start = same if same and same.start < end.end else before
        return (start, end) if start else None
    if (start := _window(first, context, known)) is None:
        return None
    if first.season == WINTER and last.season is None and last.month is None and last.year is not None:
        return start, start  # "The winter of 327/326 BC" is one winter.
    reached = Context(last=start, era_start=first.era_start or context.era_start)
    end = _window(last, reached, known)
    if end and end.end <= start.start and not last.has_year:
        onward = last._replace(direction=1) if last.has_date else last._replace(shift=(DAY, DAY))
        end = _window(onward, reached, known)
    return (start, end) if end else None


def _calendar_after(written: Written, window: Window, context: Context) -> Calendar:
    if written.month is None and written.year is not None and written.era_start:
        return "lunisolar"  # 1689年(元禄2年) is a Western year, but its months will be the era's.
    if written.month is None and context.calendar and context.last and not written.calendar:
        near = abs(window.start - context.last.start) < _CALENDAR_REACH
        return context.calendar if near else window.calendar
    return window.calendar


def _as_converted(written: Written, window: Window) -> Window:
    day = written.converted and window_of("western", *written.converted)
    if not day or window.precision not in _NAMES_A_DAY:
        return window
    shift = day.start - window.start // DAY * DAY
    return replace(window, start=window.start + shift, end=window.end + shift)


def _found(phrase: Phrase, context: Context, known: Sequence[int]) -> FoundDate | None:
    if (ends := _ends(phrase, context, known)) is None:
        return None
    start, end = sorted(ends) if phrase.hedged else ends
    if end.end <= start.start:
        return None
    first, last = phrase.first, phrase.last or phrase.first
    stated = any(written.year is not None or written.era_year is not None for written in (first, last))
    source: Source = "stated" if stated else "carried" if context.last and not context.assumed else "assumed"
    steps = (first.years_on, first.months_on, first.direction or None, first.shift and first.shift[1])
    looks_back = any(step is not None and step < 0 for step in steps)
    reached = context._replace(
        last=end,
        assumed=source == "assumed",
        calendar=_calendar_after(last, end, context),
        era_start=last.era_start or first.era_start or context.era_start,
    )
    # The months that follow are still counted in the lunisolar calendar, from the date as it was written.
    start, end = _as_converted(first, start), _as_converted(last, end)
    return FoundDate(
        phrase.start,
        phrase.end,
        replace(start, end=max(start.end, end.end)),
        context if looks_back else reached,
        source,
        phrase.governor,
        phrase.hedged,
        relative=not stated and (steps != (None,) * 4 or not first.has_date),
        is_range=start != end and not phrase.hedged,
        utc_offset=first.utc_offset if last.utc_offset is None else last.utc_offset,
        either_order=first.either_order or last.either_order,
    )


def resolve(phrases: Sequence[Phrase], context: Context) -> list[FoundDate]:
    """Each phrase's date, read in the light of those before it. Impossible dates are left out."""
    known = known_years(phrases, context) if phrases else []
    dates: list[FoundDate] = []
    for index, phrase in enumerate(phrases):
        anchor = context
        if not dates and not phrase.first.has_date and index + 1 < len(phrases):
            # "He had lunch in Tokyo on the 21st": the day comes after its time.
            ahead = _found(phrases[index + 1], context, known)
            if ahead and phrases[index + 1].first.day is not None:
                anchor = ahead.context
        if found := _found(phrase, anchor, known):
            dates.append(found)
            context = found.context if anchor is context else context
    return dates
