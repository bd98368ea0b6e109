"""How many characters the reader has read."""

from michiyomi.model.views.page.cursor import Cursor


class Tally:
    """A sentence is read once it has been in view and the cursor has passed it, so a jump adds little."""

    def __init__(self) -> None:
        self._in_view: dict[int, int] = {}
        """The length of each sentence, by its start."""
        self._counted: set[int] = set()

    def count(self, cursor: Cursor, all_in_view: bool) -> int:
        """What has been read since the last call."""
        before = self._in_view
        pieces = (piece for line in cursor.in_view() for piece in line.pieces)
        self._in_view = {piece.sentence.start: len(piece.sentence.text) for piece in pieces}
        read = {start: length for start, length in before.items() if start < cursor.offset}
        if all_in_view:
            read |= self._in_view
        new = read.keys() - self._counted
        self._counted |= new
        return sum(read[start] for start in new)
