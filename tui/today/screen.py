"""Today: carry on, the queue, what suits your level, and recent journeys.

This is the first frame that a returning reader sees, so the model is imported only once it is drawn.
"""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.recent import forget
from michiyomi.tui.dialogs.opening import open_named
from michiyomi.tui.widgets.bars import Bar
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.styles import FAINT, KEY
from michiyomi.tui.widgets.virtual_list import VirtualList

if TYPE_CHECKING:
    from michiyomi.model.views.suggestions import Suggestion

_GROUP_CELLS = 15
_DETAIL_CELLS = 27
_WIDEST_TITLE = 60


def _gather(user: str | None, seed: int | None) -> tuple[list[Suggestion], str]:
    """The rows, and a line on the reader's setting and habit."""
    from michiyomi.model.store.profile import Profile
    from michiyomi.model.views.suggestions import agenda, days_in_a_row

    profile = Profile(user, seed)
    setting, times = profile.suggest(), [rating.time for rating in profile.history().ratings]
    days = days_in_a_row(times, date.today())
    rated = f"{len(times):,} rating{'s' * (len(times) != 1)}" + f", {days} days in a row" * (days > 1)
    return agenda(
        user, setting
    ), f"You read at {setting}. {rated if times else 'Rate an article to tune that'}."


class _Agenda(VirtualList["Suggestion"]):
    closed = True

    def __init__(self) -> None:
        super().__init__(
            "Today", self._row_of, lambda suggestion: f"{suggestion.group} {suggestion.title}", empty=""
        )

    def heading(self) -> str:
        return super().heading() if self.pattern else self.title

    def _row_of(self, suggestion: Suggestion, width: int) -> Line:
        leads = suggestion is next(other for other in self.shown if other.group == suggestion.group)
        title = fit(suggestion.title, min(width - _GROUP_CELLS - _DETAIL_CELLS - 2, _WIDEST_TITLE))
        return line(
            (f" {suggestion.group * leads:<{_GROUP_CELLS}}", KEY), title, (f" {suggestion.detail}", FAINT)
        )


class TodayScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "go", "Open this row", "open this", id="open_row"),
        key("o", "open", "Open an article, a file or Wikipedia", "open another"),
        key("x,delete", "dismiss_row", "Take this row off the list", "take off"),
        key("p", "progress", "Your progress, and the Q-table", "progress"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.agenda = _Agenda()
        self._standing = ""
        self._summary = Bar(lambda width: f" {fit(self._standing, width - 1)}")

    def body(self) -> ComposeResult:
        yield from (self.agenda, self._summary)

    def on_screen_resume(self) -> None:
        self.run_worker(self._reload_once_drawn)  # type: ignore[arg-type]

    async def _reload_once_drawn(self) -> None:
        await self.wait_for_refresh()
        self.reload()

    def reload(self) -> None:
        def show(gathered: tuple[list[Suggestion], str]) -> None:
            suggestions, self._standing = gathered
            self.agenda.show(suggestions)
            self._summary.redraw()

        self.work("agenda", lambda: _gather(self.app.user, self.app.seed), show)

    def action_go(self) -> None:
        if not (suggestion := self.agenda.selected):
            return
        # Whatever is opened heads the list on coming back.
        self.agenda.index = 0
        if suggestion.group == "Journeys":
            self.app.open_journey(suggestion.recent or suggestion.source)
        else:
            open_named(self, suggestion.source)

    def action_open(self) -> None:
        from michiyomi.tui.dialogs.open_dialog import ask_to_open

        ask_to_open(self)

    def action_dismiss_row(self) -> None:
        from michiyomi.model.store.library import Library

        if not (suggestion := self.agenda.selected):
            return
        library = Library(self.app.user)
        if suggestion.recent:
            forget(self.app.user, suggestion.recent)
        elif suggestion.group == "Queue" and (entry := library.find(suggestion.source)):
            library.set_queued(entry, False)
        else:
            raise MichiyomiError("A suggestion leaves the list when you read it.")
        self.say(f"{suggestion.title} is off the list.")
        self.reload()

    def action_progress(self) -> None:
        from michiyomi.model.store.profile import Profile
        from michiyomi.tui.dialogs.progress import show_progress

        show_progress(self, Profile(self.app.user, self.app.seed))
