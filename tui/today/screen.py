"""Today: the words that are due, what to read next, and recent journeys.

This is the first frame that a returning reader sees, so the model is imported only once it is drawn.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.store.recent import forget
from michiyomi.tui.dialogs.opening import open_named
from michiyomi.tui.widgets.bars import Bar
from michiyomi.tui.widgets.chooser import Choices
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.styles import FAINT, KEY

if TYPE_CHECKING:
    from michiyomi.model.store.library import Library
    from michiyomi.model.store.profile import Profile
    from michiyomi.model.views.suggestions import Suggestion
    from michiyomi.tui.today.feeds import FeedMenu

_GROUP_CELLS = 12
_DETAIL_CELLS = 27
_WIDEST_TITLE = 60


def gather(profile: Profile) -> tuple[list[Suggestion], str, int]:
    """The rows, a line on the reader's setting and habit, and how many articles wait to be counted."""
    from michiyomi.model.views.achievements import Achievements
    from michiyomi.model.views.suggestions import Agenda

    agenda, done = Agenda(profile), tr(", ").join(Achievements.of(profile).headline())
    standing = tr("You read at {setting}.", setting=profile.suggest())
    if done:
        standing = tr("{done}  {standing}", done=done, standing=standing)
    return agenda.rows(), standing, agenda.ranked.uncounted


class _Agenda(Choices["Suggestion"]):
    def __init__(self) -> None:
        super().__init__(tr("Today"), self._row_of, lambda row: f"{tr(row.group)} {row.title}", empty="")

    def _row_of(self, suggestion: Suggestion, width: int) -> Line:
        leads = suggestion is next(other for other in self.shown if other.group == suggestion.group)
        title = fit(suggestion.title, min(width - _GROUP_CELLS - _DETAIL_CELLS - 2, _WIDEST_TITLE))
        group = fit(tr(suggestion.group) * leads, _GROUP_CELLS)
        return line((f" {group}", KEY), title, (f" {suggestion.detail}", FAINT))


class TodayScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "go", "Open this row", "open", id="open_row"),
        key("r", "review", "Review the words that are due", "review"),
        key("f", "fetch_feeds", "Fetch what is new in your feeds", "fetch"),
        key("F", "feeds", "Follow a feed, or stop following one", "feeds"),
        key("o", "app.open", "Open an article, a file or Wikipedia", "find"),
        key("x,delete", "dismiss_row", "Take this row off the list"),
        key("p", "progress", "Your progress", "progress"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.agenda = _Agenda()
        self._standing = ""
        self._has_counted = False
        self._summary = Bar(lambda width: [f" {fit(self._standing, width - 1)}"])

    @cached_property
    def profile(self) -> Profile:
        from michiyomi.model.store.profile import Profile

        return Profile(self.app.user, self.app.seed)

    @cached_property
    def library(self) -> Library:
        from michiyomi.model.store.library import Library

        return Library(self.app.user)

    def body(self) -> ComposeResult:
        yield from (self.agenda, self._summary)

    def on_screen_resume(self) -> None:
        self.once_drawn(self.reload)

    def reload(self) -> None:
        def show(gathered: tuple[list[Suggestion], str, int]) -> None:
            suggestions, self._standing, uncounted = gathered
            self.agenda.show(suggestions)
            self._summary.redraw()
            if uncounted and not self._has_counted:
                self._has_counted = True
                self.work("count", self.library.count_words, lambda _: self.reload(), tr("Counting words"))

        self.work("agenda", lambda: gather(self.profile), show, tr("Choosing what suits you"))

    def action_go(self) -> None:
        from michiyomi.model.views.suggestions import JOURNEYS, REVIEW

        if not (suggestion := self.agenda.selected):
            return
        # Whatever is opened heads the list on coming back.
        self.agenda.index = 0
        if suggestion.group == REVIEW:
            self.action_review()
        elif suggestion.group == JOURNEYS:
            self.app.open_journey(suggestion.recent or suggestion.source)
        else:
            open_named(self, suggestion.source)

    def action_review(self) -> None:
        from michiyomi.model.views.review import ReviewSitting, nothing_due
        from michiyomi.tui.today.review import CardPane, ReviewDialog

        if (sitting := ReviewSitting(self.profile)).waiting:
            self.app.push_screen(ReviewDialog(CardPane(sitting)))
        else:
            self.say(nothing_due(self.profile))

    def _feed_menu(self) -> FeedMenu:
        from michiyomi.tui.today.feeds import FeedMenu

        return FeedMenu(self, self.reload)

    def action_fetch_feeds(self) -> None:
        self._feed_menu().fetch()

    def action_feeds(self) -> None:
        self._feed_menu().open()

    def stopped(self, names: Sequence[str]) -> None:
        super().stopped(names)
        if "agenda" not in names:
            self.reload()

    def action_dismiss_row(self) -> None:
        from michiyomi.model.views.suggestions import QUEUE

        if not (suggestion := self.agenda.selected):
            return
        if suggestion.recent:
            forget(self.app.user, suggestion.recent)
        elif suggestion.group == QUEUE and (entry := self.library.find(suggestion.source)):
            self.library.set_queued(entry, False)
        else:
            raise MichiyomiError(tr("A suggestion leaves the list when you read it."))
        self.say(tr("{title} is off the list.", title=suggestion.title))
        self.reload()

    def action_progress(self) -> None:
        from michiyomi.tui.dialogs.progress import show_progress

        show_progress(self, self.profile)
