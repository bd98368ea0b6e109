from datetime import date, datetime

from michiyomi.model.learning.setting import Setting
from michiyomi.model.store.library import Library
from michiyomi.model.store.recent import Recent, remember
from michiyomi.model.text import Document, Provenance
from michiyomi.model.views.suggestions import agenda, days_in_a_row, next_article

EASY, HARD = "わたしは毎日、学校へ行きます。", "憲法の解釈を巡る訴訟は棄却された。"


def save(name, text=EASY, queue=False):
    Library().save(Document(name, text, Provenance(f"wiki:ja:{name}")), queue)


def listed(level):
    return [(s.group, s.title) for s in agenda(None, Setting(100, level)) if s.group != "Journeys"]


def test_each_article_is_listed_once_and_none_that_is_finished():
    for name in ("begun", "queued"):
        save(name, queue=True)
    for name in ("finished", "fresh"):
        save(name)
    remember(None, Recent("article", "wiki:ja:begun", "begun", percent=40))
    remember(None, Recent("article", "wiki:ja:finished", "finished", percent=100))
    assert listed(1) == [("Carry on", "begun"), ("Queue", "queued"), ("Suggested", "fresh")]
    assert next_article(None, Setting(), "wiki:ja:begun").title == "queued"
    assert next_article(None, Setting(), "wiki:ja:queued").title == "fresh"


def test_suggestions_follow_the_level():
    save("easy")
    save("hard", HARD)
    assert (listed(1)[0][1], listed(6)[0][1]) == ("easy", "hard")


def test_an_empty_library_offers_the_samples():
    assert {group for group, _ in listed(3)} == {"Samples"}


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    times = [datetime(2026, 5, day, 12).timestamp() for day in (1, 3, 4, 4, 5)]
    assert [days_in_a_row(times, date(2026, 5, day)) for day in (5, 6, 7)] == [3, 3, 0]
