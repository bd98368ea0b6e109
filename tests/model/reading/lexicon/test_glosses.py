import pytest

from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.reading.lookup import look_up


@pytest.mark.parametrize(
    ("word", "sentence", "part_of_gloss"),
    [
        ("明治", "明治5年に建てた。", "年号"),
        ("平治", "平治元年に起きた。", "年号"),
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


@pytest.mark.parametrize(
    ("word", "sentence", "ja", "en"),
    [
        ("利根川", "利根川を越えて進む。", "川の名前", "river"),
        ("山東煎餅", "山東煎餅は中国の軽食だ。", "山東: 場所の名前", "rice cracker"),
        ("江戸中村座", "江戸中村座で上演された。", "劇場", "theatre"),
        ("正則自身", "福島正則は怒り、正則自身が戦った。", "正則: 人の名前", "person"),
        ("薩摩藩家老", "薩摩藩家老になった。", "大名の国", "domain"),
        ("ざるを得ない", "行かざるを得ない。", "しなければならない", "no choice"),
        ("扱わ", "それはゴミと扱われている。", "考える", "treat as"),
        ("額", "額に汗をかいた。", "顔", "forehead"),
        ("羽根突き", "羽根突きをする。", "遊び", "shuttlecock"),
        ("きょう", "きょう未明に村を出た。", "この日", "today"),
    ],
)
def test_a_gloss_fits_its_sentence_in_either_language(word, sentence, ja, en):
    assert ja in look_up(word, sentence).gloss and en in look_up(word, sentence, "en").gloss


@pytest.mark.parametrize("word", ["火元", "流線型", "ハイブリッドエンジン", "明治", "偈文"])
def test_a_japanese_gloss_has_no_english(word):
    gloss = look_up(word).gloss
    assert gloss and not any(letter.isascii() and letter.isalpha() for letter in gloss)
