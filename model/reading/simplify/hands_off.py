"""What must stay as the author wrote it: quotations, titles, terms and the article's own subject."""

import re
from collections.abc import Iterator
from functools import cached_property

from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.text import Document
from michiyomi.model.text.script import HIRAGANA
from michiyomi.model.text.tokens import tokenize

_QUOTES = dict(zip('「『〈《【“‘"', '」』〉》】”’"', strict=True))
_QUOTE_MARK = re.compile(f"[{''.join((*_QUOTES, *_QUOTES.values()))}]")
_READING = re.compile(f"[(（][{HIRAGANA}ー・ 　]{{2,40}}[)）、]")
_QUALIFIER = re.compile(r"[(（][^()（）]{0,40}[)）]$")
# A word that is being defined, spelled out or talked about is not being used.
_MENTIONED = re.compile(
    "[(（:：=＝]|とは[、，]|とも?(?:呼|よば|よぶ|称|名付|いう[。語言名用意]|言う[。語言名]|いい、|表記|訳|書[くか])|の(?:語|意味|字|節)|[もを]参照"
)


def quotations(sentence: str) -> Iterator[tuple[int, int]]:
    """A quotation that runs over from another sentence, or into one, counts up to this one's edge."""
    opened: list[re.Match[str]] = []
    for mark in _QUOTE_MARK.finditer(sentence):
        if opened and mark[0] == _QUOTES[opened[-1][0]]:
            start = opened.pop().start()
            if not opened:
                yield start, mark.end()
        elif mark[0] in _QUOTES:
            opened.append(mark)
        elif not opened and mark[0] != "’":
            yield 0, mark.end()
    if opened:
        yield opened[0].start(), len(sentence)


class HandsOff:
    def __init__(self, document: Document) -> None:
        self._title = _QUALIFIER.sub("", document.title).strip()
        # A link's text is the title of another article.
        self._titles = {self._title, *(link.text for link in document.links)} - {""}

    @cached_property
    def _subject(self) -> set[str]:
        return {unit.lemma for unit in units(self._title)}

    def spans(self, sentence: str) -> list[tuple[int, int]]:
        tokens = tokenize(sentence)
        if not any(
            token.text in "。．、" or token.tag.startswith(("動詞", "助動詞", "形容詞")) for token in tokens
        ):
            # A line with no predicate is an item in a list: most often a title or a term.
            return [(0, len(sentence))]
        titles = (
            match.span()
            for title in self._titles
            if title in sentence
            for match in re.finditer(re.escape(title), sentence)
        )
        return [*quotations(sentence), *titles, *(match.span() for match in _READING.finditer(sentence))]

    def keeps(self, unit: Unit, sentence: str) -> bool:
        is_mentioned = unit.part in ("noun", "na") and _MENTIONED.match(sentence, unit.end)
        # Wikipedia tells titles apart with a word in ASCII brackets, and names a section after a #.
        edges = sentence[max(0, unit.start - 1) : unit.start] + sentence[unit.end : unit.end + 1]
        is_label = edges == "()" or edges.startswith("#")
        return unit.lemma in self._subject or bool(is_mentioned) or is_label
