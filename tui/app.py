"""The full-screen program: four sections, and the keys that they share."""

from __future__ import annotations

import importlib
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.widgets import Input

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.recent import is_returning
from michiyomi.model.text.normalise import one_line
from michiyomi.tui import widths
from michiyomi.tui.widgets.bars import SECTIONS, Section
from michiyomi.tui.widgets.keys import configured_keys, key
from michiyomi.tui.widgets.pane import Pane
from michiyomi.tui.widgets.prompt import LONGEST_ANSWER
from michiyomi.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.text import Document, Sentence
    from michiyomi.model.views.journey.view import Source
    from michiyomi.tui.journey.screen import JourneyScreen
    from michiyomi.tui.reading.screen import ReadingScreen

_SECTION_KEYS = [
    key(str(number), f"show('{section}')", f"Go to {section.title()}", id=section)
    for number, section in enumerate(SECTIONS, 1)
]


class Michiyomi(App[None], inherit_bindings=False):
    """`start` opens the first screen. A section's screen is imported when it is first shown."""

    TITLE = "michiyomi"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *_SECTION_KEYS,
        key("q", "quit", "Quit"),
        key("ctrl+z", "suspend_process", "Suspend", id="suspend"),
    ]

    def __init__(
        self,
        user: str | None = None,
        seed: int | None = None,
        start: Callable[[Michiyomi], object] | None = None,
    ) -> None:
        super().__init__(ansi_color=True)
        self.user, self.seed = user, seed
        self.theme = "ansi-dark"
        self.animation_level = "none"
        self.section: Section | None = None
        self._previous: Section | None = None
        landing: Section = "today" if is_returning(user) else "journey"
        self._start = start or (lambda app: app.show(landing))
        self._opening: Awaitable[Any] | None = None
        self._rebound = configured_keys()
        self._ambiguous_width = widths.configured_width()
        self.section_keys = [binding.with_key(self.first_key(binding)) for binding in _SECTION_KEYS]

    def first_key(self, binding: Binding) -> str:
        return self._rebound.get(binding.id or "", binding.key).split(",")[0].strip()

    def on_mount(self) -> None:
        self.set_keymap(self._rebound)
        if self._ambiguous_width == "wide":
            widths.widen()
        elif self._ambiguous_width == "auto" and self._driver:
            # The first frame does not wait for the answer, which takes a round trip and may never come.
            self._driver.write(widths.PROBE)
        self._start(self)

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
        """Open a JOURNEY by name, or the journey in a document."""
        cast("JourneyScreen", self._screen_of("journey")).open(source, settings)
        self.show("journey")

    def show(self, section: Section) -> BaseScreen:
        """Go to a section as it was left."""
        screen = self._screen_of(section)
        while self.screen.is_modal:
            self.pop_screen()
        if section != self.section:
            self._previous, self.section = self.section, section
        if len(self.screen_stack) == 1:
            self.push_screen(screen)
        elif screen is not self.screen:
            self._opening = self.switch_screen(screen)
        return screen

    def back(self) -> None:
        """Return from an article to the section that opened it."""
        if self.section == "reading" and self._previous:
            self.show(self._previous)

    def _screen_of(self, section: Section) -> BaseScreen:
        if not self.is_screen_installed(section):
            module = importlib.import_module(f"michiyomi.tui.{section}.screen")
            self.install_screen(getattr(module, f"{section.title()}Screen")(), section)
        return self.get_screen(section, BaseScreen)

    def action_show(self, section: Section) -> None:
        self.show(section)

    def push_screen(self, *arguments: Any, **options: Any) -> Any:
        self._opening = super().push_screen(*arguments, **options)
        return self._opening

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste):
            while opening := self._opening:
                self._opening = None
                await opening
            if isinstance(screen := self.screen, BaseScreen):
                await self._obey(event, screen)
        # Textual would drop the focus, and redraw, whenever the user looked at another window.
        elif not isinstance(event, events.AppBlur | events.AppFocus):
            await super().on_event(event)

    async def _obey(self, event: events.Key | events.Paste, screen: BaseScreen) -> None:
        """Finish with one key before looking at the next.

        A slow link delivers keys in bursts. Textual would pass each along the widgets' queues, where
        the letters after a `/` overtake it and are taken for commands.
        """
        screen.say("")
        field = screen.focused if isinstance(screen.focused, Input) else None
        if isinstance(event, events.Paste):
            if field:
                field.replace(one_line(event.text)[:LONGEST_ANSWER], *field.selection)
        elif field and event.is_printable and event.character:
            field.replace(event.character, *field.selection)
        elif event.key == "ctrl+c" and not screen.prompt.question:
            self.exit()
        elif (active := screen.active_bindings.get(event.key)) and (
            active.node is field or not screen.prompt.question
        ):
            try:
                await self.run_action(active.binding.action, active.node)
            except MichiyomiError as error:
                cast(BaseScreen, self.screen).complain(error)
