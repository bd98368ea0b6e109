import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.reading.simplify import Simplifier, Vocabulary
from michiyomi.model.text import Document, Ruby
from tests.substitutes import phrase_level

PIECES = [
    "当初は",
    "研究者が",
    "腎臓の構造を",
    "分析した",
    "分析し、",
    "日本における",
    "厳格な",
    "規則のみならず",
    "町を訪れて",
    "「寺院」",
    "および",
    "松尾芭蕉が",
    "1689年に",
    "購入されなかった",
    "極めて",
    "の",
    "を",
    "、",
    "。",
    "（かな）",
    " ",
    "ABC",
    "𠮟る",
    "用いる",
    "多数の",
    "国際連合安全保障理事会",
    "[/b]",
    "々",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)
quick = settings(derandomize=True, deadline=None, max_examples=80)


def everything(text, level, **options):
    document = Document("", text, language="ja")
    simplifier = Simplifier(document, level, **options)
    return [simplifier.simplify(sentence) for sentence in document.sentences]


@quick
@given(texts)
def test_level_7_changes_nothing(text):
    assert all(one.shown == one.original and not one.changes for one in everything(text, 7))


@quick
@given(texts, st.integers(1, 6))
def test_every_change_is_traced_to_its_original(text, level):
    for one in everything(text, level):
        restored = one.shown
        for change in reversed(one.changes):
            assert one.original[change.start : change.end] == change.original
            assert one.shown[change.shown_start : change.shown_end] == change.shown
            restored = restored[: change.shown_start] + change.original + restored[change.shown_end :]
        assert restored == one.original
        for word in one.words:
            assert one.shown[word.start : word.end].startswith((word.replacement or word.text)[0])


@quick
@given(texts, st.integers(1, 6))
def test_a_lower_level_is_never_harder(text, level):
    for lower, higher in zip(
        *(everything(text, each, furigana="none") for each in (level, level + 1)), strict=True
    ):
        made, fewer = (
            {(change.start, change.end, change.shown) for change in one.changes if change.kind != "reading"}
            for one in (lower, higher)
        )
        assert fewer <= made
        for change in lower.changes:
            if change.kind == "word":
                old = [
                    unit.level for unit in units(lower.original) if change.start <= unit.start < change.end
                ]
                # Alone, the stem 調べ would be taken for a noun.
                assert min(phrase_level(change.shown), phrase_level(change.shown + "ます")) < max(old)


KIDNEY = "これはとても大きな腎臓であると、みんながよく言っていました。"


def test_a_reading_goes_before_the_ending(simplified):
    assert "祀(まつ)る" in simplified("みんなでそれをここに祀ることにしたと言っていました。").shown


def test_glosses_in_either_language(simplified):
    assert "kidney" in simplified(KIDNEY, gloss_language="en").words[0].gloss
    assert not simplified(KIDNEY).words[0].gloss.isascii()


def test_a_compound_is_glossed_whole_or_else_by_parts(simplified):
    whole, by_parts = simplified("専門用語と腎臓寺院がある。", gloss_language="en").words
    assert (whole.kind, whole.gloss) == ("compound", "technical term")
    assert by_parts.gloss.startswith("腎臓: kidney + 寺院: ")


def test_a_name_is_read_as_the_article_says_and_a_guess_is_marked(simplified):
    given_ = simplified("東海林 太郎（とうかいりん たろう）は人だ。東海林が来た。").words[0]
    assert (given_.reading, given_.guessed) == ("とうかいりん", False)
    guess = simplified("東海林が来た。").words[0]
    assert guess.guessed and guess.label.endswith("?)")


def test_ruby_wins(simplified):
    assert simplified("腎臓だ。", ruby=(Ruby(0, "腎臓", "むらと"),)).words[0].reading == "むらと"


def test_an_easy_word_in_hard_kanji_gets_its_reading(simplified):
    (word,) = simplified("椅子がある。").words
    assert (word.kind, word.reading) == ("kanji", "いす")


def test_the_readers_marks_override_the_level(simplified):
    text = "水を分析した。"
    assert simplified(text, level=2, vocabulary=Vocabulary().knowing(["分析"])).shown == text
    banned = simplified(text, level=2, vocabulary=Vocabulary().banning("分析"))
    assert "分析" in banned.shown and banned.words[0].gloss
    assert simplified(text, level=6).shown == text
    marked = simplified(text, level=6, vocabulary=Vocabulary().not_knowing("分析").not_knowing("水"))
    assert [(word.lemma, word.replacement) for word in marked.words] == [("水", ""), ("分析", "調べた")]


def test_english_is_left_alone():
    document = Document("", "The word 分析 is hard, and this sentence is in English.")
    assert not Simplifier(document, 1).simplify(document.sentences[0]).changes


@pytest.mark.parametrize("options", [{"level": 0}, {"method": "x"}, {"gloss_language": "fr"}])
def test_bad_settings_are_refused(simplified, options):
    with pytest.raises(MichiyomiError, match=r"must be|choose one"):
        simplified("水だ。", **options)


def test_any_word_can_be_found_for_marking_even_at_level_7():
    document = Document("", "水を分析した。")
    words = Simplifier(document, 7).all_words(document.sentences[0])
    assert [(word.lemma, word.start, word.end) for word in words] == [("水", 0, 1), ("分析", 2, 4)]


def test_a_reading_repeats_neither_okurigana_nor_the_authors_bracket(simplified):
    assert simplified("古墳（こふん）を見る。").shown == "古墳（こふん）を見る。"
