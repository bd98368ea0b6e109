"""The cells of a table. A year that stands beside several rows of a timeline dates each of them."""

from collections.abc import Callable

from michiyomi.model.sources.formats.draft import Draft

_LONGEST_REPEATED_CELL = 40


def _count(span: str) -> int:
    return max(int(span.strip()[:4]), 1) if span.strip().isdecimal() else 1


class Table:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._column = draft, 0
        self._spans: dict[int, tuple[str, int]] = {}
        """By column, the words of a cell that spans rows, and how many rows it has left."""
        self.from_above: dict[int, str] = {}
        """Those that this row has yet to repeat."""

    def open_row(self) -> None:
        self._column, self.from_above = 0, {column: words for column, (words, _) in self._spans.items()}
        self._spans = {column: (words, left - 1) for column, (words, left) in self._spans.items() if left > 1}

    def open_cell(self, rowspan: str, colspan: str, words: Callable[[], str]) -> None:
        while self._column in self.from_above:
            self._repeat(self._column)
            self._column += 1
        self._draft.next_cell()
        if left := _count(rowspan) - 1:
            repeated = text if len(text := words()) <= _LONGEST_REPEATED_CELL else ""
            self._spans[self._column] = repeated, left
        self._column += _count(colspan)

    def close_row(self) -> None:
        for column in sorted(self.from_above):
            self._repeat(column)

    def _repeat(self, column: int) -> None:
        if words := self.from_above.pop(column):
            self._draft.next_cell()
            self._draft.write(words)
