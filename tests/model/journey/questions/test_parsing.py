import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.journey.questions.asking import answer
from michiyomi.model.journey.questions.parsing.parse import LONGEST_QUESTION, parse
from michiyomi.model.journey.questions.parsing.sounds import japanese_sound, latin_sound
from michiyomi.model.journey.questions.question import NotUnderstood
from tests.model.journey.questions.labelled import SETS, findings_of, outcome, rows

STILL_REFUSED = ("Did Basho stop for the night in Sendai?",)
"""Fair questions that are not understood yet. They must not be misread."""


def read(text, journey="alexander", japanese=False):
    return parse(text, findings_of(journey, japanese))


@pytest.mark.parametrize("name", SETS)
def test_labelled_questions_are_read_as_labelled(name):
    missed = [(row[1], found[0]) for row in rows(name) if (found := outcome(row))[0] != "right"]
    assert [(text, how) for text, how in missed if how != "refused" or text not in STILL_REFUSED] == []


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("where " * LONGEST_QUESTION, "up to 500 characters"),
        ("Was he in Atlantis in 330 BC?", '"Atlantis" is not a known place'),
        ("was he in babilon", "is it Babylon"),
        ("where was Napoleon in 330 BC", '"Napoleon" is no one in this journey'),
        ("where was he on 31 February 330 BC", "not a date"),
        ("where was he in May", "more than once"),
        ("where was he in 330 and 329", "one date"),
        ("wasn't he in Tyre", "negated"),
        ("did he go from Tyre to Gaza", "Name one place"),
        ("where were Alexander and Darius in 333 BC", "one person at a time"),
        ("did they meet", "two people"),
        ("when did he leave for Egypt", "kind of question"),
        ("did Darius defeat Alexander", "kind of question"),
        ("what happened in Tyre", "kind of question"),
        ("was he in Egypt throughout 331 BC", "throughout"),
        ("did he stay in Egypt for a year", "year"),
        ("where was he a year after Tyre", "year"),
        ("was Alexander IV in Babylon", '"IV"'),
        ("did he plan to go to Athens", '"plan"'),
        ("インドに行きたかった？", "読み取れません"),
        ("バビロンだけにいた？", "「だけ」"),
        ("バビロンにいませんでしたか", "否定"),
        ("エジプトへ出発したのはいつ", "この形"),
    ],
)
def test_a_refusal_says_why_and_gives_the_forms(text, why):
    with pytest.raises(NotUnderstood, match=why) as refusal:
        read(text)
    assert "Where was X in DATE?" in str(refusal.value) or "どこにいた？" in str(refusal.value)


def test_a_deed_is_kept_so_that_the_reading_can_disown_it():
    assert read("did he burn Persepolis").deed == "burn"
    assert read("Did Taro eat lunch in Tokyo on the 21st", "taro").deed == ""


def test_a_place_inside_a_region_is_one_place():
    assert [place.name for place in read("was he at Memphis in Egypt").places] == ["Memphis"]


def test_coordinates_are_a_place():
    assert read("was he at 32.5, 44.4 in 331 BC").places[0].lat == 32.5


def test_japanese_bounds_take_in_their_date():
    bounds = [
        read(f"前331年{word}にスーサにいた？").time.bound for word in ("以前", "より前", "以降", "より後")
    ]
    assert bounds == ["by", "before", "since", "after"]


def test_a_time_with_no_day_is_on_the_day_of_the_text():
    assert str(read("was he in Rome at 7 pm", "taro").time.window) == "19:00-19:59 21 Jan 2025"


@pytest.mark.parametrize(
    ("latin", "japanese"), [("Tarō", "太郎"), ("Basho", "芭蕉"), ("Hattori", "服部"), ("Kenji", "健二")]
)
def test_a_name_sounds_the_same_in_both_scripts(latin, japanese):
    assert latin_sound(latin) == japanese_sound(japanese) != japanese_sound("花子")


_PIECES = (
    "was|he|in|Tyre|Egypt|Darius|or|and|where|when|which|after|before|by|meet|die|leave|first|330 BC|9 am"
    '|May|"the area"|they|from|は|に|と|どこ|いつ|いた|会った|スーサ|前331年|以降|朝|その地'
    "|'s|ß|İ|[/]|\x1b|0000|99999 BC"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(_PIECES.split("|")), max_size=6), st.sampled_from([" ", ""]))
def test_any_words_are_answered_or_refused(pieces, space):
    try:
        question = read(space.join(pieces))
    except NotUnderstood as refusal:
        assert "\x1b" not in str(refusal)
    else:
        found = answer(question, findings_of("alexander", False))
        assert 0 <= found.probability <= 1 and found.explanation and found.reading
