import json

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.profile import Profile
from michiyomi.model.views.review import ReviewSitting


@pytest.fixture(autouse=True)
def marked(run, next_day):
    run("lexicon", "unknown", "灯台", "岬", "--sentence", "岬の灯台が光る。")


def test_json_lists_the_due_words_and_asks_nothing(run):
    first, second = map(json.loads, run("review", "--json").out.splitlines())
    assert (first["word"], first["reading"], first["due"], second["word"]) == (
        "灯台",
        "とうだい",
        "2027-03-01",
        "岬",
    )
    assert first["sentence"] == "岬の灯台が光る。" and first["gloss"] and len(Profile().due()) == 2


def test_a_missed_word_comes_again_at_the_end_and_tomorrow(run, next_day):
    outcome = run("review", stdin="\nwhat\n１\n\n4\n\n3\n")
    assert outcome.out.count("岬の[灯台]が光る。") == 2 and "next review is on 2027-03-02" in outcome.out
    next_day()
    assert Profile().due() == ["灯台"]


def test_answers_are_kept_when_the_input_ends(run):
    assert run("review", stdin="\n3\n\n").status == 0 and Profile().due() == ["岬"]


def test_a_word_remembered_three_times_is_learned_and_can_be_marked_again(run, next_day):
    run("lexicon", "forget", "岬")
    for wait in (2, 11, 0):
        assert Profile().due() == ["灯台"] and not Profile().learned
        run("review", stdin="\n3\n")
        next_day(wait)
    assert Profile().learned == Profile().vocabulary.known == {"灯台"}
    run("lexicon", "unknown", "灯台")
    assert Profile().due() == ["灯台"] and not Profile().schedule("灯台").reviewed


def test_an_answer_is_undone_and_a_word_unmarked_elsewhere_is_passed_over(run):
    sitting, before = ReviewSitting(Profile()), Profile().schedule("灯台")
    for answer in (lambda: sitting.answer("easy"), sitting.know):
        answer()
        sitting.undo()
        assert (list(sitting.waiting), Profile().schedule("灯台")) == (["灯台", "岬"], before)
    assert not any(day.reviews for day in Profile().diary.values())
    run("lexicon", "forget", "灯台")
    assert "no longer marked" in sitting.answer("good")


@pytest.mark.parametrize(
    "record", [["soon", ""], ["2027-03-01", "", "2027-03-01", 0, 5], ["2027-03-01", 3], None]
)
def test_a_damaged_review_is_reported_and_the_file_is_kept(run, record):
    tables = json.loads(Profile().path.read_text())
    tables["reviews"]["1"]["岬"] = record
    Profile().path.write_text(damaged := json.dumps(tables))
    with pytest.raises(MichiyomiError, match="damaged"):
        Profile().review("灯台", "good")
    assert Profile().path.read_text() == damaged
