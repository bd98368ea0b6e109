"""Files that format version 1 wrote. Every later release must open them, so they are never made again."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from michiyomi.model.sources.library import library_path
from michiyomi.model.store.library import Library
from michiyomi.model.store.recent import recall, recent_path

HERE = Path(__file__).parent


def test_recent_articles_and_journeys_of_format_1():
    shutil.copy(HERE / "recent-format-1.json", recent_path(None))
    [article], [journey] = recall(None, "article"), recall(None, "journey")
    assert (article.source, article.offset, article.percent) == ("sample:cat", 120, 40)
    assert (journey.title, journey.options) == ("Mary", 'travel = "walk"\n')


def test_a_library_of_format_1():
    shutil.copy(HERE / "library-format-1.sqlite", library_path(None))
    [entry] = Library().entries("灯台", queued=True)
    assert Library().open(entry).title == entry.title == "灯台"
    Library().remove(entry)
    with closing(sqlite3.connect(library_path(None))) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
