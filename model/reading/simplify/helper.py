"""The help that one reader gets with a sentence whose words are settled: readings and glosses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from michiyomi.model.reading.lexicon import glosses, levels
from michiyomi.model.reading.lexicon.furigana import runs
from michiyomi.model.reading.lexicon.readings import WordReading, lemma_reading, surface_reading
from michiyomi.model.reading.lexicon.readings.given import Given, OwnReadings, in_brackets, in_ruby
from michiyomi.model.reading.lexicon.sounds import aligned
from michiyomi.model.reading.lexicon.units import Unit, is_hard
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.lexicon.words import words
from michiyomi.model.reading.simplify import placing
from michiyomi.model.reading.simplify.result import Furigana, HardWord, Simplified, WordKind
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import has_kanji, kanji_in
from michiyomi.model.text.tokens import hiragana, text_of

_KINDS: dict[str, WordKind] = {"name": "name", "compound": "compound", "grammar": "grammar"}
_PARTICLES = tuple("をにへがはでとの")
# Words of grammar are taken for easy, though their kanji may not be.
_ONLY_TO_READ = ("number", "function")


@dataclass(frozen=True)
class Helper:
    document: Document
    level: int
    vocabulary: Vocabulary
    language: str
    furigana: str
    known_kanji: frozenset[str] | None

    @cached_property
    def _own(self) -> OwnReadings:
        return OwnReadings(self.document)

    def _is_hard(self, lemma: str, level: int) -> bool:
        return self.vocabulary.is_hard(lemma, level, self.level)

    def _has_hard_kanji(self, unit: Unit) -> bool:
        if has_kanji(unit.text) and text_of(unit.tokens) != unit.text:
            return self._is_hard(unit.lemma, levels.UNLISTED_KANJI)
        if self.known_kanji is not None:
            is_new = not self.known_kanji.issuperset(set(kanji_in(unit.text)) - {"々"})
            return is_new and unit.lemma not in self.vocabulary.known
        return self._is_hard(unit.lemma, max(levels.kanji_levels(unit.text), default=0))

    def _needs_help(self, unit: Unit) -> bool:
        if unit.part == "name" and not has_kanji(unit.text):
            return unit.lemma in self.vocabulary.unknown
        return self._has_hard_kanji(unit) or is_hard(unit, self.level, self.vocabulary)

    def _needs_reading(self, unit: Unit, needs_help: bool) -> bool:
        is_wanted = needs_help if self.furigana == "hard" else unit.lemma in self.vocabulary.unknown
        return (is_wanted or self.furigana == "all") and has_kanji(unit.text)

    def _reading(self, unit: Unit, given: list[Given]) -> WordReading:
        """What the author gives at this very place comes before what they give elsewhere."""
        for start, end, kana in given if unit.lemma not in self.vocabulary.readings else ():
            rest = text_of(unit.tokens)[end - unit.start :]
            if start == unit.start and end <= unit.end and not has_kanji(rest):
                return WordReading(hiragana(kana + rest))
        return surface_reading(unit, self._own, self.vocabulary.readings)

    def _word(self, unit: Unit, surface: WordReading, edited: Simplified) -> HardWord | None:
        change = placing.replacement_at(edited, unit.start)
        span = (
            (change.shown_start, change.shown_end)
            if change
            else placing.remains(edited, unit.start, unit.end)
        )
        if not span:
            return None
        reading = lemma_reading(unit, surface)
        kind = _KINDS.get(unit.part, "word")
        is_known = self._needs_help(unit) and not is_hard(unit, self.level, self.vocabulary)
        if unit.part in _ONLY_TO_READ or (is_known and unit.part != "name"):
            kind = "kanji"
        gloss = self.vocabulary.glosses.get(unit.lemma) or glosses.gloss(
            unit, reading, self.language, self._is_hard, self._own
        )
        text, replacement = (change.original, change.shown) if change else (text_of(unit.tokens), "")
        return HardWord(text, *span, unit.lemma, *reading[:2], gloss, unit.level, kind, replacement)

    def _authors(self, ruby: list[Given], edited: Simplified) -> Iterator[Furigana]:
        for start, end, kana in ruby:
            if span := placing.intact(edited, start, end):
                yield Furigana(*span, kana, lemma=edited.original[start:end])

    def _over(self, unit: Unit, reading: WordReading) -> Iterator[Furigana]:
        """With offsets in the text that the unit was found in."""
        found = runs(text_of(unit.tokens), reading.kana)
        for start, end, kana in found:
            yield Furigana(unit.start + start, unit.start + end, kana, reading.guessed, unit.lemma)

    def _in_changes(self, edited: Simplified) -> Iterator[Furigana]:
        """The words that were put in need readings too. The particle before each helps to choose them."""
        for change in edited.changes:
            if has_kanji(change.shown):
                start = change.shown_start - edited.shown.endswith(_PARTICLES, 0, change.shown_start)
                for unit in words(edited.shown[start : change.shown_end]):
                    if self._needs_reading(unit, self._needs_help(unit)):
                        for each in self._over(unit, surface_reading(unit, None, self.vocabulary.readings)):
                            yield each.at(start + each.start, start + each.end)

    def with_ruby(self, sentence: Sentence) -> Simplified:
        """The sentence as it was written, which needs no dictionary."""
        plain = Simplified(sentence.text, sentence.text)
        return replace(plain, furigana=tuple(self._authors(in_ruby(self.document, sentence), plain)))

    def helped(self, sentence: Sentence, edited: Simplified, every: bool = False) -> Simplified:
        """With `every`, the easy words are listed too."""
        ruby, brackets = in_ruby(self.document, sentence), in_brackets(sentence.text)
        replaced = {change.start for change in edited.changes if change.kind in placing.REPLACING}
        # Whatever the text reads for itself, or has a reading already, gets no other.
        spans = (
            placing.intact(edited, start, end)
            for start, end, _ in brackets
            if placing.intact(edited, end, end + 1)
        )
        read = {offset for span in spans if span for offset in range(*span)}
        hard, ours = [], []
        for unit in words(sentence.text):
            needs_help = self._needs_help(unit)
            needs_reading = self._needs_reading(unit, needs_help)
            is_listed = needs_help or unit.start in replaced or (every and unit.part not in _ONLY_TO_READ)
            if is_listed or needs_reading:
                reading = self._reading(unit, ruby + brackets)
                hard += [self._word(unit, reading, edited)] if is_listed else []
                for each in self._over(unit, reading) if needs_reading else ():
                    if span := placing.intact(edited, each.start, each.end):
                        ours.append(each.at(*span))
        furigana = list(self._authors(ruby, edited))
        read.update(offset for each in furigana for offset in range(each.start, each.end))
        for each in (*ours, *self._in_changes(edited)):
            for part in list(_unread(each, read, edited.shown)):
                read.update(range(part.start, part.end))
                furigana.append(part)
        furigana.sort(key=lambda each: each.start)
        return replace(edited, words=tuple(filter(None, hard)), furigana=tuple(furigana))


def _unread(whole: Furigana, read: set[int], shown: str) -> Iterator[Furigana]:
    """The parts of a run of kanji that have no reading yet: an author often reads only its hardest kanji."""
    offsets = range(whole.start, whole.end)
    if read.isdisjoint(offsets):
        yield whole
    elif not read.issuperset(offsets) and (way := aligned(shown[whole.start : whole.end], whole.kana)):
        for is_read, group in groupby(zip(offsets, way[1], strict=True), lambda pair: pair[0] in read):
            places, kana = zip(*group, strict=True)
            if not is_read:
                yield replace(whole, start=places[0], end=places[-1] + 1, kana="".join(kana))
