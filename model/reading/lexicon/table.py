"""The table of plain substitutes, assets/words/substitutes.tsv. docs/words.md describes its columns."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from michiyomi.model.reading.lexicon.jmdict import REMEMBERED_WORDS
from michiyomi.model.reading.lexicon.sorted_table import SortedTable

ROWS = SortedTable("substitutes.tsv")
_SUBSTITUTE = re.compile(r"(?P<mark>~?)(?:(?P<old>.+)>(?P<new>.+):)?(?P<text>.+)")


class Substitute(NamedTuple):
    text: str
    easier: bool = True
    """If not, it is only a near-synonym: listed, and never applied."""
    particles: tuple[str, str] | None = None
    """The particle that the old verb takes, and the one that this takes in its place."""


class Rule(NamedTuple):
    cues: tuple[str, ...]
    """Empty for a rule that holds anywhere."""
    substitute: Substitute | None
    """None keeps the word."""


class TableEntry(NamedTuple):
    lemma: str
    reading: str
    part: str
    """noun, verb, suru, adj, na or adv."""
    substitutes: tuple[Substitute, ...]
    gloss: str
    rules: tuple[Rule, ...]
    """The first that matches decides. With none, the word is never replaced."""


def _substitute(written: str) -> Substitute:
    found = _SUBSTITUTE.fullmatch(written)
    assert found
    return Substitute(
        found["text"], not found["mark"], (found["old"], found["new"]) if found["old"] else None
    )


def parse_row(cells: list[str]) -> TableEntry:
    lemma, reading, part, listed, gloss, use = cells
    substitutes = tuple(map(_substitute, filter(None, listed.split(","))))
    rules = []
    for rule in use.split(";"):
        cues, _, written = rule.partition("=")
        if cues == "always":
            rules.append(Rule((), _substitute(written) if written else substitutes[0]))
        elif rule != "never":
            rules.append(Rule(tuple(cues.split(",")), None if written == "keep" else _substitute(written)))
    return TableEntry(lemma, reading, part, substitutes, gloss, tuple(rules))


@lru_cache(REMEMBERED_WORDS)
def entry(lemma: str) -> TableEntry | None:
    """A サ変 word has two: 分析 as a noun, and 分析する as a verb."""
    return next((parse_row([lemma, *cells]) for cells in ROWS.rows(lemma)), None)


def entry_for(word: str, is_verb: bool) -> TableEntry | None:
    """The entry that fits best. Either entry of a サ変 word will explain the other."""
    headwords = (word + "する", word) if is_verb else (word, word + "する")
    return next(filter(None, map(entry, headwords)), None)


def all_entries() -> Iterator[TableEntry]:
    return map(parse_row, ROWS)
