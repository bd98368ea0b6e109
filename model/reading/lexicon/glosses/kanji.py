"""A word's meaning told by its kanji, where there is reason to think that they tell it."""

import re
from typing import NamedTuple

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.reading.lexicon.sorted_table import SortedTable
from michiyomi.model.reading.lexicon.sounds import aligned, voiced
from michiyomi.model.text.script import kanji_in
from michiyomi.model.text.tokens import hiragana

SENSES = SortedTable("kanji.tsv")
_LONGEST_WORD = 4
_LETTERS_COMPARED = 5
_SENSES_COMPARED = _SENSES_SHOWN = 2


class _Sense(NamedTuple):
    ja: str
    keywords: list[str]
    """In English, the best gloss first."""


def _senses(kanji: str) -> list[_Sense]:
    return [_Sense(ja, keywords.split(",")) for ja, keywords in SENSES.rows(kanji)]


def _fits(sense: _Sense, english: list[str]) -> bool:
    return any(
        word.startswith(keyword[:_LETTERS_COMPARED]) or word.endswith(keyword)
        for keyword in sense.keywords
        for word in english
        if len(keyword) > 2
    )


def _chosen(word: str, reading: str) -> dict[str, list[_Sense]]:
    """The senses that each kanji may have in this word; none unless they seem to add up to it."""
    senses = {kanji: _senses(kanji) for kanji in kanji_in(word) if kanji != "々"}
    if not senses or not all(senses.values()) or len(senses) > _LONGEST_WORD:
        return {}
    if not (found := jmdict.senses(word, reading)[:_SENSES_COMPARED]):
        return senses
    # 煙草 is not read by its kanji, and 比丘 is written with them only for their sounds.
    if reading and (way := aligned(word, reading)) and way[0]:
        return {}
    english = re.findall("[a-z]+", " ".join(gloss for sense in found for gloss in sense.glosses).lower())
    fitting = {
        kanji: [sense for sense in each if _fits(sense, english)][:1] for kanji, each in senses.items()
    }
    return {kanji: fitting[kanji] or each for kanji, each in senses.items()} if any(fitting.values()) else {}


def _told(senses: list[_Sense], language: str) -> str:
    if language == "ja":
        return "／".join(each.ja for each in senses[:_SENSES_SHOWN])
    return "; ".join(each.keywords[0] for each in senses[:_SENSES_SHOWN])


def in_compounds(kanji: str, reading: str, language: str) -> str:
    """Read as Chinese in a compound, a kanji seldom means what it does alone: 江 is no Lake Biwa."""
    is_chinese = any(reading in (kana, voiced(kana)) for kana in map(hiragana, jmdict.kanji(kanji).on))
    return _told(_senses(kanji), language) if is_chinese else ""


def meaning(word: str, reading: str, language: str) -> str:
    """In Japanese it says that these are only the kanji's meanings. Empty if they might mislead."""
    told = {kanji: _told(senses, language) for kanji, senses in _chosen(word, reading).items()}
    if len(word) == 1 or not told:
        return told.get(word, "")
    if language == "ja":
        return "字の意味は " + "、".join(f"{kanji}={gloss}" for kanji, gloss in told.items())
    return " + ".join(f"{kanji}: {gloss}" for kanji, gloss in told.items())
