"""Word levels: 1-5 follow JLPT N5-N1, 6 is the common words beyond, and 7 is the rest."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from michiyomi.assets import ASSETS
from michiyomi.model.disk import built_once
from michiyomi.model.disk.read_only import Database
from michiyomi.model.messages import tr
from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.text.script import has_kanji, kanji_in

RAREST = 7
UNLISTED_KANJI = 6
# The lists have gaps (その後, 東京), so a word that they lack is placed by its Zipf frequency.
_LEVEL_FROM_ZIPF = ((5.7, 2), (5.2, 3), (4.9, 4), (3.3, 6))
# A derived word is never taken for a beginner's, however easy its root.
_EASIEST_DERIVED = 2
_DERIVATIONS = (
    # The stem of a derived word, and the ending of its root.
    (re.compile("(.)々"), ""),
    (re.compile("[おご](.{2,})"), ""),
    (re.compile("(.{2,})[語人者的中後前内外用化性にとの]"), ""),
    (re.compile("(.+)[くさ]"), "い"),
    (re.compile("(.+[えけげせてねべめれ])"), "る"),
)
VERB_OF_STEM = dict(zip("いきぎしちびみり", "うくぐすつぶむる", strict=True))
_POTENTIAL = dict(zip("えけげせてべめれ", "うくぐすつぶむる", strict=True))


def _build(path: Path) -> None:
    from michiyomi.model.reading.lexicon.level_cache import build

    build(path)


@cache
def _database() -> Database:
    return Database(built_once("word-levels-2.sqlite", _build), tr("delete this file and it is built again"))


def prepare() -> None:
    """Build the cache now, if it is missing."""
    _database()


@lru_cache(jmdict.REMEMBERED_WORDS)
def _facts(word: str) -> tuple[int | None, float]:
    rows = _database().rows("SELECT level, zipf FROM word WHERE text = ?", word)
    return rows[0] if rows else (None, 0.0)


@cache
def _everyday_levels() -> dict[str, int]:
    """Everyday words that the JLPT lists lack (父, すぐ) or file under a rare use (良い)."""
    rows = (ASSETS / "words" / "levels.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return {word: int(level) for word, level in map(str.split, rows)}


def listed_level(word: str) -> int | None:
    return _everyday_levels().get(word) or _facts(word)[0]


def zipf(word: str) -> float:
    """log10 of the occurrences in a billion words; 0 for a word never seen."""
    return _facts(word)[1]


def frequency_level(word: str) -> int:
    return next((level for least, level in _LEVEL_FROM_ZIPF if zipf(word) >= least), RAREST)


def potential_root(verb: str) -> str:
    """使う for 使える; empty unless `verb` is a potential form and no word of its own."""
    if len(verb) > 2 and verb[-1] == "る" and verb[-2] in _POTENTIAL:
        root = verb[:-2] + _POTENTIAL[verb[-2]]
        if jmdict.entries(root) and not jmdict.entries(verb):
            return root
    return ""


def _roots(word: str) -> Iterator[str]:
    if has_kanji(word):
        yield from (found[1] + ending for stem, ending in _DERIVATIONS if (found := stem.fullmatch(word)))
        if word[-1] in VERB_OF_STEM:
            yield word[:-1] + VERB_OF_STEM[word[-1]]
    yield potential_root(word)


@lru_cache(jmdict.REMEMBERED_WORDS)
def word_level(word: str) -> int:
    if level := listed_level(word):
        return level
    derived = (max(level, _EASIEST_DERIVED) for root in _roots(word) if (level := listed_level(root)))
    return min((frequency_level(word), *derived))


@cache
def _kanji_levels() -> dict[str, int]:
    return dict(_database().rows("SELECT text, level FROM kanji")) | {"々": 1}


@lru_cache(jmdict.REMEMBERED_WORDS)
def kanji_levels(word: str) -> list[int]:
    return [_kanji_levels().get(kanji, UNLISTED_KANJI) for kanji in kanji_in(word)]
