"""A profile's TinyDB file: where it is, and how it is read and written whole."""

import json
from datetime import date
from pathlib import Path
from typing import Any

from tinydb import Storage, TinyDB

from michiyomi.model.disk import data_dir, read_stored, write_atomically
from michiyomi.model.disk.refusals import refuse_newer, reporting_damage

FORMAT = 2

Tables = dict[str, dict[str, Any]]


def profile_path(name: str) -> Path:
    return data_dir("users") / f"{name}.json"


def user_names() -> list[str]:
    return sorted(path.stem for path in data_dir("users").glob("*.json"))


def _add_reviews(tables: Tables) -> None:
    """Format 1 had no reviews, so each word that it marked unknown is due. The next change saves that."""
    unknown = tables.get("vocabulary", {}).get("1", {}).get("unknown", ())
    tables["reviews"] = {"1": {lemma: [str(date.today()), ""] for lemma in unknown}}


class WholeFile(Storage):
    """Reads once, and writes only on `save`, atomically.

    TinyDB's own storage rewrites the file in place at each change, so kill -9 or a full disk corrupts it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tables: Tables | None = None
        if (stored := read_stored(path)) is None:
            return
        with reporting_damage("profile", path):
            self.tables = json.loads(stored)
            version = self.tables["profile"]["1"]["format"]
            refuse_newer("profile", path, version, FORMAT)
            if version not in (1, FORMAT):
                raise ValueError(f"there is no format {version}")
            if version == 1:
                _add_reviews(self.tables)

    def read(self) -> Tables | None:
        return self.tables

    def write(self, data: Tables) -> None:
        self.tables = data

    def save(self) -> None:
        text = json.dumps(self.tables, separators=(",", ":"), ensure_ascii=False)
        # A file name that is not UTF-8 reaches Python with surrogates in it, which UTF-8 cannot hold.
        write_atomically(self.path, text.encode(errors="replace").decode())


def open_database(path: Path) -> TinyDB:
    return TinyDB(path, storage=WholeFile)
