"""The article's headings, beside the text on a wide terminal, and the keys that go to them."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.messages import tr
from michiyomi.model.views.reading.places import ContentsRow, contents, indented
from michiyomi.tui.reading.control import Moved, ReadingControl
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.styles import FAINT, STRONG

_NARROWEST = 18
_WIDEST = 36


class Outline(ReadingControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right_square_bracket", "heading(1)", "Next heading", id="next_heading"),
        key("left_square_bracket", "heading(-1)", "Previous heading", id="previous_heading"),
        key("t", "contents", "Choose a heading or a sitting"),
    ]

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if not self.view.is_open or width < _NARROWEST or len((cursor := self.view.cursor).flow.headings) < 2:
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

    def action_heading(self, direction: int) -> None:
        if not self.view.cursor.step_heading(direction):
            self.host.say(tr("There is no heading below." if direction > 0 else "There is no heading above."))
        self.announce(Moved())

    def action_contents(self) -> None:
        def go(row: ContentsRow) -> None:
            cursor = self.view.cursor
            cursor.go_to_block(cursor.flow.block_at(row.offset))
            self.announce(Moved())

        rows, current = contents(self.view.cursor)
        choose(self.host, tr("Contents"), rows, go, lambda row: row.label, current=current)
