import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.learning import Setting, new_learner
from michiyomi.model.learning.curves import progress_curves
from michiyomi.model.learning.history import History, Rating, ShownArticle, ToldLevel, teach
from michiyomi.model.learning.known_level import known_level
from michiyomi.model.learning.limits import REMEMBERED_RATINGS
from michiyomi.model.learning.outcome import outcome_of
from michiyomi.model.learning.setting import SCORES

WAYS = {"too hard": (0, -1), "too easy": (0, 1), "too long": (-1, 0), "too short": (1, 0)}
ratings = st.lists(st.tuples(st.sampled_from(SCORES), st.sampled_from([None, None, *WAYS])), max_size=8)


def reopened(learner):
    other = new_learner()
    other.restore(json.loads(json.dumps(learner.state())))
    return other


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.sampled_from([1, 2, 4, 7]), ratings)
def test_steps_are_small_and_a_reason_changes_only_what_it_names(level, ratings):
    learner = new_learner()
    learner.tell_level(level)
    for score, reason in ratings:
        shown = learner.suggest()
        learner.observe(shown, score, reason)
        learner = reopened(learner)
        steps = learner.suggest().rate - shown.rate, learner.suggest().level - shown.level
        assert abs(steps[0]) <= 20 and abs(steps[1]) <= 1
        if reason:
            assert all(
                step * way >= 0 if way else not step for step, way in zip(steps, WAYS[reason], strict=True)
            )


def test_too_hard_at_level_1_holds_through_plain_bad_ratings_and_says_so():
    learner, first = new_learner(), Rating(ShownArticle(Setting(40, 1)), -5, "too hard")
    teach(learner, first)
    outcome = outcome_of(first, learner)
    assert (
        outcome.next == Setting(40, 1) and outcome.is_too_hard and "this article is too hard" in str(outcome)
    )
    levels = []
    for _ in range(REMEMBERED_RATINGS + 4):
        learner = reopened(learner)
        learner.observe(learner.suggest(), -2)
        levels.append(learner.suggest().level)
    assert set(levels[:REMEMBERED_RATINGS]) == {1} and max(levels) > 1
    assert all(abs(a - b) <= 1 for a, b in pairwise(levels))


def test_the_opposite_reason_ends_a_reason():
    learner = new_learner()
    learner.observe(Setting(40, 3), -5, "too hard")
    learner.observe(Setting(40, 2), -1, "too easy")
    assert learner.suggest() == Setting(40, 3)


def test_a_story_read_whole_does_not_lengthen_articles():
    learner = new_learner()
    learner.observe(Setting(30, 3), 8)
    before = learner.suggest().rate
    teach(learner, Rating(ShownArticle(Setting(100, 3), is_whole=True), 9))
    assert abs(learner.suggest().rate - before) <= 20


def rated(level, score, reason=None, moved_from=None):
    move = moved_from and (Setting(50, moved_from), Setting(50, level))
    return Rating(ShownArticle(Setting(50, level)), score, reason, move=move)


@pytest.mark.parametrize(
    ("told", "ratings", "known"),
    [
        (3, [rated(1, 9, moved_from=3), rated(1, -5, "too hard")], 3),
        (3, [rated(4, 0, "too easy")], 4),
        (None, [rated(4, -5, "too hard"), rated(3, -5, "too hard")], 2),
        (None, [rated(2, 8)], 2),
        (None, [rated(5, 8), rated(2, 8, moved_from=5), rated(2, 8)], 5),
    ],
)
def test_what_is_known_is_not_what_is_chosen(told, ratings, known):
    assert known_level(History(tuple(ratings), (ToldLevel(told, 0),) if told else ())) == known


def test_progress_plots_ratings_on_their_own_scale_and_counts_sentence_length():
    curves = {c.name: c for c in progress_curves([Rating(ShownArticle(Setting(), "", "", 0.4, 45), -3)])}
    assert (curves["rating"].values, curves["rating"].scale) == ([-3], SCORES)
    assert (curves["D(W)"].values, curves["sentence length"].values) == ([0.65], [45])
