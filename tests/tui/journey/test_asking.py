import threading

import pytest

from michiyomi.model.views.journey import answering
from tests.tui.driving import answer, press, screen_text, settle


async def test_an_answer_is_shown_with_its_evidence_on_the_map(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "a")
        await answer(pilot, "was she in rome on 4 may 1802")
        text = screen_text(pilot.app)
        assert "No (probability" in text and "Read as: Was Ana in Rome" in text
        marks = {(mark.kind, mark.label) for mark in screen.map.scene.marks}
        assert {("selected", "Rome"), ("evidence", "Paris")} <= marks
        await press(pilot, "escape")
        assert "Read as" not in screen_text(pilot.app)


async def test_a_question_that_is_not_understood_comes_back_with_the_forms(opened):
    async with opened() as (pilot, screen):
        await press(pilot, "a")
        await answer(pilot, "why [b]Paris")
        assert "Where was X in DATE?" in screen.message
        assert screen.prompt.field.value == "why [b]Paris"
        await answer(pilot, "AnaはいつParisにいたのですか")
        assert "1802年5月3日" in screen.why.account.heading


async def test_an_answer_takes_in_the_users_decisions(opened):
    async with opened() as (pilot, screen):
        screen.lists.items.select(lambda item: item.place.name == "Milan")
        await press(pilot, "x", "a")
        await answer(pilot, "did she ever go to Milan")
        assert screen.state.map_view.evidence
        assert all(each.place.name != "Milan" for each in screen.state.map_view.evidence)


@pytest.mark.parametrize("key", ["C", "W"])
async def test_a_question_for_a_source_is_shown_whole_and_refuses_the_keyboard(opened, key):
    async with opened() as (pilot, screen):
        await press(pilot, key)
        await answer(pilot, "-")
        assert "standard input is the keyboard" in screen.message
        assert screen.prompt.question.label in screen_text(pilot.app)


@pytest.fixture
def release(monkeypatch):
    """Answers wait until it is set."""
    release, answered = threading.Event(), answering.answered
    monkeypatch.setattr(answering, "answered", lambda *given: release.wait() and answered(*given))
    return release


async def test_a_late_answer_is_not_shown_on_another_journey(opened, release):
    async with opened() as (pilot, screen):
        await pilot.press("a", *"did she ever go to Milan", "enter")
        screen.open("ana.txt")
        while not screen.state.map_view:
            await pilot.pause()
        release.set()
        await settle(pilot)
        assert not screen.state.answer


async def test_stopping_an_answer_does_not_advise_reloading(opened, release):
    async with opened() as (pilot, screen):
        await pilot.press("a", *"did she ever go to Milan", "enter")
        while not screen.shows_progress():
            await pilot.pause()
        await pilot.press("escape")
        release.set()
        assert screen.message == "Stopped."
