"""The keys that change the journey, or write it out."""

import json
import threading

import pytest

from michiyomi.model.journey.decisions import Decisions
from michiyomi.model.journey.journey import Settings
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.progress import report
from michiyomi.model.views.journey import view as journey_view
from tests.tui.driving import answer, choose, mash, press, screen_text, settle


def flagged(screen):
    return [entry.place.name for entry in screen.lists.flags.shown]


async def test_a_pin_turns_the_flag_on_its_rivals_and_can_be_lifted(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "space")
        assert flagged(screen) == ["Paris", "Paris"]
        assert "^" in screen_text(pilot.app)
        await press(pilot, "space")
        assert flagged(screen) == ["Moscow"]


async def test_a_rejection_is_listed_restored_undone_and_kept(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "x")
        assert (flagged(screen), screen.lists.selected.status) == ([], "rejected")
        await press(pilot, "v")
        await choose(pilot, "Rejected")
        await press(pilot, "x")
        assert (flagged(screen), screen.lists.items.shown) == (["Moscow"], [])
        await press(pilot, "u")
    async with opened() as (pilot, screen):
        assert flagged(screen) == []
        await press(pilot, "u", "u")
        assert (flagged(screen), screen.message) == (["Moscow"], "There is nothing to undo.")


async def test_correcting_the_date_the_place_and_the_kind(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "c")
        await choose(pilot, "Another date")
        await answer(pilot, "1492")
        assert "outside the journey" in screen.message
        await answer(pilot, "Nov 1802")
        assert str(screen.lists.selected) == "Moscow, Nov 1802"
        await press(pilot, "u", "c")
        await choose(pilot, "Another place")
        await answer(pilot, "Atlantis")
        assert "Atlantis" in screen.message
        await answer(pilot, "paris")
        assert str(screen.lists.selected) == "Paris, 4 May 1802"
        assert "Moscow" not in flagged(screen)
        await press(pilot, "c")
        await choose(pilot, "stay")
        assert screen.lists.selected.constraint.kind == "stay"


async def test_adding_a_constraint(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "n")
        await answer(pilot, "Naples")
        await answer(pilot, "July 1804")
        assert (str(screen.lists.selected), screen.lists.selected.traits) == ("Naples, Jul 1804", ["added"])
        assert screen.lists.selected.verdict


async def test_the_start_is_changed_in_the_settings_only(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "g", "x")
        assert "settings" in screen.message
        assert not screen.state.journey_view.decisions.history


async def test_placing_an_unplaced_name(opened):
    async with opened(settings=Settings(world=True)) as (pilot, screen):
        await press(pilot, "v")
        await choose(pilot, "Unplaced")
        assert screen.lists.selected.unplaced == "Zembla"
        await press(pilot, "c")
        await answer(pilot, "43.8, 11.3")
        await press(pilot, "escape")
        assert "Zembla, Jun 1804" in map(str, screen.lists.items.shown)


async def test_reloading_keeps_decisions_and_survives_a_broken_file(opened, folder):
    async with opened() as (pilot, screen):
        await press(pilot, "x")
        (folder / "ana.txt").write_text("Ana reached Naples in 1804.\n\n" + (folder / "ana.txt").read_text())
        await press(pilot, "r")
        assert "Naples, 1804" in map(str, screen.lists.items.shown)
        assert screen.lists.selected.status == "rejected"
        (folder / "journey.toml").write_text("person = ")
        await press(pilot, "r")
        assert "journey.toml:1" in screen.message
        assert screen.state.journey_view.findings


async def test_guesses_are_shown_changed_and_written(opened, folder):
    async with opened("ana.txt", Settings(places=folder / "places.csv")) as (pilot, screen):
        assert "Guessed" in screen.message
        await press(pilot, "S")
        assert "person   guessed Ana" in screen_text(pilot.app)
        await choose(pilot, "travel")
        await answer(pilot, "fly")
        assert "unsatisfiable" not in [entry.status for entry in screen.lists.items.shown]
        await press(pilot, "w")
        await choose(pilot, "journey.toml")
        await answer(pilot, "mine.toml")
        assert load_journey(["mine.toml"]).travel == "fly"


async def test_a_journey_that_fails_to_open_says_why_and_can_be_put_right(opened):
    async with opened(settings=Settings(to="1700")) as (pilot, screen):
        assert "before it starts" in screen_text(pilot.app)
        await press(pilot, "x", "]", "e", "p", "+", "S")
        await choose(pilot, "1700")
        await answer(pilot, "1805")
        assert flagged(screen) == ["Moscow"]


async def test_nothing_to_check_never_looks_like_a_pass(opened, folder):
    (folder / "ana.txt").write_text("Ana planned to visit Naples in 1804.")
    async with opened() as (pilot, _):
        assert "Nothing was checked" in screen_text(pilot.app)
        assert "None." not in screen_text(pilot.app)


@pytest.mark.parametrize("name", ["flags.md", "constraints.csv", "route.csv", "journey.geojson"])
async def test_exports_replace_a_file_only_when_told_to(opened, folder, name):
    (folder / name).write_text("precious")
    async with opened() as (pilot, _):
        for reply, kept in (("Keep", True), ("Replace", False)):
            await press(pilot, "w")
            await choose(pilot, name)
            await press(pilot, "enter")
            await choose(pilot, reply)
            assert ((folder / name).read_text() == "precious") == kept
        assert "Paris" in (folder / name).read_text()


async def test_the_search_shows_episodes_as_they_finish(opened, monkeypatch):
    async with opened() as (pilot, screen):
        counts, show = [], screen.map.show
        monkeypatch.setattr(
            screen.map, "show", lambda scene, *_, **__: counts.append(scene.note) or show(scene)
        )
        for words in ("Playouts   1,000 ", "paper's rule", "mcts"):
            await press(pilot, "M")
            await choose(pilot, words)
        assert {"1 episode", "25 episodes", "50 episodes"} <= set(counts)
        assert screen.caption().endswith("paper  mcts")


async def test_escape_stops_the_search_and_goes_back_to_the_default(opened, monkeypatch):
    release, check = threading.Event(), journey_view.check

    def held(journey, extraction, decisions, engine, *rest, **more):
        if engine == "mcts":
            release.wait()
            report("Searching", 0)
        return check(journey, extraction, decisions, engine, *rest, **more)

    monkeypatch.setattr(journey_view, "check", held)
    async with opened() as (pilot, screen):
        await pilot.press("M", "j", "enter", "g")
        assert (screen.state.journey_view.method.engine, screen.lists.selected.place.name) == (
            "mcts",
            "Lisbon",
        )
        await pilot.press("escape")
        release.set()
        await settle(pilot)
        assert (screen.state.journey_view.method.engine, flagged(screen)) == ("default", ["Moscow"])


async def test_stopping_the_first_reading_says_so_and_reload_starts_again(opened, monkeypatch):
    release, load = threading.Event(), journey_view.load_journey
    async with opened() as (pilot, screen):
        monkeypatch.setattr(journey_view, "load_journey", lambda *given: release.wait() and load(*given))
        screen.open("journey.toml")
        await pilot.press("escape", "j")
        assert "Nothing was checked" in screen_text(pilot.app)
        release.set()
        await press(pilot, "r")
        assert flagged(screen) == ["Moscow"]


async def test_opening_another_journey(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "o")
        await answer(pilot, "sample:alexander")
        assert screen.state.journey_view.journey.person.name == "Alexander the Great"


@pytest.mark.parametrize("seed", range(2))
async def test_random_keys_break_nothing(opened, monkeypatch, seed):
    monkeypatch.setattr(journey_view, "EPISODES", 3)
    async with opened() as (pilot, screen):
        # These leave the screen, or start a long search.
        bindings = (binding for control in screen.controls() for binding in control.BINDINGS)
        keys = sorted({name for binding in bindings for name in binding.key.split(",")} - {"o", "M", "Q"})
        keys += [*"jkjkgGhl", "slash", "tab", "question_mark", *["escape"] * 5]
        monkeypatch.setattr(pilot.app, "open_article", lambda document, at: None)
        await mash(pilot, keys, 400, seed)
        assert pilot.app.return_code is None
        decisions = screen.state.journey_view.decisions
        assert decisions.history == Decisions(screen.state.journey_view.journey).history
        assert json.loads(decisions.path.read_text())["version"] == 1


async def test_the_screen_says_that_it_is_working_until_there_are_claims(opened):
    async with opened() as (pilot, screen):
        screen.open("journey.toml")
        assert screen.why.heading() == "Working"
        await settle(pilot)
        assert "Moscow" in screen.why.heading()


async def test_late_verdicts_do_not_move_the_cursor_from_under_a_dialog(opened):
    async with opened() as (pilot, screen):
        # Where the cursor is before there are any flags to go to.
        screen.lists.items.index = 1
        place = screen.lists.selected.place.name
        await press(pilot, "c")
        screen.solver.advance(screen.state.opened)
        assert screen.lists.items.selected.place.name == place != "Moscow"
