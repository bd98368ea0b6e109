import json
from contextlib import asynccontextmanager

import pytest

from michiyomi.model.journey import quiz
from michiyomi.model.views.journey import quiz_state as rounds
from michiyomi.tui.app import Michiyomi
from michiyomi.tui.journey.quiz.screen import QuizScreen
from tests.tui.driving import answer, choose, mash, press, screen_text, settle


def question(*choices, **more):
    return {"choices": [{"when": when, "place": place} for when, place in choices], **more}


QUESTIONS = [
    question(("1800", "Moscow"), ("Mar 1801", "Toulouse"), ("1801", "Naples"), hide=["Toulouse"], answer=1),
    question(("1805", "Rome"), ("1805", "Lisbon")),
]


async def begin(pilot, folder, questions=QUESTIONS):
    (folder / "quiz.jsonl").write_text("\n".join(map(json.dumps, questions)))
    await press(pilot, "Q")
    await choose(pilot, "from a file")
    await answer(pilot, "quiz.jsonl")


@pytest.fixture
def quizzed(opened, folder):
    @asynccontextmanager
    async def quizzed():
        async with opened() as (pilot, _):
            await begin(pilot, folder)
            yield pilot, pilot.app.screen

    return quizzed


@pytest.mark.parametrize("kind", ["Four choices", "References"])
async def test_questions_are_made_from_the_journey(opened, kind):
    async with opened() as (pilot, journey_screen):
        await press(pilot, "Q")
        await choose(pilot, kind)
        assert isinstance(pilot.app.screen, QuizScreen) and len(pilot.app.screen.table.items) == 4
        await press(pilot, "escape")
        assert pilot.app.screen is journey_screen


async def test_nothing_is_given_away_before_an_answer(quizzed):
    async with quizzed() as (pilot, screen):
        assert screen.map.scene.route is None and "engine says" not in screen_text(pilot.app)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        (["2"], ["Right. The engine says 2.", "you 1/1  engine 1/1", "Hidden: Toulouse"]),
        (["1"], ["No, it is 2.", "you 0/1"]),
        (["down", "enter"], ["Right."]),
        (["j", "j", "k", "enter"], ["Right."]),
        (["space"], ["The answer is 2.", "Quiz  engine 1/1"]),
        (["1", "2"], ["No, it is 2.", "2. Toulouse in Mar 1801"]),
        (["9"], ["Your turn"]),
        (["2", "enter"], ["Question 2/2", "Your turn"]),
        (["n", "1"], ["The file gives no answer. The engine says 1."]),
        (["2", "right", "left"], ["Question 1/2", "Right."]),
        (["l", "h", "p"], ["That is the first question."]),
        (["n", "n"], ["That is the last question."]),
        (["v", "n"], ["Question 2/2", "The engine says 1."]),
        (["v", "v", "n"], ["Your turn"]),
        (["?"], ["Show the scores without answering"]),
    ],
)
async def test_keys(quizzed, keys, shown):
    async with quizzed() as (pilot, _):
        await press(pilot, *keys)
        assert [words for words in shown if words not in screen_text(pilot.app)] == []


async def test_the_map_has_the_selected_choice_and_its_evidence(quizzed):
    async with quizzed() as (pilot, screen):
        await press(pilot, "2")
        marks = {(mark.kind, mark.label) for mark in screen.map.scene.marks}
        assert {("selected", "Toulouse"), ("evidence", "Madrid"), ("evidence", "Paris")} <= marks
        assert screen.map.scene.route and screen.map.scene.episodes


async def test_q_quits(quizzed):
    async with quizzed() as (pilot, _):
        await pilot.press("q")
        assert pilot.app.return_code == 0


async def test_a_bad_file_is_refused_by_its_line(opened, folder):
    (folder / "bad.jsonl").write_text("{")
    async with opened() as (pilot, screen):
        await press(pilot, "Q")
        await choose(pilot, "from a file")
        await answer(pilot, "bad.jsonl")
        assert pilot.app.screen is screen and "bad.jsonl:1" in screen.message


async def test_more_choices_than_fit_scroll_to_the_last(opened, folder):
    choices = [(str(year), place) for year in range(1801, 1806) for place in ("Rome", "Milan", "Paris")]
    async with opened() as (pilot, _):
        await begin(pilot, folder, [question(*choices)])
        await press(pilot, "end")
        assert ">15 1805" in screen_text(pilot.app)


async def test_random_keys_break_nothing(quizzed):
    async with quizzed() as (pilot, screen):
        keys = [*"129npvjkzx0", "slash", "enter", "enter", "space", "tab", "plus", "minus", "end"]
        await mash(pilot, keys, 300, seed=0)
        assert pilot.app.screen is screen


def test_snapshot(folder, monkeypatch, snap_compare):
    """The scores are fixed and no route is drawn, so that only a change of drawing shows."""
    reply = quiz.Reply((0.01, 0.74, 0.06))
    monkeypatch.setattr(
        rounds.Round, "solved", lambda self, _: rounds.Round(self.findings, self.question, reply)
    )

    async def drive(pilot):
        await pilot.pause()
        await settle(pilot)
        await begin(pilot, folder)
        await press(pilot, "3", "up")

    app = Michiyomi(seed=0, start=lambda app: app.open_journey("journey.toml"))
    assert snap_compare(app, terminal_size=(80, 24), run_before=drive)
