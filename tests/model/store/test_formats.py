"""Files that each format version wrote. Every later release must open them, so they are never made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from michiyomi.model.reading.known_share import Knowledge
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.sources.library import library_path
from michiyomi.model.store.library import Library
from michiyomi.model.store.library.ranking import RankedLibrary
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.profile.practice import Day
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


def test_a_library_of_format_1_is_ranked_once_its_words_are_counted():
    shutil.copy(HERE / "library-format-1.sqlite", library_path(None))
    before, knowledge = library_path(None).read_bytes(), Knowledge(7, Vocabulary())
    waiting = RankedLibrary(Library(), knowledge)
    assert waiting.uncounted == len(waiting.ids) > 0 and library_path(None).read_bytes() == before
    Library().count_words()
    ranked = RankedLibrary(Library(), knowledge)
    assert (ranked.uncounted, set(ranked.shares.values())) == (0, {1.0})
    assert Library().entries("灯台", queued=True)


def test_the_unknown_words_of_a_profile_of_format_1_come_up_for_review_and_nothing_else_changes():
    shutil.copy(HERE / "profile-format-1.json", Profile().path)
    old = json.loads(Profile().path.read_text())
    assert Profile().due() == list(old["vocabulary"]["1"]["unknown"]) != []
    Profile().review(Profile().due()[0], "good")
    new = json.loads(Profile().path.read_text())
    assert new["profile"]["1"]["format"] == 2 and new["ratings"] == old["ratings"]
    assert new["vocabulary"] == old["vocabulary"] and new["q_table"]["1"]["q"] == old["q_table"]["1"]["q"]


def test_a_profile_of_format_2():
    shutil.copy(HERE / "profile-format-2.json", Profile().path)
    schedule = Profile().schedule("灯台")
    assert (str(schedule.due), schedule.source, round(schedule.stability)) == ("2027-03-03", "岬", 2)
    assert list(Profile().diary.values()) == [Day(100, 100, 90, 1)]
