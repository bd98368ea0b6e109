"""Keys in order, each with the number of its owner and a score.

They are sorted by their first eight bytes alone, which numpy does at once. The few that share those are
put in order when one of them is looked for.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from michiyomi.model.journey.places.names import BEGUN, NO_NAME, WHOLE
from michiyomi.model.journey.places.world.arrays import Arrays, line_ends

_COLUMNS = {"heads": "u8", "starts": "u4", "lengths": "u2", "owners": "u4", "scores": "i2"}
_HEAD_BYTES = 8
_REMEMBERED_RUNS = 512


def hundredths(scores: ArrayLike) -> NDArray[np.int16]:
    return np.rint(np.multiply(scores, 100)).astype(np.int16)


def _head(key: bytes) -> int:
    return int.from_bytes(key[:_HEAD_BYTES].ljust(_HEAD_BYTES, b"\0"))


def _short_key(head: int) -> bytes:
    return head.to_bytes(_HEAD_BYTES).rstrip(b"\0")


class IndexWriter:
    def __init__(self) -> None:
        self._text = bytearray()
        self._columns = {column: bytearray() for column in _COLUMNS}

    def add(self, keys: bytes, owners: ArrayLike, scores: ArrayLike, kept: ArrayLike = True) -> None:
        """`keys` has one on each line, and the others have a value for each line."""
        ends = line_ends(keys)
        lengths = np.diff(ends, prepend=-1) - 1
        rows = np.flatnonzero(np.logical_and(kept, lengths))
        starts, lengths = (ends - lengths)[rows], lengths[rows]
        at_every_byte = np.ndarray(len(keys), ">u8", keys + bytes(_HEAD_BYTES), strides=(1,))
        beyond = (8 * np.maximum(_HEAD_BYTES - lengths, 0)).astype(np.uint64)
        heads, starts = at_every_byte[starts] >> beyond << beyond, starts + len(self._text)
        values = heads, starts, lengths, np.asarray(owners)[rows], hundredths(scores)[rows]
        for (column, kind), each in zip(_COLUMNS.items(), values, strict=True):
            self._columns[column] += each.astype(kind).tobytes()
        self._text += keys

    def arrays(self, name: str) -> Iterator[tuple[str, NDArray[Any]]]:
        """Each is let go once it is given, so this can be done only once."""
        yield f"{name} text", np.frombuffer(self._text, np.uint8)
        self._text = bytearray()
        order = np.frombuffer(self._columns["heads"], _COLUMNS["heads"]).argsort()
        for column, kind in _COLUMNS.items():
            yield f"{name} {column}", np.frombuffer(self._columns.pop(column), kind)[order]


class Index:
    def __init__(self, arrays: Arrays, name: str) -> None:
        self._text = partial(arrays.text, f"{name} text")
        self._heads, self._starts, self._lengths, self._owners, self._scores = (
            arrays[f"{name} {column}"].data for column in _COLUMNS
        )
        self._run = lru_cache(_REMEMBERED_RUNS)(self._sorted_run)

    def _sorted_run(self, head: int) -> list[tuple[bytes, int]]:
        """The keys with this head, each with its row."""
        rows = range(first := bisect_left(self._heads, head), bisect_right(self._heads, head, first))
        if not head & 0xFF:
            return list(zip(repeat(_short_key(head)), rows))
        return sorted([(self._text(self._starts[row], self._lengths[row]), row) for row in rows])

    def reach(self, key: str) -> int:
        wanted = key.encode(errors="replace")
        if len(wanted) < _HEAD_BYTES:
            # The heads alone tell.
            at = bisect_left(self._heads, _head(wanted))
            found = _short_key(self._heads[at]) if at < len(self._heads) else b""
        else:
            run = self._run(_head(wanted))
            found = run[at][0] if (at := bisect_left(run, (wanted,))) < len(run) else b""
        return WHOLE if found == wanted else BEGUN if found.startswith(wanted) else NO_NAME

    def scores(self, key: str) -> dict[int, float]:
        """By owner. One that has the key twice gets the higher score."""
        run = self._run(_head(wanted := key.encode(errors="replace")))
        rows = (row for _, row in run[bisect_left(run, (wanted,)) : bisect_left(run, (wanted + b"\0",))])
        return {
            self._owners[row]: self._scores[row] / 100 for row in sorted(rows, key=self._scores.__getitem__)
        }
