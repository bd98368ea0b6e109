"""The keys that change what is shown, and nothing else."""

import subprocess
import sys

from michiyomi.tui.app import Michiyomi
from tests.tui.driving import answer, choose, press, screen_text, settle


def marked(screen, kind):
    return {mark.label for mark in screen.map.scene.marks if mark.kind == kind}


async def test_a_newcomer_lands_on_the_sample_and_on_today_once_they_have_opened_something(opened):
    app = Michiyomi()
    async with app.run_test() as pilot:
        await pilot.pause()
        await settle(pilot)
        assert "Alexander the Great" in screen_text(app)
    async with opened():
        pass
    app = Michiyomi()
    async with app.run_test() as pilot:
        await settle(pilot)
        assert app.section == "today"


def test_the_first_frame_needs_no_numpy():
    check = "import sys, michiyomi.tui.app, michiyomi.tui.journey.screen; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


async def test_it_opens_on_the_first_flag_with_its_reason_and_rivals(opened):
    async with opened() as (pilot, screen):
        assert (marked(screen, "selected"), marked(screen, "rival")) == ({"Moscow"}, {"Paris"})
        shown = screen_text(pilot.app)
        assert "Moscow, 4 May 1802: unsatisfiable" in shown
        assert "ana.txt:9" in shown
        assert shown.isascii()


async def test_moving_between_rows_flags_and_panes(opened):
    async with opened() as (pilot, screen):
        for name in "fF":
            await press(pilot, "g")
            assert marked(screen, "selected") == {"Lisbon"}
            await press(pilot, name)
            assert marked(screen, "selected") == {"Moscow"}
        await press(pilot, "G")
        for pane in (screen.map, screen.lists.flags, screen.why):
            await press(pilot, "tab")
            assert screen.focused is pane
        assert marked(screen, "selected") == {"Moscow"}
        await press(pilot, "pagedown", "j")
        assert "Against: Paris" in screen_text(pilot.app)
        await press(pilot, "pageup", "k", "shift+tab")
        assert screen.focused is screen.lists.flags


async def test_filtering_and_sorting(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "s")
        assert screen.lists.items.shown[0].place.name == "Moscow"
        await press(pilot, "s")
        assert [entry.place.name for entry in screen.lists.items.shown[:2]] == ["Lisbon", "Madrid"]
        await press(pilot, "slash", *"rome", "enter")
        assert [entry.place.name for entry in screen.lists.items.shown] == ["Rome"]
        assert marked(screen, "selected") == {"Rome"}


async def test_skipped_sentences_say_why(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "v")
        await choose(pilot, "Skipped")
        await press(pilot, "slash", *"naples", "enter")
        assert screen.lists.selected.why.lower() in screen_text(pilot.app).lower()
        assert "Ana planned to visit Naples in 1804." in screen_text(pilot.app)
        await press(pilot, "escape", "escape")
        assert screen.lists.items.title == "Constraints"


async def test_stepping_through_time(opened):
    async with opened() as (pilot, screen):
        start = screen.state.map_view.minute
        await press(pilot, "]")
        step = screen.state.map_view.minute - start
        assert step > 0
        for name, steps in (("}", 11), ("[", 10), ("{", 0)):
            await press(pilot, name)
            assert screen.state.map_view.minute == start + steps * step


async def test_playing_runs_from_the_start_and_stops_at_the_end(opened):
    async with opened() as (pilot, screen):
        span = screen.state.journey_view.journey.span
        screen.player.action_play()
        assert screen.map.scene.caption == "Jan 1800, Lisbon"
        while screen.player.playing:
            screen.player.play_frame()
        assert screen.state.map_view.minute == span.end - 1
        for stop in ("p", "escape"):
            screen.player.action_play()
            await press(pilot, stop)
            assert not screen.player.playing


async def test_stepping_through_episodes_and_drawing_new_ones(opened):
    async with opened() as (pilot, screen):
        before = screen.state.journey_view.episodes["Ana"]
        await press(pilot, "e", "e")
        assert screen.map.scene.route is before[1]
        await press(pilot, "E", "E", "E")
        assert "episode 50/50" in screen_text(pilot.app)
        await press(pilot, "R")
        assert [track.episode for track in screen.state.journey_view.episodes["Ana"]] != [
            t.episode for t in before
        ]


async def test_zooming_and_panning(opened):
    async with opened() as (pilot, screen):
        whole = screen.map.view
        await press(pilot, "+", "+")
        close = screen.map.view
        assert close.km_across < whole.km_across / 2
        assert close.holds(55.8, 37.6)
        for name, east, north in (
            ("L", 1, 0),
            ("H", -1, 0),
            ("J", 0, -1),
            ("K", 0, 1),
            ("tab", 0, 0),
            ("h", -1, 0),
        ):
            before = screen.map.view
            await press(pilot, name)
            after = screen.map.view
            assert (after.lon > before.lon) - (after.lon < before.lon) == east
            assert (after.lat > before.lat) - (after.lat < before.lat) == north
        await press(pilot, "-")
        assert screen.map.view.row_degrees > close.row_degrees
        await press(pilot, "shift+tab", "g")
        assert screen.map.view.holds(38.7, -9.1)
        await press(pilot, "f", "z")
        assert screen.map.view.holds(55.8, 37.6)
        assert screen.map.view.holds(48.9, 2.4)
        await press(pilot, "0")
        assert screen.map.view == whole


async def test_the_map_takes_the_whole_screen_and_gives_it_back(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "m")
        assert screen.map.size.width == 80
        assert "# rival" in screen_text(pilot.app)
        await press(pilot, "escape")
        assert screen.focused is screen.lists.items
        assert screen.map.size.width < 50


async def test_enter_opens_the_sentence_and_escape_comes_back(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "enter")
        assert pilot.app.section == "reading"
        assert "Ana arrived in Moscow on 4 May 1802." in screen_text(pilot.app)
        await press(pilot, "escape")
        assert pilot.app.screen is screen


async def test_copying_a_flag(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "y")
        assert screen.lists.selected.verdict.reason in pilot.app.clipboard
        assert '"Ana arrived in Moscow on 4 May 1802." (ana.txt:9)' in pilot.app.clipboard


async def test_several_people_share_the_map(opened, folder):
    with (folder / "ana.txt").open("a") as text:
        text.write("\nBruno reached Naples in 1801.\n\nBruno reached Moscow in 1804.\n")
    async with opened() as (pilot, screen):
        await press(pilot, "S")
        await choose(pilot, "person")
        await answer(pilot, "Ana; Bruno")
        assert marked(screen, "traveller") == {"Ana", "2 Bruno"}
        assert "22" in screen_text(pilot.app)
        await press(pilot, "P")
        assert marked(screen, "traveller") == {"1 Ana", "Bruno"}


async def test_any_size_will_do(opened):
    async with opened() as (pilot, screen):
        for size in ((20, 5), (3, 2), (200, 60)):
            await pilot.resize_terminal(*size)
            await press(pilot, "+", "m", "z", "m", "0")
        assert screen.map.size.height == 58
        assert "Toulouse" in screen_text(pilot.app).replace(" Toulouse ", "")
