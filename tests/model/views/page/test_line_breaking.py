from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.line_breaking import break_lines, wrap

NEVER_FIRST = "、。」）っゃー々！？"
NEVER_LAST = "「（『"
PHRASES = [
    "学習",
    "は、",
    "する。",
    "「雨」",
    "（あめ）",
    "チャー",
    "人々",
    "った",
    " Textual ",
    "1,234",
    "…と",
    "○",
]

prose = st.lists(st.sampled_from(PHRASES), max_size=60).map("".join)
anything = st.text(
    st.characters(categories=["L", "M", "N", "P", "S", "Zs"], max_codepoint=0xFFFF), max_size=80
)


@settings(derandomize=True)
@given(prose | anything, st.integers(4, 80), st.booleans())
def test_lines_fit_and_lose_nothing_but_spaces(text, width, wide):
    lines = wrap(text, width, wide)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(cells(line, wide) <= width for line in lines)


@settings(derandomize=True)
@given(prose, st.integers(20, 80))
def test_kinsoku_holds(text, width):
    lines = wrap(text, width, wide=True)
    assert not [line for line in lines[1:] if line[0] in NEVER_FIRST]
    assert not [line for line in lines[:-1] if line[-1] in NEVER_LAST]


@settings(derandomize=True)
@given(prose, st.integers(20, 80))
def test_latin_words_and_numbers_stay_whole(text, width):
    text = text.replace("1,234", "1,234年")
    broken = "\n".join(wrap(text, width))
    assert [broken.count(word) for word in ("Textual", "1,234")] == [
        text.count(word) for word in ("Textual", "1,234")
    ]


def test_japanese_beside_latin_fills_the_line():
    assert wrap("これは Python で書いた長い長い文章です", 20) == [
        "これは Python で書い",
        "た長い長い文章です",
    ]


def test_ambiguous_characters_are_given_room_on_request():
    assert wrap("○" * 6, 6) == ["○" * 6]
    assert wrap("○" * 6, 6, wide=True) == ["○" * 3] * 2


def test_a_word_is_kept_together_unless_it_is_longer_than_the_line():
    assert break_lines("あれは強化学習だ", 10, together=[(3, 7)]) == [(0, 3), (3, 8)]
    assert break_lines("強化学習理論", 8, together=[(0, 6)]) == [(0, 4), (4, 6)]


def test_a_run_with_no_break_in_it_is_cut_at_the_edge():
    assert wrap("a" * 10, 4) == ["aaaa", "aaaa", "aa"]
    assert wrap("。" * 3, 4) == ["。。", "。"]


def test_a_mark_stays_with_its_letter():
    assert wrap("ae\u0301e\u0301", 2) == ["ae\u0301", "e\u0301"]


def test_an_emoji_is_never_narrower_than_it_is_drawn():
    assert all(cells(emoji) >= cell_len(emoji) for emoji in ("❤\ufe0f", "👨\u200d👩\u200d👧", "🇯🇵"))
