"""What looks like an error and is none: a hedge, a dispute that the text reports, or another calendar."""

import re

from michiyomi.model.journey.dates.calendars import date_of
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.time import DAY, YEAR, Window, add_months, civil
from michiyomi.model.messages import tr

_ABOUT = 5 * YEAR
"""How far "c. 1335" may be out."""
LAST_JULIAN_YEAR, LAST_NEW_YEAR_IN_MARCH = 1923, 1752
_FIRST_GREGORIAN_YEAR, _LAST_LUNISOLAR_YEAR = 1582, 1912

_DISPUTE = re.compile(
    r"\b(?:sources?|accounts?|biograph\w+|historians?|scholars?|authorities|(?-i:[Ss]ome(?= (?:say"
    r"|have|believe|place|give|hold|put|think)))|others (?:say|place|give|put)|disput\w+"
    r"|various\w*|claim\w*"
    r"|according|erroneous\w*|incorrect\w*"
    r"|mistaken\w*|wrong\w*|false\w*|actually|in fact|census|tradition\w*|legend\w*"
    r"|uncertain\w*|unclear|unknown|alternative\w*|either|suggest\w*|conflicting|rumou?r\w*"
    r"|presum\w+|assum\w+"
    r"|(?:said|stated|insisted|maintained)\b[^.]{0,60} that s?he was born"
    r"|(?:said|believed|thought|reported|supposed|alleged|considered) (?:to|that)"
    r"|(?:may|might|must|would) have"
    r"|probabl\w+|possibl\w+|perhaps|likely|reportedly|allegedly|gravestone|tombstone|certificate|lied"
    r"|(?:gave|gives?|given|lists?|listed|recorded|cited|stated?) (?:as|h(?:is|er)|the))\b"
    r"|説|とも(?:い[うわ]|言|さ|伝|あ|[。、）)])|と(?:い|言)われ|または|あるいは|もしくは|誤"
    r"|によ(?:れば|ると)|では、?[^。]*(?:とする|とあ|とされ|記)"
    r"|推[定測]|逆算|可能性|考えられ|思われ|とすると|とすれば|とする|公[式称的]|実際|戸籍|表向き|届"
    r"|伝[えわ]|疑",
    re.IGNORECASE,
)
ROUGHLY = re.compile(
    r"\b(?:about|around|almost|nearly|approximately|roughly|some|barely|scarcely|over|than|or)\b"
    r"|[頃約余]|ごろ|前後|ほど|あまり|近く",
    re.IGNORECASE,
)
_A_PART, _A_WEEK = re.compile(r"(?i)early|mid|late|.*[上中下初]旬"), 7 * DAY
_QUERIED = re.compile(r"[)）]?\s?(?:\(?[?？]|頃|ごろ|前後|以[前後降]|か[。、）)]|伝(?![わえ来])|\(?or\b|/\d)")


def is_disputed(text: str) -> bool:
    """Whether a sentence passes on what someone holds, or tells of a doubt."""
    return bool(_DISPUTE.search(text))


def is_hedged(told: Dated) -> bool:
    return told.date.hedged or bool(told.date.end and _QUERIED.match(told.after))


def leeway(told: Dated) -> Window:
    """The time that a date allows for, with its hedge and its governing word."""
    window, governor = told.window, told.date.governor
    slack = 0 if not is_hedged(told) else _ABOUT if window.precision == "year" else YEAR // 2
    # "Early May" has no sharp end.
    slack = max(slack, _A_WEEK * bool(_A_PART.match(told.words)))
    early, late = governor in ("before", "by"), governor in ("after", "since")
    return Window(window.start - slack - 200 * YEAR * early, window.end + slack + 200 * YEAR * late)


def julian_lag(year: int) -> int:
    """By how many days an Old Style date is behind the New.

    >>> julian_lag(1582), julian_lag(1910)
    (10, 13)
    """
    return year // 100 - year // 400 - 2


def _shifted(window: Window, days: int, years: int = 0) -> Window:
    start, end = (add_months(edge, 12 * years) + days * DAY for edge in (window.start, window.end))
    return Window(start, end)


def other_calendar(one: Window, other: Window, is_east_asian: bool) -> str:
    """The calendars in which two dates that differ would be one, if there are such."""
    early, late = sorted((one, other))
    year, month, _ = civil(early.start)
    if is_east_asian and year <= _LAST_LUNISOLAR_YEAR:
        moments = [(each.middle, each.middle + julian_lag(year) * DAY) for each in (one, other)]
        readings = [
            {civil(given), date_of("lunisolar", given)[:3], date_of("lunisolar", if_julian)[:3]}
            for given, if_julian in moments
        ]
        parts = min({"day": 3, "month": 2}.get(window.precision, 1) for window in (one, other))
        if {each[:parts] for each in readings[0]} & {each[:parts] for each in readings[1]}:
            return tr("the lunisolar and the Western calendar")
    if year <= LAST_JULIAN_YEAR and min(one.minutes, other.minutes) <= DAY:
        lags = {julian_lag(year), julian_lag(year - 1), 0} if year >= _FIRST_GREGORIAN_YEAR else {0}
        new_years = (
            (0, 1) if year <= LAST_NEW_YEAR_IN_MARCH and month <= 3 and late.precision != "year" else (0,)
        )
        if any(_shifted(early, lag, years).overlaps(late) for lag in lags for years in new_years):
            return tr("the Old and the New Style")
    return ""
