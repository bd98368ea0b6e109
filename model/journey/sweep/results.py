"""What a sweep has found so far, kept on disk so that it can be ranked in constant memory, and resumed."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.flag import SEVERITIES
from michiyomi.model.messages import tr

Outcome = Literal["checked", "no biography", "failed"]

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS articles (
    key TEXT PRIMARY KEY, outcome TEXT, worst INTEGER, flags INTEGER, decisions TEXT, result TEXT
) WITHOUT ROWID;
CREATE TEMP TABLE seen (position INTEGER PRIMARY KEY, key TEXT UNIQUE);
"""


@dataclass(frozen=True)
class Checked:
    """One article's result. Its flags, notes and coverage are as in the JSON of ``check``."""

    title: str
    source: str
    outcome: Outcome = "checked"
    person: str = ""
    flags: list[dict[str, Any]] = field(default_factory=list)
    """The worst first."""
    notes: list[dict[str, Any]] = field(default_factory=list)
    coverage: dict[str, Any] = field(default_factory=dict)
    error: str = ""
    text: dict[str, Any] | None = None
    """A flagged article of a collection, which would be slow to find in it again."""


class Results:
    """Only the articles that this run has met are listed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._reporting():
            self._database = sqlite3.connect(path, isolation_level=None, timeout=60, check_same_thread=False)
            try:
                self._database.executescript(_SCHEMA)
            except sqlite3.DatabaseError as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise
                # It is only a cache.
                path.unlink()
                self._database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
                self._database.executescript(_SCHEMA)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise MichiyomiError(
                tr("the sweep's results could not be kept: {error}", error=error), self._path
            ) from error

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self._reporting():
            return self._database.execute(statement, values)

    def is_due(self, key: str, decisions: str) -> bool:
        """Note that the article was met, and say whether it has to be checked. A copy of one has not."""
        is_new = self._run("INSERT OR IGNORE INTO seen (key) VALUES (?)", key).rowcount
        known = self._run("SELECT 1 FROM articles WHERE key = ? AND decisions IN ('', ?)", key, decisions)
        return bool(is_new) and not known.fetchone()

    def keep(self, key: str, checked: Checked, decisions: str) -> None:
        """`decisions` stands for the user's decisions now, which matter only where one may bear."""
        worst = SEVERITIES.index(checked.flags[0]["severity"]) if checked.flags else len(SEVERITIES)
        bears = checked.flags or checked.notes or checked.coverage.get("decisions") or checked.error
        row = (
            key,
            checked.outcome,
            worst,
            len(checked.flags),
            decisions if bears else "",
            json.dumps(asdict(checked)),
        )
        self._run("INSERT OR REPLACE INTO articles VALUES (?, ?, ?, ?, ?, ?)", *row)

    def forget_the_rest(self) -> None:
        """The articles that have since been changed or removed."""
        self._run("DELETE FROM articles WHERE key NOT IN (SELECT key FROM seen)")

    def count(self, outcome: Outcome = "checked", least_flags: int = 0) -> int:
        query = "SELECT count(*) FROM seen JOIN articles USING (key) WHERE outcome = ? AND flags >= ?"
        return int(self._run(query, outcome, least_flags).fetchone()[0])

    def ranked(self, outcome: Outcome = "checked", least_flags: int = 0) -> Iterator[Checked]:
        """By the worst flag, then by the number of flags, and then in the order met."""
        query = (
            "SELECT result FROM seen JOIN articles USING (key) WHERE outcome = ? AND flags >= ?"
            " ORDER BY worst, flags DESC, position"
        )
        return (Checked(**json.loads(result)) for (result,) in self._run(query, outcome, least_flags))

    def close(self) -> None:
        self._database.close()

    def __str__(self) -> str:
        checked, flagged, others = self.count(), self.count(least_flags=1), self.count("no biography")
        return tr(
            "Biographies checked: {checked:,}. Flagged: {flagged:,}. Passed over as no "
            "biography: {others:,}. Could not be checked: {count:,}.",
            checked=checked,
            flagged=flagged,
            others=others,
            count=self.count("failed"),
        )
