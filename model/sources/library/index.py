"""Text as the library's index sees it.

Japanese has no spaces, and SQLite's trigram index cannot find a word of two characters, which most are.
So each character is indexed as a word, and a Japanese word is looked up as a phrase.
"""

import re
import unicodedata

from michiyomi.model.text import Document, one_line
from michiyomi.model.text.lazy import lazy_regex

LONGEST_QUERY = 200
_PAUSE = re.compile("([、。])")
_UNSPACED = lazy_regex("[\u3001-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]+")


def fold(text: str) -> str:
    """`text` without the differences of width and case."""
    # Most clauses are normal already, which is seen at once. One character that is not slows all the rest.
    return "".join([unicodedata.normalize("NFKC", clause) for clause in _PAUSE.split(text)]).casefold()


def _spaced(text: str) -> str:
    return _UNSPACED.sub(lambda run: f" {' '.join(run[0])} ", fold(text))


def indexed_text(document: Document) -> str:
    return _spaced(f"{document.title}。{document.original}").encode(errors="replace").decode()


def terms(query: str) -> list[str]:
    return fold(one_line(query[:LONGEST_QUERY])).split()


def match_expression(words: list[str]) -> str:
    """All of `words`. Each is quoted, so that none is an operator, and may be the start of a longer one."""
    phrases = (_spaced(word).replace('"', " ") for word in words)
    return " ".join(f'"{phrase}"' + "*" * (not phrase.endswith(" ")) for phrase in phrases)
