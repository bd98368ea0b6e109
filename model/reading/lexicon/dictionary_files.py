"""Import a Yomitan dictionary, or EDRDG's JMdict file, into the form that `dictionaries` reads."""

import gzip
import hashlib
import json
import re
import sqlite3
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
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
_REMEMBERED_CELLS = 1024
_TERM_BANK = re.compile(r"term_bank_\d+\.json")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_BLOCKS = ("div", "li", "br", "tr", "summary")
# Jitendex's marks for what stands beside a meaning, or in place of one.
_ASIDE = re.compile("redirect|example|attribution|extra-info|forms|xref|part-of-speech")
# A list of spellings is no meaning, and nor is JMnedict's "Mori" for 森.
_NO_MEANINGS = frozenset(
    ["forms", "surname", "given", "masc", "fem", "place", "person", "unclass", "station"]
)
# The codes that bear on which sense is shown, in JMdict's words.
_TAGS = {
    "n": "noun (common)",
    "pn": "pronoun",
    "vs": "verb suru",
    "vt": "transitive verb",
    "vi": "intransitive verb",
    "adj-na": "adjectival nouns",
    "adv": "adverb",
    "conj": "conjunction",
    "ctr": "counter",
    **dict.fromkeys(("suf", "n-suf"), "suffix"),
    **dict.fromkeys(("pref", "n-pref"), "prefix"),
    **dict.fromkeys(("sl", "net-sl", "col", "vulg", "derog", "joc"), "slang"),
    **dict.fromkeys(("rare", "obs", "obsc"), "rare"),
}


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
    if content.get("tag") in ("rt", "rp") or _ASIDE.match(content.get("data", {}).get("content", "")):
        return ""
    inner = _text(content.get("content", content.get("text")))
    return f"\n{inner}\n" if content.get("tag") in _BLOCKS else inner


def _glossaries(content: Any, codes: list[str]) -> Iterator[tuple[Any, list[str]]]:
    """The parts that are marked as the meaning itself, each with the codes of the labels that govern it."""
    parts = content if isinstance(content, list) else [content]
    for part in parts:
        if isinstance(part, list):
            yield from _glossaries(part, codes)
        elif isinstance(part, dict):
            data = part.get("data", {})
            if "code" in data:
                codes = [*codes, data["code"]]
            elif data.get("content") == "glossary":
                yield part, codes
            elif not _ASIDE.match(data.get("content", "")):
                yield from _glossaries(part.get("content"), codes)


def _yomitan_senses(
    word: str, definitions: list[Any], codes: list[str]
) -> Iterator[tuple[list[str], list[str]]]:
    # A definition that is a list names the word's uninflected form, and explains nothing.
    whole = [[each, "\n"] for each in definitions if not isinstance(each, list)]
    for sense, labels in list(_glossaries(whole, codes)) or [(whole, codes)]:
        lines = [text for text in map(str.strip, _text(sense).splitlines()) if text]
        # A Japanese dictionary opens with the headword, as in ねこ【猫】.
        glosses = lines[len(lines) > 1 and ("【" in lines[0] or lines[0] == word) :]
        yield glosses, [_TAGS[code] for code in labels if code in _TAGS]


def _yomitan_terms(archive: zipfile.ZipFile, folder: str, path: Path) -> Iterator[_Term]:
    banks = [each for each in archive.infolist() if _TERM_BANK.fullmatch(each.filename.removeprefix(folder))]
    sizes = [bank.file_size for bank in banks]
    if sum(sizes) > _LARGEST_BYTES or max(sizes, default=0) > _LARGEST_BANK_BYTES:
        raise MichiyomiError(tr("this unpacks to more than a dictionary may: 4 GB, and 300 MB a file"), path)
    for bank in banks:
        for word, reading, tags, _, rank, *rest in json.loads(archive.read(bank)):
            # The first version of the format has its definitions last, and not in a list.
            definitions = rest[0] if isinstance(rest[0], list) else rest
            if _NO_MEANINGS.isdisjoint(codes := (tags or "").split()):
                for sense in _yomitan_senses(word, definitions, codes):
                    yield _Term(word, reading or word, float(rank), *sense)


def _jmdict_senses(entry: Any) -> Iterator[tuple[set[str], list[str], list[str]]]:
    """The spellings and readings that each sense is kept for, its English glosses, and its tags."""
    parts_of_speech: list[str] = []
    for sense in entry.iter("sense"):
        found: dict[str, list[str]] = defaultdict(list)
        for each in sense:
            if each.get(_LANGUAGE, "eng") == "eng":
                found[each.tag].append(each.text or "")
        # A sense that names no part of speech has that of the one before.
        parts_of_speech = found["pos"] or parts_of_speech
        yield {*found["stagk"], *found["stagr"]}, found["gloss"], parts_of_speech + found["misc"]


def _jmdict_terms(file: IO[bytes]) -> Iterator[_Term]:
    from lxml import etree

    for _, entry in etree.iterparse(file, tag="entry", resolve_entities="internal", no_network=True):
        spellings = [(each.findtext("keb"), each.find("ke_pri") is not None) for each in entry.iter("k_ele")]
        senses = list(_jmdict_senses(entry))
        for element in entry.iter("r_ele"):
            kana, only = element.findtext("reb"), [each.text for each in element.iter("re_restr")]
            # Some kana are only another way to write the word, or a slip that people search for.
            is_reading = element.find("re_nokanji") is None and not any(
                "search-only" in (note.text or "") for note in element.iter("re_inf")
            )
            fitting = [pair for pair in spellings if is_reading and (not only or pair[0] in only)]
            for word, is_common in (*fitting, (kana, not spellings)):
                rank = is_common + (element.find("re_pri") is not None)
                for kept_for, glosses, tags in senses:
                    if not kept_for or word in kept_for or kana in kept_for:
                        yield _Term(word, kana, rank, glosses, tags)
        entry.clear()
        while entry.getprevious() is not None:
            del entry.getparent()[0]


@lru_cache(_REMEMBERED_CELLS)
def _cell(texts: tuple[str, ...]) -> str:
    """Tags recur all through a dictionary, and glosses for each spelling of a word."""
    kept = [text for each in texts if (text := one_line(each)[:_LONGEST_GLOSS])]
    return json.dumps(kept, ensure_ascii=False) if kept else ""


def _rows(terms: Iterator[_Term]) -> Iterator[tuple[object, ...]]:
    for done, term in enumerate(terms):
        if done % _TERMS_A_REPORT == 0:
            report(tr("Reading the dictionary"), done)
        if glosses := _cell(tuple(term.glosses)):
            language = "en" if glosses.isascii() or not is_japanese(json.loads(glosses)[0]) else "ja"
            cells = glosses, _cell(tuple(term.tags)) or "[]"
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
