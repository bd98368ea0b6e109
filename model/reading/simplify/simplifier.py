"""One document at one level, a sentence at a time."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial

from michiyomi.model.learning.setting import LEVELS, check_choice, check_range
from michiyomi.model.messages import tr
from michiyomi.model.parallel import each_if_quicker
from michiyomi.model.reading import readability
from michiyomi.model.reading.lexicon.glosses import GLOSS_LANGUAGES
from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.simplify.default import table_edits
from michiyomi.model.reading.simplify.hands_off import HandsOff
from michiyomi.model.reading.simplify.helper import Helper
from michiyomi.model.reading.simplify.placing import Edit, edited
from michiyomi.model.reading.simplify.result import HardWord, Simplified
from michiyomi.model.reading.simplify.sentences import Reshaper
from michiyomi.model.reading.switches import FURIGANA, switched_on
from michiyomi.model.text import Document, Sentence

METHODS = ("default", "thesis")
UNCHANGED = LEVELS[-1]
_CHARACTERS_FOR_A_WORKER = 1200
_Measures = tuple[readability.Lengths, tuple[Unit, ...]]


class Simplifier:
    """Gives the same result for a sentence whatever was asked before, so sentences can come in any order.

    With `known_kanji`, any other kanji is hard, and the level no longer decides that.
    """

    def __init__(
        self,
        document: Document,
        level: int,
        vocabulary: Vocabulary | None = None,
        method: str = "default",
        gloss_language: str = "ja",
        *,
        furigana: str = "hard",
        known_kanji: frozenset[str] | None = None,
        switches: Mapping[str, str] | None = None,
    ) -> None:
        check_range("level", level, LEVELS)
        check_choice("simplifying method", method, METHODS)
        check_choice("gloss language", gloss_language, GLOSS_LANGUAGES)
        check_choice("furigana", furigana, FURIGANA)
        self._document, vocabulary, hands_off = document, vocabulary or Vocabulary(), HandsOff(document)
        self._helper = Helper(document, level, vocabulary, gloss_language, furigana, known_kanji)
        self._is_idle = level == UNCHANGED or document.language != "ja"
        self._done: dict[Sentence, Simplified] = {}
        self._lengths: dict[Sentence, readability.Lengths] = {}
        self._units: dict[Sentence, tuple[Unit, ...]] = {}
        self._replacements: Callable[[str], list[Edit]] = partial(table_edits, hands_off, level, vocabulary)
        habits = switched_on(switches or {}, level) if method == "default" else frozenset()
        self._reshaper = Reshaper(document, hands_off, level, vocabulary, habits)
        self.note = ""
        """What the reader should be told about how this text was made; mostly empty."""
        if method == "thesis" and not self._is_idle:
            from michiyomi.model.reading.simplify.thesis import ThesisMethod

            thesis = ThesisMethod(level, vocabulary)
            self._replacements, self.note = thesis.edits, thesis.note

    def rewritten(self, sentence: Sentence) -> Simplified:
        """With its readings in `furigana` alone, and none in the text."""
        if self._is_idle:
            return self.annotated(sentence)
        if sentence not in self._done:
            edits = self._reshaper.edits(sentence, self._replacements(sentence.text))
            self._done[sentence] = self._helper.helped(sentence, edited(sentence.text, edits))
        return self._done[sentence]

    def annotated(self, sentence: Sentence) -> Simplified:
        """With its readings, and its words left as they are."""
        if self._is_idle and not (self._helper.furigana == "all" and self._document.language == "ja"):
            return self._helper.with_ruby(sentence)
        return self._helper.helped(sentence, Simplified(sentence.text, sentence.text))

    def simplify(self, sentence: Sentence) -> Simplified:
        """With its readings in brackets, as it is printed."""
        return self.rewritten(sentence).bracketed()

    def lengths(self, sentence: Sentence) -> readability.Lengths:
        """What the sentence, as it is shown, adds to D(W)."""
        if sentence not in self._lengths:
            self._lengths[sentence] = readability.lengths(self.rewritten(sentence).shown)
        return self._lengths[sentence]

    def units(self, sentence: Sentence) -> tuple[Unit, ...]:
        """Its content words as the author wrote them."""
        return self._units.get(sentence) or units(sentence.text)

    def prepare(self, sentences: Iterable[Sentence], measured: Container[Sentence] = ()) -> None:
        """Simplify sentences ahead of need, on every core, and take the measures of those `measured`."""

        def work(sentence: Sentence) -> tuple[Simplified, _Measures | None]:
            measures = (self.lengths(sentence), self.units(sentence)) if sentence in measured else None
            return self.rewritten(sentence), measures

        if waiting := [each for each in sentences if not (self._is_idle or each in self._done)]:
            # This loads the dictionaries, which the workers then share.
            work(waiting.pop(0))
            sizes = [len(each.text) for each in waiting]
            found = each_if_quicker(tr("Simplifying"), work, waiting, sizes, _CHARACTERS_FOR_A_WORKER)
            for sentence, (simplified, measures) in zip(waiting, found, strict=True):
                self._done[sentence] = simplified
                if measures:
                    self._lengths[sentence], self._units[sentence] = measures

    def all_words(self, sentence: Sentence) -> tuple[HardWord, ...]:
        """Every content word of the `rewritten` sentence, so that any can be looked up or marked."""
        if self._document.language != "ja":
            return ()
        return self._helper.helped(sentence, self.rewritten(sentence), every=True).words
