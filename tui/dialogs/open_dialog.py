"""Open anything by typing part of its name."""

import time
from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from michiyomi.model import progress
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.views.finder import WIKIPEDIA, Offer, Opened, as_typed, offers
from michiyomi.tui.dialogs.opening import Receiver, open_named, show_opened
from michiyomi.tui.widgets.chooser import Choices
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.prompt import Field
from michiyomi.tui.widgets.screen import BaseScreen, Dialog
from michiyomi.tui.widgets.styles import FAINT

_WHERE_CELLS = 10
_PAUSE_SECONDS = 0.3
"""Wikipedia limits requests, so it is asked only when the typing pauses."""


def _row(offer: Offer, width: int) -> Line:
    title = fit(offer.title, width - _WHERE_CELLS - 2).rstrip()
    where, description = fit(tr(offer.where), _WHERE_CELLS), fit(offer.description, width)
    return line((f" {where}", FAINT), title, (f"  {description}", FAINT))


class OpenDialog(Dialog):
    """Dismisses with `Opened`, or with None."""

    DEFAULT_CSS = """
    OpenDialog #box { width: 100; max-width: 100%; height: 30; max-height: 100%; }
    OpenDialog #box > Horizontal { height: 1; }
    OpenDialog #box Static { width: auto; padding: 0 1; color: ansi_cyan; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "choose", "Open this row", "open", id="open_row"),
        key("tab", "complete", "Type this row's name", "complete"),
        key("down,ctrl+n", "move(1)", "Next row", id="next_offer"),
        key("up,ctrl+p", "move(-1)", "Previous row", id="previous_offer"),
        key("pagedown", "move(10)", "Ten rows down", id="next_offers"),
        key("pageup", "move(-10)", "Ten rows up", id="previous_offers"),
    ]

    def __init__(self) -> None:
        self.field = _Query(placeholder=tr("a title, a word, a path, wiki:Title, a URL"))
        self.found = _Found(tr("Found"), _row, empty=tr("Type a title."))
        self._listed: str | None = None
        """The text that the rows were found for."""
        self._choose_when_listed = False
        super().__init__(Vertical(Horizontal(Static(tr("Open")), self.field), self.found, id="box"))

    def on_mount(self) -> None:
        self.set_focus(self.field)
        self._search()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search()

    @property
    def _typed(self) -> str:
        return self.field.value.strip()

    def _search(self) -> None:
        text, user = self._typed, self.app.user
        online = text.startswith(WIKIPEDIA)

        def search() -> list[Offer]:
            if online:
                time.sleep(_PAUSE_SECONDS)
                progress.report(tr("Searching Wikipedia"), 0)
            return offers(text, user)

        def failed(error: MichiyomiError) -> None:
            # What was fetched before still opens by its title.
            self._list(text, [as_typed(text)])
            self.complain(error)

        self.work("search", search, lambda found: self._list(text, found), tr("Searching") * online, failed)

    def _list(self, text: str, found: list[Offer]) -> None:
        self._listed, self.found.index = text, 0
        self.found.show(found)
        if self._choose_when_listed:
            self.action_choose()

    def action_move(self, rows: int) -> None:
        self.found.action_move(rows)

    def action_complete(self) -> None:
        if offer := self.found.selected:
            self.field.value = offer.source
            self.field.cursor_position = len(offer.source)

    def action_choose(self) -> None:
        # Keys can outrun the search, and the rows on the screen then answer what was typed before.
        self._choose_when_listed = self._listed != self._typed
        if self._choose_when_listed:
            if not self.working("search"):
                self._search()
        elif offer := self.found.selected:
            if offer.completes:
                self.action_complete()
            else:
                open_named(self, offer.source, self._opened)

    def _opened(self, opened: Opened) -> None:
        if self.is_active:
            self.dismiss(opened)


class _Query(Field):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Leave Enter, and the keys that move up and down, to the dialog."""
        return action not in ("submit", "scroll_up", "scroll_down", "page_up", "page_down")


class _Found(Choices[Offer], can_focus=False):
    @property
    def active(self) -> bool:
        """Its cursor moves while the keys go to the field."""
        return True


def ask_to_open(screen: BaseScreen, opened: Receiver | None = None) -> None:
    receive = opened or partial(show_opened, screen)

    def closed(result: Opened | None) -> None:
        if result:
            with screen.complaining():
                receive(result)

    screen.app.push_screen(OpenDialog(), closed)
