"""The parts that every screen shares, on a screen made for the purpose."""

import threading
from contextlib import asynccontextmanager

import pytest
from textual import events

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.progress import report
from michiyomi.tui.app import Michiyomi
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import fit
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.virtual_list import VirtualList
from tests.tui.driving import answer, press, screen_text, settle


class Example(BaseScreen):
    BINDINGS = (key("x", "fail", "Go wrong", "fail"),)

    def body(self):
        self.rows = VirtualList("Rows")
        self.rows.show([f"row {number} [/b]" for number in range(100_000)])
        yield self.rows

    def action_fail(self):
        raise MichiyomiError("that was \x1b[2J[/b]wrong", "file", 3)


@asynccontextmanager
async def example():
    app = Michiyomi(start=lambda app: app.push_screen(Example()))
    async with app.run_test(size=(80, 24)) as pilot:
        await settle(pilot)
        yield pilot, app.screen


def configure(home, text):
    (home / "config").mkdir()
    (home / "config" / "config.toml").write_text(text)


async def test_arrows_and_vim_keys_move_the_cursor():
    moves = [("down", 1), ("j", 2), ("k", 1), ("up", 0), ("up", 0), ("pagedown", 21), ("ctrl+d", 42)]
    moves += [("pageup", 21), ("ctrl+u", 0), ("G", 99_999), ("g", 0), ("end", 99_999), ("home", 0)]
    async with example() as (pilot, _):
        for name, index in moves:
            await press(pilot, name)
            assert f">row {index} [/b]" in screen_text(pilot.app)


async def test_a_move_redraws_two_rows(monkeypatch):
    async with example() as (_, screen):
        redrawn = []
        monkeypatch.setattr(screen.rows, "refresh", lambda *regions: redrawn.extend(regions))
        screen.rows.action_move(1)
        assert [(region.y, region.height) for region in redrawn] == [(1, 1), (2, 1)]


async def test_a_burst_of_keys_keeps_its_order():
    async with example() as (pilot, screen):
        burst = [("slash", "/"), *((digit, digit) for digit in "12341"), ("enter", "\r")]
        for name, character in burst:
            pilot.app.post_message(events.Key(name, character))
        await press(pilot, "j")
        assert screen.rows.shown == ["row 12341 [/b]"]
        await press(pilot, "escape")
        assert len(screen.rows.shown) == 100_000
        assert screen.rows.selected == "row 12341 [/b]"


async def test_bad_input_is_a_message_until_the_next_key():
    async with example() as (pilot, _):
        await press(pilot, "x")
        assert "! file:3: that was [/b]wrong" in screen_text(pilot.app)
        await press(pilot, "j")
        assert "x fail" in screen_text(pilot.app)


async def test_a_long_error_shows_its_cause():
    async with example() as (pilot, screen):
        screen.complain(MichiyomiError("the cause", "/a/long/path" * 12))
        await pilot.pause()
        assert "cause" in screen_text(pilot.app)
        await press(pilot, "j")
        assert screen.rows.size.height == 22


async def test_a_question_stays_open_until_its_answer_is_good():
    answers = []

    def answered(text):
        if text != "good":
            raise MichiyomiError("not good")
        answers.append(text)

    async with example() as (pilot, screen):
        screen.ask("[/b] Well?", answered)
        await answer(pilot, "bad")
        assert "! not good" in screen_text(pilot.app)
        assert "[/b] Well? bad" in screen_text(pilot.app)
        await answer(pilot, "good")
        assert answers == ["good"]
        assert screen.focused is screen.rows


async def test_pasted_text_is_made_inert_and_is_never_taken_for_keys():
    async with example() as (pilot, screen):
        pilot.app.post_message(events.Paste("qx"))
        pilot.app.post_message(events.AppBlur())
        await press(pilot, "slash")
        pilot.app.post_message(events.Paste("row\x1b[2J\n99999"))
        await press(pilot, "enter")
        assert (screen.rows.pattern, len(screen.rows.shown)) == ("row 99999", 1)


async def test_a_chooser_chooses_or_is_cancelled():
    heard = []
    async with example() as (pilot, screen):
        for keys in (["j", "enter"], ["escape"]):
            choose(screen, "Pick", "abc", heard.append, current="b", cancelled=lambda: heard.append(None))
            await press(pilot, *keys)
        assert heard == ["c", None]
        assert pilot.app.screen is screen


async def test_newer_work_replaces_older():
    results, release = [], threading.Event()
    async with example() as (pilot, screen):
        screen.work("job", lambda: release.wait() and "old", results.append)
        await pilot.pause(0)
        screen.work("job", lambda: "new", results.append)
        release.set()
        await settle(pilot)
        assert results == ["new"]


async def test_escape_stops_work_and_keys_work_meanwhile():
    results, release = [], threading.Event()

    def slow():
        release.wait()
        report("Counting", 1, 2)
        results.append("went on")

    async with example() as (pilot, screen):
        screen.work("job", slow, results.append, "Counting")
        await pilot.press("j", "escape")
        release.set()
        await settle(pilot)
        assert (results, screen.rows.index, screen.message) == ([], 1, "Stopped.")


async def test_failed_work_is_a_message():
    async with example() as (pilot, screen):
        screen.work("job", screen.action_fail, print)
        await settle(pilot)
        assert "file:3" in screen.message


async def test_keys_are_rebound_in_the_footer_and_the_help(home):
    configure(home, '[keys]\nfail = "!"\njourney = "f2"\n')
    async with example() as (pilot, screen):
        await press(pilot, "x")
        assert "! fail" in screen_text(pilot.app)
        assert "f2 Journey" in screen_text(pilot.app)
        await press(pilot, "!")
        assert "wrong" in screen.message
        await press(pilot, "?")
        assert any(row.split()[1:4] == ["!", "Go", "wrong"] for row in screen_text(pilot.app).splitlines())


def test_a_key_that_is_not_text_is_refused(home):
    configure(home, "[keys]\nfail = 3\n")
    with pytest.raises(MichiyomiError, match=r"config\.toml: \[keys\] fail"):
        Michiyomi()


@pytest.mark.parametrize("keys", [["q"], ["ctrl+c"], ["?", "ctrl+c"]])
async def test_quitting(keys):
    async with example() as (pilot, _):
        await pilot.press(*keys)
        assert pilot.app.return_code == 0


def test_text_is_fitted_by_cells():
    assert [fit("平泉中尊寺", 6), fit("a\nb", 4), fit("abc", 0)] == ["平泉 ~", "a b ", ""]
