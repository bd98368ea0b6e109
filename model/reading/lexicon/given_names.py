"""Given names of the traditional kind, which join two of a small stock of kanji: 義経, 兼房, 熙仁."""

from functools import cache, lru_cache

from michiyomi.model.reading.lexicon import jmdict, sudachi, table
from michiyomi.model.reading.lexicon.sorted_table import SortedTable

KANJI = SortedTable("name_kanji.tsv")


@cache
def _sounds(kanji: str, place: int) -> list[str]:
    return [kana for cells in KANJI.rows(kanji) for kana in cells[place].split(",") if kana]


@lru_cache(jmdict.REMEMBERED_WORDS)
def readings(text: str) -> tuple[str, ...]:
    """How `text` would be read as such a name, the likeliest first; empty if it cannot be one.

    >>> readings("兼房")
    ('かねふさ',)
    """
    if len(text) != 2 or text[0] == text[1]:
        return ()
    return tuple(first + second for first in _sounds(text[0], 0) for second in _sounds(text[1], 1))


def may_be(text: str) -> bool:
    """Whether it is such a name, or a given name of any kind that JMnedict lists."""
    is_listed = len(text) > 1 and any(name.kind in ("given", "masc", "fem") for name in jmdict.names(text))
    return is_listed or bool(readings(text))


def is_surname(text: str) -> bool:
    return any(each.tag == sudachi.SURNAME for each in sudachi.entries(text))


def is_full_name(text: str) -> bool:
    """Whether it is a surname and then a given name of the traditional kind."""
    surname = text[:-2]
    is_shaped = bool(surname and readings(text[-2:])) and not text.endswith(("家", "氏", "国"))
    is_plain_words = table.entry(surname) and table.entry(text[-2:])
    return is_shaped and not is_plain_words and is_surname(surname)
