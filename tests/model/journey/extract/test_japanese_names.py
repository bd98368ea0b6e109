import pytest

from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document


@pytest.mark.parametrize(
    ("text", "name", "hours"),
    [
        ("21日の朝太郎はフランスにいた。", "太郎", 4),
        ("21日夕方太郎はフランスにいた。", "太郎", 4),
        ("21日10時太郎はフランスにいた。", "太郎", 1),
        ("21日、朝倉はフランスにいた。", "朝倉", 24),
        ("21日朝倉はフランスにいた。", "朝倉", 24),
    ],
)
def test_a_time_needs_no_comma_before_the_name(text, name, hours):
    guessed = journey_of([Document("話", text)], Settings())
    (stop,) = extract(guessed).constraints
    assert (stop.person, stop.window.minutes) == (name, hours * 60)


def test_an_opening_may_give_two_names():
    text = (
        "山川 良成/山川 鉄斎（やまかわ よしなり/やまかわ てっさい）は、戦国時代の武将。\n"
        "1570年、京都に入る。信長は安土に戻った。信長は岐阜に向かった。"
    )
    assert journey_of([Document("話", text)], Settings()).person.name == "山川良成"
