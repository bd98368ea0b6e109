"""Open a journey, and keep its verdicts up to date off the screen's thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.views.journey.state import GREETING
from michiyomi.tui.journey.control import Changed, JourneyControl
from michiyomi.tui.widgets.keys import key

if TYPE_CHECKING:
    from michiyomi.model.journey.engines.routes import Episode
    from michiyomi.model.journey.journey import Journey, Settings
    from michiyomi.model.views.journey.view import JourneyView, Method, Source

_STAGES = {
    "read": later("Reading the texts"),
    "solve": later("Solving"),
    "route": later("Finding the route"),
    "sample": later("Drawing episodes"),
}
_NEEDED_ONCE_OPEN = (
    "michiyomi.model.views.journey.map_view",
    "michiyomi.model.views.map.framing",
    "michiyomi.model.views.map.timeline",
    "michiyomi.model.views.page.line_breaking",
)


class Solver(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("S", "settings", "See and change the settings and guesses", "settings"),
        key("M", "method", "Switch the engine or the extractor"),
        key("R", "resample", "Draw new episodes"),
        key("w", "write", "Write a report, an export or a journey.toml", "write"),
        key("r", "reload", "Read the files again"),
        key("o", "open", "Open another journey"),
    ]

    def open(self, source: Source, settings: Settings | None = None) -> None:
        self.state.open(source, settings)
        if self.is_running:
            self.load()

    def load(self) -> None:
        source, settings, app = self.state.source, self.state.given, self.host.app

        def load() -> JourneyView:
            from michiyomi.model.views.journey.view import JourneyView

            for module in _NEEDED_ONCE_OPEN:
                import_module(module)
            return JourneyView.open(source, settings, app.user, app.seed)

        # All of these are about the journey that was open before.
        self.host.stop_work("solve", "ask", "compare", "quiz")
        self.host.work("open", load, self._opened, tr("Opening"), self._failed)
        self.announce(Changed())

    def _opened(self, journey_view: JourneyView) -> None:
        self.advance(journey_view)
        # The sample that greets a newcomer is not something that they opened.
        if self.state.source is not GREETING:
            self.host.work("remember", partial(journey_view.remember, self.host.app.user))

    def _failed(self, error: MichiyomiError) -> None:
        self.state.trouble = error
        self.announce(Changed())

    def advance(self, journey_view: JourneyView) -> None:
        """Show it, and start on whatever it has due."""
        self.state.advance(journey_view)
        if journey_view.due:
            # The callback crosses from the searching thread as a message.
            work = partial(journey_view.advanced, partial(self.call_later, self._found, journey_view))
            self.host.work("solve", work, self.advance, tr(_STAGES[journey_view.due]), self._failed)
        self.announce(Changed())

    def _found(self, search: JourneyView, person: str, episode: Episode) -> None:
        if self.state.found(search, person, episode):
            self.announce(Changed())

    def stopped(self) -> None:
        view = self.state.journey_view
        if view and view.due == "solve" and view.method.engine != "default":
            self._use(replace(view.method, engine="default"))
            self.host.say(tr("Stopped the search, and went back to the default engine."))
        else:
            self.state.stop()
            self.host.say(self.host.tr("Stopped. {reload_key} starts again."))
            self.announce(Changed())

    def _use(self, method: Method) -> None:
        if view := self.state.journey_view:
            self.advance(view.with_method(method))

    def _replace_journey(self, make: Callable[[], Journey], message: str) -> None:
        """If the new journey is in error, the old one stays."""

        def made(journey: Journey) -> None:
            if view := self.state.journey_view:
                self.host.stop_work("compare")
                self._opened(view.with_journey(journey))
                self.host.say(message)

        self.host.work("open", make, made, tr("Opening"))

    def _change_settings(self, changes: Settings) -> None:
        from michiyomi.model.journey.settings import with_settings

        state = self.state
        if view := state.journey_view:
            self._replace_journey(partial(with_settings, view.journey, changes), tr("Changed the settings."))
        else:
            self.open(state.source, state.given.overridden(changes) if state.given else changes)

    def action_settings(self) -> None:
        from michiyomi.tui.journey import menus

        menus.settings(self.host, self.state, self._change_settings)

    def action_method(self) -> None:
        from michiyomi.tui.journey import menus

        menus.method(self.host, self.state.opened.method, self._use)

    def action_write(self) -> None:
        from michiyomi.tui.journey import menus

        menus.files(self.host, self.state)

    def action_resample(self) -> None:
        if view := self.state.journey_view:
            self.advance(view.resampled())

    def action_reload(self) -> None:
        if view := self.state.journey_view:
            from michiyomi.model.journey.settings import reloaded

            user = self.host.app.user
            self._replace_journey(partial(reloaded, view.journey, user), tr("Read the files again."))
        else:
            self.open(self.state.source, self.state.given)

    def action_open(self) -> None:
        from michiyomi.tui.dialogs.open_dialog import ask_to_open

        ask_to_open(
            self.host,
            lambda opened: self.open(opened.documents[0] if len(opened.documents) == 1 else opened.source),
        )
