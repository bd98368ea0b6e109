"""Plain text, which may open with ``= Title =`` or be a book from Aozora Bunko or Project Gutenberg."""

import re

from michiyomi.model.sources.formats import aozora
from michiyomi.model.text import Document, Provenance

_TITLE = re.compile(r"\s*= ?([^=\n]{1,300})=[ \t]*$", re.MULTILINE)
_GUTENBERG_START = re.compile(r"\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,400}\*\*\*")
_GUTENBERG_END = re.compile(r"\n(?:\*\*\* ?END OF TH|End of (?:the )?Project Gutenberg)")
_GUTENBERG_TITLE = re.compile(r"^Title: (.+)", re.MULTILINE)
_GUTENBERG_CREDIT = re.compile(
    r"\s*(?:Produced by|E-text prepared by|This e\w+ was produced by)(?:.+\n){1,8}"
)
_LONGEST_HEADER = 20_000


def _without(text: str, start: int, end: int | None = None) -> str:
    """`text[start:end]`, on the lines where it stood."""
    return "\n" * text.count("\n", 0, start) + text[start:end]


def parse(text: str, title: str, provenance: Provenance) -> Document:
    if heading := _TITLE.match(text):
        title, text = heading[1], _without(text, heading.end())
    if start := _GUTENBERG_START.search(text, 0, _LONGEST_HEADER):
        if named := _GUTENBERG_TITLE.search(text, 0, start.start()):
            title = named[1]
        credit = _GUTENBERG_CREDIT.match(text, start.end())
        end = _GUTENBERG_END.search(text, start.end())
        text = _without(text, (credit or start).end(), end.start() if end else None)
        return Document(title, text, provenance, genre="book")
    if aozora.is_marked_up(text):
        return aozora.parse(text, title, provenance)
    return Document(title, text, provenance)
