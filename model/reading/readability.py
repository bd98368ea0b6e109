"""How hard a text is: the thesis's D(W), and the share of its words that one reader knows."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from michiyomi.model.reading.lexicon.units import is_hard, units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.text.script import HIRAGANA, KANJI, has_japanese
from michiyomi.model.text.tokens import tokenize

_INLINE_READING = re.compile(rf"(?<=[{KANJI}])\([{HIRAGANA}ー]{{1,80}}\??\)")


@dataclass(frozen=True)
class Readability:
    reduction: float
    """D(W)."""
    known: float
    """From 0 to 1, over every occurrence of a content word. Names do not count."""
    words: int


def _bare(text: str) -> str:
    return _INLINE_READING.sub("", text)


class Lengths(NamedTuple):
    """Of a text's Japanese words: as they are written, and in kana."""

    written: int
    read: int


def lengths(text: str) -> Lengths:
    words = [token for token in tokenize(_bare(text)) if has_japanese(token.text)]
    return Lengths(
        sum(len(word.text) for word in words), sum(len(word.reading or word.text) for word in words)
    )


def reduction_of(measured: Sequence[Lengths]) -> float:
    written, read = sum(each.written for each in measured), sum(each.read for each in measured)
    return (read - written) / written if written else 0.0


def reduction(texts: Iterable[str]) -> float:
    """Formula 6.1, D(W) = (R(W) - L(W)) / L(W): how much longer the words are when written in kana.

    >>> reduction(["山と川"])  # やまとかわ
    0.6666666666666666
    """
    return reduction_of([lengths(text) for text in texts])


def measure(texts: Iterable[str], level: int, vocabulary: Vocabulary | None = None) -> Readability:
    """Measure sentences, original or as shown. Inline readings are ignored."""
    sentences, marks = [_bare(text) for text in texts], vocabulary or Vocabulary()
    hard = hard_words(sentences, level, marks)
    return Readability(reduction(sentences), 1 - sum(hard) / max(len(hard), 1), len(hard))


def hard_words(sentences: Iterable[str], level: int, marks: Vocabulary) -> list[bool]:
    """For each content word but the names, whether it is beyond this reader."""
    return [is_hard(unit, level, marks) for text in sentences for unit in units(text) if unit.part != "name"]
