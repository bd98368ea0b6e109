"""A sentence as it is shown, with every change traced to its original."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

ChangeKind = Literal["word", "pattern", "reading", "split", "aside", "polite", "space", "compound"]
WordKind = Literal["word", "compound", "name", "kanji", "grammar"]


@dataclass(frozen=True)
class Change:
    """`original[start:end]` became `shown[shown_start:shown_end]`. All else is the same in both."""

    kind: ChangeKind
    """A reading is an insertion, such as ``(ぶんせき)``, so its `original` is empty."""
    original: str
    shown: str
    start: int
    end: int
    shown_start: int
    shown_end: int
    lemma: str
    """What to ban, or to mark as known, to be rid of this change."""


@dataclass(frozen=True)
class HardWord:
    """A word that this reader needs help with, at `shown[start:end]`."""

    text: str
    """As the source has it, even where it was replaced."""
    start: int
    end: int
    lemma: str
    reading: str
    """Of the lemma, in hiragana; empty if the word has no kanji."""
    guessed: bool
    """Whether the reading is a guess. Show it with a question mark."""
    gloss: str
    level: int
    kind: WordKind = "word"
    """``kanji`` is a word that the reader knows, written with a kanji above their level."""
    replacement: str = ""
    """What stands in its place; empty if the word was kept."""

    @property
    def label(self) -> str:
        """The lemma with its reading, as in ``分析(ぶんせき)``."""
        return self.lemma + bracketed(self.reading, self.guessed)


@dataclass(frozen=True)
class Furigana:
    """The reading of one run of kanji, which is `shown[start:end]`."""

    start: int
    end: int
    kana: str
    guessed: bool = False
    lemma: str = ""

    def at(self, start: int, end: int) -> "Furigana":
        return Furigana(start, end, self.kana, self.guessed, self.lemma)


@dataclass(frozen=True)
class Simplified:
    original: str
    shown: str
    changes: tuple[Change, ...] = ()
    words: tuple[HardWord, ...] = ()
    furigana: tuple[Furigana, ...] = ()

    def to_original(self, offset: int) -> int:
        """The offset in `original` of one in `shown`. A change maps to its start."""
        index = bisect_right(self.changes, offset, key=lambda change: change.shown_start)
        if not index:
            return offset
        change = self.changes[index - 1]
        return change.start if offset < change.shown_end else offset + change.end - change.shown_end

    def bracketed(self) -> "Simplified":
        """With each reading in the text after its kanji. One inside a change becomes part of that change."""
        if not self.furigana:
            return self
        ends = [each.end for each in self.furigana]
        brackets = [bracketed(each.kana, each.guessed) for each in self.furigana]
        added = [0, *accumulate(map(len, brackets))]
        cuts = zip((0, *ends), (*ends, None), (*brackets, ""), strict=True)
        shown = "".join(self.shown[start:end] + bracket for start, end, bracket in cuts)

        def after(offset: int) -> int:
            return offset + added[bisect_right(ends, offset)]

        def before(offset: int) -> int:
            return offset + added[bisect_left(ends, offset)]

        changes: list[Change] = []
        inside: set[int] = set()
        for change in self.changes:
            start, end = after(change.shown_start), after(change.shown_end)
            changes.append(replace(change, shown=shown[start:end], shown_start=start, shown_end=end))
            inside.update(range(change.shown_start + 1, change.shown_end + 1))
        for each, bracket in zip(self.furigana, brackets, strict=True):
            if each.end not in inside:
                at = self.to_original(each.end - 1) + 1
                place = at, at, before(each.end), after(each.end)
                changes.append(Change("reading", "", bracket, *place, each.lemma))
        changes.sort(key=lambda change: (change.shown_start, change.shown_end))
        words = (replace(word, start=after(word.start), end=before(word.end)) for word in self.words)
        furigana = (each.at(after(each.start), before(each.end)) for each in self.furigana)
        return Simplified(self.original, shown, tuple(changes), tuple(words), tuple(furigana))


def bracketed(reading: str, guessed: bool) -> str:
    return f"({reading}{'?' * guessed})" if reading else ""
