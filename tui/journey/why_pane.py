"""The selected constraint's reason and source, or whatever else needs a few lines of prose."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from rich.style import Style
from textual.binding import BindingType

from michiyomi.model.messages import tr
from michiyomi.model.text.normalise import one_line
from michiyomi.model.views.journey.account import Account, Tone
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, Pane, line
from michiyomi.tui.widgets.styles import ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG, WARNING

_LONGEST_PARAGRAPH = 2000
_TONES: dict[Tone, Style] = {
    "plain": PLAIN,
    "strong": STRONG,
    "faint": FAINT,
    "accent": ACCENT,
    "good": GOOD,
    "bad": BAD,
    "doubtful": WARNING + Style(bold=False),
    "unsatisfiable": BAD + Style(bold=False),
}


class WhyPane(Pane, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,j", "scroll_by(1)", "Scroll down", id="down"),
        key("up,k", "scroll_by(-1)", "Scroll up", id="up"),
        key("pagedown,ctrl+d", "page_by(1)", "Next page", id="page_down"),
        key("pageup,ctrl+u", "page_by(-1)", "Previous page", id="page_up"),
    ]

    def __init__(self) -> None:
        super().__init__(tr("Why"), id="why")
        self.account = Account()
        self._top = 0

    def show(self, account: Account) -> None:
        if account != self.account:
            self.account, self._top = account, 0
            self.redraw_later()

    def heading(self) -> str:
        return self.account.heading

    def note(self) -> str:
        return self.account.note

    def _wrapped(self, width: int) -> Iterator[Line]:
        for text, tone in self.account.paragraphs:
            from michiyomi.model.views.page.line_breaking import wrap

            for row in wrap(one_line(text[:_LONGEST_PARAGRAPH]), max(width - 2, 2), wide=True):
                yield line(" ", (row, _TONES[tone]))

    def lines(self, width: int, height: int) -> Sequence[Line]:
        rows = list(islice(self._wrapped(width), self._top + height + 1))
        self._top = max(min(self._top, len(rows) - height), 0)
        shown = rows[self._top : self._top + height]
        if len(rows) > self._top + height:
            shown[-1] = self.as_strip(shown[-1], width - 1) + line(("v", ACCENT))
        return shown

    def action_scroll_by(self, rows: int) -> None:
        self._top = max(self._top + rows, 0)
        self.redraw()

    def action_page_by(self, pages: int) -> None:
        self.action_scroll_by(pages * self.inner.height)
