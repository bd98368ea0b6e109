"""The article itself, and the keys that move through it, search it and open its cuts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from rich.style import Style
from textual.binding import BindingType
from textual.strip import Strip

from michiyomi.model.messages import tr
from michiyomi.model.views.page import flow
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.page.flow import View
from michiyomi.model.views.page.search import Search
from michiyomi.model.views.page.typeset import Mark, Marked
from michiyomi.model.views.reading.places import go_to_match
from michiyomi.model.views.reading.view import ReadingView
from michiyomi.tui.reading.control import Changed, Moved, ReadingControl
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, line
from michiyomi.tui.widgets.styles import ACCENT, FAINT, KEY, PLAIN, SELECTED, STRONG, WARNING
from michiyomi.tui.widths import are_wide

WIDEST_TEXT = 80
MARGINS = 4
"""Three cells for the cursor and a sign, and one on the right."""

_KINDS = {"prose": PLAIN, "heading": KEY, "note": FAINT, "space": ACCENT, "readings": FAINT}
_MARKS: dict[Mark, Style] = {
    "opened": ACCENT,
    "marker": ACCENT + FAINT,
    "changed": Style(underline=True),
    "reading": FAINT,
    "quoted": WARNING,
    "match": WARNING + SELECTED,
    "selected": SELECTED,
}


class TextPane(ReadingControl, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,j", "move(1)", "Next line", id="down"),
        key("up,k", "move(-1)", "Previous line", id="up"),
        key("space,pagedown,ctrl+f,ctrl+d", "turn(1)", "Next page", id="next_page"),
        key("pageup,ctrl+b,ctrl+u", "turn(-1)", "Previous page", id="previous_page"),
        key("home,g", "jump(0)", "The beginning", id="top"),
        key("end,G", "jump(-1)", "The end", id="bottom"),
        key("c", "cut", "Open or close the nearest cut, marked [+N]"),
        key("C", "all_cuts", "Open or close every cut"),
        key("slash", "search", "Search the article, cuts and all"),
        key("n", "match(1)", "Next match", id="next_match"),
        key("N", "match(-1)", "Previous match", id="previous_match"),
    ]

    def __init__(self, view: ReadingView, is_opening: Callable[[], bool]) -> None:
        super().__init__(view)
        self._is_opening = is_opening
        self._rows: dict[tuple[object, ...], Strip] = {}

    @property
    def room(self) -> tuple[int, int]:
        width, height = self.size or self.app.size
        return max(min(width - MARGINS, WIDEST_TEXT), 2), max(height, 1)

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if not self.view.is_open:
            return [] if self._is_opening() else self._how_to_begin()
        cursor = self.view.cursor
        if are_wide() and not cursor.flow.view.wide:
            # The terminal's answer may come after the text has been laid out.
            cursor.change_view(replace(cursor.flow.view, wide=True))
        cursor.resize(*self.room)
        selected = cursor.selected and (cursor.selected.start, cursor.selected.end)
        drawn, self._rows = self._rows, {}
        for row, shown in enumerate(cursor.in_view()):
            # All that a row's looks depend on, so that a key styles only the rows that it changes.
            looks = shown, row == cursor.row, self.view.search, selected if row == cursor.row else None
            self._rows[looks] = drawn.get(looks) or self._row(shown, cursor, row == cursor.row)
        return list(self._rows.values())

    def _how_to_begin(self) -> Sequence[Line]:
        hints = {
            "open": tr("opens an article, a file or Wikipedia"),
            "next_article": tr("opens one that suits you"),
        }
        rows = (line("  ", (self.host.key_for(id), KEY), f" {text}") for id, text in hints.items())
        return ["", tr("  Nothing is open."), "", *rows]

    def _marks(self, shown: flow.Line, cursor: Cursor) -> Iterator[Marked]:
        source = shown.source
        yield from source.marks
        if quoted := self.view.quoted:
            for piece in shown.pieces:
                if not piece.is_marker and quoted.start <= piece.sentence.start < quoted.end:
                    yield piece.start, piece.end, "quoted"
        if self.view.search:
            yield from self.view.search.marks(source)
        if cursor.selected and shown is cursor.line:
            yield cursor.selected.start, cursor.selected.end, "selected"

    def _row(self, shown: flow.Line, cursor: Cursor, at_cursor: bool) -> Strip:
        minor = shown.kind == "heading" and shown.source.block.heading > 1
        base, text = STRONG if minor else _KINDS[shown.kind], shown.source.text
        inside = [m for m in self._marks(shown, cursor) if m[0] < shown.end and shown.start < m[1]]
        edges = {edge for mark in inside for edge in mark[:2] if shown.start < edge < shown.end}
        gaps = shown.ruby.gaps if shown.ruby and shown.takes_cursor else {}
        runs = []
        for first, stop in pairwise((shown.start, *sorted((edges | set(gaps)) - {shown.start}), shown.end)):
            style = sum((_MARKS[mark] for start, end, mark in inside if start <= first < end), base)
            runs += [(" " * gaps.get(first, 0), base), (text[first:stop], style)]
        marks = {mark for _, _, mark in inside}
        # The gutter repeats what the colours say, for a terminal that has none.
        sign = "*" if "quoted" in marks else ":" if "opened" in marks else " "
        gutter = (f"{sign}{'>' if at_cursor else ' '} ", KEY)
        return line(gutter, *runs)

    def action_move(self, rows: int) -> None:
        self.view.cursor.move(rows)
        self.announce(Moved())

    def action_turn(self, direction: int) -> None:
        self.view.cursor.turn(direction)
        self.announce(Moved())

    def action_jump(self, block: int) -> None:
        self.view.cursor.go_to_block(block)
        self.announce(Moved())

    def action_cut(self) -> None:
        if not self.view.cursor.toggle_cut():
            self.host.say(tr("Nothing was cut from what is in view."))
        self.announce(Changed())

    def action_all_cuts(self) -> None:
        was = self.view.cursor.flow.view
        self.view.cursor.change_view(View(was.original, all_open=not was.all_open))
        if was.all_open:
            self.host.say(tr("Every cut is closed."))
        else:
            self.host.say(tr("Every cut is open, and marked : in the margin."))
        self.announce(Changed())

    def action_search(self) -> None:
        def light_up(text: str) -> None:
            self.view.search = Search(text) if text else None
            self.redraw()

        def answered(text: str) -> None:
            light_up(text)
            if text:
                self.action_match(0)

        self.host.ask("/", answered, typing=light_up, cancelled=lambda: light_up(""))

    def action_match(self, direction: int) -> None:
        host = self.host
        if not (search := self.view.search):
            host.say(host.tr("Search with {search_key} first."))
        elif found := go_to_match(self.view.cursor, search, direction):
            self.announce(Moved())
            keys = host.tr("{next_match_key} next, {previous_match_key} previous")
            host.say(
                tr("{text}: {n} of {all} ({keys})", text=search.text, n=found[0], all=found[1], keys=keys)
            )
        else:
            host.say(tr("{text} is not in this article.", text=search.text))
