"""``library:NAME``: the articles that a user has saved. `store.library` writes them."""

import json
import os
import sqlite3
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from michiyomi.model.disk import data_dir
from michiyomi.model.disk.refusals import damaged
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources.library import index
from michiyomi.model.sources.library.file import transaction
from michiyomi.model.text import Document
from michiyomi.model.text.stored import from_record

_LARGEST_INTEGER = 2**63 - 1
_COLUMNS = "id, title, source, language, characters, level, queue_place IS NOT NULL, saved, url"


@dataclass(frozen=True)
class SavedArticle:
    id: int
    title: str
    source: str
    """Where it came from; ``library:ID`` if that cannot be opened again."""
    language: str
    characters: int
    level: float
    """An estimate, from 1 to 7."""
    queued: bool
    saved: int
    """In seconds since 1970."""
    url: str


def select(database: sqlite3.Connection, clauses: str, values: Any) -> list[SavedArticle]:
    rows = database.execute(f"SELECT {_COLUMNS} FROM entries {clauses}", values)
    return [
        SavedArticle(id, title, source or f"library:{id}", language, length, level, bool(queued), saved, url)
        for id, title, source, language, length, level, queued, saved, url in rows
    ]


def storable(text: str) -> str:
    """A file name that is not UTF-8 has surrogates in it, which SQLite refuses."""
    return text.encode(errors="backslashreplace").decode()


def _filter(query: str, queued: bool) -> tuple[str, str, dict[str, str]]:
    """The WHERE and ORDER BY clauses, and their values."""
    where, order = ("queue_place IS NOT NULL", "queue_place") if queued else ("1", "id DESC")
    if not (words := index.terms(query)):
        return where, order, {}
    values = {f"word{n}": word for n, word in enumerate(words)}
    in_title = " AND ".join(f"instr(folded_title, :{name})" for name in values)
    where += f" AND (({in_title}) OR id IN (SELECT rowid FROM words WHERE words MATCH :match))"
    if not queued:
        order = f"CASE WHEN {in_title} THEN length(title) END NULLS LAST, {order}"
    return where, order, values | {"match": index.match_expression(words)}


class SavedArticles:
    """Finds and opens articles. It holds nothing open, so it is cheap to make and safe to share."""

    def __init__(self, user: str | None = None) -> None:
        self.user = user
        self.path = library_path(user)

    def _select(self, clauses: str, values: Any) -> list[SavedArticle]:
        with transaction(self.path) as database:
            return select(database, clauses, values)

    def entries(
        self, query: str = "", queued: bool = False, offset: int = 0, limit: int = 50
    ) -> list[SavedArticle]:
        """A page of the articles that hold every word of `query`: titles first, then the newest."""
        where, order, values = _filter(query, queued)
        page = {"limit": min(limit, _LARGEST_INTEGER), "offset": min(offset, _LARGEST_INTEGER)}
        return self._select(f"WHERE {where} ORDER BY {order} LIMIT :limit OFFSET :offset", values | page)

    def count(self, query: str = "", queued: bool = False) -> int:
        where, _, values = _filter(query, queued)
        with transaction(self.path) as database:
            return int(database.execute(f"SELECT count(*) FROM entries WHERE {where}", values).fetchone()[0])

    def numbered(self, ids: Sequence[int]) -> list[SavedArticle]:
        """In the order of `ids`, less any that have been removed."""
        found = self._select("WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(ids),))
        by_id = {entry.id: entry for entry in found}
        return [by_id[id] for id in ids if id in by_id]

    def find(self, source: str) -> SavedArticle | None:
        number = source.removeprefix("library:") if source.startswith("library:") else None
        found = self._select("WHERE identity = ? OR id = ?", (storable(source), number and storable(number)))
        return found[0] if found else None

    def _called(self, name: str) -> list[SavedArticle]:
        if entry := self.find(name) or self.find(f"library:{name}") or self.find(os.path.abspath(name)):
            return [entry]
        title = " ".join(index.terms(name.removeprefix("wiki:")))
        return self._select("WHERE folded_title = ?", (title,))

    def named(self, name: str) -> SavedArticle:
        """The one article that a user means by a number, a source or a title."""
        found = self._called(name)
        if len(found) > 1:
            from michiyomi.model.sources.choices import Choice, Disambiguation

            raise Disambiguation(name, tuple(Choice(e.title, f"library:{e.id}", e.source) for e in found))
        if not found:
            raise MichiyomiError(
                tr("the library has no article called {name}; `library list` shows what it has", name=name)
            )
        return found[0]

    def _stored(self, database: sqlite3.Connection, number: int) -> Document | None:
        row = database.execute("SELECT record FROM texts WHERE id = ?", (number,)).fetchone()
        try:
            return from_record(json.loads(zlib.decompress(row[0]))) if row else None
        except (zlib.error, ValueError, LookupError, TypeError) as error:
            raise damaged("library", self.path, f"article {number} cannot be read") from error

    def open(self, entry: SavedArticle) -> Document:
        with transaction(self.path) as database:
            document = self._stored(database, entry.id)
        if not document:
            raise MichiyomiError(tr("{title} is no longer in the library", title=entry.title))
        return replace(document, provenance=replace(document.provenance, source=entry.source))


def library_path(user: str | None) -> Path:
    return data_dir("libraries") / f"{user_name(user)}.sqlite"
