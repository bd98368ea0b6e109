import pytest

from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.readability import measure


def test_formula_6_1_by_hand():
    # 学校 へ 行く has 5 characters, and がっこう へ いく has 7.
    assert measure(["学校へ行く。"], 3).reduction == pytest.approx((7 - 5) / 5)
    assert measure(["これです。"], 3).reduction == measure([], 3).reduction == 0


def test_inline_readings_are_not_text():
    assert measure(["腎臓(じんぞう)を見る。"], 3) == measure(["腎臓を見る。"], 3)


def test_the_share_known_follows_the_level_and_the_readers_marks():
    text = ["東京で腎臓を見る。"]
    assert (measure(text, 3).known, measure(text, 3).words) == (0.5, 2)
    assert measure(text, 7).known == 1
    assert measure(text, 3, Vocabulary().knowing(["腎臓"])).known == 1
    assert measure(text, 3, Vocabulary().not_knowing("見る")).known == 0
