"""A word to practise, in the sentence where it was met: what a review and an Anki card both show."""

import re
from dataclasses import dataclass

from michiyomi.model.reading.lexicon.glosses.japanese import LOANWORD, SPECIES
from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.lookup import LONGEST_SENTENCE, LONGEST_WORD, look_up
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.reading.simplify.result import Furigana
from michiyomi.model.text import Document, Sentence, one_line
from michiyomi.model.text.normalise import normalise

SHORT_SENTENCE = 60
"""In characters. A longer sentence is cut to the clauses around the word."""
_CLAUSE_END = re.compile("[、，。；]")


@dataclass(frozen=True)
class WordCard:
    lemma: str
    reading: str
    """It ends in ? if it is a guess."""
    gloss: str
    sentence: str
    start: int
    end: int
    """Where the word is in `sentence`; equal if it is not there."""
    furigana: tuple[Furigana, ...]
    source: str

    @property
    def parts(self) -> tuple[str, str, str]:
        """The sentence before the word, the word, and the rest."""
        return self.sentence[: self.start], self.sentence[self.start : self.end], self.sentence[self.end :]


def _place(lemma: str, sentence: str) -> tuple[int, int]:
    if unit := next((unit for unit in units(sentence) if unit.lemma == lemma), None):
        return unit.start, unit.end
    start = sentence.find(lemma)
    return (start, start + len(lemma)) if start >= 0 else (0, 0)


def _excerpt(sentence: str, start: int, end: int) -> tuple[int, int]:
    """As many whole clauses around the word as fit, or else as many characters."""
    edges = sorted({0, len(sentence), *(mark.end() for mark in _CLAUSE_END.finditer(sentence))})
    spans = [
        (first, last)
        for first in edges
        if end - SHORT_SENTENCE <= first <= start
        for last in edges
        if end <= last <= first + SHORT_SENTENCE and first < last
    ]
    first = max(min((start + end - SHORT_SENTENCE) // 2, len(sentence) - SHORT_SENTENCE, start), 0)
    return max(spans, key=lambda span: span[1] - span[0], default=(first, max(first + SHORT_SENTENCE, end)))


def word_card(lemma: str, vocabulary: Vocabulary, language: str, source: str = "") -> WordCard:
    whole = one_line(normalise(vocabulary.unknown.get(lemma, "")[:LONGEST_SENTENCE]).text)[:LONGEST_SENTENCE]
    found = look_up(lemma[: LONGEST_WORD // 2], whole, language)
    if found.gloss in ("", LOANWORD, SPECIES):
        # Beside the text that may do, but a card must have a meaning to recall.
        found = look_up(lemma[: LONGEST_WORD // 2], whole, "en")
    start, end = _place(lemma, whole)
    first, last = _excerpt(whole, start, end)
    lead, tail = "…" * (first > 0), "…" * (last < len(whole))
    shift = len(lead) - first
    simplifier = Simplifier(Document("", whole, language="ja"), 1, vocabulary, furigana="all")
    furigana = tuple(
        each.at(each.start + shift, each.end + shift)
        for each in simplifier.annotated(Sentence(whole)).furigana
        if first <= each.start and each.end <= last
    )
    reading = vocabulary.readings.get(lemma) or found.reading + "?" * found.guessed
    gloss = vocabulary.glosses.get(lemma) or found.gloss
    sentence = lead + whole[first:last] + tail
    return WordCard(lemma, reading, gloss, sentence, start + shift, end + shift, furigana, source)
