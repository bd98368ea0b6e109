import json
from pathlib import Path

import pytest

from michiyomi.model.reading.lexicon import grammar
from michiyomi.model.reading.lexicon.counters import counted
from michiyomi.model.reading.lexicon.furigana import runs
from michiyomi.model.reading.lexicon.readings import surface_reading
from michiyomi.model.reading.lexicon.words import words
from michiyomi.model.reading.lookup import look_up
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.text import Document

CASES = Path(__file__).parents[3] / "benchmarks" / "labels" / "reading-cases.jsonl"
# No dictionary has these, so they must be marked as guesses.
UNLISTED = {"葛西ヶ谷"}


def last_word(text):
    document = Document("", text, language="ja")
    return Simplifier(document, 1).all_words(document.sentences[-1])[0]


@pytest.mark.parametrize(
    "case", map(json.loads, CASES.read_text(encoding="utf-8").splitlines()), ids=lambda case: case["word"]
)
def test_each_kind_of_reading(case):
    found = look_up(case["word"], case["text"])
    if case["word"] in UNLISTED:
        assert found.guessed and "ゖ" not in found.reading
    else:
        assert found.reading == case["reading"]


@pytest.mark.parametrize(
    ("text", "kana"),
    [
        ("三匹", ["さんびき"]),
        ("20日", ["はつか"]),
        ("1人と四人", ["ひとり", "よにん"]),
        ("4月1日", ["しがつ", "ついたち"]),
        ("1日で六本", ["にち", "ろっぽん"]),
        ("10分と三分の一", ["じゅっぷん", "さんぶん", "いち"]),
        ("八百三十円", ["はっぴゃくさんじゅうえん"]),
        ("5万人", ["まんにん"]),
        ("第1日", ["にち"]),
    ],
)
def test_numbers_are_read_with_their_counters(text, kana):
    assert [each.kana for each in counted(text)] == kana


def test_kana_inside_a_word_part_its_reading_where_the_kanji_allow():
    assert [kana for *_, kana in runs("物の怪", "もののけ")] == ["もの", "け"]
    assert runs("関ヶ原", "せきがはら") == ((0, 3, "せきがはら"),)


def test_a_name_given_whole_is_read_so_by_its_parts():
    assert last_word("山田頼朝（やまだらいちょう）は僧だ。頼朝が来た。").reading == "らいちょう"


@pytest.mark.parametrize(
    ("word", "reading"),
    [
        ("細川綱通", "ほそかわつなみち"),
        ("鷹司冬房", "たかつかさふゆふさ"),
        ("紀伊松平家", "きいまつだいらけ"),
    ],
)
def test_a_name_that_no_dictionary_has_is_read_as_others_of_its_kind(word, reading):
    assert look_up(word, f"父は{word}である。").reading == reading


def test_a_part_of_a_given_word_keeps_its_own_sound():
    assert last_word("株式会社（かぶしきがいしゃ）だ。会社に行く。").reading == "かいしゃ"


def test_a_bracket_that_explains_is_no_reading():
    assert last_word("料理（すし）を食べた。料理は高い。").reading == "りょうり"


def test_there_are_300_grammar_patterns_each_with_a_note_in_both_languages():
    assert len(grammar.by_name()) >= 300
    assert all(each.notes["en"] and each.notes["ja"] and 1 <= each.level <= 5 for each in grammar.patterns())
    assert all(grammar._compiled(each.written) for each in grammar.patterns())


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("行かざるを得なかった。", ["ざるを得ない"]),
        ("彼が来るに違いない。", ["に違いない"]),
        ("性別を問わず参加できる。", ["を問わず"]),
        ("信者に向けた本だ。", ["に向けて"]),
        ("それもあり得る。", ["得る"]),
        ("利益を得る。", []),
        ("酒をのみ、歌った。", []),
    ],
)
def test_a_grammar_pattern_is_one_unit(text, found):
    assert [unit.lemma for unit in words(text) if unit.part == "grammar"] == found


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("五瀬命", "いつせのみこと"),
        ("天児屋根命", "あめのこやねのみこと"),
        ("三毛入野命", "みけいりののみこと"),
    ],
)
def test_the_no_of_a_god_s_title_is_said_once(name, reading):
    assert look_up(name, f"{name}を祀る。").reading == reading


@pytest.mark.parametrize("name", ["天児屋根命", "後二条天皇", "建御雷男命"])
def test_a_variation_selector_changes_no_later_reading(name):
    plain, shaped = (words(f"葛{selector}城と葛{selector}飾で{name}")[-1] for selector in ("", "\U000e0100"))
    assert surface_reading(shaped) == surface_reading(plain)
