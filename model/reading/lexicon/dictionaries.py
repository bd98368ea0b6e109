"""Dictionaries that the reader has imported, which are asked before the JMdict that came with the program."""

import json
import os
from functools import cache
from pathlib import Path

from michiyomi.model.disk import data_dir
from michiyomi.model.disk.read_only import Database
from michiyomi.model.disk.refusals import refuse_newer
from michiyomi.model.messages import tr
from michiyomi.model.reading.lexicon.jmdict import WordSense

FORMAT_VERSION = 1


def folder() -> Path:
    return data_dir("lexicon") / "dictionaries"


@cache
def _opened(home: str | None) -> list[Database]:
    """The one imported last comes first. `home` only keeps the caches of different homes apart."""
    found = []
    for path in sorted(folder().glob("*.sqlite"), key=lambda path: -path.stat().st_mtime_ns):
        found.append(Database(path, tr("move this file away and import the dictionary again")))
        refuse_newer("dictionary", path, found[-1].column("PRAGMA user_version")[0], FORMAT_VERSION)
    return found


def installed() -> list[Database]:
    return _opened(os.environ.get("MICHIYOMI_HOME"))


def forget_opened() -> None:
    _opened.cache_clear()


def sizes() -> dict[str, int]:
    """The number of words in each dictionary, by its title."""
    return {title: size for database in installed() for title, size in database.rows("SELECT * FROM about")}


def readings(word: str) -> list[str]:
    query = "SELECT DISTINCT reading FROM term WHERE word = ? ORDER BY rank DESC, rowid"
    return [kana for database in installed() for kana in database.column(query, word) if kana]


def senses(word: str, reading: str, language: str) -> tuple[WordSense, ...]:
    """Those of the first dictionary that explains the word in this language, as it is read if it can."""
    query = """SELECT reading, glosses, tags FROM term WHERE word = ?1 AND language = ?3
        ORDER BY reading = ?2 DESC, rank DESC, rowid"""
    for database in installed():
        if rows := database.rows(query, word, reading, language):
            own = (row[1:] for row in rows if row[0] == rows[0][0])
            return tuple(WordSense(*(tuple(json.loads(cell)) for cell in row)) for row in own)
    return ()
