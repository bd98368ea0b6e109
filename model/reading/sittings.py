"""How long a text takes to read, and where a long one may be put down."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

from michiyomi.model import config
from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

# A learner's pace in Japanese, about a third of a native reader's, and 200 words a minute in English.
_DEFAULTS = {"japanese_per_minute": 150, "letters_per_minute": 1200, "sitting_minutes": 10}
_HEADING_PULL = 0.3
"""How far from an even share, as a part of one sitting, a sitting may end in order to end with a section."""


@dataclass(frozen=True)
class Pace:
    characters_per_minute: int
    sitting_minutes: int

    def minutes(self, characters: float) -> int:
        return math.ceil(characters / self.characters_per_minute)


def _configured(name: str) -> int:
    value = config.option("reading", name, _DEFAULTS[name])
    if value < 1:
        raise MichiyomiError(
            tr("[reading] {name} must be 1 or more, not {value}", name=name, value=value), config_path()
        )
    return value


def pace_for(language: str) -> Pace:
    speed = _configured("japanese_per_minute" if language == "ja" else "letters_per_minute")
    return Pace(speed, _configured("sitting_minutes"))


@dataclass(frozen=True)
class Standing:
    """How far the reader has come."""

    sitting: int
    sittings: int
    minutes_in_sitting: int
    minutes: int
    """Both are of reading left."""
    percent: int


@dataclass(frozen=True)
class Sittings:
    pace: Pace
    before: Sequence[int]
    """The characters before each paragraph, and last the characters in all."""
    starts: Sequence[int]
    """The paragraph with which each sitting starts."""

    def standing(self, paragraph: int, share: float = 0.0) -> Standing:
        """Where one stands who has read `share` of this paragraph."""
        read = self.before[paragraph] + share * (self.before[paragraph + 1] - self.before[paragraph])
        sitting, total = bisect_right(self.starts, paragraph), self.before[-1]
        end = self.before[self.starts[sitting]] if sitting < len(self.starts) else total
        minutes = self.pace.minutes(end - read), self.pace.minutes(total - read)
        return Standing(sitting, len(self.starts), *minutes, int(100 * read / max(total, 1)))


def divide(lengths: Sequence[int], headings: Collection[int], pace: Pace) -> Sittings:
    """Share paragraphs of these lengths evenly among sittings, ending each with a section if one is near.

    >>> divide([100] * 6, (), Pace(100, 3)).starts
    [0, 3]
    """
    before = [0, *accumulate(lengths)]
    count = round(before[-1] / (pace.characters_per_minute * pace.sitting_minutes))
    starts = [0]
    for number in range(1, count):
        even, pull = before[-1] * number / count, before[-1] / count * _HEADING_PULL
        near = range(bisect_left(before, even - pull), bisect_right(before, even + pull))
        near = near or range(near.start - 1, near.start + 1)
        # A heading is never parted from what follows it.
        fitting = [
            at for at in near if at - 1 not in headings and before[starts[-1]] < before[at] < before[-1]
        ]
        if fitting:
            starts.append(min(fitting, key=lambda at: (at not in headings, abs(before[at] - even))))
    return Sittings(pace, before, starts)


def reading_time(minutes: int) -> str:
    """
    >>> reading_time(7), reading_time(135)
    ('7 min', '2 h 15 min')
    """
    if minutes < 100:
        return tr("{minutes} min", minutes=minutes)
    return tr("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
