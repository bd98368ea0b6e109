import re

import pytest

from michiyomi.model.reading.lexicon import given_names, glossary, table
from michiyomi.model.reading.lexicon.glosses import kanji
from michiyomi.model.reading.lexicon.glosses.kinds import KINDS
from michiyomi.model.reading.lexicon.readings import COMPOUNDS, choice
from michiyomi.model.reading.lookup import look_up

TABLES = (
    glossary.WORDS,
    glossary.NAMES,
    given_names.KANJI,
    table.ROWS,
    kanji.SENSES,
    glossary.SENSES,
    COMPOUNDS,
    choice.WEIGHTS,
)


@pytest.mark.parametrize("rows", TABLES, ids=lambda rows: rows.path.name)
def test_a_table_is_sorted_so_that_its_rows_are_found(rows):
    words = [cells[0] for cells in rows]
    assert words == sorted(words) and rows.rows(words[0]) and rows.rows(words[-1])


def test_each_gloss_is_in_its_own_language():
    for word, *cells in glossary.WORDS:
        row = glossary.Word(*cells)
        assert row.ja or row.en or row.synonyms, word
        assert not re.search("[a-z]{3}", row.ja + row.synonyms) and not re.search("[ぁ-ん]", row.en), word


def test_a_name_has_a_kind_or_a_gloss():
    for name, *cells in glossary.NAMES:
        row = glossary.Name(*cells)
        assert row.kind in KINDS or (not row.kind and (row.ja or row.en)), name


def test_compounds_are_read_in_hiragana():
    assert all(re.fullmatch("[ぁ-ゖー]+", kana) for _, kana in COMPOUNDS)


def test_a_row_for_one_reading_does_not_explain_another():
    assert glossary.word("〜家", "け").ja != glossary.word("〜家", "か").ja
    assert glossary.word("懐", "ふところ").ja and not any(glossary.word("懐", "かい"))
    assert "forehead" not in glossary.word("額", "がく").en


def test_a_word_with_no_rule_still_has_substitutes():
    assert look_up("あどけない").substitutes[0] == "幼い"
