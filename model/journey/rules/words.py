"""A sentence's words as signs, with its names, numbers and dates made alike."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from michiyomi.model.journey.dates.english import lengths as english
from michiyomi.model.journey.rules.subjects import Subjects
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

_ENGLISH = lazy_regex(rf"(?P<number>\b(?i:{english.NUMBER})\b|\d+)|['’]s\b|[^\W\d]+|[^\w\s]")
_JAPANESE = lazy_regex(rf"(?P<number>\d+)|[{KANJI}々]+|[ぁ-ん]{{1,3}}|(?P<name>[ァ-ヶー・]+|[A-Za-z]+)|\S")
_PRONOUNS = {"he": "he", "she": "he", "his": "his", "her": "his", "him": "him"}
_NEAR, _FAR, _WHOLE = 3, 12, 3


def _japanese(run: str, subjects: Subjects) -> list[str]:
    """No word of a long run of kanji is known, so it goes by its end."""
    if len(run) > 1 and any(run in each or run.endswith(each) for each in subjects.words if len(each) > 1):
        return ["OWN"]
    return [run] if len(run) <= 2 or "ぁ" <= run[0] <= "ん" else ["NAME", run[-2:]]


def _english(word: str, opens: bool, subjects: Subjects) -> str:
    if (small := word.lower()) in _PRONOUNS:
        return "other " * subjects.is_of_the_other_sex(small) + _PRONOUNS[small]
    if not word[0].isupper():
        return word.replace("’", "'").replace("“", '"').replace("”", '"')
    return "OWN" if word in subjects.words else small if opens else "NAME"


def size(count: float) -> int:
    """A coarse measure: 0, 1, 2, 3-4, 5-8, 9-16 and so on."""
    return (int(count) - 1).bit_length() + 1 if count >= 1 else 0


class Words:
    def __init__(self, worded: Worded, subjects: Subjects) -> None:
        text, is_japanese = worded.text, worded.language == "ja"
        found = [(date.start, "DATES" if date.is_range else "DATE") for date in worded.dates]
        edges = [0, *(edge for date in worded.dates for edge in (date.start, date.end)), len(text)]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            for match in (_JAPANESE if is_japanese else _ENGLISH).finditer(text, start, end):
                if match.lastgroup:
                    found.append((match.start(), match.lastgroup.upper()))
                elif is_japanese:
                    found += ((match.start(), word) for word in _japanese(match[0], subjects))
                else:
                    found.append((match.start(), _english(match[0], match.start() <= 1, subjects)))
        found.sort(key=lambda each: each[0])
        kept = [
            each for last, each in pairwise([(0, ""), *found]) if not last[1] == each[1] in ("NAME", "OWN")
        ]
        self._starts, self._words = [start for start, _ in kept], [word for _, word in kept]

    def within(self, start: int, end: int) -> list[str]:
        return self._words[bisect_left(self._starts, start) : bisect_right(self._starts, end - 1)]

    def around(self, start: int, end: int, name: str, far: int = _FAR) -> Iterator[str]:
        """The words on either side: the nearest in their order, and the others as a bag."""
        before = ["^", *self._words[: bisect_left(self._starts, start)]][::-1]
        after = [*self._words[bisect_left(self._starts, end) :], "$"]
        for side, words in ((f"{name}<", before), (f"{name}>", after)):
            yield from (f"{side}{count} {' '.join(words[:count])}" for count in range(1, _NEAR + 1))
            yield from (f"{side}near {word}" for word in words[1 : min(far, _NEAR + 1)])
            yield from (f"{side} {word}" for word in words[:far])

    def between(self, one: tuple[int, int], other: tuple[int, int]) -> Iterator[str]:
        """The words that part two stretches of the sentence."""
        words = self.within(min(one[1], other[1]), max(one[0], other[0]))
        side = "<>"[other > one]
        yield f"{side}gap {size(len(words))}"
        yield f"{side}commas {min(words.count(',') + words.count('、'), 3)}"
        yield from (f"gap has {word}" for word in words)
        yield from [f"{side}gap is {' '.join(words)}"] * (len(words) <= _WHOLE)
