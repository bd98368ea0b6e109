"""The reader's place in a flow of lines, and the lines in view around it."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import chain, islice

from michiyomi.model.reading.sittings import Standing
from michiyomi.model.views.page.blocks import Cut
from michiyomi.model.views.page.flow import Flow, Line, Spot, View
from michiyomi.model.views.page.typeset import WordHelp

CONTEXT_ROWS = 2
"""Kept in view above a line that is jumped to, and from one page to the next."""
_WORD_SEARCH_LINES = 100
"""Looking for a hard word simplifies all that it passes, so the search is bounded."""


class Cursor:
    def __init__(self, flow: Flow, offset: int, width: int, height: int) -> None:
        self.flow, self.width, self.height = flow, width, height
        self.offset = offset
        """The place in the original text. Only moving changes it, so showing the text another way and back
        again returns to the same line."""
        self.row = CONTEXT_ROWS
        self.selected: WordHelp | None = None
        self.spot = flow.spot_at(offset, width)

    @property
    def line(self) -> Line:
        return self.flow.lines(self.spot.block, self.width)[self.spot.line]

    @property
    def standing(self) -> Standing:
        return self.flow.sittings.standing(
            self.spot.block, self.line.start / max(len(self.line.source.text), 1)
        )

    @property
    def is_at_end(self) -> bool:
        return self.spot.block == len(self.flow.blocks) - 1

    @property
    def sees_end(self) -> bool:
        return self.in_view()[-1].source.block is self.flow.blocks[-1]

    def _beyond(self, direction: int, count: int) -> list[tuple[Spot, Line]]:
        return list(islice(self.flow.walk(self.spot, direction, self.width), max(count, 0)))

    def in_view(self) -> list[Line]:
        """The lines on the screen, of which `row` is the cursor's."""
        has_readings = bool(self.line.ruby and self.line.ruby.text)
        above = self._beyond(-1, min(max(self.row, has_readings), self.height - 1))
        below = self._beyond(1, self.height - 1 - len(above))
        if len(above) + len(below) < self.height - 1:
            above = self._beyond(-1, self.height - 1 - len(below))
        self.row = len(above)
        # Readings are no use without the line that they read.
        below = below[: -1 if below and below[-1][1].kind == "readings" else None]
        return [*(line for _, line in reversed(above)), self.line, *(line for _, line in below)]

    def resize(self, width: int, height: int) -> None:
        if width != self.width:
            self.width = width
            self.spot = self.flow.spot_at(self.selected.offset if self.selected else self.offset, width)
        self.height = height

    def show(self, flow: Flow) -> None:
        """Keep the place, and the word selected if it still needs help, in another showing of the text."""
        selected = self.selected
        self.flow, self.spot = flow, flow.spot_at(self.offset, self.width)
        self.selected = selected and next((h for h in self.line.helps if h.offset == selected.offset), None)

    def _rest(self, spot: Spot, row: int) -> None:
        # Half a page at a time, so that most moves send two rows and not the whole text.
        self.spot, self.row = spot, row if 0 <= row < self.height else self.height // 2
        self.offset, self.selected = self.line.offset, None

    def move(self, rows: int, scroll: bool = False) -> None:
        """Go down, or up. With `scroll` the text moves under the cursor."""
        direction = 1 if rows > 0 else -1
        lines = enumerate(self.flow.walk(self.spot, direction, self.width), 1)
        reached = None
        for distance, (spot, line) in lines:
            if line.takes_cursor:
                reached = spot, self.row + (0 if scroll else distance * direction)
                if distance >= abs(rows):
                    break
        if reached:
            self._rest(*reached)

    def turn(self, direction: int) -> None:
        """Show the next page, or the one before, with the cursor on the first line that is new."""
        lines = self.in_view()
        if direction > 0:
            self.move(len(lines) - self.row, scroll=True)
            self.row = CONTEXT_ROWS
        else:
            self.move(-max(self.height - CONTEXT_ROWS, 1), scroll=True)

    def go_to(self, offset: int) -> None:
        """Open the cut that hides `offset`, if one does. The text scrolls only if it has to."""
        if cut := self.flow.cut_at(offset):
            self._toggle(cut)
        spot = self.flow.spot_at(offset, self.width)
        line, lines = self.flow.lines(spot.block, self.width)[spot.line], self.in_view()
        self._rest(spot, lines.index(line) if line in lines else CONTEXT_ROWS)
        self.offset = offset

    def go_to_block(self, block: int) -> None:
        self._rest(self.flow.spot_at(self.flow.blocks[block].start, self.width), CONTEXT_ROWS)

    def step_heading(self, direction: int) -> bool:
        headings, block = self.flow.headings, self.spot.block
        at = bisect_right(headings, block) if direction > 0 else bisect_left(headings, block) - 1
        if 0 <= at < len(headings):
            self.go_to_block(headings[at])
        return 0 <= at < len(headings)

    def step_word(self, direction: int) -> bool:
        """Select the next hard word, or the one before. False if there is none nearby."""
        here = self.selected.start if self.selected else None
        onward = islice(self.flow.walk(self.spot, direction, self.width), _WORD_SEARCH_LINES)
        for distance, (spot, line) in enumerate(chain([(self.spot, self.line)], onward)):
            for help in line.helps[::direction]:
                if distance or here is None or (help.start - here) * direction > 0:
                    if distance:
                        self._rest(spot, self.row + distance * direction)
                    self.select(help)
                    return True
        return False

    def select(self, help: WordHelp) -> None:
        self.selected, self.offset = help, help.offset

    def change_view(self, view: View) -> None:
        self.show(Flow(self.flow.article, view, self.flow.pace))

    def _toggle(self, cut: Cut) -> None:
        view = self.flow.view
        inside = frozenset(filter(cut.holds, view.opened))
        self.change_view(replace(view, opened=view.opened - inside if inside else view.opened | {cut.start}))

    def toggle_cut(self) -> bool:
        """Open or close the nearest cut, looking down the screen first. False if none is in view."""
        lines = self.in_view()
        nearest = [*lines[self.row :], *reversed(lines[: self.row])]
        cut = next((piece.cut for line in nearest for piece in line.pieces if piece.cut), None)
        if cut:
            self._toggle(cut)
        return cut is not None
