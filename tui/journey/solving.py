"""The half of the journey screen that opens a journey and keeps its verdicts up to date."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from michiyomi.model.errors import MichiyomiError
from michiyomi.tui.journey.map_pane import MapScreen

if TYPE_CHECKING:
    from michiyomi.model.journey.engines.routes import Episode
    from michiyomi.model.journey.journey import Journey, Settings
    from michiyomi.model.views.journey.view import JourneyView, Method, Source

_GREETING = ("sample:alexander",)

_STAGES = {
    "read": "Reading the texts",
    "solve": "Solving",
    "route": "Finding the route",
    "sample": "Drawing episodes",
}
_NEEDED_ONCE_OPEN = (
    "michiyomi.model.views.journey.map_view",
    "michiyomi.model.views.map.framing",
    "michiyomi.model.views.map.timeline",
    "michiyomi.model.views.page.line_breaking",
)


class SolvingScreen(MapScreen):
    """Every stage runs off the screen's thread, and `changed` is called as each one ends."""

    def __init__(self) -> None:
        super().__init__()
        self.journey_view: JourneyView | None = None
        self.trouble: MichiyomiError | None = None
        """Why there is no study."""
        self._source: Source = _GREETING
        self.given: Settings | None = None
        self._searching: JourneyView | None = None

    def changed(self) -> None:
        raise NotImplementedError

    def open(self, source: Source, settings: Settings | None = None) -> None:
        self._source, self.given = source, settings
        self.journey_view = self.trouble = None
        if self.is_running:
            self._load()

    def on_mount(self) -> None:
        self.changed()
        # After the first frame, which would otherwise share the interpreter with numpy's import.
        self.call_after_refresh(self._load)

    def _load(self) -> None:
        source, settings, user, seed = self._source, self.given, self.app.user, self.app.seed

        def load() -> JourneyView:
            from michiyomi.model.views.journey.view import JourneyView

            for module in _NEEDED_ONCE_OPEN:
                import_module(module)
            return JourneyView.open(source, settings, user, seed)

        self.stop_work("solve")
        self.work("open", load, self._opened, "Opening", self._failed)
        self.changed()

    def _opened(self, journey_view: JourneyView) -> None:
        self._advance(journey_view)
        # The sample that greets a newcomer is not something that they opened.
        if self._source is not _GREETING:
            self.work("remember", partial(journey_view.remember, self.app.user), lambda _: None)

    def _failed(self, error: MichiyomiError) -> None:
        self.trouble = error
        self.changed()

    def _advance(self, journey_view: JourneyView) -> None:
        self.journey_view, self.trouble, self._searching = journey_view, None, journey_view
        if journey_view.due:
            # The callback crosses from the searching thread as a message.
            found = partial(self.call_later, self._found, journey_view)
            self.work(
                "solve",
                partial(journey_view.advanced, found),
                self._advance,
                _STAGES[journey_view.due],
                self._failed,
            )
        self.changed()

    def _found(self, search: JourneyView, person: str, episode: Episode) -> None:
        if self.journey_view and search is self._searching:
            so_far = (
                replace(search, episodes={}, likeliest={})
                if self.journey_view is search
                else self.journey_view
            )
            self.journey_view = so_far.with_episode(person, episode)
            self.changed()

    def solve_again(self) -> None:
        if self.journey_view:
            self._advance(self.journey_view.after_decision())

    def use(self, method: Method) -> None:
        if self.journey_view:
            self._advance(self.journey_view.with_method(method))

    def change_settings(self, changes: Settings) -> None:
        if self.journey_view:
            from michiyomi.model.journey.settings import with_settings

            self._replace_journey(
                partial(with_settings, self.journey_view.journey, changes), "Changed the settings."
            )
        else:
            self.open(self._source, self.given.overridden(changes) if self.given else changes)

    def action_reload(self) -> None:
        if self.journey_view:
            from michiyomi.model.journey.settings import reloaded

            self._replace_journey(
                partial(reloaded, self.journey_view.journey, self.app.user), "Read the files again."
            )
        else:
            self.open(self._source, self.given)

    def _replace_journey(self, make: Callable[[], Journey], message: str) -> None:
        """If the new journey is in error, the old one stays."""

        def made(journey: Journey) -> None:
            if self.journey_view:
                self._opened(self.journey_view.with_journey(journey))
                self.say(message)

        self.work("open", make, made, "Opening")

    def action_resample(self) -> None:
        if self.journey_view:
            self._advance(self.journey_view.resampled())

    def action_back(self) -> None:
        # An Esc meant for something else must not throw away the quick solve after a decision.
        if self.journey_view and self.journey_view.method.engine == "default" and not self.shows_progress():
            self.go_back()
        else:
            super().action_back()

    def stopped(self, names: Sequence[str]) -> None:
        self._searching = None
        if (
            self.journey_view
            and self.journey_view.due == "solve"
            and self.journey_view.method.engine != "default"
        ):
            self.use(replace(self.journey_view.method, engine="default"))
            self.say("Stopped the search, and went back to the default engine.")
        else:
            if not (self.journey_view and self.journey_view.findings):
                self.trouble = MichiyomiError("it was stopped before there were any verdicts")
            self.say(f"Stopped. {self.key_for('reload')} starts again.")
            self.changed()
