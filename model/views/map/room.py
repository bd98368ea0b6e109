"""Find room for a name beside its mark."""

from copy import copy

import numpy as np
from numpy.typing import NDArray


class Room:
    """The free cells of a map. A row is a number, with a bit for each column."""

    def __init__(self, land: NDArray[np.bool_]) -> None:
        self._height, self._width = land.shape
        self._marks, self._labels, self._lines = ([0] * self._height for _ in range(3))
        edged = np.pad(land, 1, mode="edge")
        shore = ~land & (edged[:-2, 1:-1] | edged[2:, 1:-1] | edged[1:-1, :-2] | edged[1:-1, 2:])
        self._shores = [
            int.from_bytes(row, "little") for row in np.packbits(shore, axis=1, bitorder="little")
        ]

    def copy(self) -> "Room":
        other = copy(self)
        other._marks, other._labels = self._marks[:], self._labels[:]
        return other

    def add_mark(self, x: int, y: int) -> None:
        self._marks[y] |= 1 << x

    def add_line(self, x: int, y: int) -> None:
        self._lines[y] |= 1 << x

    def is_labelled(self, x: int, y: int) -> bool:
        return bool(self._labels[y] >> x & 1)

    def is_open(self, x: int, y: int) -> bool:
        """Whether a cell and those on either side of it are free."""
        return not (self._labels[y] | self._marks[y] | self._lines[y]) << 1 >> x & 0b111

    def claim(self, x: int, y: int, cells: int, most_hidden: int) -> tuple[int, int] | None:
        """Take the best place for a label of the mark at (x, y), and return where the label starts.

        It never covers a mark or touches another label, and hides at most `most_hidden` cells of the route
        or the shore.
        """
        starts = [(x + 1, y), (x - cells, y)]
        starts += [(left, row) for left in (x - cells // 2, x, x - cells + 1) for row in (y - 1, y + 1)]
        best: tuple[int, int, int] | None = None
        for rank, (left, row) in enumerate(starts):
            if left < 0 or left + cells > self._width or not 0 <= row < self._height:
                continue
            span = ((1 << cells) - 1) << left
            padded = span | span << 1 | span >> 1
            # Beside a mark that is not its own, a name would be read as that mark's.
            others = self._marks[row] & ~(1 << x if row == y else 0)
            near = padded if row == y else padded | span << 2 | span >> 2
            hidden = (span & (self._lines[row] | self._shores[row])).bit_count()
            if not (padded & self._labels[row] or near & others) and hidden <= most_hidden:
                cost = hidden + (rank > 1)
                if best is None or cost < best[0]:
                    best = cost, left, row
        if best is None:
            return None
        _, left, row = best
        self._labels[row] |= ((1 << cells) - 1) << left
        return left, row
