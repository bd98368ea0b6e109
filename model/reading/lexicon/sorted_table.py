"""The tables of assets/words, which are kept sorted so that a row is found without parsing the others."""

import mmap
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property

from michiyomi.assets import ASSETS

_BLOCKS = 1000
_SMALLEST_BLOCK = 200


class SortedTable:
    """A file of tab-separated cells under a line of headings, sorted by code point."""

    def __init__(self, name: str) -> None:
        self.path = ASSETS / "words" / name

    @cached_property
    def _index(self) -> tuple[mmap.mmap, list[int], list[bytes]]:
        """The file, the line breaks that cut it into blocks, and the first cell of each block."""
        with self.path.open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        breaks = [
            data.find(b"\n", at) for at in range(0, len(data), max(len(data) // _BLOCKS, _SMALLEST_BLOCK))
        ]
        breaks = [at for at in breaks if 0 <= at < len(data) - 1]
        return data, [*breaks, len(data)], [data[at : data.find(b"\t", at) + 1] for at in breaks]

    def rows(self, word: str) -> list[list[str]]:
        """The other cells of each row whose first is `word`."""
        (data, breaks, keys), key = self._index, f"\n{word}\t".encode(errors="replace")
        block = data[breaks[max(bisect_left(keys, key) - 1, 0)] : breaks[bisect_right(keys, key)]]
        return [row.partition(b"\n")[0].decode().split("\t") for row in block.split(key)[1:]]

    def __iter__(self) -> Iterator[list[str]]:
        return (line.decode().split("\t") for line in self.path.read_bytes().splitlines()[1:])
