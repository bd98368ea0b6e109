import pytest

from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.reading.lookup import look_up


@pytest.mark.parametrize(
    ("word", "sentence", "part_of_gloss"),
    [
        ("明治", "明治5年に建てた。", "Meiji"),
        ("平治", "平治の乱が起きた。", "era"),
        ("興福寺", "興福寺に行く。", "寺の名前"),
        ("足利氏", "足利氏が勝った。", "一族の名前"),
        ("諸大名", "諸大名が来た。", "諸: いろいろな"),
    ],
)
def test_names_and_affixes_are_glossed_by_what_they_are(word, sentence, part_of_gloss):
    assert part_of_gloss in look_up(word, sentence).gloss


@pytest.mark.parametrize(
    ("word", "sentence", "reading"),
    [("弘安", "鎌倉時代の弘安2年に建てた。", "こうあん"), ("尾張国", "尾張国に行く。", "おわりのくに")],
)
def test_eras_and_provinces_are_read_as_such(word, sentence, reading):
    assert look_up(word, sentence).reading == reading


def test_the_month_of_a_date_begins_no_compound():
    assert [unit.text for unit in units("9月号を読む。")] == ["号", "読む"]
