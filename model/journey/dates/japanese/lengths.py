"""Numbers, durations and ages in Japanese."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.dates.found import FoundAge, FoundDuration
from michiyomi.model.journey.dates.written import UNITS
from michiyomi.model.journey.time import DAY
from michiyomi.model.text.lazy import lazy_regex

_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_POWERS = {"千": 1000, "百": 100, "十": 10}
_NARROW = str.maketrans("０１２３４５６７８９（）：，．／～－−‐　ＢＣＡＤ", "0123456789():,./〜--- BCAD")
# The old forms of the kanji in era names: 慶應, 元祿.
_NARROW |= str.maketrans("應萬寶祿德龜曆觀靈壽齊", "応万宝禄徳亀暦観霊寿斉")
_UNITS = {"年": UNITS["year"], "月": UNITS["month"], "週": UNITS["week"], "時": UNITS["hour"], "分": 1}
_VAGUE = {"数": (2, 6), "十数": (12, 16), "数十": (20, 60), "半": (0.5, 0.5), "ひと": (1, 1)}
_OLDEST = 120
# 1689年の間 is a date.
_LONGEST = 100 * UNITS["year"]

NUMERALS = "0-9〇一二三四五六七八九十百千廿卅"
NUMBER = r"(?:[0-9]{1,4}|[〇一二三四五六七八九十百千廿卅]{1,7})"
LENGTH = (
    rf"(?:(?P<vague>{'|'.join(_VAGUE)})|(?P<count>{NUMBER})(?:[、〜](?P<most>{NUMBER}))?)"
    r"(?P<unit>[かヶケカヵ箇]?[年月日]|週間?|時間|分|泊|晩)(?P<half>半)?"
)
ROUGHLY = "ほど|程|あまり|余り?|近く|くらい|ぐらい|ばかり"
_DURATION = lazy_regex(
    rf"(?<![{NUMERALS},.前第]){LENGTH}"
    rf"(?P<lasting>の?間|{ROUGHLY}|にわた|に渡|に及|をかけ|かけて|を過ご|を?滞在|逗留)?+(?![後前目]|の[後ち]|[振ぶ]り)"
)
_AGE = lazy_regex(rf"(?<![{NUMERALS}])({NUMBER})[歳才](?!年[上下]|[違差上下]|まで|以[上下])")


def narrow(text: str) -> str:
    """`text` at the same length, so that offsets hold, with digits and marks as ASCII, and old
    kanji as new."""
    return text.translate(_NARROW)


def number(numerals: str) -> int:
    """
    >>> [number(each) for each in ("元", "廿七", "三百三十一", "一六八九")]
    [1, 27, 331, 1689]
    """
    rest = numerals.replace("元", "1").replace("廿", "2十").replace("卅", "3十").translate(_DIGITS)
    total = digits = 0
    for character in rest:
        if character in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[character], 0
        else:
            digits = digits * 10 + int(character)
    return total + digits


def length(match: re.Match[str]) -> tuple[float, float, int]:
    """The least and the most units in a match of `LENGTH`, and the unit in minutes."""
    if match["vague"]:
        least, most = _VAGUE[match["vague"]]
    else:
        least, most = sorted((number(match["count"]), number(match["most"] or match["count"])))
    half = 0.5 if match["half"] else 0
    return least + half, most + half, _UNITS.get(match["unit"].rstrip("間")[-1], DAY)


def find_durations(text: str) -> Iterator[FoundDuration]:
    text = narrow(text)
    for match in _DURATION.finditer(text):
        least, most, unit = length(match)
        # A bare 3年, 3月 or 3日 is a date unless something says that it lasted.
        may_be_date = match["unit"] in ("年", "月", "日", "分") and not match["vague"]
        ends_a_date = text[max(match.start() - 1, 0) : match.start()] in ("年", "月", "時")
        if not may_be_date or (match["lasting"] and least * unit < _LONGEST and not ends_a_date):
            yield FoundDuration(*match.span(), round(least * unit), round(most * unit))


def find_ages(text: str) -> Iterator[FoundAge]:
    for match in _AGE.finditer(narrow(text)):
        if (years := number(match[1])) <= _OLDEST:
            yield FoundAge(*match.span(), years)
