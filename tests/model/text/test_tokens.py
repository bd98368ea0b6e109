from concurrent.futures import ThreadPoolExecutor

from hypothesis import given, settings
from hypothesis import strategies as st
from janome.tokenizer import Tokenizer

from michiyomi.assets import ASSETS
from michiyomi.model.text import ipadic
from michiyomi.model.text.tokens import _parsed, tokenize


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("あいを分析カナA1 　、。(-)學⾼々\U000e0100", max_size=30))
def test_offsets_point_at_the_words(text):
    tokens = tokenize(text)
    assert all(text[token.start : token.end] == token.text for token in tokens)
    assert "".join(token.text for token in tokens) == text.strip()


def test_ascii_punctuation_is_not_a_noun():
    assert [token.tag[:2] for token in tokenize("山(川)")] == ["名詞", "記号", "名詞", "記号"]


def test_threads_do_not_disturb_each_other():
    sentences = [f"第{number}章では、東京の歴史を詳しく分析した。" for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(_parsed.__wrapped__, sentences))
    assert together == [_parsed.__wrapped__(sentence) for sentence in sentences]


def test_the_indexed_dictionary_gives_janomes_own_words():
    texts = [path.read_text(encoding="utf-8")[:700] for path in sorted((ASSETS / "samples").rglob("*.txt"))]
    janome = Tokenizer()
    for text in (*texts, "あ", " Tシャツ ", "ヴォルフガングは𠮷田の3.5km先、二千二十年にいた!?", "ア" * 1100):
        assert list(ipadic.words(text)) == [
            (each.surface, each.part_of_speech, each.infl_type, each.infl_form, each.base_form, each.reading)
            for each in janome.tokenize(text)
        ]
    assert len(texts) > 10
