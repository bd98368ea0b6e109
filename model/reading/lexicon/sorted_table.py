"""The tables of assets/words, which are kept sorted so that a row is found without parsing the others."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from michiyomi.assets import ASSETS


class SortedTable:
    """A file of tab-separated cells under a line of headings, sorted by code point."""

    def __init__(self, name: str) -> None:
        self.path = ASSETS / "words" / name

    @cached_property
    def _lines(self) -> list[bytes]:
        return self.path.read_bytes().splitlines()[1:]

    def rows(self, word: str) -> list[list[str]]:
        """The other cells of each row whose first is `word`."""
        key, lines, found = word.encode(errors="replace") + b"\t", self._lines, []
        at = bisect_left(lines, key)
        while at < len(lines) and lines[at].startswith(key):
            found.append(lines[at][len(key) :].decode().split("\t"))
            at += 1
        return found

    def __iter__(self) -> Iterator[list[str]]:
        return (line.decode().split("\t") for line in self._lines)
