"""Pick one of several things."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from textual.binding import BindingType

from michiyomi.model.messages import tr
from michiyomi.model.text.normalise import inert
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import clipped
from michiyomi.tui.widgets.screen import BaseScreen, Dialog
from michiyomi.tui.widgets.virtual_list import VirtualList

T = TypeVar("T")
Options = dict[str, Callable[[], object]]

_NARROWEST = 44
_MARGINS = 6


class Choices(VirtualList[T]):
    """A list in a box of its own."""

    DEFAULT_CSS = "Choices { max-width: 100%; max-height: 100%; }"
    closed = True

    def heading(self) -> str:
        return super().heading() if self.pattern else self.title


class Chooser(Dialog, Generic[T]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "choose", "Choose this row", "choose"),
        key("q", "back", "Close", id="close"),
    ]

    def __init__(
        self, choices: Choices[T], chosen: Callable[[T], object], cancelled: Callable[[], object] | None
    ) -> None:
        super().__init__(choices)
        self.choices, self._chosen, self._cancelled = choices, chosen, cancelled

    def go_back(self) -> None:
        self.close()
        if self._cancelled:
            self._cancelled()

    def action_choose(self) -> None:
        if self.choices.shown:
            self.close()
            self._chosen(self.choices.shown[self.choices.index])


def choose(
    screen: BaseScreen,
    title: str,
    items: Sequence[T],
    chosen: Callable[[T], object],
    label: Callable[[T], str] = str,
    *,
    current: T | None = None,
    cancelled: Callable[[], object] | None = None,
) -> None:
    """Let the user pick one of `items`."""

    def text(item: T) -> str:
        # Runs of spaces stay, because labels are laid out in columns.
        return " ".join(inert(label(item)).expandtabs().splitlines())

    choices = Choices[T](title, lambda item, width: clipped(f" {text(item)}", width), text)
    choices.show(items, lambda item: item == current)
    choices.styles.width = max(_NARROWEST, *map(cell_len, (title, *map(text, items)))) + _MARGINS
    choices.styles.height = max(len(items), 1) + 2
    screen.app.push_screen(Chooser(choices, chosen, cancelled))


def menu(
    screen: BaseScreen, title: str, options: Options, cancelled: Callable[[], object] | None = None
) -> None:
    """Let the user pick one thing to do."""
    choose(screen, title, list(options), lambda label: options[label](), cancelled=cancelled)


def confirm(screen: BaseScreen, title: str, label: str, go_ahead: Callable[[], object]) -> None:
    """Ask before something is lost. The cursor starts on keeping it."""
    menu(screen, title, {tr("Keep it"): lambda: None, label: go_ahead})
