"""The saved articles: search, queue, import and remove."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from michiyomi.model.messages import later, tr, tr_count
from michiyomi.model.store.library import Imported, Library, SavedArticle
from michiyomi.model.store.library.importing import title_sources
from michiyomi.model.store.library.ranking import RankedLibrary
from michiyomi.model.store.profile import Profile
from michiyomi.model.views.finder import refuse_keyboard
from michiyomi.model.views.library_results import LibraryResults
from michiyomi.tui.dialogs.opening import open_named
from michiyomi.tui.widgets.bars import Bar
from michiyomi.tui.widgets.chooser import confirm
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.sheet import show_facts
from michiyomi.tui.widgets.styles import ACCENT, FAINT
from michiyomi.tui.widgets.virtual_list import VirtualList

_WIDEST_TITLE = 60
_FACT_CELLS = 37


class _Entries(VirtualList[SavedArticle | None]):
    """The library does the filtering, so that only the rows in view are ever read."""

    closed = True

    def __init__(self, screen: "LibraryScreen") -> None:
        super().__init__(tr("Library"), self._row_of)
        self._shares: Mapping[int, float] = {}
        self._order = ""
        self._screen = screen

    def _row_of(self, entry: SavedArticle | None, width: int) -> Line:
        if not entry:
            return ""
        share = self._shares.get(entry.id)
        known = entry.language if share is None else tr("known {share:4.0%}", share=share)
        title = fit(entry.title, min(width - _FACT_CELLS, _WIDEST_TITLE))
        length = tr("{count:>11,} chars", count=entry.characters)
        queued = fit(tr("queued") * entry.queued, 6)
        return line(f" {title} ", (queued, ACCENT), f" {fit(known, 10)}", (length, FAINT))

    def note(self) -> str:
        return self._order

    def heading(self) -> str:
        return f"{self.title} {len(self.shown):,}" + (f" /{self.pattern}" if self.pattern else "")

    def put(self, results: LibraryResults) -> None:
        self.title = tr("Queue") if results.queued else tr("Library")
        self.empty = tr("Nothing is saved yet. Import a folder, or save an article as you read it.")
        if results.query or results.queued:
            self.empty = tr("Nothing matches. Esc shows everything.")
        self._shares = results.ranked.shares
        self._order = tr("best known first") if results.is_ranked else tr("newest first") * results.newest
        self.items = self.shown = results
        self.move_to(self.index)

    def filter(self, pattern: str) -> None:
        self.pattern, self.index = pattern, 0
        self._screen.relist()


class LibraryScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "read", "Read this article", "read"),
        key("slash", "search", "Search titles and texts", "search"),
        key("space", "queue", "Put it in the queue, or take it out", "queue"),
        key("Q", "only_queue", "Show only the queue, or everything"),
        key("s", "sort", "Show the newest first, or the best known", id="sort_library"),
        key("i", "import", "Import a file, a folder or a source", "import"),
        key("I", "import_titles", "Import a list of Wikipedia titles"),
        key("x,delete", "remove", "Remove it from the library", "remove"),
        key("o", "app.open", "Open an article, a file or Wikipedia", "open"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.entries = _Entries(self)
        self._only_queue = self._newest = self._has_counted = False
        self._ranked: RankedLibrary | None = None
        self._origin = Bar(self._origin_line)

    @cached_property
    def library(self) -> Library:
        return Library(self.app.user)

    def body(self) -> ComposeResult:
        yield from (self.entries, self._origin)

    def _origin_line(self, width: int) -> Sequence[Line]:
        entry = self.entries.selected
        return [line(" ", (fit(entry.url or entry.source, width - 2), FAINT))] if entry else []

    def on_virtual_list_moved(self, _: VirtualList.Moved) -> None:
        self._origin.redraw()

    def on_screen_resume(self) -> None:
        self.reload()

    def reload(self) -> None:
        self._ranked = None
        self.relist()

    def relist(self) -> None:
        """List other rows of a library that has not changed."""
        ranked, wanted = self._ranked, (self.entries.pattern, self._only_queue, self._newest)

        def find() -> LibraryResults:
            known = ranked or RankedLibrary(self.library, Profile(self.app.user, self.app.seed).knowledge)
            return LibraryResults(self.library, known, *wanted)

        def show(results: LibraryResults) -> None:
            self._ranked = results.ranked
            self.entries.put(results)
            if results.ranked.uncounted and not self._has_counted:
                self._has_counted = True
                self.work("count", self.library.count_words, lambda _: self.reload(), tr("Counting words"))

        self.work("list", find, show)

    def go_back(self) -> None:
        if self._only_queue:
            self.action_only_queue()

    def stopped(self, names: Sequence[str]) -> None:
        self.say(tr("Stopped. What was saved so far is kept."))
        self.reload()

    def action_search(self) -> None:
        self.entries.action_filter()

    def action_only_queue(self) -> None:
        self._only_queue, self.entries.index = not self._only_queue, 0
        self.relist()

    def action_sort(self) -> None:
        self._newest, self.entries.index = not self._newest, 0
        self.relist()

    def action_read(self) -> None:
        if entry := self.entries.selected:
            open_named(self, f"library:{entry.id}")

    def action_queue(self) -> None:
        if (listed := self.entries.selected) and (entry := self.library.find(f"library:{listed.id}")):
            self.library.set_queued(entry, not entry.queued)
            news = later("{title} is out of the queue." if entry.queued else "{title} is in the queue.")
            self.say(tr(news, title=entry.title))
            self.reload()

    def action_remove(self) -> None:
        if not (entry := self.entries.selected):
            return

        def remove() -> None:
            self.library.remove(entry)
            self.say(tr("Removed {title}.", title=entry.title))
            self.reload()

        confirm(self, tr("Remove {title}?", title=entry.title), tr("Remove it"), remove)

    def action_import(self) -> None:
        self.ask(tr("Import the file, folder or source"), partial(self._import, listed=False))

    def action_import_titles(self) -> None:
        self.ask(tr("Import the titles listed in"), partial(self._import, listed=True))

    def _import(self, name: str, listed: bool) -> None:
        refuse_keyboard(name)

        def run() -> Imported:
            names = title_sources(Path(os.path.expanduser(name))) if listed else [name]
            return self.library.import_sources(names)

        if name:
            self.work("import", run, self._imported, tr("Importing {name}", name=name))

    def _imported(self, imported: Imported) -> None:
        self.reload()
        saved = tr_count(imported.saved, "Saved {n} article.", "Saved {n} articles.")
        if imported.saved or len(imported.failures) != 1:
            self.say(saved)
            if imported.failures:
                show_facts(self, saved, [(tr("Not saved"), failure) for failure in imported.failures])
        else:
            self.complain(imported.failures[0])
