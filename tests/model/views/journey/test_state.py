"""The journey screen and the quiz, with no terminal."""

from dataclasses import replace

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey import quiz
from michiyomi.model.views.journey.answering import answered
from michiyomi.model.views.journey.quiz_state import QuizState
from michiyomi.model.views.journey.state import JourneyState
from michiyomi.model.views.journey.view import JourneyView
from tests import small_journey


def worked_out(state):
    while state.opened.due:
        state.advance(state.opened.advanced())
    state.reselect(next(filter(state.successor(state.selected), state.rows()), None))
    return state


@pytest.fixture
def state(tmp_path):
    small_journey.write(tmp_path)
    state = JourneyState()
    state.advance(JourneyView.open(str(tmp_path / "journey.toml"), None, None, 0))
    return worked_out(state)


def marked(state, kind):
    return {mark.label for mark in state.scene().marks if mark.kind == kind}


def test_before_anything_is_open_it_is_working_and_keys_do_nothing():
    state = JourneyState()
    state.step_time(1)
    state.cue()
    assert (state.account(str).heading, state.rows(), state.scene()) == ("Working", (), None)
    with pytest.raises(MichiyomiError, match="no journey is open"):
        state.decided()
    state.stop()
    assert state.account(str).heading == "Nothing was checked"


def test_the_cursor_follows_the_first_flag_until_the_user_moves_it(state):
    assert (marked(state, "selected"), marked(state, "rival")) == ({"Moscow"}, {"Paris"})
    state.select(state.rows()[1])
    state.opened.decisions.reject(state.selected.constraint)
    state.decided()
    assert worked_out(state).account(str).heading == "Madrid, Jun 1800: rejected"


def test_lists_and_orders(state):
    assert [row.place.name for row in state.rows(flags_only=True)] == ["Moscow"]
    state.next_order()
    assert (state.order, state.rows()[0].place.name) == ("probability", "Moscow")
    state.show_list("Rejected")
    assert not state.rows() and state.rows(flags_only=True)


def test_an_answer_outlasts_new_rows_but_not_a_move(state):
    state.show_answer(answered("Was she in Rome on 4 May 1802?", state.opened))
    state.reselect(state.selected)
    assert state.account(str).heading.startswith("No")
    assert marked(state, "selected") == {"Rome"} and "Paris" in marked(state, "evidence")
    state.select(state.rows()[1])
    assert not marked(state, "evidence") and state.account(str).heading.startswith("Madrid")


def test_playing_starts_from_the_chosen_moment_or_else_from_the_start(state):
    start = state.opened.journey.span.start
    state.cue()
    assert state.map_view.minute == start
    state.step_time(3)
    state.cue()
    assert state.map_view.minute > start
    state.step_time(10_000)
    assert state.at_the_end
    state.cue()
    assert state.map_view.minute == start


def test_episodes_of_a_search_that_was_given_up_are_ignored(state):
    search, episode = state.opened, state.opened.likeliest["Ana"].episode
    assert state.found(search, "Ana", episode) and state.found(search, "Ana", episode)
    assert len(state.opened.episodes["Ana"]) == 2
    state.stop()
    assert not state.found(search, "Ana", episode)


def test_a_quiz_counts_first_answers_and_hides_the_rest(state):
    findings = state.opened.findings
    taken = QuizState(findings, [replace(each, answer=0) for each in quiz.generate(findings, 2, seed=0)])
    assert taken.account(0, str).heading == "Your turn" and not taken.turn(-1)
    taken.reveal(1)
    taken.reveal(0)
    assert (taken.caption, taken.account(0, str).paragraphs[0]) == ("Quiz  you 0/1", ("No, it is 1.", "bad"))
    assert taken.turn(1) and not taken.revealed
    taken.toggle_watching()
    assert taken.revealed and taken.caption == "Quiz  you 0/1"
