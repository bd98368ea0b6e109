"""A range of dates that ends before it starts."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.time import YEAR, Window, duration_name
from michiyomi.model.messages import tr

_NEAR_THE_LIFE = 150 * YEAR
_UNTIL = re.compile(r",? (?:until|till|to) (?:s?he|his|her|its|their|they)(?: [a-z]+){1,4} (?:in|on) ")
_HELD_UNTIL = re.compile(
    r"\b(?:s?he (?:would |was to )?|and )(?:h[eo]ld|retain|ke[ep][pt]|remain|stay"
    r"|serv)\w*(?: [a-z]+){0,3} (?:until|till) $"
)
_UNTIL_IN_BRACKETS = re.compile(r"[^.;()]{0,80}\((?:until|till) ")
_SHARES_ITS_YEAR = re.compile(r"(?<![0-9前])([0-9]{4})[-–〜~]([0-9]{4})年")
_NO_RANGE = re.compile(
    r"\b(?:changed?|moved?|back|ISBN|ISSN|No\.|shift\w*|revised?|correct\w*)\b[^,;]{0,30}$"
    r"|\b(?:forward|the date)\b[^,;]*$"
)
_A_COUNT = re.compile(r" (?:years|days|men|people|soldiers|miles|km|feet|met(?:er|re)s)\b|[間人名]")
_A_TREND = re.compile(r"\bfrom [$£€]?\d[\d,.]*(?:%| \w+)? in $")
"""As in "from 1,086 in 1945 to 424"."""
_CUT_SHORT = re.compile(r"(?:\d\d[89]\d ?[-–] ?[01]\d|\d{4}[-–]\d{3}|\d{4}[-–]\d)")
"""1998–04 runs into the next century, and 1939-458 is no range of years."""
_BC = re.compile(r"\bB\.?C|紀元前")


def _ranges(worded: Worded) -> Iterator[tuple[int, int, Window | None, Window | None]]:
    """The span of each in the sentence, and its two ends."""
    for pair in _SHARES_ITS_YEAR.finditer(worded.text) if worded.language == "ja" else ():
        yield *pair.span(), Window.of(int(pair[1])), Window.of(int(pair[2]))
    for phrase, following in zip(worded.phrases, [*worded.phrases[1:], None], strict=False):
        if phrase.last and (phrase.last.year or 0) < 100 < (phrase.first.year or 0) and not phrase.last.era:
            continue  # 1990年から96年
        if _CUT_SHORT.fullmatch(worded.words(phrase)):
            continue
        if phrase.last and not (phrase.hedged and re.search(r"/|\bor\b|か|は", worded.words(phrase))):
            yield phrase.start, phrase.end, worded.window(phrase.first), worded.window(phrase.last)
        elif (
            following
            and phrase.governor == "from"
            and _UNTIL.fullmatch(worded.text, phrase.end, following.start)
        ) or (
            following
            and phrase.governor in ("in", "from")
            and (
                _HELD_UNTIL.search(worded.text, phrase.end, following.start)
                or _UNTIL_IN_BRACKETS.fullmatch(worded.text, phrase.end, following.start)
            )
        ):
            yield phrase.start, following.end, worded.window(phrase.first), worded.window(following.first)


def find(life: Life) -> Iterator[Flag]:
    birth, death = life.opening("birth"), life.opening("death")
    if birth and death and death.window.end <= birth.window.start:
        yield life.flag(
            "impossible",
            death,
            tr("The death {died} is before the birth {born}", died=death.on, born=birth.on),
        )
    for worded in life.wording:
        for start, end, first, last in _ranges(worded):
            if not (first and last and last.end <= first.start) or _NO_RANGE.search(worded.text, 0, start):
                continue
            if _A_COUNT.match(worded.text, end) or _A_TREND.search(worded.text, 0, start):
                continue
            # We took the era from elsewhere, and the years rise as they are written.
            if first.start < 0 and not _BC.search(worded.text, start, end + 5):
                continue
            # Far from the life, a falling pair is more likely of years BC, or no dates at all.
            span = life.span or first
            is_near = any(
                span.start - _NEAR_THE_LIFE < each.start < span.end + _NEAR_THE_LIFE for each in (first, last)
            )
            if is_near and (first.start < 0 or not _BC.search(worded.text)):
                gap = duration_name(first.middle - last.middle)
                reason = tr(
                    '"{text}" ends {gap} before it starts', text=worded.sentence.text[start:end], gap=gap
                )
                yield life.flag("impossible", worded.sentence, reason, window=Window(last.start, first.end))


RULE = Rule(
    "backward-range",
    "a range of dates ends before it starts",
    "Anna Berg (1820–1890) was a Swedish painter.\n\nShe taught drawing from 1861 to 1848.",
    find,
)
