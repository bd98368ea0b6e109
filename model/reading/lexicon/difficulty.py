"""How hard a word is for learners, from 0 to 1: a linear score on frequency, levels and script.

assets/scripts/fit_difficulty.py fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from michiyomi.assets import ASSETS
from michiyomi.model.reading.lexicon import levels
from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.text.script import has_japanese, is_hiragana, is_katakana
from michiyomi.model.text.tokens import tokenize

WEIGHTS_PATH = ASSETS / "words" / "difficulty.json"
_RAREST_ZIPF = 1.5
_LONG_WORD = 8
# Stands in for the sentence where there is none, and steadies the mean of a short one.
_USUAL_COMPANY = [4.5] * 2
_GRAMMAR_TAGS = ("助詞", "助動詞", "記号")


def _zipf(word: str) -> float:
    return max(levels.zipf(word) or levels.zipf(levels.potential_root(word)), _RAREST_ZIPF)


def _unit_zipf(unit: Unit) -> float:
    """The frequency list has most compounds only as their parts, each commoner than the whole."""
    if levels.zipf(unit.lemma) or len(unit.tokens) == 1:
        return max(_zipf(unit.lemma), _zipf(unit.text) if len(unit.text) > 1 else 0)
    return min(_zipf(token.lemma) for token in unit.tokens) - 1


def features(text: str, words: Sequence[Unit], sentence: str) -> dict[str, float]:
    """`words` are the units of `text`. A phrase is about as hard as its rarest word."""
    rarest = min(words, key=_unit_zipf)
    pieces = [token.lemma for token in tokenize(text) if not token.tag.startswith(_GRAMMAR_TAGS)]
    kanji = levels.kanji_levels(text)
    company = [_unit_zipf(unit) for unit in units(sentence) if unit not in words and unit.part != "name"]
    return {
        "constant": 1,
        "zipf": _unit_zipf(rarest),
        "zipf of the rarest piece": min(map(_zipf, filter(has_japanese, pieces)), default=_unit_zipf(rarest)),
        "zipf of the sentence": fmean(company + _USUAL_COMPANY),
        "level": max(word.level for word in words),
        "listed": levels.listed_level(rarest.lemma) is not None,
        "hardest kanji": max(kanji, default=0),
        "kanji beyond the lists": levels.UNLISTED_KANJI in kanji,
        "kanji": min(len(kanji), _LONG_WORD),
        "katakana": bool(is_katakana(rarest.text)),
        "hiragana": bool(is_hiragana(rarest.text)),
        "length of the lemma": min(len(rarest.lemma), _LONG_WORD),
        "length": min(len(text), _LONG_WORD),
    }


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_PATH.read_text(encoding="utf-8")))


def difficulty(text: str, words: Sequence[Unit], sentence: str = "") -> float:
    score = sum(_weights()[name] * value for name, value in features(text, words, sentence).items())
    return round(min(max(score, 0.0), 1.0), 3)
