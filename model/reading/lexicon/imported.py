"""Word lists that users bring for the thesis's method: Japanese WordNet and the 日本語教育語彙表."""

import csv
import gzip
import io
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from michiyomi.model.disk import data_dir, replacing
from michiyomi.model.disk.read_only import Database
from michiyomi.model.disk.refusals import refuse_newer
from michiyomi.model.errors import MichiyomiError, os_cause
from michiyomi.model.messages import later, tr
from michiyomi.model.progress import report
from michiyomi.model.reading.lexicon.levels import RAREST
from michiyomi.model.text import one_line

WORDNET, GOI = "wordnet", "goi"
FORMAT_VERSION = 1
_LARGEST_BYTES = 500_000_000
_LINES_A_REPORT = 20_000
_SQLITE_MAGIC, _GZIP_MAGIC = b"SQLite format 3", b"\x1f\x8b"
_GOI_WORD, _GOI_LEVEL = "標準的な表記", "語彙の難易度"
_EXPECTED = later("expected wnjpn.db, WordNet's tab file or goi.csv")

Pair = tuple[str, str]
"""A word, and its synset or its level."""


def synonyms(wordnet: Database, word: str) -> list[str]:
    query = """SELECT other.word FROM pair own JOIN pair other ON other.value = own.value
        WHERE own.word = ?1 AND other.word != ?1 ORDER BY own.rowid, other.rowid"""
    return list(dict.fromkeys(wordnet.column(query, word)))


def level(goi: Database, word: str) -> int:
    """As in the thesis, a word that the list lacks has level 7."""
    return min(map(int, goi.column("SELECT value FROM pair WHERE word = ?", word)), default=RAREST)


def _path(kind: str) -> Path:
    return data_dir("lexicon") / f"{kind}.sqlite"


def installed(kind: str) -> Database | None:
    path = _path(kind)
    if not path.exists():
        return None
    database = Database(path, tr("move this file away and import the list again"))
    refuse_newer("word list", path, database.column("PRAGMA user_version")[0], FORMAT_VERSION)
    return database


def size(kind: str) -> int:
    """How many words of this list are installed."""
    database = installed(kind)
    return database.column("SELECT count(DISTINCT word) FROM pair")[0] if database else 0


def _wordnet_database(path: Path) -> list[Pair]:
    query = """SELECT lemma, synset FROM sense JOIN word USING (wordid)
        WHERE word.lang = 'jpn' ORDER BY sense.rowid"""
    return [(str(word), str(synset)) for word, synset in Database(path, tr(_EXPECTED)).rows(query)]


def _wordnet_lines(text: str) -> Iterator[Pair]:
    """The Open Multilingual Wordnet's ``synset, jpn:lemma, word``, or NICT's ``synset, word, source``."""
    for number, line in enumerate(io.StringIO(text)):
        if number % _LINES_A_REPORT == 0:
            report(tr("Reading WordNet"), number)
        synset, *cells = line.rstrip().split("\t")
        if len(cells) == 2 and synset[:8].isdigit() and synset[8:9] == "-":
            if cells[0] in ("jpn:lemma", "lemma"):
                yield cells[1], synset
            elif ":" not in cells[0]:
                yield cells[0], synset


def _goi_rows(text: str, path: Path) -> Iterator[Pair]:
    rows = csv.reader(
        io.StringIO(text, newline=""), delimiter="\t" if "\t" in text.partition("\n")[0] else ","
    )
    try:
        header = [cell.strip() for cell in next(rows)]
        if _GOI_WORD not in header or _GOI_LEVEL not in header:
            cause = tr(
                "the header needs the columns {goi_word} and {goi_level}",
                goi_word=_GOI_WORD,
                goi_level=_GOI_LEVEL,
            )
            raise MichiyomiError(cause, path, 1)
        for row in filter(any, rows):
            cells = dict(zip(header, map(str.strip, row), strict=False))
            word, grade = cells.get(_GOI_WORD, ""), cells.get(_GOI_LEVEL, "")[:1]
            if not word or not grade.isdecimal() or not 1 <= int(grade) < RAREST:
                raise MichiyomiError(tr("expected a word and a level from 1 to 6"), path, rows.line_num)
            yield word, str(int(grade))
    except csv.Error as error:
        raise MichiyomiError(str(error), path, rows.line_num) from error


def _unzipped(path: Path) -> str:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            text = file.read(_LARGEST_BYTES + 1)
    except (OSError, EOFError, zlib.error, UnicodeDecodeError) as error:
        raise MichiyomiError(tr("this is not gzipped UTF-8 text; unpack it first"), path) from error
    if len(text) > _LARGEST_BYTES:
        raise MichiyomiError(tr("this unpacks to more than {most} MB", most=_LARGEST_BYTES // 10**6), path)
    return text


def _read(path: Path) -> tuple[str, Sequence[Pair]]:
    from michiyomi.model.disk.decoding import read_text

    try:
        with path.open("rb") as file:
            magic = file.read(len(_SQLITE_MAGIC))
    except OSError as error:
        raise MichiyomiError(os_cause(error), path) from error
    if magic == _SQLITE_MAGIC:
        return WORDNET, _wordnet_database(path)
    text = _unzipped(path) if magic.startswith(_GZIP_MAGIC) else read_text(path)
    header = text.partition("\n")[0]
    if _GOI_WORD in header or _GOI_LEVEL in header:
        return GOI, list(_goi_rows(text, path))
    return WORDNET, list(_wordnet_lines(text))


def import_list(path: Path) -> tuple[str, int]:
    """Install a list in place of any earlier one of its kind. Returns the kind, and its number of words."""
    kind, pairs = _read(path)
    if not pairs:
        raise MichiyomiError(tr("no words found; {expected}", expected=tr(_EXPECTED)), path)
    installed(kind)  # Refuses a file from a newer version, before it can be replaced.
    with replacing(_path(kind)) as temporary:
        try:
            with closing(sqlite3.connect(temporary)) as connection, connection:
                connection.executescript(
                    f"""PRAGMA journal_mode = OFF; PRAGMA user_version = {FORMAT_VERSION};
                    CREATE TABLE pair (word TEXT, value TEXT);"""
                )
                rows = ((one_line(word), value) for word, value in pairs)
                connection.executemany("INSERT INTO pair VALUES (?, ?)", rows)
                connection.execute("CREATE INDEX by_word ON pair (word)")
                connection.execute("CREATE INDEX by_value ON pair (value)")
        except sqlite3.Error as error:
            raise MichiyomiError(tr("could not be saved: {error}", error=error), _path(kind)) from error
    return kind, size(kind)
