"""The default method: plain grammar for stiff patterns, and the table's substitutes for hard words."""

from collections.abc import Iterator
from functools import cached_property

from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.lexicon.words import words
from michiyomi.model.reading.simplify.edit import Edit
from michiyomi.model.reading.simplify.hands_off import HandsOff
from michiyomi.model.reading.simplify.patterns import rewrites
from michiyomi.model.reading.simplify.replace import replacement
from michiyomi.model.text import Document
from michiyomi.model.text.tokens import tokenize

# Two different words that would become the same one this close together are being contrasted.
_CONTRAST_REACH = 15


class TableMethod:
    def __init__(self, document: Document, level: int, vocabulary: Vocabulary) -> None:
        self._document, self._level, self._vocabulary = document, level, vocabulary

    @cached_property
    def _hands_off(self) -> HandsOff:
        return HandsOff(self._document)

    def _candidates(self, sentence: str) -> Iterator[tuple[Edit, int]]:
        yield from rewrites(sentence, tokenize(sentence))
        last_use: dict[str, Edit] = {}
        # The 得 of ざるを得ない is no word of its own.
        for unit in words(sentence):
            found = unit.free and replacement(unit, sentence)
            if found and not self._hands_off.keeps(unit, sentence):
                substitute, edit = found
                rival = last_use.get(substitute.text)
                if not rival or rival.lemma == unit.lemma or unit.start - rival.end > _CONTRAST_REACH:
                    last_use[substitute.text] = edit
                    yield edit, unit.level

    def edits(self, sentence: str) -> list[Edit]:
        """Clashes are settled before the level is looked at, so a lower level only ever adds edits."""
        taken = bytearray(len(sentence))
        for start, end in self._hands_off.spans(sentence):
            taken[start:end] = b"\1" * (end - start)
        chosen = []
        for edit, level in self._candidates(sentence):
            start, end, lemma = edit.start, edit.end, edit.lemma
            if not any(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                if (
                    self._vocabulary.is_hard(lemma, level, self._level)
                    and lemma not in self._vocabulary.banned
                ):
                    chosen.append(edit)
        return chosen
