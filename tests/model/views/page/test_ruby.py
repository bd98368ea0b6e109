from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.reading.simplify import Furigana
from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.ruby import ruby_row


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(1, 4), st.integers(1, 9)), max_size=8))
def test_readings_stay_apart_and_each_stands_over_its_kanji(shapes):
    text, furigana = "", []
    for before, kanji, kana in shapes:
        text += "の" * before + "字" * kanji
        furigana.append(Furigana(len(text) - kanji, len(text), "あ" * kana))
    row = ruby_row(text, 0, len(text), furigana)
    assert row.text.split() == [each.kana for each in furigana]
    at = 0
    for each in furigana:
        at = row.text.index(each.kana, at)
        left = 2 * each.start + sum(gap for offset, gap in row.gaps.items() if offset <= each.start)
        middle = cells(row.text[:at]) + len(each.kana)
        assert left <= middle <= left + 2 * (each.end - each.start) + 1
        at += len(each.kana)
