"""Dates and durations that users type, in settings, options and corrections."""

import re
import unicodedata
from dataclasses import replace

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.dates.finders import candidates, find_durations
from michiyomi.model.journey.dates.found import Context
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.dates.written import UNITS, Phrase
from michiyomi.model.journey.time import HOUR, Window
from michiyomi.model.messages import tr
from michiyomi.model.text import one_line
from michiyomi.model.text.lazy import lazy_regex

_LONGEST = 200
_SHORT_ISO = lazy_regex(r"(-?\d{4})-(0[1-9]|1[0-2])|(-\d{1,4}|0000)", re.ASCII)
_SEPARATOR = lazy_regex(r"\s?\.\.\s?|\sto\s|\s[-–]\s|/|[~〜]")
_AROUND = lazy_regex(
    r"(?:(?:in|on|at|from|between|during|c\.?|ca\.?|circa|about|around|the)\s?){0,3}|\.|まで|にかけて", re.I
)
_SHORT_DURATION = lazy_regex(r"(\d{1,6}(?:\.\d{1,3})?)?\s?([a-z]+?)s?", re.ASCII)
_JAPANESE_UNIT = lazy_regex("[年月日週時分朝昼夜]")
_SHORT_UNITS = {
    "min": "minute",
    "h": "hour",
    "hr": "hour",
    "d": "day",
    "w": "week",
    "mo": "month",
    "y": "year",
}
_ENDS_IN_A_ZONE = lazy_regex(
    r"(?P<when>\d\d:\d\d.*) UTC(?P<sign>[-+])(?P<hours>\d\d?)(?::(?P<minutes>\d\d))?"
)
"""As a window with a clock time is shown."""


def _tidy(text: str) -> str:
    return one_line(unicodedata.normalize("NFKC", text[: _LONGEST + 1]))


def _language(text: str) -> str:
    return "ja" if _JAPANESE_UNIT.search(text) else "en"


def _shown(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _phrase(text: str) -> Phrase | None:
    """The one phrase that makes up all of `text`."""
    found = candidates(text, _language(text))
    if len(found) == 1 and all(map(_AROUND.fullmatch, (text[: found[0].start], text[found[0].end :]))):
        return found[0]
    return None


def _single(text: str, context: Context | None) -> Window | None:
    if iso := _SHORT_ISO.fullmatch(text):
        return Window.of(int(iso[1] or iso[3]), int(iso[2]) if iso[2] else None)
    phrase = _phrase(text)
    if phrase and (phrase.first.either_order or (phrase.last and phrase.last.either_order)):
        raise MichiyomiError(
            tr("{shown} may have the day or the month first; write the month's name", shown=_shown(text))
        )
    for found in resolve([phrase] if phrase else [], context or Context()):
        if context or found.year == "stated":
            return found.in_utc(0)
    return None


def _range(text: str, context: Context | None) -> Window | None:
    for separator in _SEPARATOR.finditer(text):
        first, last = (
            _single(end.strip(), context) for end in (text[: separator.start()], text[separator.end() :])
        )
        if first and last and first.start < last.end and first.start <= last.start:
            return replace(first, end=last.end)
    return None


def parse_window(text: str, context: Context | None = None) -> Window:
    """The date or range that is all of `text`. It needs a year, unless a `context` can supply one.

    >>> parse_window("December 1831").iso()
    ('1831-12-01', '1831-12-31')
    >>> parse_window("-0333") == parse_window("334 BC")
    True
    """
    text = _tidy(text)
    if zoned := _ENDS_IN_A_ZONE.fullmatch(text):
        local = parse_window(zoned["when"], context)
        offset = int(f"{zoned['sign']}1") * (int(zoned["hours"]) * HOUR + int(zoned["minutes"] or 0))
        return replace(local, start=local.start - offset, end=local.end - offset, utc_offset=offset)
    if len(text) <= _LONGEST and (window := _single(text, context) or _range(text, context)):
        return window
    raise MichiyomiError(
        tr(
            "{shown} is not a date; write one like 334 BC, December 1831, 1689-05-16 or 1831 to 1836",
            shown=_shown(text),
        )
    )


def parse_duration(text: str) -> int:
    """The minutes in "2 months", "1 day", "6h" or "3日". Months and years are the mean ones.

    >>> parse_duration("2 weeks")
    20160
    """
    text = _tidy(text).lower()
    minutes = 0
    if (short := _SHORT_DURATION.fullmatch(text)) and (unit := _SHORT_UNITS.get(short[2], short[2])) in UNITS:
        minutes = round(float(short[1] or 1) * UNITS[unit])
    language = _language(text)
    # 3日 alone would be a date.
    lasting = text.removesuffix("間") + "間" if language == "ja" else text
    for found in find_durations(lasting, language):
        if (found.start, found.end) == (0, len(lasting)) and found.least == found.most:
            minutes = found.least
    if minutes <= 0:
        raise MichiyomiError(
            tr("{shown} is not a length of time; write one like 2 months or 6 hours", shown=_shown(text))
        )
    return minutes
