"""List the commonest hard words of encyclopedic Japanese: the headwords of assets/words/substitutes.tsv.

python -m michiyomi.assets.scripts.choose_words articles.jsonl [--count N] [--missing] > words.tsv

Each line of the input has an article's "text". Every fifth article is left out, for evaluation.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from michiyomi.assets.scripts.files import json_lines
from michiyomi.model.reading.lexicon import table
from michiyomi.model.reading.lexicon.readings import lemma_reading, surface_reading
from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.text import Document
from michiyomi.model.text.script import has_kanji

HELD_OUT_EVERY = 5
CHARACTERS_AN_ARTICLE = 6000
GENERAL_WORDS = 32_000
# The articles are few, so general frequency fills in the words that they happen to lack.
WEIGHT_OF_GENERAL_USE = 3
EASIEST_LEVEL = 3
# Shorter runs of kana are mostly scraps of grammar.
SHORTEST_KANA = 3

Headword = tuple[str, str, str]
"""A lemma, its reading and its part of speech."""


def _headwords(text: str) -> Iterator[Headword]:
    for unit in units(text):
        is_word = has_kanji(unit.text) or len(unit.text) >= SHORTEST_KANA
        if unit.free and unit.level >= EASIEST_LEVEL and is_word:
            kana = lemma_reading(unit, surface_reading(unit)).kana or unit.lemma
            yield unit.headword, kana + unit.headword[len(unit.lemma) :], unit.part


def _in_articles(path: Path) -> dict[Headword, float]:
    """A word's share of use, where repeats within one article count for less."""
    scores: dict[Headword, float] = {}
    for number, article in enumerate(json_lines(path)):
        if number % HELD_OUT_EVERY:
            sentences = Document("", article["text"][:CHARACTERS_AN_ARTICLE]).sentences
            counts = Counter(word for sentence in sentences for word in _headwords(sentence.text))
            for word, count in counts.items():
                scores[word] = scores.get(word, 0) + 1 + math.log(count)
    total = sum(scores.values())
    return {word: score / total for word, score in scores.items()}


def choose(path: Path) -> list[Headword]:
    scores = _in_articles(path)
    for text, share in list(wordfreq.get_frequency_dict("ja").items())[:GENERAL_WORDS]:
        for word in _headwords(text):
            if word[0] == text:
                scores[word] = scores.get(word, 0) + WEIGHT_OF_GENERAL_USE * share
    return sorted(scores, key=lambda word: -scores[word])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--count", type=int, default=11_200)
    parser.add_argument("--missing", action="store_true", help="only the words that the table lacks")
    arguments = parser.parse_args()
    for headword in choose(arguments.articles)[: arguments.count]:
        if not (arguments.missing and table.entry(headword[0])):
            print(*headword, sep="\t")
