"""The article's headings, beside the text on a wide terminal."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from michiyomi.model.views.page.blocks import Block
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.tui.widgets.pane import Line, Pane, fit, line
from michiyomi.tui.widgets.styles import FAINT, STRONG

_NARROWEST = 18
_WIDEST = 36


def indented(heading: Block) -> str:
    return "  " * (heading.heading - 1) + heading.text


class Outline(Pane):
    def __init__(self, cursor: Callable[[], Cursor | None]) -> None:
        super().__init__()
        self._cursor = cursor

    def lines(self, width: int, height: int) -> Sequence[Line]:
        cursor = self._cursor()
        if not cursor or width < _NARROWEST or len(cursor.flow.headings) < 2:
            return []
        headings, room = cursor.flow.headings, min(width, _WIDEST) - 4
        current = bisect_right(headings, cursor.spot.block) - 1
        first = current // height * height
        rows = []
        for at, block in enumerate(headings[first : first + height], first):
            heading = cursor.flow.blocks[block]
            indent = indented(heading).removesuffix(heading.text)
            text = f"{'>' if at == current else ' '} {indent}{fit(heading.text, room - len(indent))}"
            rows.append(line(" " * (width - room - 4), (text, STRONG if at == current else FAINT)))
        return rows
