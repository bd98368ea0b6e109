"""Import a Yomitan dictionary, or EDRDG's JMdict file, into the form that `dictionaries` reads."""

import gzip
import hashlib
import json
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, Any, NamedTuple

from michiyomi.model.disk import replacing
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.reading.lexicon import dictionaries
from michiyomi.model.text import one_line
from michiyomi.model.text.normalise import is_japanese
from michiyomi.model.text.tokens import hiragana

_ZIP_MAGIC, _GZIP_MAGIC = b"PK\x03\x04", b"\x1f\x8b"
_LARGEST_BYTES = 4_000_000_000
_LARGEST_BANK_BYTES = 300_000_000
_HEAD_BYTES = 100_000
_LONGEST_GLOSS = 200
_TERMS_A_REPORT = 5000
_TERM_BANK = re.compile(r"term_bank_\d+\.json")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_BLOCKS = ("div", "li", "br", "tr", "summary")


class _Term(NamedTuple):
    word: str
    reading: str
    rank: float
    glosses: list[str]
    tags: list[str]


def _unpacked(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        is_packed = file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
    return gzip.open(path) if is_packed else path.open("rb")  # type: ignore[return-value]


def is_dictionary(path: Path) -> bool:
    try:
        with _unpacked(path) as file:
            head = file.read(_HEAD_BYTES)
    except (OSError, EOFError, zlib.error):
        return False
    return head.startswith(_ZIP_MAGIC) or b"<!DOCTYPE JMdict" in head or b"<JMdict" in head


def _text(content: Any) -> str:
    """Yomitan's structured content as plain lines."""
    if isinstance(content, list):
        return "".join(map(_text, content))
    if not isinstance(content, dict):
        return content if isinstance(content, str) else ""
    inner = "" if content.get("tag") in ("rt", "rp") else _text(content.get("content", content.get("text")))
    return f"\n{inner}\n" if content.get("tag") in _BLOCKS else inner


def _glossaries(content: Any) -> Iterator[Any]:
    """The parts that are marked as the meaning itself, where examples and notes stand beside it."""
    if isinstance(content, list):
        for part in content:
            yield from _glossaries(part)
    elif isinstance(content, dict):
        if content.get("data", {}).get("content") == "glossary":
            yield content
        else:
            yield from _glossaries(content.get("content"))


def _yomitan_senses(word: str, definitions: list[Any]) -> Iterator[list[str]]:
    # A definition that is a list names the word's uninflected form, and explains nothing.
    whole = [[each, "\n"] for each in definitions if not isinstance(each, list)]
    for sense in list(_glossaries(whole)) or [whole]:
        lines = [text for text in map(str.strip, _text(sense).splitlines()) if text]
        # A Japanese dictionary opens with the headword, as in ねこ【猫】.
        yield lines[len(lines) > 1 and ("【" in lines[0] or lines[0] == word) :]


def _yomitan_terms(archive: zipfile.ZipFile, folder: str, path: Path) -> Iterator[_Term]:
    banks = [each for each in archive.infolist() if _TERM_BANK.fullmatch(each.filename.removeprefix(folder))]
    sizes = [bank.file_size for bank in banks]
    if sum(sizes) > _LARGEST_BYTES or max(sizes, default=0) > _LARGEST_BANK_BYTES:
        raise MichiyomiError(tr("this unpacks to more than a dictionary may: 4 GB, and 300 MB a file"), path)
    for bank in banks:
        for word, reading, tags, _, rank, *rest in json.loads(archive.read(bank)):
            # The first version of the format has its definitions last, and not in a list.
            definitions = rest[0] if isinstance(rest[0], list) else rest
            if "forms" not in (tags or "").split():
                for glosses in _yomitan_senses(word, definitions):
                    yield _Term(word, reading or word, float(rank), glosses, [])


def _jmdict_terms(file: IO[bytes]) -> Iterator[_Term]:
    from lxml import etree

    for _, entry in etree.iterparse(file, tag="entry", resolve_entities="internal", no_network=True):
        spellings = [(each.findtext("keb"), each.find("ke_pri") is not None) for each in entry.iter("k_ele")]
        for element in entry.iter("r_ele"):
            kana, only = element.findtext("reb"), [each.text for each in element.iter("re_restr")]
            fitting = [pair for pair in spellings if not only or pair[0] in only]
            for word, is_common in (*fitting, (kana, not spellings)):
                rank = is_common + (element.find("re_pri") is not None)
                for sense in entry.iter("sense"):
                    kept_for = [each.text for each in sense.iter("stagk", "stagr")]
                    if not kept_for or word in kept_for or kana in kept_for:
                        glosses = [
                            each.text or ""
                            for each in sense.iter("gloss")
                            if each.get(_LANGUAGE, "eng") == "eng"
                        ]
                        yield _Term(
                            word, kana, rank, glosses, [each.text or "" for each in sense.iter("pos")]
                        )
        entry.clear()


def _rows(terms: Iterator[_Term]) -> Iterator[tuple[object, ...]]:
    for done, term in enumerate(terms):
        if done % _TERMS_A_REPORT == 0:
            report(tr("Reading the dictionary"), done)
        if glosses := [text for gloss in term.glosses if (text := one_line(gloss)[:_LONGEST_GLOSS])]:
            cells = (
                json.dumps(each, ensure_ascii=False) for each in (glosses, list(map(one_line, term.tags)))
            )
            language = "ja" if is_japanese(glosses[0]) else "en"
            yield one_line(term.word), hiragana(one_line(term.reading)), term.rank, language, *cells


def _install(title: str, terms: Iterator[_Term], source: Path) -> tuple[str, int]:
    # A later edition of a dictionary has another date in its title, and takes the earlier one's place.
    name = hashlib.sha256(re.sub(r"\d{4}[-./]\d\d[-./]\d\d", "", title).encode()).hexdigest()[:16]
    dictionaries.installed()  # Refuses a file from a newer version, before it can be replaced.
    dictionaries.folder().mkdir(parents=True, exist_ok=True)
    with (
        replacing(dictionaries.folder() / f"{name}.sqlite") as temporary,
        closing(sqlite3.connect(temporary)) as connection,
        connection,
    ):
        connection.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA user_version = {dictionaries.FORMAT_VERSION};
            CREATE TABLE about (title TEXT, size INTEGER);
            CREATE TABLE term (word TEXT, reading TEXT, rank REAL, language TEXT, glosses TEXT, tags TEXT);"""
        )
        connection.executemany("INSERT INTO term VALUES (?, ?, ?, ?, ?, ?)", _rows(terms))
        connection.execute("CREATE INDEX by_word ON term (word)")
        [(size,)] = connection.execute("SELECT count(DISTINCT word) FROM term")
        if not size:
            raise MichiyomiError(tr("this dictionary has no meanings of words"), source)
        connection.execute("INSERT INTO about VALUES (?, ?)", (title, size))
    dictionaries.forget_opened()
    return title, size


def import_dictionary(path: Path) -> tuple[str, int]:
    """Returns its title and its number of words. A damaged file changes nothing."""
    damage = (OSError, EOFError, zlib.error, zipfile.BadZipFile, SyntaxError, RuntimeError)
    try:
        if not zipfile.is_zipfile(path):
            with _unpacked(path) as file:
                return _install("JMdict", _jmdict_terms(file), path)
        with zipfile.ZipFile(path) as archive:
            indexes = [
                each for each in archive.infolist() if each.filename.rpartition("/")[2] == "index.json"
            ]
            if not indexes or indexes[0].file_size > _LARGEST_BANK_BYTES:
                raise MichiyomiError(tr("this is no Yomitan dictionary: it has no index.json"), path)
            title = one_line(json.loads(archive.read(indexes[0]))["title"])
            return _install(
                title, _yomitan_terms(archive, indexes[0].filename.removesuffix("index.json"), path), path
            )
    except (*damage, ValueError, LookupError, TypeError, AttributeError) as error:
        raise MichiyomiError(
            tr("this dictionary is damaged: {cause}", cause=one_line(str(error))), path
        ) from error
    except sqlite3.Error as error:
        raise MichiyomiError(tr("could not be saved: {cause}", cause=error), dictionaries.folder()) from error
