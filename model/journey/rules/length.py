"""A length of time against the range of years that goes with it."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag, counted
from michiyomi.model.journey.rules.allowances import ROUGHLY
from michiyomi.model.journey.rules.dated import years_of
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.messages import tr

# What may stand between the two: "for ten years, from", "from 1850 to 1860, a span of", までの.
_RANGE_FOLLOWS = re.compile(
    r"(?: [a-z]+| (?:at|in|as|with|of) (?:the )?[\w ]{1,30}?)?(?:, | \(| |[-–—])(?:from |between )?|\(|、"
)
_LENGTH_FOLLOWS = re.compile(r"\)?,? (?:for |a (?:period|span|total) of |\()|(?:まで|にかけて)?の?、?約?")
_ONLY_A_PART = re.compile(
    r"\b(?:first|last|final|another|further|other|more|than|over|least|every|of|within|after) $"
    r"|(?:%|\d|times|once|twice|days|weeks|months) $"
)


def find(life: Life) -> Iterator[Flag]:
    for worded in life.prose:
        ranges = [each for each in worded.dates if each.is_range and "0s" not in worded.words(each)]
        for start, end, years in worded.lengths if len(ranges) == 1 else ():
            date, text = ranges[0], worded.text
            if end <= date.start:
                is_joined = _RANGE_FOLLOWS.fullmatch(text, end, date.start)
            else:
                is_joined = _LENGTH_FOLLOWS.fullmatch(text, date.end, start)
            goes_on = re.match(r",? and (?:again|from|in|\d)|, \d", text[date.end :])
            if not is_joined or goes_on or _ONLY_A_PART.search(text, 0, start):
                continue
            first, last = years_of(date.window)
            slack = 1 + (years // 5 + 1) * bool(ROUGHLY.search(text, max(start - 15, 0), end + 2))
            if abs(last - first - years) > slack:
                reason = tr(
                    "{window} is {counted}, not {years}",
                    window=date.window,
                    counted=counted(last - first, "year"),
                    years=years,
                )
                yield life.flag("conflict", worded.sentence, reason, window=date.window, even=True)


RULE = Rule(
    "length",
    "a length of time does not fit the years given for it",
    "Anna Berg (1820–1890) was a Swedish painter.\n\nShe taught drawing for twenty years, from 1848 to 1861.",
    find,
)
