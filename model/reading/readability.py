"""How hard a text is: D(W), the length of its sentences, and the share of its words that one reader knows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from michiyomi.model.learning.history import difficulty
from michiyomi.model.reading.lexicon.units import Unit, is_hard, units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.text.script import HIRAGANA, has_japanese, has_kanji
from michiyomi.model.text.sentences import sentence_spans
from michiyomi.model.text.tokens import text_of, tokenize

_INLINE_READING = re.compile(rf"(?<=(.))\([{HIRAGANA}ー]{{1,80}}\??\)")


@dataclass(frozen=True)
class Readability:
    reduction: float
    """Formula 6.1."""
    known: float
    """From 0 to 1, over every occurrence of a content word. Names do not count."""
    words: int
    sentence_length: float = 0
    """The mean, without readings or spaces."""

    @property
    def difficulty(self) -> float:
        """D(W), with the length of the sentences counted."""
        return difficulty(self.reduction, self.sentence_length)


def _bare(text: str) -> str:
    return _INLINE_READING.sub(lambda found: "" if has_kanji(found[1]) else found[0], text)


class Lengths(NamedTuple):
    """Of a text's Japanese words: as they are written, and in kana. Then of the whole text."""

    written: int
    read: int
    characters: int
    sentences: int


def lengths(text: str) -> Lengths:
    bare = _bare(text).replace(" ", "")
    words = [token for token in tokenize(bare) if has_japanese(token.text)]
    written, read = len(text_of(words)), sum(len(word.reading or word.text) for word in words)
    return Lengths(written, read, len(bare), len(list(sentence_spans(bare, "ja"))))


def sentence_length_of(measured: Sequence[Lengths]) -> float:
    return sum(each.characters for each in measured) / max(sum(each.sentences for each in measured), 1)


def reduction_of(measured: Sequence[Lengths]) -> float:
    """Formula 6.1, (R(W) - L(W)) / L(W): how much longer the words are when written in kana."""
    written, read = sum(each.written for each in measured), sum(each.read for each in measured)
    return (read - written) / written if written else 0.0


def measure(texts: Iterable[str], level: int, vocabulary: Vocabulary | None = None) -> Readability:
    """Measure sentences, original or as shown. Inline readings are ignored."""
    sentences, marks = [_bare(text) for text in texts], vocabulary or Vocabulary()
    hard = hard_words(map(units, sentences), level, marks)
    measured, known = [lengths(text) for text in sentences], 1 - sum(hard) / max(len(hard), 1)
    return Readability(reduction_of(measured), known, len(hard), sentence_length_of(measured))


def known_share(sentences: Iterable[tuple[str, Mapping[range, str]]], level: int, marks: Vocabulary) -> float:
    """Each sentence comes with what replaced some of its spans. A word counts if either of the two is known.

    The author's words are counted, and not those shown, so that an easier showing never scores less.
    """
    known = []
    for text, replaced in sentences:
        for unit in (unit for unit in units(text) if unit.part != "name"):
            new = next((new for span, new in replaced.items() if unit.start in span), None)
            is_mended = new is not None and not any(is_hard(each, level, marks) for each in units(new))
            known.append(is_mended or not is_hard(unit, level, marks))
    return sum(known) / len(known) if known else 1.0


def hard_words(sentences: Iterable[Iterable[Unit]], level: int, marks: Vocabulary) -> list[bool]:
    """For each content word but the names, whether it is beyond this reader."""
    return [is_hard(unit, level, marks) for words in sentences for unit in words if unit.part != "name"]
