"""A day of the week against its date."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import LAST_JULIAN_YEAR, LAST_NEW_YEAR_IN_MARCH, julian_lag
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import DAY, civil, minute_of
from michiyomi.model.messages import later, tr
from michiyomi.model.text.lazy import lazy_regex

_DAYS = (
    later("Monday"),
    later("Tuesday"),
    later("Wednesday"),
    later("Thursday"),
    later("Friday"),
    later("Saturday"),
    later("Sunday"),
)
_KANJI = "月火水木金土日"
_A_MONDAY = minute_of(2001, 1, 1)
_EARLIEST = minute_of(400)
_ANY = lazy_regex(rf"{'|'.join(_DAYS)}|曜|\([{_KANJI}]\)")
_BEFORE = lazy_regex(rf"({'|'.join(_DAYS)})(?: (?:morning|afternoon|evening|night))?,? (?:the )?$")
_AFTER = lazy_regex(rf"(?:, a | \(a? ?|, which was a )({'|'.join(_DAYS)})\b|[ (の、]*([{_KANJI}])(?:曜|\))")


def _weekday(minute: int) -> int:
    return (minute - _A_MONDAY) // DAY % 7


def find(life: Life) -> Iterator[Flag]:
    for worded in life.wording:
        for date in worded.dates if _ANY.search(worded.text) else ():
            # A Japanese date takes its bracket in.
            bracket = worded.text.rfind("(", date.start, date.end) if worded.text[date.end - 1] == ")" else -1
            named = _BEFORE.search(worded.text, 0, date.start) or _AFTER.match(worded.text, date.end)
            named = named or (_AFTER.match(worded.text, bracket) if bracket > 0 else None)
            if (
                not named
                or date.is_range
                or date.hedged
                or date.window.minutes > DAY
                or date.window.start < _EARLIEST
            ):
                continue
            said = _DAYS.index(named[1]) if named[1] else _KANJI.index(named[2])
            year, month, day = civil(date.window.start)
            true = _weekday(date.window.start)
            allowed = {true}
            if year <= LAST_JULIAN_YEAR and worded.language == "en":
                years = (year, year + (year <= LAST_NEW_YEAR_IN_MARCH and month <= 3))
                allowed |= {_weekday(minute_of(y, month, day + julian_lag(y - (month < 3)))) for y in years}
            if said not in allowed:
                reason = tr(
                    "{window} was a {true}, not a {said}",
                    window=date.window,
                    true=tr(_DAYS[true]),
                    said=tr(_DAYS[said]),
                )
                reason += tr(", nor was it one in the Old Style") * (len(allowed) > 1)
                yield life.flag("conflict", worded.sentence, reason, window=date.window, even=True)


RULE = Rule(
    "weekday",
    "a date did not fall on the day of the week given for it",
    "Anna Berg (1920–1990) was a Swedish painter.\n\nShe arrived in Paris on Monday, 4 March 1955.",
    find,
)
