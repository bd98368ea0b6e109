"""janome's tokenizer, with its dictionary indexed once into a file that opens at once.

janome alone unpacks its index at every start and walks it a byte at a time, which is half of its time.
The tokens are the same. This reads janome's data files, so pyproject.toml caps it.
"""

import json
import mmap
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from janome import sysdic
from janome.dic import UnknownsDictionary
from janome.tokenizer import Tokenizer
from janome.version import JANOME_VERSION

from michiyomi.model.disk import built_once
from michiyomi.model.disk.read_only import Database
from michiyomi.model.messages import tr
from michiyomi.model.progress import report

Entry = tuple[int, str, int, int, int]
"""Where a word's details are, its text, its left and right contexts, and its cost."""

_PARTS, _PART_BYTES = 10, 1 << 24
_REMEMBERED = 16_384
_CONNECTIONS: list[list[int]] = sysdic.connections  # type: ignore[attr-defined]


@cache
def _data(kind: str, part: int) -> mmap.mmap:
    with Path(sysdic.__file__).with_name(f"entries_{kind}{part}.py").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _build(path: Path) -> None:
    by_head: dict[str, str] = defaultdict(str)
    for part in range(_PARTS):
        report(tr("Building the word lists"), part, _PARTS)
        words = re.findall(r":\(u'(.+?)',(.+?)\)", str(_data("compact", part), "unicode_escape"))
        for details, (text, numbers) in zip(re.finditer(rb":\(u'", _data("extra", part)), words, strict=True):
            by_head[text[:2]] += f',[{part * _PART_BYTES + details.end()},"{text}",{numbers}]'
    rows = ((head, f"[{by_head[head][1:]}]") for head in sorted(by_head))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("CREATE TABLE word (head TEXT PRIMARY KEY, entries TEXT) WITHOUT ROWID")
        connection.executemany("INSERT INTO word VALUES (?, ?)", rows)


@cache
def _database() -> Database:
    path = built_once(f"ipadic-1-{JANOME_VERSION}.sqlite", _build)
    return Database(path, tr("delete this file and it is built again"))


@lru_cache(_REMEMBERED)
def _headed(head: str) -> list[Entry]:
    """The words of this one character, or all that start with these two."""
    rows = _database().rows("SELECT entries FROM word WHERE head = ?", head)
    return json.loads(rows[0][0]) if rows else []


class _Dictionary(UnknownsDictionary):
    def __init__(self) -> None:
        self.char_categories, self.char_ranges = sysdic.chardef.DATA
        self.unknowns = sysdic.unknowns.DATA

    def lookup(self, encoded: bytes, _matcher: None) -> list[Entry]:
        text = encoded.decode()
        longer = [each for each in _headed(text[:2]) if text.startswith(each[1])] if text[1:] else []
        return _headed(text[0]) + longer

    @staticmethod
    @lru_cache(_REMEMBERED)
    def lookup_extra(where: int) -> list[str]:
        data, start = _data("extra", where // _PART_BYTES), where % _PART_BYTES
        return data[start : data.find(b"')", start)].decode("unicode_escape").split("',u'")

    @staticmethod
    def get_trans_cost(right: int, left: int) -> int:
        return _CONNECTIONS[right][left]


class IndexedTokenizer(Tokenizer):
    sys_dic: Any
    matcher: Any

    def __init__(self) -> None:
        _database()
        self.sys_dic = _Dictionary()
        self.user_dic = self.matcher = None
        self.wakati, self.max_unknown_length = False, self.MAX_CHUNK_SIZE

    def words(self, text: str) -> Iterator[tuple[str, ...]]:
        """Each word's text, tag, conjugation, form, lemma and reading. A token is slow to name them."""
        token: Any
        for token in self.tokenize(text):
            node = token.node
            if token.extra:
                yield node.surface, *token.extra[:5]
            else:
                yield node.surface, node.part_of_speech, "*", "*", node.base_form, "*"
