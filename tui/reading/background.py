"""The reading view's slow steps, run off the screen's thread: opening, laying out, measuring and saving."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from textual.timer import Timer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.text import Document, Sentence
from michiyomi.model.views.page.flow import Flow
from michiyomi.model.views.reader_state import Measured, Opening, measure_article
from michiyomi.model.views.reading.view import Prepared, ReadingView
from michiyomi.tui.reading.text_pane import TextPane
from michiyomi.tui.widgets.pane import Pane
from michiyomi.tui.widgets.screen import BaseScreen

T = TypeVar("T")

_SAVE_AFTER_SECONDS = 1.0
_IDLE_SECONDS = 0.15
_HEAD_START_SECONDS = 0.005


def _after_the_key(work: Callable[[], T]) -> Callable[[], T]:
    """Threads share one interpreter, so work waits a moment for the screen to answer the key."""

    def delayed() -> T:
        time.sleep(_HEAD_START_SECONDS)
        return work()

    return delayed


class Background:
    def __init__(
        self,
        screen: BaseScreen,
        view: ReadingView,
        text: TextPane,
        status: Pane,
        redraw: Callable[[], object],
        opened: Callable[[Opening], object],
    ) -> None:
        self._screen, self._view, self._text, self._status = screen, view, text, status
        self._redraw, self._opened = redraw, opened
        self._waiting: tuple[Document, Sentence | None] | None = None
        self._looked_from: tuple[Flow, int] | None = None
        self._idle_timer: Timer | None = None
        self._save_timer: Timer | None = None

    @property
    def is_opening(self) -> bool:
        return bool(self._waiting) or self._screen.working("open")

    def open(self, document: Document, at: Sentence | None) -> None:
        self._waiting = document, at
        if self._screen.is_mounted:
            self.open_waiting()

    def open_waiting(self) -> None:
        if not self._waiting:
            return
        (document, at), self._waiting, room = self._waiting, None, self._text.room
        screen, view = self._screen, self._view

        def ready(prepared: Prepared) -> None:
            screen.stop_work("present")
            view.open(prepared, self._text.room)
            view.keep_place()
            self._shown()
            self.save_soon()
            self._opened(prepared.opening)

        def failed(error: MichiyomiError) -> None:
            self._redraw()
            screen.complain(error)

        screen.stop_work("present", "ahead", "steps")
        self.save_now()
        label = tr("Opening {title}", title=document.title)
        screen.work("open", lambda: view.prepare(document, at, room), ready, label, failed)

    def present(self) -> None:
        """Lay out the article as it is now wanted, at the same place. The status line changes at once."""
        screen, view = self._screen, self._view
        if not view.is_open or (view.article is view.cursor.flow.article and not screen.working("present")):
            return

        def ready(flow: Flow) -> None:
            view.show(flow)
            self._shown()

        def failed(error: MichiyomiError) -> None:
            self.stopped(["present"])
            screen.complain(error)

        screen.stop_work("steps")
        if view.show_if_ready(self._text.room):
            screen.stop_work("present", "measure")
            self._redraw()
            self.look_ahead()
            return
        self._status.redraw()
        lay_out = _after_the_key(view.layout(self._text.room))
        screen.work("present", lay_out, ready, tr("Preparing the text"), failed)

    def stopped(self, names: Sequence[str]) -> None:
        if "present" in names:
            self._view.keep_shown()
        self._redraw()

    def _shown(self) -> None:
        article = self._view.cursor.flow.article

        def measured(measures: Measured) -> None:
            self._view.take_measures(measures)
            self._status.redraw()
            self.save_soon()

        self._redraw()
        measure = _after_the_key(lambda: measure_article(article, self._view.reader.profile))
        self._screen.work("measure", measure, measured)
        self.look_ahead()

    def look_ahead(self) -> None:
        """Lay out the pages on each side, so that turning to one never waits for the tokenizer."""
        self._screen.call_after_refresh(self._look_ahead)

    def _look_ahead(self) -> None:
        cursor, (width, height) = self._view.cursor, self._text.room
        flow, offset = cursor.flow, cursor.offset
        self._steps_when_idle()
        if self._looked_from != (flow, cursor.spot.block):
            self._looked_from = flow, cursor.spot.block
            self._screen.work("ahead", lambda: flow.prepare(offset, width, 2 * height, 3 * height))

    def _steps_when_idle(self) -> None:
        """So that a change of length or level finds its page ready, and other keys need not wait for that."""
        screen = self._screen

        def start() -> None:
            if any(map(screen.working, ("open", "present", "measure", "ahead"))):
                self._steps_when_idle()
            elif screen.is_active:
                screen.work("steps", self._view.steps_ahead(self._text.room), failed=lambda _: None)

        if self._idle_timer:
            self._idle_timer.stop()
        screen.stop_work("steps")
        self._idle_timer = screen.set_timer(_IDLE_SECONDS, start)

    def save_soon(self) -> None:
        """One save for many keys, so that no key waits for the disk."""

        def save() -> None:
            self._save_timer = None
            self._screen.work("save", self._view.reader.save)

        self._save_timer = self._save_timer or self._screen.set_timer(_SAVE_AFTER_SECONDS, save)

    def save_now(self) -> None:
        with self._screen.complaining():
            self._view.reader.save()
