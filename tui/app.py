"""The full-screen program: four sections, and the keys that they share."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, cast
from unicodedata import east_asian_width

from textual import events
from textual.binding import BindingType
from textual.widgets import Input

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.store.returning import is_returning
from michiyomi.model.text.normalise import one_line
from michiyomi.tui import widths
from michiyomi.tui.widgets.bars import Section
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Pane
from michiyomi.tui.widgets.prompt import LONGEST_ANSWER
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.shell import SECTION_KEYS, Shell
from michiyomi.tui.widgets.styles import WARNING

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.text import Document, Sentence
    from michiyomi.model.views.journey.view import Source
    from michiyomi.model.views.journey.work_list import WorkList
    from michiyomi.tui.journey.screen import JourneyScreen
    from michiyomi.tui.reading.screen import ReadingScreen


class Michiyomi(Shell):
    """`start` opens the first screen. A section's screen is imported when it is first shown."""

    TITLE = "michiyomi"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *SECTION_KEYS,
        key("q", "quit", "Quit"),
        key("ctrl+z", "suspend_process", "Suspend", id="suspend"),
    ]

    def __init__(
        self,
        user: str | None = None,
        seed: int | None = None,
        start: Callable[[Michiyomi], object] | None = None,
    ) -> None:
        super().__init__(user, seed)
        self.theme = "ansi-dark"
        self.animation_level = "none"
        self._previous: Section | None = None
        self._notices: list[str] = []
        """Notices stay in the footer, whichever screen is shown, until the next key."""
        landing: Section = "today" if is_returning(user) else "journey"
        self._start = start or (lambda app: app.show(landing))
        self._ambiguous_width = widths.configured_width()

    def on_mount(self) -> None:
        if self._ambiguous_width == "wide":
            widths.widen()
        elif self._ambiguous_width == "auto":
            # The first frame does not wait for the answer, which takes a round trip and may never come.
            self.write_to_terminal(widths.PROBE)
        self._start(self)

    def hear(self, notice: str) -> None:
        """From any thread."""
        self._notices.append(notice)
        if self.is_running:
            self.call_later(self._show_notices)

    def _show_notices(self) -> None:
        if self._notices and isinstance(self.screen, BaseScreen):
            first, *others = self._notices
            more = tr(" (and {count} more, listed when you quit)", count=len(others)) if others else ""
            self.screen.complain(first + more)

    def on_cursor_position(self, answer: events.CursorPosition) -> None:
        if (answer.x, answer.y) == widths.WIDE_ANSWER:
            widths.widen()
            for screen in self.screen_stack:
                for pane in screen.query(Pane):
                    pane.measure_again()

    def open_article(self, document: Document, at: Sentence | None = None) -> None:
        cast("ReadingScreen", self._screen_of("reading")).show(document, at=at)
        self.show("reading")

    def open_journey(self, source: Source, settings: Settings | None = None) -> None:
        cast("JourneyScreen", self._screen_of("journey")).open(source, settings)
        self.show("journey")

    def open_work_list(self, work_list: WorkList) -> None:
        screen = cast("JourneyScreen", self._screen_of("journey"))
        work_list.current = 0
        self.open_journey(work_list.tasks[0].source, work_list.settings)
        screen.call_after_refresh(screen.sweeper.show, work_list)

    def show(self, section: Section) -> BaseScreen:
        screen = self._screen_of(section)
        while self.screen.is_modal:
            self.pop_screen()
        if section != self.section:
            if self.section:
                self._screen_of(self.section).leave()
            self._previous, self.section = self.section, section
        if len(self.screen_stack) == 1:
            self.push_screen(screen)
        elif screen is not self.screen:
            self.switch_screen(screen)
        if self._notices:
            screen.call_after_refresh(self._show_notices)
        return screen

    def back(self) -> None:
        if self.section == "reading" and self._previous:
            self.show(self._previous)

    def _screen_of(self, section: Section) -> BaseScreen:
        if not self.is_screen_installed(section):
            module = importlib.import_module(f"michiyomi.tui.{section}.screen")
            self.install_screen(getattr(module, f"{section.title()}Screen")(), section)
        return self.get_screen(section, BaseScreen)

    def action_show(self, section: Section) -> None:
        self.show(section)

    def action_help(self) -> None:
        from michiyomi.tui.widgets.help import Help

        self.push_screen(Help(cast(BaseScreen, self.screen)))

    def action_open(self) -> None:
        from michiyomi.tui.dialogs.open_dialog import ask_to_open

        ask_to_open(cast(BaseScreen, self.screen))

    async def obey(self, event: events.Key | events.Paste) -> None:
        if not isinstance(screen := self.screen, BaseScreen):
            return
        screen.say("")
        self._notices.clear()
        field = screen.focused if isinstance(screen.focused, Input) else None
        if isinstance(event, events.Paste):
            if field:
                field.replace(one_line(event.text)[:LONGEST_ANSWER], *field.selection)
        elif field and event.is_printable and event.character:
            field.replace(event.character, *field.selection)
        elif event.key == "ctrl+c" and not screen.prompt.question:
            self.exit()
        elif active := self.keymap.find(event.key, screen.key_owners()):
            try:
                await self.run_action(active.binding.action, active.owner)
            except MichiyomiError as error:
                cast(BaseScreen, self.screen).complain(error)
        elif event.character and east_asian_width(event.character) in ("W", "F", "H"):
            screen.say(tr("Your input method is on. Switch it off to use the keys."), WARNING)
