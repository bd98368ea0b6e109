"""What a screen may ask of the program around it. tui/app.py, which knows every screen, answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.binding import Binding

from michiyomi.tui.compat import OrderedApp
from michiyomi.tui.widgets.bars import Section
from michiyomi.tui.widgets.keys import Keymap, configured_keys, key

if TYPE_CHECKING:
    from textual.screen import Screen

    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.text import Document, Sentence
    from michiyomi.model.views.journey.view import Source

SECTION_KEYS = [
    key("1", "show('today')", "Go to Today", id="today"),
    key("2", "show('journey')", "Go to Journey", id="journey"),
    key("3", "show('reading')", "Go to Reading", id="reading"),
    key("4", "show('library')", "Go to Library", id="library"),
]


class Shell(OrderedApp):
    def __init__(self, user: str | None, seed: int | None) -> None:
        super().__init__(ansi_color=True)
        self.user, self.seed = user, seed
        self.section: Section | None = None
        self.keymap = Keymap(configured_keys())
        self.section_keys: list[Binding] = [self.keymap.rebound(binding)[0] for binding in SECTION_KEYS]

    def open_article(self, document: Document, at: Sentence | None = None) -> None:
        """Read `document` from where the reader stopped, or with the sentence `at` lit up."""
        raise NotImplementedError

    def open_journey(self, source: Source, settings: Settings | None = None) -> None:
        """Open a JOURNEY by name, or the journey in a document."""
        raise NotImplementedError

    def show(self, section: Section) -> Screen[object]:
        """Go to a section as it was left."""
        raise NotImplementedError

    def back(self) -> None:
        """Return from an article to the section that opened it."""
        raise NotImplementedError
