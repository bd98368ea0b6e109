"""The help that one reader gets with a sentence whose words are settled: readings and glosses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from michiyomi.model.reading.lexicon import glosses, levels
from michiyomi.model.reading.lexicon.furigana import runs
from michiyomi.model.reading.lexicon.readings import (
    WordReading,
    lemma_reading,
    own_readings,
    ruby_in,
    surface_reading,
)
from michiyomi.model.reading.lexicon.units import Unit, is_hard, units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.simplify import placing
from michiyomi.model.reading.simplify.result import Furigana, HardWord, Simplified, WordKind
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import has_kanji, kanji_in


@dataclass(frozen=True)
class Helper:
    document: Document
    level: int
    vocabulary: Vocabulary
    language: str
    furigana: str
    known_kanji: frozenset[str] | None

    @cached_property
    def _own_readings(self) -> dict[str, str]:
        return own_readings(self.document)

    def _is_hard(self, lemma: str, level: int) -> bool:
        return self.vocabulary.is_hard(lemma, level, self.level)

    def _has_hard_kanji(self, unit: Unit) -> bool:
        if self.known_kanji is not None:
            is_new = not self.known_kanji.issuperset(set(kanji_in(unit.text)) - {"々"})
            return is_new and unit.lemma not in self.vocabulary.known
        return self._is_hard(unit.lemma, max(levels.kanji_levels(unit.text), default=0))

    def _needs_help(self, unit: Unit) -> bool:
        if unit.part == "name" and not has_kanji(unit.text):
            return unit.lemma in self.vocabulary.unknown
        return self._has_hard_kanji(unit) or is_hard(unit, self.level, self.vocabulary)

    def _needs_reading(self, unit: Unit) -> bool:
        if self.furigana == "hard":
            return self._needs_help(unit)
        return self.furigana == "all" or unit.lemma in self.vocabulary.unknown

    def _reading(self, unit: Unit, sentence: Sentence) -> WordReading:
        return surface_reading(unit, self._own_readings | ruby_in(self.document, sentence))

    def _word(self, unit: Unit, sentence: Sentence, edited: Simplified) -> HardWord | None:
        change = placing.replacement_at(edited, unit.start)
        span = (
            (change.shown_start, change.shown_end)
            if change
            else placing.remains(edited, unit.start, unit.end)
        )
        if not span:
            return None
        reading = lemma_reading(unit, self._reading(unit, sentence))
        kind: WordKind = "word"
        if unit.part in ("name", "compound"):
            kind = "name" if unit.part == "name" else "compound"
        if unit.part != "name" and self._needs_help(unit) and not is_hard(unit, self.level, self.vocabulary):
            kind = "kanji"
        gloss = glosses.gloss(unit, reading.kana, self.language, self._is_hard)
        text, replacement = (change.original, change.shown) if change else (unit.text, "")
        return HardWord(text, *span, unit.lemma, *reading, gloss, unit.level, kind, replacement)

    def words(self, sentence: Sentence, edited: Simplified, every: bool = False) -> tuple[HardWord, ...]:
        starts = {change.start for change in edited.changes if change.kind in placing.REPLACING}
        hard = (
            unit for unit in units(sentence.text) if every or unit.start in starts or self._needs_help(unit)
        )
        return tuple(filter(None, (self._word(unit, sentence, edited) for unit in hard)))

    def _furigana(self, sentence: Sentence, edited: Simplified) -> Iterator[Furigana]:
        for unit in filter(self._needs_reading, units(sentence.text)):
            kana, guessed = self._reading(unit, sentence)
            if not re.compile("[(（][ぁ-ん]").match(sentence.text, unit.end):
                for start, end, over in runs(unit.text, kana):
                    if span := placing.intact(edited, unit.start + start, unit.start + end):
                        yield Furigana(*span, over, guessed, unit.lemma)

    def helped(self, sentence: Sentence, edited: Simplified) -> Simplified:
        furigana = tuple(self._furigana(sentence, edited))
        return replace(edited, words=self.words(sentence, edited), furigana=furigana)
