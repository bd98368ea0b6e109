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

_Entry = tuple[Any, "array[int]", int, int]
"""Where a word's details are, the `_joins` of its left context, its right context, and its cost.

A word that the dictionary lacks has its tag in the place of the first.
"""
_Path = tuple[int, int, Any, int, Any]
"""Its cost; its last word's right context, details and end; and the path before that word."""

_PARTS, _PART_BYTES = 10, 1 << 24
_REMEMBERED = 16_384
_LONGEST_CHUNK = 1024
_CHUNK_END = re.compile(r"(?<=[、。,.？?！!])|(?<=\n\n)|(?<=\r\n\r\n)")
_SHORTEST_CHUNK = 500


@cache
def _data(kind: str, part: int) -> mmap.mmap:
    with (Path(janome.__file__).parent / "sysdic" / f"entries_{kind}{part}.py").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _key(head: str) -> int:
    """To find a row by a text, SQLite would read the whole of each long row that it passes."""
    return int.from_bytes(head.encode(errors="replace"), signed=True)


def _build(path: Path) -> None:
    sysdic: Any
    from janome import sysdic

    by_head: dict[str, str] = defaultdict(str)
    for part in range(_PARTS):
        report(tr("Building the word lists"), part, _PARTS)
        words = re.findall(r":\(u'(.+?)',(.+?)\)", str(_data("compact", part), "unicode_escape"))
        for details, (text, numbers) in zip(re.finditer(rb":\(u'", _data("extra", part)), words, strict=True):
            by_head[text[:2]] += f"\n{text}\t{part * _PART_BYTES + details.end()},{numbers}"
    for head in [head for head in by_head if len(head) == 2]:
        by_head[head[0]] = head[1] + by_head[head[0]]
    rows = sorted((_key(head), lines) for head, lines in by_head.items())
    costs = (array("h", column).tobytes() for column in zip(*sysdic.connections, strict=True))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(
            """PRAGMA journal_mode = OFF;
            CREATE TABLE word (head INTEGER PRIMARY KEY, entries TEXT);
            CREATE TABLE context (id INTEGER PRIMARY KEY, costs BLOB);
            CREATE TABLE unknown (rules TEXT);"""
        )
        connection.executemany("INSERT INTO word VALUES (?, ?)", rows)
        connection.executemany("INSERT INTO context VALUES (?, ?)", enumerate(costs))
        rules = json.dumps([*sysdic.chardef.DATA, sysdic.unknowns.DATA])
        connection.execute("INSERT INTO unknown VALUES (?)", (rules,))


@cache
def database() -> Database:
    path = built_once(f"ipadic-4-{janome.__version__}.sqlite", _build)
    return Database(path, tr("delete this file and it is built again"))


@lru_cache(_REMEMBERED)
def _headed(head: str) -> str:
    """A line for each word of this one character, or for each that starts with these two.

    A character's lines come after all the second characters of the words that it starts.
    """
    rows = database().rows("SELECT entries FROM word WHERE head = ?", _key(head))
    return rows[0][0] if rows else ""


@lru_cache(_REMEMBERED)
def _listed(word: str) -> list[_Entry] | None:
    """None if no longer word starts so either. Few of a head's lines are ever met, so no other is parsed."""
    if len(word) == 2 and word[1] not in _headed(word[0]):
        return None
    lines = _headed(word[:2])
    if len(word) > 1 and (f"\n{word}" not in lines or "\t" in word):
        return None
    numbers = (map(int, each.partition("\n")[0].split(",")) for each in lines.split(f"\n{word}\t")[1:])
    return [(where, _joins(left), right, cost) for where, left, right, cost in numbers]


@cache
def _joins(left: int) -> "array[int]":
    """By the right context of a word, what it costs to follow it with one of this left context."""
    return array("h", database().column("SELECT costs FROM context WHERE id = ?", left)[0])


@cache
def _unknown_rules() -> Any:
    return json.loads(database().column("SELECT rules FROM unknown")[0])


@cache
def _ranges() -> list[tuple[str, str, str, list[str]]]:
    ranges = _unknown_rules()[1]
    return [(each["from"], each["to"], each["cate"], each.get("compat_cates", [])) for each in ranges]


@lru_cache(_REMEMBERED)
def _kinds(character: str) -> tuple[list[str], set[str]]:
    """The kinds of unknown word that a character may start, and those that it may carry on."""
    kinds = {kind: others for low, high, kind, others in _ranges() if low <= character <= high}
    kinds = kinds or {"DEFAULT": []}
    return list(kinds), set(kinds).union(*kinds.values())


@cache
def _unlisted(kind: str) -> list[_Entry]:
    return [(tag, _joins(left), right, cost) for left, right, cost, tag in _unknown_rules()[2][kind]]


def _candidates(text: str, at: int) -> list[tuple[int, list[_Entry]]]:
    """Where each word that may start at `at` ends, with its entries."""
    found = []
    for end in range(at + 1, len(text) + 1):
        if (entries := _listed(text[at:end])) is None:
            break
        if entries:
            found.append((end, entries))
    is_known = bool(found)
    for kind in _kinds(text[at])[0]:
        rule = _unknown_rules()[0][kind]
        if rule["INVOKE"] or not is_known:
            end = at + 1
            last = len(text) if rule["GROUP"] else min(end + rule["LENGTH"], len(text))
            while end < last and kind in _kinds(text[end])[1]:
                end += 1
            found.append((end, _unlisted(kind)))
    return found


def _extend(paths: list[_Path], entries: list[_Entry], end: int, onward: list[_Path]) -> None:
    """Add each entry to the path that it is cheapest after. Of two listed words, the first wins a tie."""
    for where, joins, right, own_cost in entries:
        least, best = 1 << 29, paths[0]
        for path in paths:
            if (cost := path[0] + joins[path[1]]) <= least and (
                cost < least or (type(path[2]) is type(best[2]) is int and path[2] < best[2])
            ):
                least, best = cost, path
        onward.append((least + own_cost, right, where, end, best))


def _cheapest(text: str) -> list[tuple[Any, str]]:
    """The details and the text of each word of `text`, or of its first chunk if it is long."""
    ending: dict[int, list[_Path]] = defaultdict(list, {0: [(0, 0, "", 0, None)]})
    at = 0
    while at < len(text) and not (at >= _SHORTEST_CHUNK and _CHUNK_END.match(text, at)):
        paths = ending.pop(at)
        for end, entries in _candidates(text, at):
            _extend(paths, entries, end, ending[end])
        at = min(ending)
    closed: list[_Path] = []
    _extend(ending[at], [("", _joins(0), 0, 0)], at, closed)
    path, found = closed[0][4], []
    while before := path[4]:
        found.append((path[2], text[before[3] : path[3]]))
        path = before
    return found[::-1]


@lru_cache(_REMEMBERED)
def _details(where: int) -> list[str]:
    data, start = _data("extra", where // _PART_BYTES), where % _PART_BYTES
    return data[start : data.find(b"')", start)].decode("unicode_escape").split("',u'")[:5]


def words(text: str) -> Iterator[tuple[str, ...]]:
    """Each word's text, tag, conjugation, form, lemma and reading."""
    text, at = text.strip(), 0
    while at < len(text):
        for where, word in _cheapest(text[at : at + _LONGEST_CHUNK]):
            yield (word, *_details(where)) if isinstance(where, int) else (word, where, "*", "*", word, "*")
            at += len(word)
