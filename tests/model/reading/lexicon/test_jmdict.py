import pytest

from michiyomi.model.reading.lexicon import jmdict


@pytest.mark.parametrize("table", ["reading", "meaning"])
def test_kanjidic_rows_are_in_order_and_without_gaps(table):
    rows, groups = zip(*jmdict.database().rows(f"SELECT rowid, gid FROM {table} ORDER BY rowid"), strict=True)
    assert rows == tuple(range(1, len(rows) + 1))
    assert list(groups) == sorted(groups)


@pytest.mark.parametrize(
    ("kanji", "reading", "meaning"), [("亜", "あ", "Asia"), ("山", "さん", "mountain"), ("a", "", "")]
)
def test_a_single_kanji(kanji, reading, meaning):
    found = jmdict.kanji(kanji)
    assert ("".join(found.sounds[:1]), "".join(found.meanings[:1])) == (reading, meaning)
