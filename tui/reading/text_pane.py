"""The article itself, and the keys that move through it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from rich.style import Style
from textual.binding import BindingType
from textual.strip import Strip

from michiyomi.model.text import Sentence
from michiyomi.model.views.page import flow
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.page.search import Search
from michiyomi.model.views.page.typeset import Mark, Marked
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, Pane, line
from michiyomi.tui.widgets.styles import ACCENT, FAINT, KEY, PLAIN, SELECTED, STRONG, WARNING
from michiyomi.tui.widths import are_wide

WIDEST_TEXT = 80
MARGINS = 4
"""Three cells for the cursor and a sign, and one on the right."""

_KINDS = {"prose": PLAIN, "heading": KEY, "note": FAINT, "space": ACCENT}
_MARKS: dict[Mark, Style] = {
    "opened": ACCENT,
    "marker": ACCENT + FAINT,
    "changed": Style(underline=True),
    "reading": FAINT,
    "quoted": WARNING,
    "match": WARNING + SELECTED,
    "selected": SELECTED,
}


class TextPane(Pane, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,j", "move(1)", "Next line", id="down"),
        key("up,k", "move(-1)", "Previous line", id="up"),
        key("space,pagedown,ctrl+f,ctrl+d", "turn(1)", "Next page", id="next_page"),
        key("pageup,ctrl+b,ctrl+u", "turn(-1)", "Previous page", id="previous_page"),
        key("home,g", "jump(0)", "The beginning", id="top"),
        key("end,G", "jump(-1)", "The end", id="bottom"),
    ]

    def __init__(self, moved: Callable[[], object], empty: Callable[[], Sequence[Line]]) -> None:
        super().__init__()
        self.cursor: Cursor | None = None
        self.search: Search | None = None
        self.quoted: Sentence | None = None
        """The sentence that the article was opened to show."""
        self._moved, self._empty = moved, empty
        self._rows: dict[tuple[object, ...], Strip] = {}

    @property
    def room(self) -> tuple[int, int]:
        width, height = self.size or self.app.size
        return max(min(width - MARGINS, WIDEST_TEXT), 2), max(height, 1)

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if not (cursor := self.cursor):
            return self._empty()
        if are_wide() and not cursor.flow.view.wide:
            # The terminal's answer may come after the text has been laid out.
            cursor.change_view(replace(cursor.flow.view, wide=True))
        cursor.resize(*self.room)
        selected = cursor.selected and (cursor.selected.start, cursor.selected.end)
        drawn, self._rows = self._rows, {}
        for row, shown in enumerate(cursor.in_view()):
            # All that a row's looks depend on, so that a key styles only the rows that it changes.
            looks = shown, row == cursor.row, self.search, selected if row == cursor.row else None
            self._rows[looks] = drawn.get(looks) or self._row(shown, cursor, row == cursor.row)
        return list(self._rows.values())

    def _marks(self, shown: flow.Line, cursor: Cursor) -> Iterator[Marked]:
        source = shown.source
        yield from source.marks
        if quoted := self.quoted:
            for piece in shown.pieces:
                if not piece.is_marker and quoted.start <= piece.sentence.start < quoted.end:
                    yield piece.start, piece.end, "quoted"
        if self.search:
            yield from self.search.marks(source)
        if cursor.selected and shown is cursor.line:
            yield cursor.selected.start, cursor.selected.end, "selected"

    def _row(self, shown: flow.Line, cursor: Cursor, at_cursor: bool) -> Strip:
        minor = shown.kind == "heading" and shown.source.block.heading > 1
        base, text = STRONG if minor else _KINDS[shown.kind], shown.source.text
        inside = [
            mark for mark in self._marks(shown, cursor) if mark[0] < shown.end and shown.start < mark[1]
        ]
        edges = {edge for mark in inside for edge in mark[:2] if shown.start < edge < shown.end}
        runs = [
            (
                text[first:stop],
                sum((_MARKS[mark] for start, end, mark in inside if start <= first < end), base),
            )
            for first, stop in pairwise((shown.start, *sorted(edges), shown.end))
        ]
        marks = {mark for _, _, mark in inside}
        # The gutter repeats what the colours say, for a terminal that has none.
        sign = "*" if "quoted" in marks else ":" if "opened" in marks else " "
        gutter = (f"{sign}{'>' if at_cursor else ' '} ", KEY)
        return line(gutter, *runs)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.cursor is not None

    def action_move(self, rows: int) -> None:
        assert self.cursor
        self.cursor.move(rows)
        self._moved()

    def action_turn(self, direction: int) -> None:
        assert self.cursor
        self.cursor.turn(direction)
        self._moved()

    def action_jump(self, block: int) -> None:
        assert self.cursor
        self.cursor.go_to_block(block)
        self._moved()
