"""Read-only SQLite files that any thread may query."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

from michiyomi.model.errors import MichiyomiError


class Database:
    def __init__(self, path: Path, remedy: str) -> None:
        """`remedy` tells the user what to do if the file turns out to be damaged."""
        self._path, self._remedy = path, remedy
        self._lock = threading.Lock()
        try:
            # These files are only ever replaced whole. Saying so spares a file lock on every query.
            address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
            self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
            # Mapped pages are shared with worker processes, and cost no system call.
            self._connection.execute(f"PRAGMA mmap_size = {2**30}")
        except sqlite3.Error as error:
            raise MichiyomiError(f"{error}; {remedy}", path) from error

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise MichiyomiError(f"{error}; {self._remedy}", self._path) from error

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]
