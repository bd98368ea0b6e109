"""The reading screen's panes, and how an article gets onto them. The keys are in the files beside this."""

import time
from collections.abc import Sequence
from functools import cached_property

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.timer import Timer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.article import Article
from michiyomi.model.reading.sittings import pace_for
from michiyomi.model.text import Document, Sentence
from michiyomi.model.views.page.cursor import CONTEXT_ROWS, Cursor
from michiyomi.model.views.page.flow import Flow, View, quoted_offsets
from michiyomi.model.views.reader_state import Measured, Opening, ReaderState, measure_article
from michiyomi.tui.reading.outline import Outline
from michiyomi.tui.reading.slider import Slider
from michiyomi.tui.reading.status import status_line
from michiyomi.tui.reading.strip import HelpStrip
from michiyomi.tui.reading.text_pane import MARGINS, WIDEST_TEXT, TextPane
from michiyomi.tui.widgets.bars import Bar
from michiyomi.tui.widgets.pane import Line, Pane, line
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.styles import KEY

_SAVE_AFTER_SECONDS = 1.0
_HEAD_START_SECONDS = 0.005
"""Threads share one interpreter, so work waits this long for the screen to answer the key."""


def _prepared(article: Article, view: View, offset: int, room: tuple[int, int], row: int) -> Flow:
    """With the lines laid out that will be in view when the cursor is at `offset`, on `row`."""
    flow, (width, height) = Flow(article, view, pace_for(article.document.language)), room
    flow.prepare(offset, width, row, max(height - row, 0))
    return flow


class ReadingFrame(BaseScreen):
    DEFAULT_CSS = f"""
    ReadingFrame #column {{ width: {WIDEST_TEXT + MARGINS}; max-width: 100%; }}
    """

    def __init__(self) -> None:
        super().__init__()
        self.text = TextPane(self.moved, self._nothing_open)
        self.strip = HelpStrip(lambda: self.text.cursor)
        self.slider = Slider()
        self.wanted: Article | None = None
        """The article as it was last asked for. The one on the screen may be a moment behind."""
        self.measured: Measured | None = None
        """Of the article on the screen."""
        self._outline = Outline(lambda: self.text.cursor)
        self._balance = Vertical()
        self._status = Bar(self._status_line)
        self._waiting: tuple[Document, Sentence | None] | None = None
        self._looked_from: tuple[Flow, int] | None = None
        self._following = False
        self._save_timer: Timer | None = None

    @cached_property
    def reader_state(self) -> ReaderState:
        return ReaderState(self.app.user, self.app.seed)

    @property
    def cursor(self) -> Cursor:
        assert self.text.cursor, "this action needs an article, so check_action should have refused it"
        return self.text.cursor

    @property
    def article(self) -> Article:
        assert self.wanted
        return self.wanted

    def body(self) -> ComposeResult:
        with Horizontal():
            yield self._outline
            with Vertical(id="column"):
                yield from (self.text, self._status, self.strip, self.slider)
            yield self._balance

    def on_resize(self) -> None:
        # Even an empty pane takes a column, which a narrow terminal cannot spare.
        self._outline.display = self._balance.display = self.size.width > WIDEST_TEXT + MARGINS + 1

    def caption(self) -> str:
        return self.wanted.document.title if self.wanted else ""

    def _nothing_open(self) -> Sequence[Line]:
        if self._waiting or self.working("open"):
            return []
        hints = (
            ("open", "opens an article, a file or Wikipedia"),
            ("next_article", "opens one that suits you"),
        )
        return [
            "",
            "  Nothing is open.",
            "",
            *(line("  ", (self.key_for(id), KEY), f" {text}") for id, text in hints),
        ]

    def _status_line(self, width: int) -> Line:
        if not (self.text.cursor and self.wanted):
            return ""
        return status_line(self.text.cursor, self.wanted.setting, self.measured, width)

    def show(self, document: Document, at: Sentence | None = None) -> None:
        """Open `document` where the reader stopped, or with the sentence `at` lit up."""
        self._waiting = document, at
        if self.is_mounted:
            self._open_waiting()

    def on_mount(self) -> None:
        self.strip.display = self.slider.display = False
        self.run_worker(self._open_once_drawn)  # type: ignore[arg-type]

    async def _open_once_drawn(self) -> None:
        # The first frame would otherwise share the interpreter with the tokenizer's import.
        await self.wait_for_refresh()
        self._open_waiting()

    def _open_waiting(self) -> None:
        if not self._waiting:
            return
        (document, at), self._waiting, room = self._waiting, None, self.text.room

        def prepare() -> tuple[Opening, Flow]:
            opening = self.reader_state.open(document)
            view = View(opened=quoted_offsets(document, at))
            return opening, _prepared(
                opening.article, view, at.start if at else opening.offset, room, CONTEXT_ROWS
            )

        def failed(error: MichiyomiError) -> None:
            self.redraw()
            self.complain(error)

        self.stop_work("present", "ahead")
        self.save_now()
        self.work(
            "open", prepare, lambda ready: self._opened(*ready, at), f"Opening {document.title}", failed
        )

    def _opened(self, opening: Opening, flow: Flow, at: Sentence | None) -> None:
        self.stop_work("present")
        self.wanted = opening.article
        self.text.cursor = Cursor(flow, at.start if at else opening.offset, *self.text.room)
        self.text.quoted, self.text.search, self.strip.notice = at, None, ""
        self.slider.display, self.slider.hint = True, f"{self.key_for('worse')}/{self.key_for('better')}"
        self.slider.clear()
        self._shown()
        self.keep_place()
        self.redraw_bars()
        if opening.problem:
            self.complain(opening.problem)
        elif opening.note:
            self.say(opening.note)
        self.opened(opening)

    def opened(self, opening: Opening) -> None:
        """Another article has come onto the screen."""

    def present(self, article: Article) -> None:
        """Show the same document another way, at the same place. The status line changes at once."""
        self.wanted, place = article, (self.cursor.offset, self.text.room, self.cursor.row)
        view = self.cursor.flow.view
        if article.setting.rate != self.cursor.flow.article.setting.rate:
            # Another length has other cuts.
            view = View(view.original, quoted_offsets(article.document, self.text.quoted))

        def prepare() -> Flow:
            time.sleep(_HEAD_START_SECONDS)
            return _prepared(article, view, *place)

        def ready(flow: Flow) -> None:
            self.cursor.show(flow)
            self._shown()

        def failed(error: MichiyomiError) -> None:
            self.stopped(["present"])
            self.complain(error)

        self._status.redraw()
        self.work("present", prepare, ready, "Preparing the text", failed)

    def stopped(self, names: Sequence[str]) -> None:
        super().stopped(names)
        if "present" in names:
            self.wanted = self.cursor.flow.article
        self.redraw()

    def _shown(self) -> None:
        flow, self.measured = self.cursor.flow, None

        def measure() -> Measured:
            time.sleep(_HEAD_START_SECONDS)
            return measure_article(flow.article)

        self.redraw()
        self.work("measure", measure, self._measured)
        self.call_after_refresh(self._look_ahead)

    def _look_ahead(self) -> None:
        """Lay out the pages on each side, so that turning to one never waits for the tokenizer."""
        cursor, (width, height) = self.cursor, self.text.room
        flow, offset = cursor.flow, cursor.offset
        if self._looked_from != (flow, cursor.spot.block):
            self._looked_from = flow, cursor.spot.block
            self.work("ahead", lambda: flow.prepare(offset, width, 2 * height, 3 * height), lambda _: None)

    def _measured(self, measured: Measured) -> None:
        self.measured = measured
        self._status.redraw()
        if not self.text.quoted:
            self.reader_state.note_reading(measured.reading)
            self.save_soon()

    def _fit_strip(self) -> None:
        cursor = self.text.cursor
        needed = bool(self.strip.notice or (cursor and (cursor.flow.is_simplified or cursor.selected)))
        if needed != self.strip.display:
            self.strip.display = needed

    def redraw(self) -> None:
        self._fit_strip()
        panes: tuple[Pane, ...] = (self.text, self._outline, self._status, self.strip, self.slider)
        for pane in panes:
            pane.redraw()

    def moved(self) -> None:
        """The text answers first. All else follows in the next frame, once for any number of keys."""
        self.strip.notice = ""
        self.text.redraw()
        self._following = self._following or self.call_after_refresh(self._follow_cursor)
        self.keep_place()

    def _follow_cursor(self) -> None:
        self._following = False
        self.redraw()
        self.call_after_refresh(self._look_ahead)

    def keep_place(self, done: bool = False) -> None:
        """`done` says that the reader has rated or is moving on, so an end that is in view has been read."""
        # Looking up a quotation is not reading, and must not move the place kept in that article.
        if not self.text.quoted:
            cursor = self.cursor
            finished = cursor.sees_end if done else cursor.is_at_end
            self.reader_state.note_place(self.article.document, cursor.offset, cursor.standing, finished)
            self.save_soon()

    def save_soon(self) -> None:
        """One save for many keys, so that no key waits for the disk."""

        def save() -> None:
            self._save_timer = None
            self.work("save", self.reader_state.save, lambda _: None)

        self._save_timer = self._save_timer or self.set_timer(_SAVE_AFTER_SECONDS, save)

    def save_now(self) -> None:
        if self.text.cursor:
            with self.complaining():
                self.reader_state.save()

    def leave(self) -> None:
        self.save_now()

    def on_unmount(self) -> None:
        self.save_now()
