"""A Japanese pupil's school year, in place of a JLPT level."""

from functools import cache

from michiyomi.model.messages import tr

YEARS = range(1, 13)
"""1-6 are primary school, 7-9 junior high and 10-12 high school."""
_SECONDARY_KANJI = 8
"""KANJIDIC's grade for the rest of the 常用漢字, which junior high school teaches."""
_FIRST_JUNIOR, _FIRST_SENIOR = 7, 10


def year_name(year: int) -> str:
    if year < _FIRST_JUNIOR:
        return tr("primary school, year {year}", year=year)
    if year < _FIRST_SENIOR:
        return tr("junior high school, year {year}", year=year - _FIRST_JUNIOR + 1)
    return tr("high school, year {year}", year=year - _FIRST_SENIOR + 1)


def starting_level(year: int) -> int:
    """A guess, which ratings then correct: a child knows many more words than kanji."""
    return min(3 + (year - 1) // 2, 6)


@cache
def kanji_learned_before(year: int) -> frozenset[str]:
    """Those of the year itself may not have been taught yet, so they still get readings."""
    from michiyomi.model.reading.lexicon import jmdict

    last = _SECONDARY_KANJI if year >= _FIRST_SENIOR else min(year, _FIRST_JUNIOR) - 1
    query = "SELECT literal FROM character WHERE CAST(grade AS INTEGER) BETWEEN 1 AND ?"
    return frozenset(kanji for (kanji,) in jmdict.database().rows(query, last))
