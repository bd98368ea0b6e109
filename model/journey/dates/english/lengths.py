"""Numbers, durations and ages in English."""

import re
from collections.abc import Iterator
from string import ascii_letters

from michiyomi.model.journey.dates.found import FoundAge, FoundDuration
from michiyomi.model.journey.dates.written import UNITS
from michiyomi.model.journey.time import DAY, YEAR
from michiyomi.model.text.lazy import lazy_regex

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split(), 1)} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_ORDINALS = {"tenth": 10} | {f"{word[:-1]}ieth": _NUMBERS[word] for word in _TENS.split()}
_VAGUE = {
    "a couple of": (2, 3),
    "a few": (2, 6),
    "few": (2, 6),
    "several": (3, 9),
    "some": (2, 9),
    "many": (4, 20),
    "half an": (0.5, 0.5),
    "half a": (0.5, 0.5),
    "an": (1, 1),
    "a": (1, 1),
}
_UNITS = UNITS | {"night": DAY, "fortnight": 14 * DAY, "decade": 10 * YEAR}

NUMBER = (
    rf"(?:\d{{1,4}}(?:\.\d)?|(?:{'|'.join(_TENS.split())})[-\s](?:{'|'.join(_ONES.split())})"
    rf"|{'|'.join(sorted(_NUMBERS, reverse=True))})"
)
ORDINAL = rf"(?:\d{{1,3}}(?:st|nd|rd|th)|{'|'.join(_ORDINALS)})"
LENGTH = (
    rf"(?:(?P<count>{NUMBER})(?:(?:\s(?:or|to)\s|[-–])(?P<most>{NUMBER}))?|(?P<vague>{'|'.join(_VAGUE)}))"
    r"(?P<half>\sand\sa\shalf)?(?:\s(?:more|further|whole|full|long))?[-\s]"
    rf"(?P<unit>{'|'.join(_UNITS)})s?\b(?P<and_half>\sand\sa\shalf)?"
)
_HAS_UNIT = lazy_regex("|".join(_UNITS))
_DURATION = lazy_regex(
    rf"(?<![\w,.-]){LENGTH}(?![-\s](?:old|of\sage|later|earlier|after|before|ago|previously|prior)|wards?)",
    re.IGNORECASE | re.ASCII,
)
_AGE = lazy_regex(
    rf"\b(?:(?:at\s(?:the\s)?age\s(?:of\s)?|aged\s)(?:only\s|just\s|about\s)?({NUMBER})\b"
    rf"|({NUMBER})[-\s]years?[-\s](?:old|of\sage)\b"
    rf"|(?:at|when\ss?he\swas)\s(?:only\s|just\s)?({NUMBER})(?=,\s(?!rue\b|via\b)|\.?$|\ss?he\b))",
    re.IGNORECASE | re.ASCII,
)
_HINTS_AT_AGE = lazy_regex(rf"aged?\s|\sage\b|old\b|(?:at|was)\s(?:only|just|{NUMBER})")
_YOUNGEST_BARE_AGE = 13
_OLDEST = 120


def plain_spaces(text: str) -> str:
    """`text` at the same length, so that offsets hold, with every kind of space as the ASCII one."""
    return text if text.isascii() else re.sub(r"\s", " ", text)


def number(words: str) -> float:
    """Of a match of `NUMBER` or `ORDINAL`."""
    if words[0].isdigit():
        return float(words.rstrip(ascii_letters))
    return sum(_ORDINALS.get(word) or _NUMBERS[word] for word in re.split(r"[-\s]", words.lower()))


def length(match: re.Match[str]) -> tuple[float, float, int]:
    """The least and the most units in a match of `LENGTH`, and the unit in minutes."""
    if match["vague"]:
        least, most = _VAGUE[match["vague"].lower()]
    else:
        least, most = sorted((number(match["count"]), number(match["most"] or match["count"])))
    half = 0.5 if match["half"] or match["and_half"] else 0
    return least + half, most + half, _UNITS[match["unit"].lower()]


def find_durations(text: str) -> Iterator[FoundDuration]:
    if _HAS_UNIT.search(text.lower()):
        for match in _DURATION.finditer(plain_spaces(text)):
            least, most, unit = length(match)
            yield FoundDuration(*match.span(), round(least * unit), round(most * unit))


def find_ages(text: str) -> Iterator[FoundAge]:
    for match in _AGE.finditer(plain_spaces(text)) if _HINTS_AT_AGE.search(text.lower()) else ():
        years = int(number(match[1] or match[2] or match[3]))
        # "At nine, he left" may as well be a time of day.
        if years <= _OLDEST and (not match[3] or years >= _YOUNGEST_BARE_AGE or match[0][0] in "wW"):
            yield FoundAge(*match.span(), years)
