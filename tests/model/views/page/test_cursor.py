from itertools import pairwise

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from michiyomi.model.learning.setting import Setting
from michiyomi.model.reading.article import open_article
from michiyomi.model.reading.sittings import Pace
from michiyomi.model.text import Document
from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.blocks import LONGEST_BLOCK
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.page.flow import TOP, Flow, View
from michiyomi.model.views.page.search import Search
from michiyomi.model.views.reading.places import go_to_match

SENTENCES = [
    "海における珊瑚を分析した。",
    "猫が眠る。",
    "「雨だ。帰る。」と言った。",
    "Python は言語である。",
]
paragraphs = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=6).map("".join)
texts = st.tuples(
    paragraphs, st.lists(paragraphs | st.sampled_from(["== 章 ==", "=== 節 ==="]), max_size=12)
).map(lambda parts: "\n\n".join((parts[0], *parts[1])))
rates, widths, heights = st.integers(10, 100), st.integers(10, 80), st.integers(1, 20)
quickly = settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))


def cursor_on(text, rate=100, width=40, height=8, view=None):
    article = open_article(Document("題", text), Setting(rate, 3))
    return Cursor(Flow(article, view or View(), Pace(20, 2)), TOP, width, height)


def all_lines(cursor):
    return [
        line for block in range(len(cursor.flow.blocks)) for line in cursor.flow.lines(block, cursor.width)
    ]


@quickly
@given(texts, rates, widths)
def test_the_original_with_every_cut_open_is_the_whole_text(text, rate, width):
    lines = all_lines(cursor_on(text, rate, width, view=View(original=True, all_open=True)))
    prose = "".join(line.text for line in lines if line.kind == "prose")
    assert prose.replace(" ", "") == "".join(s.text for s in Document("", text).sentences).replace(" ", "")
    assert all(cells(line.text, wide=True) <= width for line in lines if line.kind != "space")


@quickly
@given(texts, rates)
def test_markers_count_every_sentence_that_was_cut(text, rate):
    flow = cursor_on(text, rate).flow
    pieces = [piece for block in range(len(flow.blocks)) for piece in flow.lines(block, 40)[-1].source.pieces]
    cut = sum(int(piece.simplified.shown.strip("[+]") or 0) for piece in pieces if piece.is_marker)
    assert cut + len(flow.article.summary.sentences) == len(flow.article.document.sentences)


@quickly
@given(texts, rates, widths, heights)
def test_turning_pages_skips_no_line(text, rate, width, height):
    cursor = cursor_on(text, rate, width, height)
    seen = set(cursor.in_view())
    for _ in all_lines(cursor):
        cursor.turn(1)
        assert cursor.in_view()[cursor.row] is cursor.line and len(cursor.in_view()) <= height
        seen |= set(cursor.in_view())
    assert cursor.is_at_end and seen >= {line for line in all_lines(cursor) if line.takes_cursor}


@quickly
@given(texts, rates, widths, st.integers(1, 40))
def test_a_saved_offset_finds_the_same_line(text, rate, width, rows):
    cursor = cursor_on(text, rate, width)
    cursor.move(rows)
    assert Cursor(cursor.flow, cursor.offset, width, 8).line.offset == cursor.line.offset


@quickly
@given(texts, rates)
def test_every_sentence_can_be_gone_to(text, rate):
    cursor = cursor_on(text, rate)
    for sentence in cursor.flow.article.document.sentences:
        cursor.go_to(sentence.start)
        assert sentence in [piece.sentence for piece in cursor.line.pieces]


def test_every_change_is_traced_in_both_wordings():
    for original, expected in ((False, ["での", "珊瑚", "調べた"]), (True, ["における", "珊瑚", "分析した"])):
        cursor, found = cursor_on(SENTENCES[0], width=12, view=View(original)), []
        while cursor.step_word(1):
            found.append(cursor.line.source.text[cursor.selected.start : cursor.selected.end])
        assert found == expected


def test_a_reading_stays_on_the_line_of_its_word():
    rows = [line.text for line in all_lines(cursor_on(SENTENCES[0], width=14))]
    assert [above.strip() for above, below in pairwise(rows) if "珊瑚" in below] == ["さんご"]


def test_search_finds_the_original_word_and_the_one_that_replaced_it():
    cursor = cursor_on(SENTENCES[0])
    cursor.move(1)
    document, block = cursor.flow.article.document, cursor.line.source
    for text in ("分析", "調べ"):
        assert Search(text).offsets(document, [block]) == [SENTENCES[0].index("分析")]
        assert [block.text[start:end][:2] for start, end, _ in Search(text).marks(block)] == ["調べ"]


def test_search_ignores_case_and_the_kind_of_space():
    assert Search("334 bc").offsets(Document("", "In 334\u00a0BC he left.")) == [3]


def test_search_counts_and_reaches_a_match_in_the_title():
    cursor = cursor_on(SENTENCES[0])
    cursor.move(1)
    assert go_to_match(cursor, Search(cursor.flow.article.document.title), 0) == (1, 1)
    assert cursor.spot.block == 0


def test_an_endless_paragraph_or_sentence_is_shown_in_bounded_blocks():
    for text in ("猫が眠る。" * 2000, "猫" * 10_000):
        lengths = [block.characters for block in cursor_on(text).flow.blocks]
        assert sum(lengths) == len(text) and max(lengths) <= 2 * LONGEST_BLOCK
