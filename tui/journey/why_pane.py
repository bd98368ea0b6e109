"""The selected constraint's reason and source, or whatever else needs a few lines of prose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, ClassVar

from rich.style import Style
from textual.binding import BindingType

from michiyomi.model.text.normalise import one_line
from michiyomi.tui.journey.rows import STATUS_STYLES
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, Pane, line
from michiyomi.tui.widgets.styles import ACCENT, FAINT, PLAIN, STRONG

if TYPE_CHECKING:
    from michiyomi.model.journey.constraint import Constraint
    from michiyomi.model.views.journey.listing import Item

_LONGEST_PARAGRAPH = 2000


@dataclass(frozen=True)
class Account:
    heading: str = "Why"
    paragraphs: tuple[tuple[str, Style], ...] = ()
    note: str = ""


def quotations(role: str, constraints: Iterable[Constraint]) -> Iterator[tuple[str, Style]]:
    """Each constraint with its sentence, after a word such as "Against"."""
    for constraint in constraints:
        sentence = constraint.sentence
        yield f"{role}: {constraint}{f' ({sentence.short_citation})' if sentence else ''}", STRONG
        if sentence:
            yield f'"{sentence.text}"', FAINT


def account_of(item: Item) -> Account:
    from michiyomi.model.journey.constraint import Skip

    sentence = item.sentence
    quotation = ((f'"{sentence.text}"', ACCENT),) if sentence else ()
    source = sentence.short_citation if sentence else ""
    if isinstance(item, Skip):
        heading = f"{item.unplaced}: not on the map" if item.unplaced else "Skipped"
        return Account(heading, ((item.why[:1].upper() + item.why[1:], PLAIN), *quotation), source)
    heading = f"{item}: {', '.join((item.status, *item.traits))}"
    if not (verdict := item.verdict):
        return Account(heading, quotation, source)
    reason = (verdict.reason, STATUS_STYLES[item.status] + Style(bold=False) if item.flagged else PLAIN)
    others = (*quotations("Against", verdict.rivals), *quotations("For", verdict.allies))
    return Account(heading, (reason, *quotation, *others), source)


class WhyPane(Pane, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,j", "scroll_by(1)", "Scroll down", id="down"),
        key("up,k", "scroll_by(-1)", "Scroll up", id="up"),
        key("pagedown,ctrl+d", "page_by(1)", "Next page", id="page_down"),
        key("pageup,ctrl+u", "page_by(-1)", "Previous page", id="page_up"),
    ]

    def __init__(self) -> None:
        super().__init__("Why", id="why")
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
        for text, style in self.account.paragraphs:
            from michiyomi.model.views.page.line_breaking import wrap

            for row in wrap(one_line(text[:_LONGEST_PARAGRAPH]), max(width - 2, 2), wide=True):
                yield line(" ", (row, style))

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
