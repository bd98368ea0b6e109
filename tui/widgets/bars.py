"""The top and bottom lines of every screen."""

from collections.abc import Callable, Sequence
from typing import Literal

from rich.cells import cell_len
from textual.binding import Binding
from textual.strip import Strip

from michiyomi.model.messages import later, tr
from michiyomi.tui.widgets.keys import by_action
from michiyomi.tui.widgets.pane import Line, Pane, fit, line
from michiyomi.tui.widgets.styles import FAINT, KEY, SELECTED, STRONG

Section = Literal["today", "journey", "reading", "library"]
_NAMES: dict[Section, str] = {
    "today": later("Today"),
    "journey": later("Journey"),
    "reading": later("Reading"),
    "library": later("Library"),
}


class Bar(Pane):
    """One row, unless a message needs more."""

    DEFAULT_CSS = "Bar { height: 1; }"

    def __init__(self, draw: Callable[[int], Sequence[Line]], *, id: str | None = None) -> None:
        """`draw` is given the width."""
        super().__init__(id=id)
        self._draw_rows = draw
        self._rows = 1

    def grow(self, rows: int) -> None:
        if rows != self._rows:
            self._rows = self.styles.height = rows

    def lines(self, width: int, height: int) -> Sequence[Line]:
        return self._draw_rows(width)


def top_line(current: Section | None, caption: str, bindings: Sequence[Binding], width: int) -> Strip:
    """The sections with their keys, and what is open."""
    keys = {binding.id: names[0] for names, binding in by_action(bindings)}
    tabs = line()
    for section, name in _NAMES.items():
        number, name = f" {keys.get(section, '')} ", f"{tr(name)} "
        tabs += line((number + name, SELECTED)) if section == current else line((number, FAINT), name)
    room = width - tabs.cell_length - 2
    caption = "  ".join(filter(None, (fit(part, width).rstrip() for part in caption.split("  "))))
    caption = caption if cell_len(caption) <= room else fit(caption, room)
    return tabs + line(" " * (room + 1 - cell_len(caption)), (caption, STRONG))


def hint_line(bindings: Sequence[Binding], width: int) -> Strip:
    """As many hints as fit. The key that lists the others always does."""
    hints = {
        binding.id: line(" ", (names[0], KEY), f" {tr(binding.description)} ")
        for names, binding in by_action(bindings)
        if binding.show
    }
    last = hints.pop("help", line())
    row = line()
    for hint in hints.values():
        if row.cell_length + hint.cell_length + last.cell_length <= width:
            row += hint
    return row + line(" " * (width - row.cell_length - last.cell_length)) + last
