"""JMdict, JMnedict and KANJIDIC, read straight from jamdict-data's file or from the user's newer one."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from michiyomi.model.disk import data_dir
from michiyomi.model.disk.read_only import Database
from michiyomi.model.messages import tr
from michiyomi.model.text.script import has_kanji
from michiyomi.model.text.tokens import hiragana

REMEMBERED_WORDS = 50_000
USUALLY_KANA = "word usually written using kana alone"
_IS_KANA_WORD = f"""(NOT EXISTS (SELECT 1 FROM Kanji WHERE idseq = r.idseq) OR EXISTS (SELECT 1 FROM Sense s
    JOIN misc m ON m.sid = s.ID WHERE s.idseq = r.idseq AND +m.text = '{USUALLY_KANA}'))"""
_SEPARATOR = "\x1f"
_RARE = re.compile("slang|obscure|obsolete|rare|vulgar|derogatory|colloquial|jocular")


class WordSense(NamedTuple):
    glosses: tuple[str, ...]
    tags: tuple[str, ...]
    """Parts of speech, and then notes on usage, in JMdict's own words."""

    @property
    def is_name(self) -> bool:
        return self.glosses[0][:1].isupper()

    @property
    def is_rare(self) -> bool:
        """Whether it is slang, or seldom met."""
        return any(_RARE.search(tag) for tag in self.tags)


class Name(NamedTuple):
    reading: str
    kind: str
    """Such as ``place`` or ``surname``."""
    english: str


@cache
def database() -> Database:
    from jamdict_data import JAMDICT_DB_PATH

    if (newer := data_dir("lexicon") / "jamdict.db").is_file():
        return Database(newer, tr("remove this file to go back to the installed dictionary"))
    return Database(Path(JAMDICT_DB_PATH), tr("install jamdict-data again"))


@lru_cache(REMEMBERED_WORDS)
def entries(word: str) -> tuple[tuple[int, str], ...]:
    """The id and the reading of each way to read `word`, the likeliest first."""
    if has_kanji(word):
        query = """SELECT k.idseq, r.text FROM Kanji k JOIN Kana r ON r.idseq = k.idseq WHERE k.text = ?1
            AND (NOT EXISTS (SELECT 1 FROM KNR WHERE kid = r.ID)
                 OR EXISTS (SELECT 1 FROM KNR WHERE kid = r.ID AND +text = ?1))
            ORDER BY EXISTS (SELECT 1 FROM KJP WHERE kid = k.ID) DESC,
                     EXISTS (SELECT 1 FROM KNP WHERE kid = r.ID) DESC, r.ID"""
    else:
        query = f"""SELECT r.idseq, r.text FROM Kana r WHERE r.text = ?
            ORDER BY {_IS_KANA_WORD} + 2 * EXISTS (SELECT 1 FROM KNP WHERE kid = r.ID) DESC, r.ID"""
    return tuple((entry, hiragana(reading)) for entry, reading in database().rows(query, word))


def readings(word: str) -> list[str]:
    return [reading for _, reading in entries(word)]


@lru_cache(REMEMBERED_WORDS)
def senses(word: str, reading: str = "") -> tuple[WordSense, ...]:
    """The senses of the likeliest entry that is read as `reading`, or else of the likeliest of all."""
    found = entries(word)
    if not found:
        return ()
    entry = next((entry for entry, candidate in found if candidate == reading), found[0][0])
    query = """SELECT (SELECT group_concat(text, ?2) FROM SenseGloss WHERE sid = s.ID),
                      (SELECT group_concat(text, ?2) FROM pos WHERE sid = s.ID),
                      (SELECT group_concat(text, ?2) FROM misc WHERE sid = s.ID)
               FROM Sense s WHERE s.idseq = ?1
               ORDER BY EXISTS (SELECT 1 FROM stagk WHERE sid = s.ID)
                        > EXISTS (SELECT 1 FROM stagk WHERE sid = s.ID AND +text = ?3)
                     OR EXISTS (SELECT 1 FROM stagr WHERE sid = s.ID)
                        > EXISTS (SELECT 1 FROM stagr WHERE sid = s.ID AND +text = ?4), s.ID"""
    return tuple(
        WordSense(
            tuple(glosses.split(_SEPARATOR)), tuple(_SEPARATOR.join(filter(None, tags)).split(_SEPARATOR))
        )
        for glosses, *tags in database().rows(query, entry, _SEPARATOR, word, reading or found[0][1])
        if glosses
    )


@lru_cache(REMEMBERED_WORDS)
def spellings(word: str, reading: str = "") -> tuple[str, ...]:
    """Every spelling of the entry that `senses` would take."""
    found = entries(word)
    entry = next((entry for entry, candidate in found if candidate == reading), found[0][0] if found else 0)
    query = "SELECT text FROM Kanji WHERE idseq = ?1 UNION ALL SELECT text FROM Kana WHERE idseq = ?1"
    return tuple(
        text for text in database().column(query, entry) if entries(text)[:1] and entries(text)[0][0] == entry
    )


def is_usually_kana(word: str) -> bool:
    return bool(database().rows(f"SELECT 1 FROM Kana r WHERE r.text = ? AND {_IS_KANA_WORD}", word))


def words_glossed(gloss: str) -> list[str]:
    """The usual spelling of each word that has this English gloss."""
    query = f"""SELECT coalesce(
            (SELECT text FROM Kanji WHERE idseq = s.idseq
             AND NOT EXISTS (SELECT 1 FROM misc WHERE sid = s.ID AND +text = '{USUALLY_KANA}') ORDER BY ID),
            (SELECT text FROM Kana WHERE idseq = s.idseq ORDER BY ID))
        FROM SenseGloss g JOIN Sense s ON s.ID = g.sid WHERE g.text = ?"""
    return database().column(query, gloss)


@lru_cache(REMEMBERED_WORDS)
def names(word: str) -> tuple[Name, ...]:
    spelled = (
        "NEKanji k JOIN NEKana r ON r.idseq = k.idseq WHERE k" if has_kanji(word) else "NEKana r WHERE r"
    )
    query = f"""SELECT r.text,
            (SELECT y.text FROM NETranslation t JOIN NETransType y ON y.tid = t.ID WHERE t.idseq = r.idseq),
            (SELECT g.text FROM NETranslation t JOIN NETransGloss g ON g.tid = t.ID WHERE t.idseq = r.idseq)
        FROM {spelled}.text = ?"""
    rows = database().rows(query, word)
    return tuple(Name(hiragana(reading), kind or "", english or "") for reading, kind, english in rows)


@cache
def _row_numbers(table: str) -> range:
    return range(database().column(f"SELECT max(rowid) FROM {table}")[0] + 1)


@cache
def _group(table: str, row: int) -> int:
    return int(database().column(f"SELECT gid FROM {table} WHERE rowid = ?", row)[0])


def _kanji_rows(table: str, kanji: str) -> tuple[int, int]:
    """The first row about `kanji` in one of KANJIDIC's tables, and the row after its last.

    The tables have no index by kanji, and a scan takes 10 ms, but their rows are in the order of the kanji.
    """
    query = "SELECT min(g.ID), max(g.ID) FROM character c JOIN rm_group g ON g.cid = c.ID WHERE c.literal = ?"
    [(first, last)] = database().rows(query, kanji)
    if first is None:
        return 0, 0
    rows, group = _row_numbers(table), partial(_group, table)
    return bisect_left(rows, first, 1, key=group), bisect_right(rows, last, 1, key=group)


@cache
def _name_sounds() -> dict[str, str]:
    query = """SELECT literal, group_concat(value, ' ') FROM nanori CROSS JOIN character c ON c.ID = cid
        GROUP BY cid"""
    return dict(database().rows(query))


@dataclass(frozen=True)
class Kanji:
    """What KANJIDIC has on one character. Each part is looked up when it is first asked for."""

    character: str

    @cached_property
    def _readings(self) -> list[tuple[str, str]]:
        query = "SELECT r_type, value FROM reading WHERE rowid >= ? AND rowid < ?"
        return database().rows(query, *_kanji_rows("reading", self.character))

    @property
    def on(self) -> list[str]:
        """The Chinese readings, in katakana."""
        return [value for kind, value in self._readings if kind == "ja_on"]

    @property
    def kun(self) -> list[str]:
        """The native readings, with a dot before the ending: ``この.む``."""
        return [value for kind, value in self._readings if kind == "ja_kun"]

    @cached_property
    def sounds(self) -> tuple[str, ...]:
        """What the character itself may be read as, in hiragana, the Chinese readings first."""
        bare = (hiragana(value).partition(".")[0].strip("-") for value in (*self.on, *self.kun))
        return tuple(dict.fromkeys(bare))

    @property
    def in_names(self) -> list[str]:
        return _name_sounds().get(self.character, "").split()

    @cached_property
    def meanings(self) -> list[str]:
        query = """SELECT value FROM meaning
            WHERE rowid >= ? AND rowid < ? AND coalesce(m_lang, '') IN ('', 'en')"""
        return database().column(query, *_kanji_rows("meaning", self.character))


kanji = lru_cache(REMEMBERED_WORDS)(Kanji)
