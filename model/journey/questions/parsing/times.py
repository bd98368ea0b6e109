"""The one time that a question's dates come to."""

from collections.abc import Sequence

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.dates import Context, FoundDate
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.questions.facts import Facts, calendar_of, local
from michiyomi.model.journey.questions.parsing.names import Named
from michiyomi.model.journey.questions.question import Bound, NotUnderstood, Time
from michiyomi.model.journey.time import DAY, Calendar, Window, add_months

_ABOUT_THEN = 7 * DAY
_BOUNDS: dict[str, tuple[Bound, Bound]] = {"before": ("before", "by"), "after": ("after", "since")}
"""Without the date itself, and with it: 以前 and 以降 take in the date that they follow."""


def _readings(
    dates: Sequence[Named], span: Window, told: Sequence[Window], calendar: Calendar
) -> list[list[FoundDate]]:
    """What the dates mean at the journey's start, middle and end. They differ if something is left out.

    `told` holds the dates that the texts give, in order.
    """
    phrases = [word.date for word in dates if word.date]
    anchors = [told[0], told[len(told) // 2], told[-1]] if told else []
    found = [resolve(phrases, Context(span, last, calendar=calendar)) for last in (*anchors, None)]
    # "That evening" counts from a text's date, and never from the span's first day.
    if anchors and found[-1] and all(date.relative for date in found[-1]):
        found.pop()
    return [each for each in found if len(each) == len(phrases)]


def _narrowest(found: Sequence[FoundDate]) -> FoundDate:
    """ "Lunch" and "on the 21st" are one time."""
    return min(found, key=lambda date: date.window.minutes)


def time_at(age: int, facts: Facts, language: str) -> Time:
    """All the time in which the person may have been that old."""
    is_listed = any(each.name == facts.person for each in facts.findings.journey.people)
    if not (born := is_listed and facts.end("birth").window):
        raise NotUnderstood(language, "no birth", who=facts.person)
    return Time(Window(add_months(born.start, 12 * age), add_months(born.end, 12 * (age + 1))))


def time_of(dates: Sequence[Named], inclusive: bool, language: str, findings: Findings) -> Time:
    span, told = findings.journey.span, list(map(local, Facts(findings, findings.journey.person.name).dated))
    typed = " ".join(word.text for word in dates)
    if not (readings := _readings(dates, span, told, calendar_of(findings, language))):
        raise NotUnderstood(language, "date", word=typed)
    around = Window(told[0].start - _ABOUT_THEN, told[-1].end + _ABOUT_THEN) if told else span
    for within in (around, span):
        if fitting := [each for each in readings if _narrowest(each).window.overlaps(within)]:
            readings = fitting
            break
    else:
        readings = [min(readings, key=lambda each: abs(_narrowest(each).window.middle - around.middle))]
    if len({_narrowest(each).window.start for each in readings}) > 1:
        raise NotUnderstood(language, "vague date", word=typed)
    date = _narrowest(readings[0])
    governors = {each.governor for each in readings[0]} - {"", "in", "of"}
    if len(governors) > 1 or not all(each.window.overlaps(date.window) for each in readings[0]):
        raise NotUnderstood(language, "two dates")
    governor = next(iter(governors), "")
    if governor in ("until", "since", "from") or (governor == "throughout" and not date.is_range):
        # These ask about a whole stretch of time, and a visit somewhere in it would not settle that.
        raise NotUnderstood(language, "form")
    # To be somewhere by lunch is to be there at lunch.
    bound = "by" if governor == "by" and not date.has_clock else _BOUNDS.get(governor, ("", ""))[inclusive]
    return Time(date.window, bound, date.utc_offset)
