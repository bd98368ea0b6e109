"""janome's dictionary, indexed once into a file that opens at once, and the cheapest path through its words.

The tokens are janome's own. janome unpacks its index and two million costs at every start, and makes an
object of each word that might be there, which takes three times as long. This reads its data files, so
pyproject.toml caps it.
"""

import json
import mmap
import re
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import janome

from michiyomi.model.disk import built_once
from michiyomi.model.disk.read_only import Database
from michiyomi.model.messages import tr
from michiyomi.model.progress import report

Entry = tuple[Any, str, int, int, int]
"""Where a word's details are, its text, its left and right contexts, and its cost.

A word that the dictionary lacks has its tag in the place of the first.
"""
_Path = tuple[int, int, Entry, Any]
"""Its cost, the right context of its last word, that word, and the path before it."""

_PARTS, _PART_BYTES = 10, 1 << 24
_REMEMBERED = 16_384
_LONGEST_CHUNK = 1024
_CHUNK_END = re.compile(r"(?<=[、。,.？?！!])|(?<=\n\n)|(?<=\r\n\r\n)")
_SHORTEST_CHUNK = 500
_EDGE: Entry = ("", "", 0, 0, 0)


@cache
def _data(kind: str, part: int) -> mmap.mmap:
    with (Path(janome.__file__).parent / "sysdic" / f"entries_{kind}{part}.py").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _build(path: Path) -> None:
    sysdic: Any
    from janome import sysdic

    by_head: dict[str, str] = defaultdict(str)
    for part in range(_PARTS):
        report(tr("Building the word lists"), part, _PARTS)
        words = re.findall(r":\(u'(.+?)',(.+?)\)", str(_data("compact", part), "unicode_escape"))
        for details, (text, numbers) in zip(re.finditer(rb":\(u'", _data("extra", part)), words, strict=True):
            by_head[text[:2]] += f',[{part * _PART_BYTES + details.end()},"{text}",{numbers}]'
    rows = ((head, f"[{by_head[head][1:]}]") for head in sorted(by_head))
    costs = (array("h", column).tobytes() for column in zip(*sysdic.connections, strict=True))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(
            """PRAGMA journal_mode = OFF;
            CREATE TABLE word (head TEXT PRIMARY KEY, entries TEXT) WITHOUT ROWID;
            CREATE TABLE context (id INTEGER PRIMARY KEY, costs BLOB);
            CREATE TABLE unknown (rules TEXT);"""
        )
        connection.executemany("INSERT INTO word VALUES (?, ?)", rows)
        connection.executemany("INSERT INTO context VALUES (?, ?)", enumerate(costs))
        rules = json.dumps([*sysdic.chardef.DATA, sysdic.unknowns.DATA])
        connection.execute("INSERT INTO unknown VALUES (?)", (rules,))


@cache
def database() -> Database:
    path = built_once(f"ipadic-2-{janome.__version__}.sqlite", _build)
    return Database(path, tr("delete this file and it is built again"))


@lru_cache(_REMEMBERED)
def _headed(head: str) -> list[Entry]:
    """The words of this one character, or all that start with these two."""
    rows = database().rows("SELECT entries FROM word WHERE head = ?", head)
    return json.loads(rows[0][0]) if rows else []


@cache
def _joins(left: int) -> "array[int]":
    """By the right context of a word, what it costs to follow it with one of this left context."""
    return array("h", database().column("SELECT costs FROM context WHERE id = ?", left)[0])


@cache
def _unknown_rules() -> Any:
    return json.loads(database().column("SELECT rules FROM unknown")[0])


@lru_cache(_REMEMBERED)
def _kinds(character: str) -> tuple[list[str], set[str]]:
    """The kinds of unknown word that a character may start, and those that it may carry on."""
    ranges = (each for each in _unknown_rules()[1] if each["from"] <= character <= each["to"])
    kinds = {each["cate"]: each.get("compat_cates", []) for each in ranges} or {"DEFAULT": []}
    return list(kinds), set(kinds).union(*kinds.values())


def _entries(text: str, at: int) -> list[Entry]:
    """The words that may start at `at`."""
    found = [*_headed(text[at])]
    if at + 1 < len(text):
        found += [each for each in _headed(text[at : at + 2]) if text.startswith(each[1], at)]
    (rules, _, unknowns), is_known = _unknown_rules(), bool(found)
    for kind in _kinds(text[at])[0]:
        if rules[kind]["INVOKE"] or not is_known:
            end = at + 1
            last = len(text) if rules[kind]["GROUP"] else min(end + rules[kind]["LENGTH"], len(text))
            while end < last and kind in _kinds(text[end])[1]:
                end += 1
            found += [(tag, text[at:end], left, right, cost) for left, right, cost, tag in unknowns[kind]]
    return found


def _extended(paths: list[_Path], entry: Entry) -> _Path:
    """The cheapest of `paths` once `entry` is added. Of two listed words, the first wins a tie."""
    joins, least, best = _joins(entry[2]), 1 << 29, paths[0]
    for path in paths:
        if (cost := path[0] + joins[path[1]]) <= least and (
            cost < least or (type(path[2][0]) is type(best[2][0]) is int and path[2][0] < best[2][0])
        ):
            least, best = cost, path
    return least + entry[4], entry[3], entry, best


def _cheapest(text: str) -> list[Entry]:
    """The words of `text`, or of its first chunk if it is long."""
    ending: dict[int, list[_Path]] = defaultdict(list, {0: [(0, 0, _EDGE, None)]})
    at = 0
    while at < len(text) and not (at >= _SHORTEST_CHUNK and _CHUNK_END.match(text, at)):
        paths = ending.pop(at)
        for entry in _entries(text, at):
            ending[at + len(entry[1])].append(_extended(paths, entry))
        at = min(ending)
    path, found = _extended(ending[at], _EDGE)[3], []
    while path[3]:
        found.append(path[2])
        path = path[3]
    return found[::-1]


@lru_cache(_REMEMBERED)
def _details(where: int) -> list[str]:
    data, start = _data("extra", where // _PART_BYTES), where % _PART_BYTES
    return data[start : data.find(b"')", start)].decode("unicode_escape").split("',u'")[:5]


def words(text: str) -> Iterator[tuple[str, ...]]:
    """Each word's text, tag, conjugation, form, lemma and reading."""
    text, at = text.strip(), 0
    while at < len(text):
        for where, word, *_ in _cheapest(text[at : at + _LONGEST_CHUNK]):
            yield (word, *_details(where)) if isinstance(where, int) else (word, where, "*", "*", word, "*")
            at += len(word)
