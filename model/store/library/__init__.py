"""Save, queue and remove the articles of one user's library."""

import hashlib
import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from michiyomi.model import sources
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.parallel import each_lazily
from michiyomi.model.progress import report
from michiyomi.model.reading.known_share import word_codes
from michiyomi.model.sources.library import SavedArticle, SavedArticles, index, select, storable
from michiyomi.model.sources.library.file import transaction
from michiyomi.model.store.library.level import HARDEST, estimate_level
from michiyomi.model.text import Document
from michiyomi.model.text.stored import to_record

__all__ = ["Imported", "Library", "SavedArticle"]

# Readers wait while a batch is written, and a cancelled import keeps the batches before it.
_BATCH = 100
_ENQUEUE = """UPDATE entries SET queue_place = (SELECT coalesce(max(queue_place), 0) + 1 FROM entries)
    WHERE id = ? AND queue_place IS NULL"""
_UPSERT = """INSERT INTO entries
    (identity, title, folded_title, source, language, characters, level, saved, url)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (identity) DO UPDATE SET (title, folded_title, language, characters, level, url) = (
        excluded.title, excluded.folded_title, excluded.language, excluded.characters, excluded.level,
        excluded.url
    )"""


@dataclass(frozen=True)
class Imported:
    saved: int
    failures: tuple[str, ...] = ()


class _Digest(NamedTuple):
    """All that is slow to work out of an article, and needs no database."""

    level: float
    record: bytes
    indexed: str
    codes: bytes


def _digest(document: Document) -> _Digest:
    level = estimate_level(document.original) if document.language == "ja" else HARDEST
    record = json.dumps(to_record(document), ensure_ascii=False).encode(errors="surrogatepass")
    return _Digest(level, zlib.compress(record, 1), index.indexed_text(document), word_codes(document))


def _digested(batches: Iterable[Sequence[Document]]) -> Iterator[Iterable[tuple[Document, _Digest]]]:
    """In order, and on every core once a batch is full."""
    sent: dict[int, Sequence[Document]] = {}
    done: dict[int, list[_Digest]] = {}
    jobs = ((number, sent.setdefault(number, batch)) for number, batch in enumerate(batches))
    for number, digests in each_lazily(
        lambda job: (job[0], list(map(_digest, job[1]))), jobs, lambda result: len(result[1]) >= _BATCH
    ):
        done[number] = digests
        while sent and (first := min(sent)) in done:
            yield zip(sent.pop(first), done.pop(first), strict=True)


class Library(SavedArticles):
    def _drop_text(self, database: sqlite3.Connection, number: int) -> None:
        if old := self._stored(database, number):
            # An index without content has to be told which words to forget.
            forget = "INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)"
            database.execute(forget, (number, index.indexed_text(old)))
            database.execute("DELETE FROM texts WHERE id = ?", (number,))
        database.execute("DELETE FROM word_codes WHERE id = ?", (number,))

    def _write(
        self, database: sqlite3.Connection, document: Document, digest: _Digest, queue: bool
    ) -> SavedArticle:
        title, source = document.title, storable(document.provenance.source)
        if source.startswith("library:"):
            source = ""
        content = f"{title}\n{document.original}".encode(errors="replace")
        identity = source or hashlib.sha256(content).hexdigest()
        facts = document.language, len(document.original), digest.level, int(time.time())
        url = storable(document.provenance.url)
        database.execute(_UPSERT, (identity, title, index.fold(title), source, *facts, url))
        [entry] = select(database, "WHERE identity = ?", (identity,))
        self._drop_text(database, entry.id)
        database.execute("INSERT INTO texts VALUES (?, ?)", (entry.id, digest.record))
        database.execute("INSERT INTO words (rowid, text) VALUES (?, ?)", (entry.id, digest.indexed))
        database.execute("INSERT INTO word_codes VALUES (?, ?)", (entry.id, digest.codes))
        if queue:
            database.execute(_ENQUEUE, (entry.id,))
        return replace(entry, queued=entry.queued or queue)

    def save(self, document: Document, queue: bool = False) -> SavedArticle:
        """Saving an article again renews its text, and keeps its number and its place in the queue."""
        return self.save_all([document], queue)[0]

    def _saved(self, batches: Iterable[Sequence[Document]], queue: bool) -> Iterator[list[SavedArticle]]:
        for batch in _digested(filter(None, batches)):
            with transaction(self.path, writing=True) as database:
                saved = [self._write(database, *pair, queue) for pair in batch]
            yield saved

    def save_all(self, documents: Sequence[Document], queue: bool = False) -> list[SavedArticle]:
        saved: list[SavedArticle] = []
        batches = (documents[start : start + _BATCH] for start in range(0, len(documents), _BATCH))
        for batch in self._saved(batches, queue):
            saved += batch
            if len(saved) < len(documents):
                report(tr("Saving articles"), len(saved), len(documents))
        return saved

    def count_words(self) -> None:
        """Count the words of the articles that format 1 saved. What is done is kept if it is stopped."""
        with transaction(self.path) as database:
            uncounted = database.execute("SELECT id FROM entries EXCEPT SELECT id FROM word_codes")
            ids = [id for (id,) in uncounted]
        for start in range(0, len(ids), _BATCH):
            report(tr("Counting words"), start, len(ids))
            counted = []
            for id in ids[start : start + _BATCH]:
                try:
                    with transaction(self.path) as database:
                        document = self._stored(database, id)
                except MichiyomiError:
                    # A damaged article is reported when it is opened.
                    document = None
                counted.append((id, word_codes(document) if document else b""))
            with transaction(self.path, writing=True) as database:
                database.executemany("INSERT OR IGNORE INTO word_codes VALUES (?, ?)", counted)

    def import_sources(self, names: Sequence[str], queue: bool = False) -> Imported:
        """Save everything that can be read. One bad file or title does not stop the rest."""
        from michiyomi.model.store.library.importing import read_each

        failures: list[MichiyomiError] = []
        saved = sum(map(len, self._saved(read_each(names, self.user, failures.append), queue)))
        return Imported(saved, tuple(map(str, failures)))

    def set_queued(self, entry: SavedArticle, queued: bool) -> None:
        with transaction(self.path, writing=True) as database:
            dequeue = "UPDATE entries SET queue_place = NULL WHERE id = ?"
            database.execute(_ENQUEUE if queued else dequeue, (entry.id,))

    def enqueue(self, name: str) -> None:
        """Save and queue a SOURCE, or queue the saved article with this number or title."""
        if sources.names_its_kind(name) or name == "-" or os.path.exists(name):
            self.save_all(sources.load(name, user=self.user), queue=True)
        else:
            self.set_queued(self.named(name), True)

    def remove(self, entry: SavedArticle) -> None:
        with transaction(self.path, writing=True) as database:
            self._drop_text(database, entry.id)
            database.execute("DELETE FROM entries WHERE id = ?", (entry.id,))
