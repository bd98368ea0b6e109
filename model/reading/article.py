"""A document as one reader sees it: shortened to their length, and simplified to their level."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.history import ShownArticle
from michiyomi.model.learning.setting import RATES, Setting
from michiyomi.model.messages import tr
from michiyomi.model.reading.preferences import Preferences
from michiyomi.model.reading.readability import hard_words, known_share, reduction_of, sentence_length_of
from michiyomi.model.reading.school import kanji_learned_before
from michiyomi.model.reading.simplify import HardWord, Simplified, Simplifier, Vocabulary
from michiyomi.model.reading.simplify.placing import REPLACING
from michiyomi.model.reading.summarize import Passage, Ranking, Summary
from michiyomi.model.text import Document, Sentence

MEASURED_CHARACTERS = 1000
"""D(W) is measured on about this much, spread over the article, so that a book is rated as quickly."""
_PARAGRAPH_SURPLUS = 10


@dataclass(frozen=True)
class Article:
    """Nothing is ranked or simplified until it is asked for. Make one with `open_article`."""

    document: Document
    setting: Setting
    vocabulary: Vocabulary
    preferences: Preferences
    ranking: Ranking = field(repr=False)
    simplifiers: dict[int, Simplifier] = field(default_factory=dict, repr=False, compare=False)
    """By level. They are shared with the same article at other settings, so no sentence is done twice."""

    def changed(
        self,
        setting: Setting | None = None,
        vocabulary: Vocabulary | None = None,
        preferences: Preferences | None = None,
    ) -> "Article":
        """The same document shown another way. It is ranked again only for another ranker."""
        preferences = (preferences or self.preferences).checked()
        same_ranker = preferences.ranker == self.preferences.ranker
        same_words = preferences == self.preferences and vocabulary in (None, self.vocabulary)
        return replace(
            self,
            simplifiers=self.simplifiers if same_words else {},
            setting=setting or self.setting,
            vocabulary=vocabulary or self.vocabulary,
            preferences=preferences,
            ranking=self.ranking if same_ranker else Ranking(self.document, preferences.ranker),
        )

    @cached_property
    def summary(self) -> Summary:
        return self.ranking.summary(self.setting.rate)

    @property
    def simplifier(self) -> Simplifier:
        level = self.setting.level
        return self.simplifiers.get(level) or self.simplifiers.setdefault(level, self._new_simplifier())

    def _new_simplifier(self) -> Simplifier:
        chosen = self.preferences
        return Simplifier(
            self.document,
            self.setting.level,
            self.vocabulary,
            chosen.method,
            chosen.gloss_language,
            furigana=chosen.furigana,
            known_kanji=kanji_learned_before(int(chosen.school_year)) if chosen.school_year else None,
            switches=chosen.switches,
        )

    def shown(self) -> Iterator[tuple[Passage, list[Simplified]]]:
        """Each passage that is kept, with its sentences as they are shown."""
        passages = [passage for passage in self.summary.passages if passage.kept]
        sentences = (sentence for passage in passages for sentence in passage.sentences)
        self.simplifier.prepare(sentences, set(self._sampled(MEASURED_CHARACTERS)))
        for passage in passages:
            yield passage, [self.simplifier.simplify(sentence) for sentence in passage.sentences]

    def notice(self, shown: Iterable[Simplified]) -> str:
        """The source's credit, and what was done to its text."""
        shortened = not all(passage.kept for passage in self.summary.passages)
        return self.document.provenance.notice(shortened, any(sentence.changes for sentence in shown))

    def reading(self, characters: int = MEASURED_CHARACTERS) -> ShownArticle:
        """What a rating of this article is stored with. It loads janome, to measure D(W)."""
        document = self.document
        is_whole = document.is_read_whole and self.setting.rate == RATES[-1]
        shown = ShownArticle(self.setting, document.title, document.provenance.source, is_whole=is_whole)
        if document.language != "ja":
            return shown
        measured = [self.simplifier.lengths(each) for each in self._sampled(characters)]
        reduction, length = round(reduction_of(measured), 3), round(sentence_length_of(measured), 1)
        return replace(shown, reduction=reduction, sentence_length=length)

    def known_share(self, level: int) -> float:
        """How much of what is shown a reader knows, who knows the words up to `level`."""
        sample = (self.simplifier.rewritten(each) for each in self._sampled(MEASURED_CHARACTERS))
        replaced = (
            (each.original, {range(c.start, c.end): c.shown for c in each.changes if c.kind in REPLACING})
            for each in sample
        )
        return known_share(replaced, level, self.vocabulary)

    def known_as_written(self, level: int) -> float | None:
        """The share of the kept sentences' own words that a reader of `level` knows."""
        hard = hard_words(
            map(self.simplifier.units, self._sampled(MEASURED_CHARACTERS)), level, self.vocabulary
        )
        return 1 - sum(hard) / len(hard) if hard else None

    def _sampled(self, characters: int) -> list[Sentence]:
        passages = [
            passage for passage in self.summary.passages if passage.kept and not passage.paragraph.heading
        ]
        # Paragraphs are thinned first, so that a book need not be split into sentences.
        size = sum(len(passage.paragraph.original) for passage in passages)
        thinned = passages[:: size // (_PARAGRAPH_SURPLUS * characters) + 1]
        sentences = [sentence for passage in thinned for sentence in passage.sentences]
        stride = sum(len(sentence.text) for sentence in sentences) // characters + 1
        return [each for each in sentences[::stride] if len(each.text) <= characters]


def glossary(shown: Iterable[Simplified]) -> list[HardWord]:
    """Each hard word that there is something to say about, once."""
    words: dict[str, HardWord] = {}
    for word in (word for sentence in shown for word in sentence.words):
        words.setdefault(word.lemma, word)
    return [word for word in words.values() if word.gloss or word.replacement]


def open_article(
    document: Document,
    setting: Setting,
    vocabulary: Vocabulary | None = None,
    preferences: Preferences | None = None,
) -> Article:
    preferences = (preferences or Preferences()).checked()
    ranking = Ranking(document, preferences.ranker)
    if not any(document.paragraphs[index].sentences for index in ranking.prose.headings):
        raise MichiyomiError(tr("there is no text to read"), document.file)
    return Article(document, setting, vocabulary or Vocabulary(), preferences, ranking)
