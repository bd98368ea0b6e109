"""Follow, fetch and drop feeds. The network is used only for what the reader chooses here."""

from collections.abc import Callable
from functools import partial

from michiyomi.model.messages import tr
from michiyomi.model.store.feeds import Feed, Feeds, Update
from michiyomi.tui.widgets.chooser import Options, choose, menu
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.sheet import show_facts


def _label(feed: Feed) -> str:
    return f"{feed.title}  {feed.url}"


class FeedMenu:
    def __init__(self, screen: BaseScreen, changed: Callable[[], object]) -> None:
        self._screen, self._changed, self._feeds = screen, changed, Feeds(screen.app.user)

    def open(self) -> None:
        if not (followed := self._feeds.followed()):
            self.follow()
            return
        stop = tr("Stop following")
        options: Options = {
            tr("Follow another feed"): self.follow,
            tr("Fetch what is new"): self.fetch,
            stop: partial(choose, self._screen, stop, followed, self._unfollow, _label),
        }
        menu(self._screen, tr("Feeds"), options)

    def follow(self) -> None:
        def answered(url: str) -> None:
            if url:
                self._run(lambda: self._feeds.follow(url))

        self._screen.ask(tr("Follow the RSS or Atom feed at"), answered)

    def fetch(self) -> None:
        if self._feeds.followed():
            self._run(self._feeds.fetch)
        else:
            self.follow()

    def _run(self, work: Callable[[], Update]) -> None:
        self._screen.work("feeds", work, self._report, tr("Fetching"))

    def _report(self, update: Update) -> None:
        self._changed()
        if len(update.failures) == 1:
            self._screen.complain(f"{update} {update.failures[0]}" if update.saved else update.failures[0])
            return
        self._screen.say(str(update))
        if update.failures:
            show_facts(self._screen, str(update), [(tr("Not fetched"), each) for each in update.failures])

    def _unfollow(self, feed: Feed) -> None:
        self._feeds.unfollow(feed)
        self._changed()
        self._screen.say(
            tr("{title} is no longer followed. Its articles stay in the library.", title=feed.title)
        )
