from datetime import date

import pytest

from michiyomi.model.learning.setting import Setting
from michiyomi.model.store.library import Library
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.recent import Recent, remember
from michiyomi.model.text import Document, Provenance
from michiyomi.model.views.achievements import days_in_a_row
from michiyomi.model.views.suggestions import Agenda

EASY, HARD = "わたしは毎日、学校へ行きます。", "憲法の解釈を巡る訴訟は棄却された。"


def save(name, text=EASY, queue=False):
    Library().save(Document(name, text, Provenance(f"wiki:ja:{name}")), queue)


def agenda(level=1):
    Profile().tell_level(level)
    Profile().choose(Setting(100, level))
    return Agenda(Profile())


def listed(level):
    return [(s.group, s.title) for s in agenda(level).rows() if not s.source.startswith("sample:")]


def test_each_article_is_listed_once_and_none_that_is_finished():
    for name in ("begun", "queued"):
        save(name, queue=True)
    for name in ("finished", "fresh"):
        save(name)
    remember(None, Recent("article", "wiki:ja:begun", "begun", percent=40))
    remember(None, Recent("article", "wiki:ja:finished", "finished", percent=100))
    assert listed(1) == [("Carry on", "begun"), ("Queue", "queued"), ("Suggested", "fresh")]
    assert agenda().next_article("wiki:ja:begun").title == "queued"
    assert agenda().next_article("wiki:ja:queued").title == "fresh"


def test_the_best_known_comes_first_and_the_readers_own_marks_count():
    save("easy")
    save("hard", HARD)
    assert [title for _, title in listed(1)] == ["easy", "hard"]
    Profile().change_vocabulary(
        lambda words: words.knowing(["憲法", "解釈", "巡る", "訴訟", "棄却"]).not_knowing("学校")
    )
    assert listed(1) == [("Review", "学校"), ("Suggested", "hard"), ("Suggested", "easy")]
    assert agenda().next_article("").detail.startswith("known 100%")


@pytest.mark.parametrize(("level", "name"), [(1, "n5-"), (2, "n4-"), (3, "n3-")])
def test_a_learner_with_a_hard_library_is_offered_a_graded_text(level, name):
    save("hard", HARD)
    first = agenda(level).next_article("")
    assert first.source.startswith(f"sample:{name}") and first.known > 0.9


def test_an_advanced_reader_is_offered_the_other_samples():
    assert {s.source for s in agenda(5).rows() if s.group == "Suggested"} >= {"sample:cat", "sample:tea"}


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    days = {date(2026, 5, day) for day in (1, 3, 4, 5)}
    assert [days_in_a_row(days, date(2026, 5, day)) for day in (5, 6, 7)] == [3, 3, 0]
