import pytest

from michiyomi.model.reading.lexicon.glosses import japanese, kanji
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


@pytest.mark.parametrize(
    ("word", "reading"),
    [("珊瑚", "さんご"), ("比丘", "びく"), ("煙草", "たばこ"), ("寿司", "すし")],
)
def test_kanji_that_do_not_add_up_to_their_word_explain_nothing(word, reading):
    assert kanji.meaning(word, reading, "ja") == ""


def test_a_kanji_is_given_in_the_sense_that_the_word_has():
    assert "花" in kanji.meaning("花弁", "かべん", "ja").partition("弁=")[2]
    assert "花" not in kanji.meaning("弁舌", "べんぜつ", "ja")


def test_a_kanji_in_a_compound_is_not_taken_for_the_word_that_it_is_alone():
    assert "card" not in look_up("子孫絶", gloss_language="en").gloss


@pytest.mark.parametrize(
    ("word", "sentence", "reading", "ja", "en"),
    [
        ("従四位上", "翌年、従四位上に進んだ。", "じゅしいのじょう", "位", "junior 4th court rank"),
        ("正三位", "正三位となる。", "しょうさんみ", "位", "senior 3rd"),
        ("伊予権守", "伊予権守に任じられた。", "いよのごんのかみ", "おさめた", "governor"),
        ("右衛門督", "右衛門督を兼ねた。", "うえもんのかみ", "守った", "guards"),
        ("民部少輔", "父は民部少輔だった。", "みんぶしょう", "役所", "ministry"),
    ],
)
def test_ranks_and_offices_are_read_and_explained_whole(word, sentence, reading, ja, en):
    found = look_up(word, sentence)
    assert found.reading == reading and ja in found.gloss and en in look_up(word, sentence, "en").gloss


def test_a_province_s_shugo_is_no_governor():
    assert "おさめた役" not in look_up("近江守護", "近江守護となった。").gloss.partition("守護")[0]
    assert look_up("近江守護", "近江守護となった。").reading == "おうみしゅご"


@pytest.mark.parametrize(
    ("word", "sentence", "kind"),
    [
        ("神崎", "列車は神崎へ向かった。", "場所の名前"),
        ("神崎", "神崎の妻は医者だった。", "人の名前"),
        ("兼房", "翌年、兼房は都を去った。", "人の名前"),
        ("月影草紙抄録", "『月影草紙抄録』を書いた。", "本の名前"),
        ("青空旅団", "映画『青空旅団』に出た。", "本や作品の名前"),
        ("常光寺", "常光寺を建てた。", "寺の名前"),
        ("出羽", "出羽に領国を広げた。", "場所（昔の国）の名前"),
    ],
)
def test_a_name_s_kind_comes_from_its_shape_and_its_use(word, sentence, kind):
    assert look_up(word, sentence).gloss == kind


@pytest.mark.parametrize(
    ("word", "sentence", "ja", "en"),
    [
        ("養老", "養老5年に建てた。", "年号", "era"),
        ("棟", "蔵が3棟ある。", "たてものの数", "counter"),
        ("当寺", "当寺の本尊である。", "この", "this"),
    ],
)
def test_what_stands_beside_a_word_tells_its_sense(word, sentence, ja, en):
    assert ja in look_up(word, sentence).gloss and en in look_up(word, sentence, "en").gloss


def test_a_word_is_not_lent_the_gloss_of_its_own_honorific():
    assert "尊敬" not in japanese.by_synonym("為る", "する")
    assert look_up("する", "宿題をする。").gloss == "何かを行う"


@pytest.mark.parametrize(
    ("word", "sentence", "part_of_gloss"),
    [
        ("もの", "", "形がある"),
        ("々", "", "くり返す"),
        ("ー", "", "のばす"),
        ("ヶ", "", "「か」"),
        ("ニシン", "", "動物や植物"),
        ("エジプト遠征", "エジプト遠征に出た。", "エジプト: 国の名前"),
        ("トスカナ語", "トスカナ語を話す。", "トスカナ: 場所の名前"),
        ("ぶり", "3年ぶりに会った。", "その時間の後"),
        ("十億円", "十億円を超える。", "お金"),
    ],
)
def test_marks_basic_words_and_katakana_are_told_for_what_they_are(word, sentence, part_of_gloss):
    assert part_of_gloss in look_up(word, sentence).gloss


def test_a_mark_is_not_read_as_the_word_for_a_mark():
    assert "きごう" not in (look_up("々").reading, look_up("〆").reading)
    assert look_up("記号").reading == "きごう"


def test_a_basic_word_is_not_lent_the_gloss_of_a_rarer_one():
    assert "土地" not in japanese.by_synonym("もの", "もの")


@pytest.mark.parametrize(
    ("word", "reading", "other", "sense"),
    [("役", "やく", "えき", "戦争"), ("角", "かど", "つの", "動物"), ("生", "なま", "せい", "生きる")],
)
def test_a_kanji_has_only_the_senses_of_its_reading(word, reading, other, sense):
    assert sense in japanese.written(word, other) and sense not in japanese.written(word, reading)
