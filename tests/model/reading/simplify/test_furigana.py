import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.reading.simplify import Simplifier, Vocabulary
from michiyomi.model.text import Document, Ruby
from michiyomi.model.text.script import has_kanji
from tests.model.reading.simplify.test_simplifier import texts


def test_every_hard_word_has_its_reading_each_time(simplified):
    shown = simplified("脆弱な経済だ。脆弱な経済と深刻な不況で、農民は困窮に陥った。", level=2).shown
    assert "脆弱(ぜいじゃく)" in shown and "困窮(こんきゅう)" in shown and "陥(おちい)った" in shown


@settings(derandomize=True, deadline=None, max_examples=80)
@given(texts, st.integers(1, 7))
def test_all_reads_every_kanji_once(text, level):
    document = Document("", text.replace("々", ""), language="ja")
    for sentence in document.sentences:
        one = Simplifier(document, level, furigana="all").rewritten(sentence)
        read = [at for each in one.furigana for at in range(each.start, each.end)]
        assert read == sorted(set(read))
        assert {at for at, character in enumerate(one.shown) if has_kanji(character)} <= set(read)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("お好み焼きを食べる。", "お好(この)み焼(や)きを"),
        ("この村の或る人だ。", "或(あ)る"),
        ("羽根突き（はねつき）は遊びだ。", "羽根突き（はねつき）は"),
        ("キトラ古墳（キトラこふん）を見る。", "キトラ古墳（キトラこふん）を"),
        ("猫が三匹いる。", "三匹(さんびき)"),
        ("學問が好きだ。", "學問(がくもん)"),
    ],
)
def test_where_a_reading_goes(simplified, text, expected):
    assert expected in simplified(text, level=1, vocabulary=Vocabulary().banning("学問")).shown


@pytest.mark.parametrize(("level", "furigana"), [(2, "hard"), (6, "none"), (7, "hard")])
def test_the_authors_ruby_always_shows(simplified, level, furigana):
    shown = simplified("山と山だ。", level, ruby=(Ruby(2, "山", "ヤマ"),), furigana=furigana).shown
    assert shown == "山と山(ヤマ)だ。"


def test_ruby_on_part_of_a_word_leaves_the_rest_to_us(simplified):
    assert "腎(じん)臓(ぞう)" in simplified("腎臓だ。", ruby=(Ruby(0, "腎", "じん"),)).shown


def test_none_keeps_only_the_words_marked_unknown(simplified):
    marked = Vocabulary().not_knowing("水")
    assert simplified("腎臓と水だ。", vocabulary=marked, furigana="none").shown == "腎臓と水(みず)だ。"


def test_the_readers_corrections_come_first_and_inflect(simplified):
    own = Vocabulary().correcting("祀る", "いつきまつる", "my gloss").correcting("腎臓", "むらと")
    result = simplified("腎臓を祀った。", vocabulary=own)
    assert result.shown == "腎臓(むらと)を祀(いつきまつ)った。" and result.words[1].gloss == "my gloss"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("この言葉は悪い意味で捉えられることが多い。", "捉えられる"),
        ("この祭りは正反対の意味と捉えられている。", "考えられている"),
        ("彼は正直な故に、損をした。", "正直なので、"),
        ("ぶどうを醸造してワインにする。", "醸造して"),
        ("選手たちは先陣を務めた。", "務めた"),
        ("洋菓子と揚げ菓子と蒸し菓子を買う。", "揚げ菓子と蒸し菓子"),
        ("後世『忠臣蔵』と共に名作とされた。", "後世『"),
        ("地車、および囃子は、昔からある。", "地車と囃子"),
        ("この一覧はよく参照される。", "参照される"),
        ("多大なる影響を与えた。", "多大なる"),
    ],
)
def test_a_replacement_that_would_mislead_is_not_made(plain, text, expected):
    assert expected in plain(text, level=2)


@pytest.mark.parametrize(
    ("text", "lemma", "shown"),
    [
        ("芭蕉はかう云ふのである。", "云う", "云(い)ふ"),
        ("弟子に役を与へる。", "与える", "与(あた)へる"),
        ("財布を失くした。", "失くす", "失(な)くし"),
    ],
)
def test_a_verb_in_an_old_or_rare_spelling_is_read_as_today_s(simplified, text, lemma, shown):
    found = simplified(text, level=1)
    assert shown in found.shown and found.words[-1].lemma == lemma and found.words[-1].gloss


@pytest.mark.parametrize("text", ["2つの大きな島がある。", "翁に申しければ、笑ふ。"])
def test_kana_that_only_happen_to_spell_a_verb_are_no_word(simplified, text):
    assert not {"つのる", "ける"} & {word.lemma for word in simplified(text, level=1).words}


def test_an_avenue_in_a_name_is_no_number(simplified):
    assert "(くじょうけ)" in simplified("父は摂政、九条家。", level=1).shown
    assert "きゅうじょう" in simplified("第九条違反である。", level=1).shown


def test_a_pattern_s_name_is_read_as_it_is_spelled(simplified):
    assert "を通して(をとおして)" in [
        word.label for word in simplified("友人を通して知った。", level=2).words
    ]


def test_an_easy_kanji_is_glossed_where_a_compound_gives_it_another_sense(simplified):
    assert "朝: 王の家の時代" in simplified("マムルーク朝が続いた。").words[0].gloss
