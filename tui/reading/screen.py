"""The reading screen, and the keys that lead from one article to another."""

from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.sittings import reading_time
from michiyomi.model.text import Document
from michiyomi.model.views.finder import Offer, link_choices
from michiyomi.model.views.reader_state import Opening
from michiyomi.model.views.suggestions import next_article
from michiyomi.tui.dialogs.opening import open_named
from michiyomi.tui.dialogs.progress import show_progress
from michiyomi.tui.reading.finding import FindingKeys
from michiyomi.tui.reading.options import OptionKeys
from michiyomi.tui.reading.rating import RatingKeys
from michiyomi.tui.reading.status import measures
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.sheet import show_facts

_WITHOUT_AN_ARTICLE = {"open", "next_article", "progress", "options", "back", "help"}
_LONGEST_TRAIL = 50


class ReadingScreen(FindingKeys, OptionKeys, RatingKeys):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("o", "open", "Open an article, a file or Wikipedia", "open"),
        key("a", "next_article", "Another article: the next that suits you", "another"),
        key("f", "follow_link", "Follow a link", "link"),
        key("backspace", "previous_article", "Go back to the article before"),
        key("s", "save", "Save this article to the library", "save", id="save_article"),
        key("m", "map_journey", "Map the journey in this article", "map"),
        key("i", "about", "About this article: source, licence, difficulty"),
        key("p", "progress", "Your progress, and the Q-table", "progress"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._trail: list[Document] = []
        """The articles opened, ending with the one on the screen."""
        self._ask_level = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.text.cursor is not None or action in _WITHOUT_AN_ARTICLE

    def opened(self, opening: Opening) -> None:
        document = opening.article.document
        if self._trail[-1:] != [document]:
            self._trail = [*self._trail[-_LONGEST_TRAIL:], document]
        self._ask_level = opening.is_new_reader and document.language == "ja" and not self.text.quoted
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        if self._ask_level and self.is_active:
            self._ask_level = False
            self.ask_level()
        self.redraw()

    def go_back(self) -> None:
        """Put away one thing at a time, and leave the screen only when there is none."""
        cursor = self.text.cursor
        if self.slider.score is not None or self.slider.reason:
            self.slider.clear()
        elif self.strip.notice:
            self.strip.notice = ""
        elif cursor and cursor.selected:
            cursor.selected = None
        elif self.text.search:
            self.text.search = None
        else:
            super().go_back()
        self.redraw()

    def action_open(self) -> None:
        from michiyomi.tui.dialogs.open_dialog import ask_to_open

        ask_to_open(self)

    def action_next_article(self) -> None:
        if self.text.cursor and self.cursor.sees_end:
            self.keep_place(done=True)
        self.reader_state.save()
        current = self.wanted.document.provenance.source if self.wanted else ""
        if coming := next_article(self.app.user, self.reader_state.profile.suggest(), current):
            open_named(self, coming.source)
        else:
            self.say(f"There is nothing left to suggest. {self.key_for('open')} finds more.")

    def action_follow_link(self) -> None:
        shown = self.cursor.line
        # From the line at the cursor to the end of its paragraph.
        near = "".join(piece.sentence.text for piece in shown.source.pieces if piece.end > shown.start)
        if not (links := link_choices(self.article.document, near)):
            raise MichiyomiError("This article has no links.")

        def label(link: Offer) -> str:
            return f"{link.title}  ({link.source})"

        self.choose("Follow a link", links, lambda link: open_named(self, link.source), label)

    def action_previous_article(self) -> None:
        if len(self._trail) < 2:
            raise MichiyomiError("This is the first article opened.")
        self._trail.pop()
        self.show(self._trail[-1])

    def action_save(self) -> None:
        document = self.article.document
        self.work(
            "library",
            lambda: self.reader_state.library.save(document),
            lambda _: self.say("Saved to the library."),
            "Saving",
        )

    def action_map_journey(self) -> None:
        self.app.open_journey(self.article.document)

    def action_about(self) -> None:
        flow, standing = self.cursor.flow, self.cursor.standing
        article, provenance = flow.article, flow.article.document.provenance
        whole = reading_time(flow.sittings.standing(0).minutes)
        sittings = f" in {standing.sittings} sittings" if standing.sittings > 1 else ""
        facts = [
            ("Source", provenance.source or provenance.file),
            ("Credit", flow.notice),
            ("Shown at", f"{article.setting}; {article.summary.share:.0%} of the text is kept"),
            ("Words", ", ".join(measures(self.measured))),
            ("Time", f"{whole}{sittings}; {standing.percent}% read, {reading_time(standing.minutes)} left"),
        ]
        show_facts(self, article.document.title or "About", facts)

    def action_progress(self) -> None:
        self.reader_state.save()
        show_progress(self, self.reader_state.profile)
