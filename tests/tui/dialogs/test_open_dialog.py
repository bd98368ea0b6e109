import threading
from dataclasses import replace

import pytest

from michiyomi.model import progress
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import random_article, wikipedia
from michiyomi.model.sources.choices import Choice, Disambiguation
from michiyomi.model.store.library import Library
from michiyomi.model.text import Document, Provenance, WikiLink
from tests.tui.driving import answer, choose, press, settle
from tests.tui.readers import LIGHTHOUSE, cursor_row, reader_at, reading, section, seen

CAPE = Document("岬", "岬は海に出た陸である。", Provenance("wiki:ja:岬"))


@pytest.fixture(autouse=True)
def asked(monkeypatch, tmp_path):
    """What a stand-in for Wikipedia has been asked to search for."""
    searches = []

    def search(text):
        searches.append(text)
        return [Choice("みさき", "wiki:みさき", "曖昧さ回避")]

    def load(name):
        if name == "みさき":
            raise Disambiguation(name, (Choice("三崎", "wiki:三崎"), Choice("岬", "wiki:岬", "地形")))
        return [CAPE]

    monkeypatch.setattr(wikipedia, "search", search)
    monkeypatch.setattr(wikipedia, "load", load)
    monkeypatch.setattr(random_article, "load", load)
    monkeypatch.setattr("michiyomi.tui.dialogs.open_dialog._PAUSE_SECONDS", 0)
    monkeypatch.chdir(tmp_path)
    reader_at(level=7)
    return searches


async def type_in(pilot, text):
    pilot.app.focused.insert_text_at_cursor(text)
    await pilot.pause()
    await settle(pilot)


def title(pilot):
    return seen(pilot).splitlines()[0].split()[-1]


async def test_the_library_is_searched_as_you_type_and_wikipedia_is_not(asked):
    Library().save(LIGHTHOUSE)
    async with section("today") as pilot:
        await press(pilot, "o")
        await type_in(pilot, "レンズ")
        assert cursor_row(pilot).split()[1:3] == ["library", "灯台"]
        await press(pilot, "enter")
        assert title(pilot) == "灯台" and not asked


async def test_wikipedia_is_searched_on_request_and_an_ambiguous_title_asks(asked):
    async with section("today") as pilot:
        await press(pilot, "o")
        await type_in(pilot, "みさ")
        await press(pilot, "down", "enter")
        assert asked == ["みさ"] and "曖昧さ回避" in cursor_row(pilot)
        await press(pilot, "enter")
        await choose(pilot, "地形")
        assert title(pilot) == "岬"


async def test_a_random_article():
    async with section("today") as pilot:
        await press(pilot, "o", "pagedown", "pagedown", "down", "up", "down")
        assert "random" in cursor_row(pilot)
        await press(pilot, "enter")
        assert title(pilot) == "岬"


async def test_a_failed_search_says_why_and_a_fetched_title_still_opens(monkeypatch):
    def offline(text):
        raise MichiyomiError("there is no network")

    monkeypatch.setattr(wikipedia, "search", offline)
    async with section("today") as pilot:
        await press(pilot, "o")
        await type_in(pilot, "wiki:岬")
        assert "there is no network" in seen(pilot)
        await press(pilot, "enter")
        assert title(pilot) == "岬"


async def test_escape_stops_a_slow_fetch(monkeypatch):
    started, released = threading.Event(), threading.Event()

    def slow(name):
        started.set()
        released.wait()
        progress.report("Fetching", 0)
        return [CAPE]

    monkeypatch.setattr(random_article, "load", slow)
    async with section("today") as pilot:
        await press(pilot, "o", "pagedown", "pagedown")
        await pilot.press("enter", "escape")
        released.set()
        await settle(pilot)
        assert "Stopped" in seen(pilot) and pilot.app.section == "today"
        await press(pilot, "escape")
        assert "Found" not in seen(pilot)


async def test_paths_complete_and_a_folder_offers_its_articles(tmp_path):
    (tmp_path / "texts").mkdir()
    for name in ("one", "two"):
        (tmp_path / "texts" / f"{name}.txt").write_text(f"This is {name}.")
    async with section("today") as pilot:
        await press(pilot, "o", "t", "e", "x", "t", "tab")
        assert "two.txt" in seen(pilot)
        await press(pilot, "enter")
        await choose(pilot, "two")
        assert "This is two." in seen(pilot)


async def test_enter_straight_after_typing_opens_what_was_typed(tmp_path):
    (tmp_path / "a.txt").write_text("Typed in a burst.")
    async with section("today") as pilot:
        await press(pilot, "o")
        await answer(pilot, "a.txt")
        assert "Typed in a burst." in seen(pilot)


async def test_a_file_that_cannot_be_read_leaves_the_dialog_open(tmp_path):
    (tmp_path / "a.txt").write_text("")
    async with section("today") as pilot:
        await press(pilot, "o")
        await answer(pilot, "a.txt")
        assert "is empty" in seen(pilot) and "Found" in seen(pilot)


async def test_a_journey_goes_to_the_journey_screen(monkeypatch):
    async with section("today") as pilot:
        opened = []
        monkeypatch.setattr(pilot.app, "open_journey", opened.append)
        await press(pilot, "o")
        await answer(pilot, "sample:alexander")
        assert opened == ["sample:alexander"]


async def test_a_link_is_followed_and_backspace_returns_to_the_place():
    links = WikiLink("レンズ", "wiki:レンズ"), WikiLink("岬", "wiki:岬")
    async with reading(replace(LIGHTHOUSE, links=links)) as pilot:
        await press(pilot, "j", "f", "enter")
        assert title(pilot) == "岬"
        await press(pilot, "f")
        assert "no links" in seen(pilot)
        await press(pilot, "backspace")
        assert "灯台は、船に" in cursor_row(pilot)
