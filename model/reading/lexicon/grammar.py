"""The JLPT's grammar patterns, from assets/words/grammar.tsv. docs/words.md describes its columns."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from michiyomi.assets import ASSETS
from michiyomi.model.text.script import has_kanji
from michiyomi.model.text.tokens import Token

_SHORTHAND = {
    "X": "(?:な(?:い|かった|く(?:な(?:る|った|り|って)|て)?)|無(?:い|かった|く))",
    "R": "(?:る|た|て|ます|ました)?",
    "K": "一-鿿",
}
_AFTER = {"V": ("動詞", "助動詞", "形容詞"), "N": ("名詞", "記号,括弧閉")}
_INNERMOST = re.compile(r"\([^()]*\)\??")
_NOT_LITERAL = re.compile(r"\[.*?\]\??|.\?|[A-Z]")
_PLAIN_GROUP = re.compile(r"\(\?:([^()\[?A-Z]+)\)(?!\?)")


class GrammarPattern(NamedTuple):
    name: str
    level: int
    written: str
    notes: dict[str, str]
    """By language."""


@cache
def patterns() -> list[GrammarPattern]:
    rows = (ASSETS / "words" / "grammar.tsv").read_text(encoding="utf-8").splitlines()[1:]
    cells = (row.split("\t") for row in rows)
    return [
        GrammarPattern(name, int(level), text, {"en": en, "ja": ja}) for name, level, text, en, ja in cells
    ]


@cache
def by_name() -> dict[str, GrammarPattern]:
    return {pattern.name: pattern for pattern in patterns()}


@cache
def _compiled(written: str) -> re.Pattern[str]:
    text = written.lstrip("VN").replace("(?=K)", "(?=[K])")
    return re.compile(text.translate(str.maketrans(_SHORTHAND)))


def _unconditional(written: str) -> list[str]:
    while "(" in written:
        written = _INNERMOST.sub(" ", written)
    return _NOT_LITERAL.sub(" ", written).split()


@cache
def _choices(written: str) -> list[list[str]]:
    """A match has one string of each of these lists."""
    plain_groups = (
        group[1].split("|")
        for group in _PLAIN_GROUP.finditer(written)
        if written.count("(", 0, group.start()) == written.count(")", 0, group.start())
    )
    return [*plain_groups, *([text] for text in _unconditional(written))]


@cache
def _by_character() -> dict[str, list[tuple[str, GrammarPattern]]]:
    """Each pattern with the longest string that it needs, under one character that it needs. Or with none."""
    found: dict[str, list[tuple[str, GrammarPattern]]] = {}
    for pattern in patterns():
        needed = _unconditional(pattern.written) or [""]
        found.setdefault(max("".join(needed), default=""), []).append((max(needed, key=len), pattern))
    return found


def _has_all(sentence: str, choices: list[list[str]]) -> bool:
    for choice in choices:
        for text in choice:
            if text in sentence:
                break
        else:
            return False
    return True


def found_in(sentence: str, tokens: tuple[Token, ...]) -> Iterator[tuple[int, int, GrammarPattern]]:
    """Each pattern with its first token and the one after its last. Of two that overlap, the longer stays."""
    starts = {token.start: index for index, token in enumerate(tokens)}
    ends = {token.end: index + 1 for index, token in enumerate(tokens)}
    matches = [
        (match.start() - match.end(), -pattern.level, starts[match.start()], ends[match.end()], pattern)
        for character in sorted({"", *sentence} & _by_character().keys())
        for needed, pattern in _by_character()[character]
        # Most patterns then need never be compiled.
        if needed in sentence and _has_all(sentence, _choices(pattern.written))
        for match in _compiled(pattern.written).finditer(sentence)
        if match.start() in starts and match.end() in ends
    ]
    taken: set[int] = set()
    for _, _, first, last, pattern in sorted(matches, key=lambda match: match[:3]):
        before, place = tokens[first - 1], pattern.written[0]
        # A verb that the sentence ties to its own noun is no ending: 利益を得た, but あり得た.
        is_ending = place == "V" and has_kanji(tokens[first].text) and tokens[first].tag.startswith("動詞")
        fits = place not in _AFTER or (first and before.tag.startswith(_AFTER[place]))
        if fits and not (is_ending and before.form != "連用形") and taken.isdisjoint(range(first, last)):
            taken.update(range(first, last))
            yield first, last, pattern
