"""A list of any length that draws only the rows in view."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.segment import Segment
from textual.binding import BindingType
from textual.geometry import clamp
from textual.message import Message
from textual.strip import Strip

from michiyomi.model.messages import tr
from michiyomi.tui.widgets.control import Control
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.styles import FAINT, PLAIN, SELECTED, STRONG

T = TypeVar("T")


class VirtualList(Control, Generic[T], can_focus=True):
    """`row(item, width)` draws an item, and `/` keeps those whose `words(item)` hold every word typed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,j", "move(1)", "Next row", id="down"),
        key("up,k", "move(-1)", "Previous row", id="up"),
        key("pagedown,ctrl+d", "turn(1)", "Next page", id="page_down"),
        key("pageup,ctrl+u", "turn(-1)", "Previous page", id="page_up"),
        key("home,g", "top", "First row"),
        key("end,G", "bottom", "Last row"),
        key("slash", "filter", "Filter the rows"),
        key("escape", "clear_filter", "Clear the filter"),
    ]

    class Moved(Message):
        """The user moved the cursor, or filtered the rows under it."""

    def __init__(
        self,
        title: str = "",
        row: Callable[[T, int], Line] = lambda item, width: fit(str(item), width),
        words: Callable[[T], str] = str,
        *,
        empty: str | None = None,
        id: str | None = None,
    ) -> None:
        super().__init__(title, id=id)
        self.empty = tr("Nothing here.") if empty is None else empty
        self.items: Sequence[T] = ()
        self.shown: Sequence[T] = ()
        """The items that pass the filter."""
        self.index = 0
        self.pattern = ""
        self._row, self._words = row, words
        self._top = 0

    @property
    def selected(self) -> T | None:
        return self.shown[self.index] if self.shown else None

    def show(self, items: Sequence[T], keep: Callable[[T], bool] | None = None) -> None:
        """Replace the items. The cursor goes to the first for which `keep` is true, or stays where it is."""
        self.items = self.shown = items
        if wanted := self.pattern.casefold().split():
            texts = ((item, self._words(item).casefold()) for item in items)
            self.shown = [item for item, text in texts if all(word in text for word in wanted)]
        if not (keep and self.select(keep)):
            self._place_cursor(self.index)

    def select(self, wanted: Callable[[T], bool]) -> bool:
        """Put the cursor on the first row that is wanted, if there is one."""
        index = next((index for index, item in enumerate(self.shown) if wanted(item)), None)
        if index is not None:
            self._place_cursor(index)
        return index is not None

    def filter(self, pattern: str) -> None:
        selected, self.pattern, self.index = self.selected, pattern, 0
        self.show(self.items, lambda item: item is selected)
        self.announce(self.Moved())

    def move_to(self, index: int) -> None:
        self._place_cursor(index)
        self.announce(self.Moved())

    def _place_cursor(self, index: int) -> None:
        self.index = clamp(index, 0, max(len(self.shown) - 1, 0))
        self.redraw()

    def heading(self) -> str:
        if self.pattern:
            return f"{self.title} {len(self.shown)}/{len(self.items)} /{self.pattern}"
        return f"{self.title} {len(self.items)}" if self.items else self.title

    def thumb(self, height: int) -> range:
        if (hidden := len(self.shown) - height) <= 0:
            return range(0)
        length = max(height * height // len(self.shown), 1)
        # A list with a header scrolls further than its rows alone would.
        first = round((height - length) * min(self._top, hidden) / hidden)
        return range(first, first + length)

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if not self.shown:
            words = tr(" Nothing matches. Esc clears the filter.") if self.items else f" {self.empty}"
            return [line((words, FAINT))]
        if not self._top <= self.index < self._top + height:
            # Half a page at a time, so that most moves send two rows and not the whole pane.
            self._top = self.index - height // 2
        self._top = clamp(self._top, 0, max(len(self.shown) - height, 0))
        in_view = range(self._top, min(self._top + height, len(self.shown)))
        return [self._marked_row(index, width) for index in in_view]

    def _marked_row(self, index: int, width: int) -> Strip:
        row = self.as_strip(self._row(self.shown[index], width - 1), width - 1)
        if index != self.index:
            return Strip([Segment(" ", PLAIN), *row], width)
        return line((f">{row.text}", SELECTED)) if self.active else line((">", STRONG)) + row

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.pattern) if action == "clear_filter" else True

    def action_move(self, rows: int) -> None:
        self.move_to(self.index + rows)

    def action_turn(self, pages: int) -> None:
        self._top += pages * self.inner.height
        self.action_move(pages * self.inner.height)

    def action_top(self) -> None:
        self.move_to(0)

    def action_bottom(self) -> None:
        self.move_to(len(self.shown))

    def action_filter(self) -> None:
        self.host.ask(
            "/", self.filter, value=self.pattern, typing=self.filter, cancelled=self.action_clear_filter
        )

    def action_clear_filter(self) -> None:
        self.filter("")
