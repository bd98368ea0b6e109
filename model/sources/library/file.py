"""The SQLite file that holds one user's library."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from michiyomi.model.disk import locked, replacing
from michiyomi.model.disk.refusals import damaged, refuse_newer
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

FORMAT_VERSION = 2
_BUSY_SECONDS = 60

# Texts stand apart from entries, so that a list never pages through them. The index keeps no text.
_SCHEMA = """
PRAGMA user_version = 1;
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    identity TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    folded_title TEXT NOT NULL,
    source TEXT NOT NULL,
    language TEXT NOT NULL,
    characters INTEGER NOT NULL,
    level REAL NOT NULL,
    queue_place INTEGER,
    saved INTEGER NOT NULL,
    url TEXT NOT NULL
);
CREATE INDEX queue ON entries (queue_place);
CREATE TABLE texts (id INTEGER PRIMARY KEY, record BLOB NOT NULL);
CREATE VIRTUAL TABLE words USING fts5 (
    text, content = '', columnsize = 0, tokenize = "unicode61 remove_diacritics 2 tokenchars '。、'"
);
"""
_SINCE_FORMAT_1 = (
    "word_codes (id INTEGER PRIMARY KEY, codes BLOB NOT NULL)",
    """feeds (id INTEGER PRIMARY KEY AUTOINCREMENT, url TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
        validators TEXT NOT NULL DEFAULT '{}')""",
    # A post is remembered after its article is removed, so that it does not come back.
    "posts (feed INTEGER NOT NULL, key TEXT NOT NULL, article INTEGER NOT NULL, PRIMARY KEY (feed, key))",
)


def _upgrade(database: sqlite3.Connection, writing: bool) -> None:
    """Format 2 only adds tables. Whoever just reads gets empty ones, and leaves the file as it is."""
    if database.execute("PRAGMA user_version").fetchone() == (1,):
        for table in _SINCE_FORMAT_1:
            database.execute(f"CREATE {'' if writing else 'TEMP'} TABLE {table}")
        if writing:
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _create(path: Path) -> None:
    with locked(path):
        if not path.exists():
            with replacing(path) as temporary, closing(sqlite3.connect(temporary)) as database:
                database.executescript(f"BEGIN; {_SCHEMA} COMMIT;")


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection of its own, so that any thread may ask. All of its changes are made, or none."""
    try:
        if not path.exists() and not writing:
            # Looking must work where nothing can be written.
            with closing(sqlite3.connect(":memory:")) as database:
                _upgrade(database.executescript(_SCHEMA).connection, writing=True)
                yield database
            return
        if not path.exists():
            _create(path)
        with closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)) as database:
            [version] = database.execute("PRAGMA user_version").fetchone()
            refuse_newer("library", path, version, FORMAT_VERSION)
            if version < 1:
                raise damaged("library", path, "it has no format version")
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _upgrade(database, writing)
            yield database
            database.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise MichiyomiError(tr("the library could not be used: {error}", error=error), path) from error
    except sqlite3.DatabaseError as error:
        raise damaged("library", path, error) from error
