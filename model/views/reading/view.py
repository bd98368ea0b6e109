"""The open article, the reader's place in it, and how it is shown."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.setting import LEVELS, RATES, Setting
from michiyomi.model.messages import tr
from michiyomi.model.reading.article import Article
from michiyomi.model.reading.simplify import Vocabulary
from michiyomi.model.reading.switches import switched_on
from michiyomi.model.text import Document, Sentence
from michiyomi.model.views.page.cursor import CONTEXT_ROWS, Cursor
from michiyomi.model.views.page.flow import Flow, View, quoted_offsets
from michiyomi.model.views.page.search import Search
from michiyomi.model.views.reader_state import Measured, Opening, ReaderState, stepped
from michiyomi.model.views.reading.steps import Page, Ready, Steps, one_step_away
from michiyomi.model.views.reading.tally import Tally
from michiyomi.model.views.suggestions import Agenda, Suggestion

Room = tuple[int, int]
"""The width and height of the text."""

_LONGEST_TRAIL = 50


@dataclass(frozen=True)
class Prepared:
    """An article whose first page is laid out."""

    opening: Opening
    flow: Flow
    offset: int
    quoted: Sentence | None


class ReadingView:
    """Slow steps come in pairs: `prepare` and `layout` run on any thread, then `open` and `show` here."""

    def __init__(self, reader: ReaderState) -> None:
        self.reader = reader
        self.measured: Measured | None = None
        """Of the article on the screen."""
        self.quoted: Sentence | None = None
        """The sentence that the article was opened to show."""
        self.search: Search | None = None
        self.notice = ""
        """Shown in place of the glosses, until the reader moves on."""
        self.is_too_hard = False
        """Whether the reader has just said so of the open article, with no easier level left."""
        self._cursor: Cursor | None = None
        self._wanted: Article | None = None
        self._tally = Tally()
        self._steps = Steps()
        self._trail: list[Document] = []

    @property
    def is_open(self) -> bool:
        return self._cursor is not None

    @property
    def cursor(self) -> Cursor:
        assert self._cursor, "nothing is open"
        return self._cursor

    @property
    def article(self) -> Article:
        """As it was last asked for. The one on the screen may be a moment behind."""
        assert self._wanted, "nothing is open"
        return self._wanted

    def prepare(self, document: Document, at: Sentence | None, room: Room) -> Prepared:
        opening = self.reader.open(document)
        if at:
            # A quotation is looked up to be checked, so nothing around it is cut or reworded.
            opening = replace(opening, article=opening.article.changed(Setting(RATES[-1], LEVELS[-1])))
        offset, view = at.start if at else opening.offset, View(opened=quoted_offsets(document, at))
        flow = Page(opening.article, view, offset, room, CONTEXT_ROWS).laid_out()
        return Prepared(opening, flow, offset, at)

    def open(self, prepared: Prepared, room: Room) -> None:
        self._wanted, self._cursor = prepared.opening.article, Cursor(prepared.flow, prepared.offset, *room)
        self.is_too_hard = False
        self.quoted, self.search, self.notice, self.measured = prepared.quoted, None, "", None
        self._tally = Tally()
        if self._trail[-1:] != [document := self.article.document]:
            self._trail = [*self._trail[-_LONGEST_TRAIL:], document]

    def _page(self, article: Article, room: Room) -> Page:
        cursor, view = self.cursor, self.cursor.flow.view
        if article.setting.rate != cursor.flow.article.setting.rate:
            # Another length has other cuts.
            view = View(view.original, quoted_offsets(article.document, self.quoted))
        return Page(article, view, cursor.offset, room, cursor.row)

    def layout(self, room: Room) -> Callable[[], Flow]:
        """The work of laying out `article` at the cursor's place."""
        return self._page(self.article, room).laid_out

    def steps_ahead(self, room: Room) -> Callable[[], None]:
        """The work of laying out each page that one key would lead to."""
        pages = [self._page(article, room) for article in one_step_away(self.article)]
        return self._steps.work(pages, self.reader.profile)

    def show_if_ready(self, room: Room) -> bool:
        """Show `article` at once, if `steps_ahead` has laid it out."""
        if ready := self._steps.find(self._page(self.article, room)):
            self._wanted = ready.flow.article
            self.show(ready.flow)
            self.take_measures(ready.measured)
        return ready is not None

    def show(self, flow: Flow) -> None:
        cursor = self.cursor
        if self.measured:
            left = self._page(cursor.flow.article, (cursor.width, cursor.height))
            self._steps.keep(Ready(left, cursor.flow, self.measured))
        cursor.show(flow)
        self.measured = None

    def keep_shown(self) -> None:
        """Give up the change that was asked for."""
        self._wanted = self.cursor.flow.article

    def take_measures(self, measured: Measured) -> None:
        self.measured = measured
        if not self.quoted:
            self.reader.note_reading(measured.reading)

    def keep_place(self, done: bool = False) -> None:
        """`done` says that the reader has rated or is moving on, so an end that is in view has been read."""
        # Looking up a quotation is not reading, and must not move the place kept in that article.
        if self.quoted:
            return
        cursor, document = self.cursor, self.article.document
        finished = cursor.sees_end if done else cursor.is_at_end
        self.reader.note_place(document, cursor.offset, cursor.standing, finished)
        if document.language == "ja" and (read := self._tally.count(cursor, done or finished)):
            self.reader.note_read(cursor.flow.article, read)

    def adjust(self, setting: Setting | None = None, vocabulary: Vocabulary | None = None) -> None:
        """Ask for the open article, if there is one, to be shown another way."""
        if self.is_open:
            # The reader's level may have changed too, and with it what was measured.
            self._wanted, self._steps = self.article.changed(setting, vocabulary), Steps()

    def step(self, longer: int, harder: int) -> str:
        """Change the length or the level by hand, or say why not."""
        setting = stepped(self.article.setting, longer, harder)
        if harder and self.article.document.language != "ja":
            return tr("Only Japanese is simplified.")
        if setting == self.article.setting:
            if harder:
                return tr("This is the hardest it goes." if harder > 0 else "This is the easiest it goes.")
            return tr("This is the longest it goes." if longer > 0 else "This is the shortest it goes.")
        self.notice = ""
        # A book's length says nothing of how long the reader likes an article.
        usual = self.reader.profile.suggest().rate if self.article.document.is_read_whole else setting.rate
        self.reader.note_choice(Setting(usual, setting.level))
        self._wanted = self.article.changed(setting)
        return ""

    def toggle_asides(self) -> str:
        """For the open article alone."""
        article, level = self.article, self.article.setting.level
        if article.document.language != "ja" or level == LEVELS[-1]:
            return tr("Nothing is folded in a text that is shown unchanged.")
        is_folded = "fold" in switched_on(article.preferences.switches, level)
        self._wanted = self._preferring(fold="off" if is_folded else "on")
        return tr("The asides are open.") if is_folded else tr("The asides are folded away.")

    def suited(self, setting: Setting) -> Setting:
        """A book stays at its length, whatever is learned of the reader."""
        is_book = self.is_open and self.article.document.is_read_whole
        return replace(setting, rate=self.article.setting.rate) if is_book else setting

    def _preferring(self, **changes: str) -> Article | None:
        article = self._wanted
        return article and article.changed(preferences=replace(article.preferences, **changes))

    def follow_profile(self) -> str:
        self.adjust(setting := self.suited(self.reader.profile.suggest()))
        self._wanted = self._preferring(school_year=self.reader.profile.preferences.school_year)
        return tr("Now {setting}.", setting=setting)

    def prefer(self, **changes: str) -> str:
        article = self._preferring(**changes)
        # Making the simplifier comes before saving, since it refuses a method that lacks its word lists.
        note = article.simplifier.note if article else ""
        self.reader.profile.prefer(**changes)
        self._wanted = article
        return note

    def put_away(self) -> bool:
        """Put away the notice, or else the selection, or else the search. False if there is none."""
        if self.notice:
            self.notice = ""
        elif self.is_open and self.cursor.selected:
            self.cursor.selected = None
        elif self.search:
            self.search = None
        else:
            return False
        return True

    def coming(self) -> Suggestion | None:
        """What to read after this."""
        current = self.article.document.provenance.source if self.is_open else ""
        agenda = Agenda(self.reader.profile)
        return agenda.easier_article(current) if self.is_too_hard else agenda.next_article(current)

    def put_down(self) -> None:
        """The reader is moving on to another article."""
        if self.is_open and self.cursor.sees_end:
            self.keep_place(done=True)
        self.reader.save()

    def step_back(self) -> Document:
        """The article that was open before this one."""
        if len(self._trail) < 2:
            raise MichiyomiError(tr("This is the first article opened."))
        self._trail.pop()
        return self._trail[-1]
