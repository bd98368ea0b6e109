"""Meanings that were written for words and for names: assets/words/glosses.tsv, names.tsv and senses.tsv."""

from functools import lru_cache
from typing import NamedTuple

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.reading.lexicon.sorted_table import SortedTable
from michiyomi.model.reading.lexicon.sounds import voiced
from michiyomi.model.text.script import has_kanji

WORDS, NAMES, SENSES = SortedTable("glosses.tsv"), SortedTable("names.tsv"), SortedTable("senses.tsv")
_CUE_REACH = 12


class Word(NamedTuple):
    reading: str = ""
    """Empty if the row holds however the word is read."""
    ja: str = ""
    en: str = ""
    """Empty where JMdict's will do."""
    synonyms: str = ""


class Name(NamedTuple):
    kind: str = ""
    """A key of `glosses.kinds.KINDS`, for a language in which the name has no gloss of its own."""
    ja: str = ""
    en: str = ""


def is_same_word(word: str, reading: str, other: str) -> bool:
    """The same spelling under another reading may be another word."""
    if not reading or not has_kanji(word) or reading in (other, voiced(other)):
        return True
    entries = [{entry for entry, kana in jmdict.entries(word) if kana == each} for each in (reading, other)]
    return (len(word) > 1 and not entries[0]) or not entries[0].isdisjoint(entries[1])


@lru_cache(jmdict.REMEMBERED_WORDS)
def word(headword: str, reading: str = "") -> Word:
    """An affix is written 〜城 or 諸〜, and a counter #首. With no row, every cell is empty."""
    rows = [Word(*cells) for cells in WORDS.rows(headword)]
    exact = (row for row in rows if reading in (row.reading, voiced(row.reading)))
    may_vary = "〜" not in headword
    alike = (
        row for row in rows if not row.reading or (may_vary and is_same_word(headword, reading, row.reading))
    )
    return next(exact, None) or next(alike, Word())


@lru_cache(jmdict.REMEMBERED_WORDS)
def name(text: str) -> Name:
    return next((Name(*cells) for cells in NAMES.rows(text)), Name())


def _is_met(cue: str, before: str, after: str) -> bool:
    left, gap, right = cue.partition("_")
    return before.endswith(left) and after.startswith(right) if gap else cue in before or cue in after


def by_neighbours(headword: str, reading: str, sentence: str, start: int, end: int, language: str) -> str:
    """The first of the word's senses that has this reading, and a cue that is met; or empty."""
    for kana, cues, ja, en in SENSES.rows(headword):
        before, after = sentence[max(0, start - _CUE_REACH) : start], sentence[end : end + _CUE_REACH]
        if kana in ("", reading) and any(_is_met(cue, before, after) for cue in cues.split(",")):
            return ja if language == "ja" else en
    return ""
