"""A box of text to read and close: a dictionary entry, an article's credits, the plots."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.messages import tr
from michiyomi.model.text import one_line
from michiyomi.model.text.cells import padded
from michiyomi.model.views.page.line_breaking import wrap
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, Pane, line
from michiyomi.tui.widgets.screen import BaseScreen, Dialog
from michiyomi.tui.widgets.styles import ACCENT

Rows = Callable[[int], Sequence[Line]]
"""Given the width."""

_LABEL_CELLS = 13
_WIDTH = 80


class _Paper(Pane):
    DEFAULT_CSS = "_Paper { max-width: 100%; max-height: 100%; }"
    closed = True

    def __init__(self, title: str, rows: Rows) -> None:
        super().__init__(title)
        self.top = 0
        self._rows = rows
        self._more = False

    def note(self) -> str:
        return tr("space for more") if self._more else ""

    def lines(self, width: int, height: int) -> Sequence[Line]:
        rows = self._rows(width)
        self.top = max(min(self.top, len(rows) - height), 0)
        self._more = self.top + height < len(rows)
        return rows[self.top : self.top + height]


class Sheet(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,j", "scroll(1)", "Next row", id="down"),
        key("up,k", "scroll(-1)", "Previous row", id="up"),
        key("space,pagedown", "turn(1)", "Next page", id="next_page"),
        key("pageup", "turn(-1)", "Previous page", id="previous_page"),
        key("q,enter", "back", "Close", id="close_sheet"),
    ]

    def __init__(self, title: str, rows: Rows, width: int) -> None:
        self._paper = _Paper(title, rows)
        self._paper.styles.width, self._paper.styles.height = width, len(rows(width - 2)) + 2
        super().__init__(self._paper)

    def action_scroll(self, rows: int) -> None:
        self._paper.top += rows
        self._paper.redraw()

    def action_turn(self, direction: int) -> None:
        self.action_scroll(direction * self._paper.inner.height)


def show_sheet(screen: BaseScreen, title: str, rows: Rows, width: int = _WIDTH) -> None:
    # Work that ends after the user has gone elsewhere must not cover what they went to.
    if screen.is_active:
        screen.app.push_screen(Sheet(title, rows, min(width, screen.app.size.width)))


def show_facts(screen: BaseScreen, title: str, facts: Iterable[tuple[str, str]]) -> None:
    """Labelled values, leaving out the empty ones."""
    stated = [(label, one_line(value)) for label, value in facts]

    def rows(width: int) -> list[Line]:
        return [
            line((f" {padded('' if at else label, _LABEL_CELLS - 1)}", ACCENT), row)
            for label, value in stated
            for at, row in enumerate(wrap(value, width - _LABEL_CELLS - 1, wide=True))
        ]

    show_sheet(screen, title, rows)
