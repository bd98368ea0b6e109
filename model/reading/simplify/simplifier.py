"""One document at one level, a sentence at a time."""

from bisect import bisect_right
from collections import ChainMap
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property

from michiyomi.model.learning.setting import LEVELS, check_choice, check_range
from michiyomi.model.parallel import each_if_quicker
from michiyomi.model.reading import readability
from michiyomi.model.reading.lexicon import glosses, levels
from michiyomi.model.reading.lexicon.glosses import GLOSS_LANGUAGES
from michiyomi.model.reading.lexicon.readings import lemma_reading, own_readings, ruby_in, surface_reading
from michiyomi.model.reading.lexicon.units import Unit, is_hard, units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.simplify import inline
from michiyomi.model.reading.simplify.default import TableMethod
from michiyomi.model.reading.simplify.edit import Edit
from michiyomi.model.reading.simplify.result import Change, HardWord, Simplified, WordKind
from michiyomi.model.reading.simplify.thesis import ThesisMethod
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import has_kanji

METHODS = ("default", "thesis")
UNCHANGED = LEVELS[-1]
_CHARACTERS_FOR_A_WORKER = 1200


def _apply(original: str, edits: Iterable[Edit]) -> tuple[str, tuple[Change, ...]]:
    pieces, changes = [], []
    position = growth = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        old, at = original[edit.start : edit.end], edit.start + growth
        pieces += [original[position : edit.start], edit.text]
        changes.append(
            Change(edit.kind, old, edit.text, edit.start, edit.end, at, at + len(edit.text), edit.lemma)
        )
        position, growth = edit.end, growth + len(edit.text) - len(old)
    return "".join((*pieces, original[position:])), tuple(changes)


def _place(unit: Unit, changes: tuple[Change, ...]) -> tuple[int, int, Change | None]:
    """Where the unit is in the shown text, and the change that replaced it, if any."""

    def last_change(offset: int) -> Change | None:
        index = bisect_right(changes, offset, key=lambda change: change.start)
        return changes[index - 1] if index else None

    before, inside = last_change(unit.start), last_change(unit.end - 1)
    if before and before.end > unit.start:
        return before.shown_start, before.shown_end, before
    start = unit.start + (before.shown_end - before.end if before else 0)
    return start, unit.end + (inside.shown_end - inside.end if inside else 0), None


class Simplifier:
    """Gives the same result for a sentence whatever was asked before, so sentences can come in any order.

    `kept` is the sentences of a summary, among which a word's first occurrence is sought.
    """

    def __init__(
        self,
        document: Document,
        level: int,
        vocabulary: Vocabulary | None = None,
        method: str = "default",
        gloss_language: str = "ja",
        *,
        kept: Iterable[Sentence] | None = None,
    ) -> None:
        check_range("level", level, LEVELS)
        check_choice("simplifying method", method, METHODS)
        check_choice("gloss language", gloss_language, GLOSS_LANGUAGES)
        self._document, self._level, self._language, self._kept = document, level, gloss_language, kept
        self._vocabulary = vocabulary or Vocabulary()
        self._is_idle = level == UNCHANGED or document.language != "ja"
        self._done: dict[Sentence, Simplified] = {}
        self._lengths: dict[Sentence, readability.Lengths] = {}
        self._method: TableMethod | ThesisMethod = TableMethod(document, level, self._vocabulary)
        self.note = ""
        """What the reader should be told about how this text was made; mostly empty."""
        if method == "thesis" and not self._is_idle:
            self._method = ThesisMethod(level, self._vocabulary)
            self.note = self._method.note

    @cached_property
    def _own_readings(self) -> dict[str, str]:
        return own_readings(self._document)

    @cached_property
    def _first_occurrences(self) -> inline.FirstOccurrences:
        return inline.FirstOccurrences(self._document, self._kept)

    def _given_readings(self, sentence: Sentence) -> Mapping[str, str]:
        return ChainMap(ruby_in(self._document, sentence), self._own_readings)

    def _is_hard(self, lemma: str, level: int) -> bool:
        return self._vocabulary.is_hard(lemma, level, self._level)

    def _needs_help(self, unit: Unit) -> bool:
        if unit.part == "name" and not has_kanji(unit.text):
            return unit.lemma in self._vocabulary.unknown
        has_hard_kanji = self._is_hard(unit.lemma, max(levels.kanji_levels(unit.text), default=0))
        return has_hard_kanji or is_hard(unit, self._level, self._vocabulary)

    def _word(self, unit: Unit, changes: tuple[Change, ...], given: Mapping[str, str]) -> HardWord:
        start, end, change = _place(unit, changes)
        reading = lemma_reading(unit, surface_reading(unit, given))
        kind: WordKind = "word"
        if unit.part in ("name", "compound"):
            kind = "name" if unit.part == "name" else "compound"
        if (
            unit.part != "name"
            and self._needs_help(unit)
            and not is_hard(unit, self._level, self._vocabulary)
        ):
            kind = "kanji"
        gloss = glosses.gloss(unit, reading.kana, self._language, self._is_hard)
        text, replacement = (change.original, change.shown) if change else (unit.text, "")
        return HardWord(text, start, end, unit.lemma, *reading, gloss, unit.level, kind, replacement)

    def _readings(self, hard: list[Unit], sentence: Sentence, edits: list[Edit]) -> Iterator[Edit]:
        """The reading that a reader is least likely to know comes first."""
        given = self._given_readings(sentence)
        replaced = {offset for edit in edits for offset in range(edit.start, edit.end)}
        for unit in sorted(
            hard, key=lambda unit: -unit.level - max(levels.kanji_levels(unit.text), default=0)
        ):
            is_intact = replaced.isdisjoint(range(unit.start, unit.end))
            if is_intact and has_kanji(unit.text) and self._first_occurrences.is_first(unit, sentence):
                reading = surface_reading(unit, given)
                if edit := inline.reading_edit(unit, reading, sentence.text):
                    yield edit

    def simplify(self, sentence: Sentence) -> Simplified:
        original = sentence.text
        if self._is_idle:
            return Simplified(original, original)
        if sentence not in self._done:
            edits = self._method.edits(original)
            starts = {edit.start for edit in edits}
            hard = [unit for unit in units(original) if unit.start in starts or self._needs_help(unit)]
            growth = sum(len(edit.text) - (edit.end - edit.start) for edit in edits)
            room = int(inline.MOST_ADDED * len(original)) - max(growth, 0)
            readings = inline.within_cap(list(self._readings(hard, sentence, edits)), room)
            shown, changes = _apply(original, (*edits, *readings))
            given = self._given_readings(sentence)
            words = tuple(self._word(unit, changes, given) for unit in hard)
            self._done[sentence] = Simplified(original, shown, changes, words)
        return self._done[sentence]

    def lengths(self, sentence: Sentence) -> readability.Lengths:
        """What the sentence, as it is shown, adds to D(W)."""
        if sentence not in self._lengths:
            self._lengths[sentence] = readability.lengths(self.simplify(sentence).shown)
        return self._lengths[sentence]

    def prepare(self, sentences: Iterable[Sentence], measured: Container[Sentence] = ()) -> None:
        """Simplify sentences ahead of need, on every core, and find the `lengths` of those `measured`."""

        def work(sentence: Sentence) -> tuple[Simplified, readability.Lengths | None]:
            return self.simplify(sentence), self.lengths(sentence) if sentence in measured else None

        if waiting := [each for each in sentences if not (self._is_idle or each in self._done)]:
            # This loads the dictionaries, which the workers then share.
            work(waiting.pop(0))
            sizes = [len(each.text) for each in waiting]
            found = each_if_quicker("Simplifying", work, waiting, sizes, _CHARACTERS_FOR_A_WORKER)
            for sentence, (simplified, lengths) in zip(waiting, found, strict=True):
                self._done[sentence] = simplified
                if lengths:
                    self._lengths[sentence] = lengths

    def all_words(self, sentence: Sentence) -> tuple[HardWord, ...]:
        """Every content word, easy or not and at any level, so that any can be looked up or marked."""
        if self._document.language != "ja":
            return ()
        changes, given = self.simplify(sentence).changes, self._given_readings(sentence)
        return tuple(self._word(unit, changes, given) for unit in units(sentence.text))
