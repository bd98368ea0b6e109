"""A sentence as it is shown, with every change traced to its original."""

from dataclasses import dataclass
from typing import Literal

ChangeKind = Literal["word", "pattern", "reading"]
WordKind = Literal["word", "compound", "name", "kanji"]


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
class Simplified:
    original: str
    shown: str
    changes: tuple[Change, ...] = ()
    words: tuple[HardWord, ...] = ()


def bracketed(reading: str, guessed: bool) -> str:
    return f"({reading}{'?' * guessed})" if reading else ""
