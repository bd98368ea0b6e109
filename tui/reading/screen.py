"""The reading screen: it wires its panes to one view, and has the keys that lead to other articles."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from michiyomi.model.messages import tr
from michiyomi.model.text import Document, Sentence
from michiyomi.model.views.finder import Offer
from michiyomi.model.views.reader_state import Opening, ReaderState
from michiyomi.model.views.reading.facts import about_article
from michiyomi.model.views.reading.places import links
from michiyomi.model.views.reading.view import ReadingView
from michiyomi.model.views.suggestions import Suggestion
from michiyomi.tui.dialogs.opening import open_named
from michiyomi.tui.dialogs.progress import show_progress
from michiyomi.tui.dialogs.saving import ask_where
from michiyomi.tui.reading.background import Background
from michiyomi.tui.reading.control import Adjusted, Changed, Moved, ReadingControl
from michiyomi.tui.reading.options import OptionsMenu
from michiyomi.tui.reading.outline import Outline
from michiyomi.tui.reading.slider import Slider
from michiyomi.tui.reading.status import StatusLine
from michiyomi.tui.reading.strip import SIDE_WIDTH, HelpStrip, SideGlosses
from michiyomi.tui.reading.text_pane import MARGINS, WIDEST_TEXT, TextPane
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.sheet import show_facts

_WITHOUT_AN_ARTICLE = {"next_article", "progress", "options", "back"}


class ReadingScreen(BaseScreen):
    DEFAULT_CSS = f"ReadingScreen #column {{ width: {WIDEST_TEXT + MARGINS}; max-width: 100%; }}"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("o", "app.open", "Open an article, a file or Wikipedia", "open"),
        key("a", "next_article", "Another article: the next that suits you", "another"),
        key("f", "follow_link", "Follow a link", "link"),
        key("backspace", "previous_article", "Go back to the article before"),
        key("s", "save", "Save this article to the library", "save", id="save_article"),
        key("X", "export", "Write it as a web page or an EPUB, with its readings", id="export_article"),
        key("m", "map_journey", "Map the journey in this article", "map"),
        key("i", "about", "About this article: source, licence, difficulty"),
        key("p", "progress", "Your progress", "progress"),
        key("O", "options", "Options: JLPT level, methods, my words, Anki"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.view = view = ReadingView(ReaderState(self.app.user, self.app.seed))
        self.text = TextPane(view, lambda: self._background.is_opening)
        self.slider, self.status = Slider(view), StatusLine(view)
        self.strip, self.outline = HelpStrip(view, lambda: self.slider.offer), Outline(view)
        self._balance, self.side = Vertical(), SideGlosses(view)
        self._options = OptionsMenu(self, view, lambda words: self.on_adjusted(Adjusted(words)))
        self._background: Background = Background(
            self, view, self.text, self.status, self.redraw, self._opened
        )
        self._ask_level = self._following = False

    def body(self) -> ComposeResult:
        with Horizontal():
            yield self.outline
            with Vertical(id="column"):
                yield from (self.text, self.status, self.strip, self.slider)
            yield from (self._balance, self.side)

    def controls(self) -> Sequence[ReadingControl]:
        return self.text, self.slider, self.status, self.strip, self.outline, self.side

    def caption(self) -> str:
        return self.view.article.document.title if self.view.is_open else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.view.is_open or action in _WITHOUT_AN_ARTICLE

    def show(self, document: Document, at: Sentence | None = None) -> None:
        """Open `document` where the reader stopped, or with the sentence `at` lit up."""
        self._background.open(document, at)

    def _opened(self, opening: Opening) -> None:
        self.slider.start()
        self.redraw_bars()
        if opening.problem:
            self.complain(opening.problem)
        elif opening.note:
            self.say(opening.note)
        is_japanese = opening.article.document.language == "ja"
        self._ask_level = opening.is_new_reader and is_japanese and not self.view.quoted
        self.on_screen_resume()

    def redraw(self) -> None:
        for pane in self.controls():
            pane.redraw()

    def on_mount(self) -> None:
        self.strip.display = self.slider.display = False
        self.once_drawn(self._background.open_waiting)

    def on_resize(self) -> None:
        # Even an empty pane takes a column, which a narrow terminal cannot spare.
        spare = self.size.width - WIDEST_TEXT - MARGINS
        self.side.display = self.strip.is_beside = spare >= SIDE_WIDTH
        self._balance.display = 1 < spare < SIDE_WIDTH
        self.outline.display = self._balance.display or spare >= 2 * SIDE_WIDTH
        self.strip.redraw()

    def on_screen_resume(self) -> None:
        if self._ask_level and self.is_active:
            self._ask_level = False
            self._options.ask_level()
        self.redraw()

    def on_moved(self, message: Moved) -> None:
        """The text answers first. All else follows in the next frame, once for any number of keys."""
        self.view.notice = ""
        self.text.redraw()
        self._following = self._following or self.call_after_refresh(self._follow_cursor)
        self.view.keep_place()
        self._background.save_soon()

    def _follow_cursor(self) -> None:
        self._following = False
        self.redraw()
        self._background.look_ahead()

    def on_changed(self, message: Changed) -> None:
        self.redraw()

    def on_adjusted(self, message: Adjusted) -> None:
        self._background.present()
        self._background.save_soon()
        self.say(message.words)

    def stopped(self, names: Sequence[str]) -> None:
        super().stopped(names)
        self._background.stopped(names)

    def leave(self) -> None:
        self._background.save_now()

    def on_unmount(self) -> None:
        self._background.save_now()

    def go_back(self) -> None:
        """Put away one thing at a time, and leave the screen only when there is none."""
        if self.slider.form.is_begun:
            self.slider.form.clear()
        elif not self.view.put_away():
            super().go_back()
        self.redraw()

    def action_next_article(self) -> None:
        def found(coming: Suggestion | None) -> None:
            if coming:
                open_named(self, coming.source)
            else:
                self.say(self.tr("There is nothing left to suggest. {open_key} finds more."))

        self.view.put_down()
        self.work("load", self.view.coming, found, tr("Choosing an article"))

    def action_follow_link(self) -> None:
        def follow(link: Offer) -> None:
            open_named(self, link.source)

        found = links(self.view.cursor)
        choose(self, tr("Follow a link"), found, follow, lambda link: f"{link.title}  ({link.source})")

    def action_previous_article(self) -> None:
        self.show(self.view.step_back())

    def action_save(self) -> None:
        save = partial(self.view.reader.library.save, self.view.article.document)
        self.work("library", save, lambda _: self.say(tr("Saved to the library.")), tr("Saving"))

    def action_export(self) -> None:
        from michiyomi.model.reading.exports import pages

        article = self.view.article

        def write(path: Path) -> str:
            pages.export([article], path)
            return tr("Wrote {file}.", file=path)

        name = pages.file_name(article.document.title)
        ask_where(self, tr("Write it to (.html or .epub)"), name, write, pages.check_name)

    def action_map_journey(self) -> None:
        self.app.open_journey(self.view.article.document)

    def action_about(self) -> None:
        show_facts(self, self.view.article.document.title or tr("About"), about_article(self.view))

    def action_progress(self) -> None:
        self.view.reader.save()
        show_progress(self, self.view.reader.profile)

    def action_options(self) -> None:
        self._options.open()
