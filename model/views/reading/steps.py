"""The page as it would be one step longer, shorter, easier or harder, made ready while the reader reads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from michiyomi.model import progress
from michiyomi.model.learning.setting import RATES
from michiyomi.model.reading.article import Article
from michiyomi.model.reading.sittings import pace_for
from michiyomi.model.store.profile import Profile
from michiyomi.model.views.page.flow import Flow, View
from michiyomi.model.views.reader_state import Measured, measure_article, stepped

_STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))
_LONGEST_RANKED_AHEAD = 50_000
"""Ranking more characters than this would make keys lag, for a summary that may never be asked for."""


@dataclass(frozen=True)
class Page:
    """What is in view when the cursor is at `offset`, on `row`."""

    article: Article
    view: View
    offset: int
    room: tuple[int, int]
    row: int

    def is_of_one_flow(self, other: "Page") -> bool:
        return (self.article, self.view) == (other.article, other.view)

    def laid_out(self, begun: Flow | None = None) -> Flow:
        """`begun` is the flow of another page of the same article and view."""
        flow = begun or Flow(self.article, self.view, pace_for(self.article.document.language))
        width, height = self.room
        flow.prepare(self.offset, width, self.row, max(height - self.row, 0))
        return flow


class Ready(NamedTuple):
    page: Page
    flow: Flow
    measured: Measured


def one_step_away(article: Article) -> Iterator[Article]:
    document, setting = article.document, article.setting
    is_quickly_ranked = setting.rate < RATES[-1] or len(document.original) <= _LONGEST_RANKED_AHEAD
    for longer, harder in _STEPS:
        other = stepped(setting, longer, harder)
        if other != setting and (document.language == "ja" if harder else is_quickly_ranked):
            yield article.changed(other)


class Steps:
    def __init__(self) -> None:
        self._ready: list[Ready] = []

    def work(self, pages: list[Page], profile: Profile) -> Callable[[], None]:
        """To run on any thread. Each page can be found as soon as it is done."""
        ready = self._ready = [each for each in self._ready if any(map(each.page.is_of_one_flow, pages))]

        def prepare() -> None:
            for page in pages:
                progress.report("", 0)
                begun = next((each for each in ready if each.page.is_of_one_flow(page)), None)
                if not begun:
                    ready.append(Ready(page, page.laid_out(), measure_article(page.article, profile)))
                elif begun.page != page:
                    ready[ready.index(begun)] = Ready(page, page.laid_out(begun.flow), begun.measured)

        return prepare

    def keep(self, ready: Ready) -> None:
        """The page that is being left is one step back."""
        self._ready = [*self._ready[-len(_STEPS) :], ready]

    def find(self, page: Page) -> Ready | None:
        return next((each for each in self._ready if each.page == page), None)
