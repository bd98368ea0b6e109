"""The rows under the text, and the keys that step through words, look them up and mark them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from textual.binding import BindingType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.reading.simplify import GLOSS_LANGUAGES
from michiyomi.model.reading.switches import FURIGANA
from michiyomi.model.views.page.line_breaking import wrap
from michiyomi.model.views.page.typeset import WordHelp
from michiyomi.model.views.reading.facts import LANGUAGE_NAMES, about_word
from michiyomi.model.views.reading.marks import WordMarks
from michiyomi.model.views.reading.view import ReadingView
from michiyomi.tui.reading.control import Adjusted, Changed, Moved, ReadingControl
from michiyomi.tui.reading.glosses import INDENT, glosses
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, line
from michiyomi.tui.widgets.sheet import show_facts
from michiyomi.tui.widgets.styles import FAINT, GOOD

_SCREEN_ROWS_EACH = 6
"""The strip has a row for every so many of the screen's: four at 80x24."""
SIDE_WIDTH = 34
_FEWEST_ROWS, _MOST_ROWS = 2, 7
_FURIGANA_NEWS = {
    "hard": later("Hard words have readings."),
    "all": later("All kanji have readings."),
    "none": later("Only the author's ruby and your unknown words have readings."),
}
_WORD_HINTS = {
    "known": later("known"),
    "unknown": later("unknown"),
    "ban": later("bad swap"),
    "dictionary": later("details"),
}


def _next(choices: Sequence[str], current: str) -> str:
    return choices[(choices.index(current) + 1) % len(choices)]


def _has_glosses(view: ReadingView) -> bool:
    return view.is_open and bool(view.cursor.flow.is_simplified or view.cursor.selected)


class SideGlosses(ReadingControl):
    """On a wide terminal, the glosses for the line at the cursor stand to the right of the text."""

    DEFAULT_CSS = f"SideGlosses {{ width: 1fr; min-width: {SIDE_WIDTH}; height: 1fr; }}"

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if not _has_glosses(self.view) or not self.view.cursor.spot.block:
            return []
        cursor = self.view.cursor
        rows = glosses(cursor, width, height, self.host.key_for("next_word"), indent=" ")
        return [*[""] * max(min(cursor.row, height - len(rows)), 0), *rows]


class HelpStrip(ReadingControl):
    """It shows the glosses for the line at the cursor, or what a rating changed."""

    DEFAULT_CSS = f"HelpStrip {{ height: {100 / _SCREEN_ROWS_EACH}vh; min-height: {_FEWEST_ROWS}; }}"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("w", "word(1)", "Next hard word", "words", id="next_word"),
        key("b", "word(-1)", "Previous hard word", id="previous_word"),
        key("W", "any_word", "Choose any word on this line"),
        key("d", "dictionary", "The word in full, with its original sentence"),
        key("y", "known", "I know this word: give it no help"),
        key("x", "unknown", "I do not know it: always help, and review it"),
        key("B", "ban", "Ban this replacement"),
        key("U", "undo_mark", "Undo the last mark on a word"),
        key("r", "correct('reading')", "Correct this word's reading, for good"),
        key("M", "correct('gloss')", "Correct this word's meaning, for good"),
        key("F", "furigana", "Readings for hard words, all kanji or none"),
        key("I", "reading_place", "Readings above the text, or in brackets inside it"),
        key("e", "gloss_language", "Glosses in English, or in easy Japanese"),
        key("v", "original", "Show the original words, or the easier ones", "original"),
    ]

    def __init__(self, view: ReadingView, offer: Callable[[], Line]) -> None:
        """`offer` gives the row under a notice."""
        super().__init__(view)
        self._offer = offer
        self._marks = WordMarks(view)
        self.is_beside = False
        """Whether the glosses stand beside the text, which leaves only notices for the strip."""

    def redraw(self) -> None:
        view = self.view
        needed = view.is_open and bool(view.notice or (_has_glosses(view) and not self.is_beside))
        if needed != self.display:
            self.display = needed
        if needed and not view.notice:
            # One gloss may be longer than the strip, which then grows to hold it.
            width, usual = self.size.width or self.app.size.width, self._usual_rows
            rows = len(glosses(view.cursor, width, usual, self.host.key_for("next_word")))
            self.styles.height = max(rows, usual)
        super().redraw()

    @property
    def _usual_rows(self) -> int:
        return min(max(self.app.size.height // _SCREEN_ROWS_EACH, _FEWEST_ROWS), _MOST_ROWS)

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if self.view.notice:
            rows = wrap(self.view.notice, width - len(INDENT) - 1)[: height - 1]
            return [*(line(INDENT, (row, GOOD)) for row in rows), self._offer()]
        if not self.view.is_open:
            return []
        if not self.view.cursor.spot.block:
            advice = tr("Move down: the hard words of the line at > are explained here.")
            return [line(INDENT, (advice, FAINT))]
        return glosses(self.view.cursor, width, self._usual_rows, self.host.key_for("next_word"))

    def _selected(self) -> WordHelp:
        if not (selected := self.view.cursor.selected):
            keys = self.host.tr("{next_word_key} for a hard one, {any_word_key} for any")
            raise MichiyomiError(tr("Select a word first: {keys}.", keys=keys))
        return selected

    def _word_selected(self) -> None:
        self.announce(Moved())
        hints = (f"{self.host.key_for(id)} {tr(hint)}" for id, hint in _WORD_HINTS.items())
        self.host.say(tr(", ").join(hints))

    def action_word(self, direction: int) -> None:
        if not self.view.cursor.flow.is_simplified:
            self.host.say(tr("No word is marked as hard in a text that is shown unchanged."))
        elif self.view.cursor.step_word(direction):
            self._word_selected()
        elif direction > 0:
            self.host.say(tr("There is no hard word just below."))
        else:
            self.host.say(tr("There is no hard word just above."))

    def action_any_word(self) -> None:
        if self.view.article.document.language != "ja":
            raise MichiyomiError(tr("Only Japanese words can be looked up."))
        host, flow, shown = self.host, self.view.cursor.flow, self.view.cursor.line

        def select(help: WordHelp) -> None:
            if self.view.cursor.line is shown:
                self.view.cursor.select(help)
                self._word_selected()

        def offer(helps: list[WordHelp]) -> None:
            if not helps:
                host.say(tr("There is no word on this line."))
            elif host.is_active:
                choose(
                    host, tr("Words on this line"), helps, select, lambda h: f"{h.word.label}  {h.word.gloss}"
                )

        host.work("words", lambda: flow.words_on(shown), offer, tr("Looking up the words"))

    def action_dictionary(self) -> None:
        host, help, article = self.host, self._selected(), self.view.article
        host.work(
            "words",
            lambda: about_word(article, help),
            lambda facts: show_facts(host, help.word.text, facts),
            tr("Looking up {text}", text=help.word.text),
        )

    def _marked(self, message: str) -> None:
        self.announce(Adjusted(self.host.tr("{message} {undo_mark_key} undoes it.", message=message)))

    def _prefer(self, news: str, **changes: str) -> None:
        self.view.prefer(**changes)
        self.announce(Adjusted(news))

    def action_known(self) -> None:
        self._marked(self._marks.known(self._selected()))

    def action_unknown(self) -> None:
        self._marked(self._marks.unknown(self._selected()))

    def action_ban(self) -> None:
        self._marked(self._marks.ban(self._selected()))

    def action_undo_mark(self) -> None:
        self.announce(Adjusted(self._marks.undo()))

    def action_correct(self, part: Literal["reading", "gloss"]) -> None:
        word = self._selected().word
        self.host.ask(
            tr("Reading of {lemma}" if part == "reading" else "Meaning of {lemma}", lemma=word.lemma),
            lambda text: self._marked(self._marks.correct(word.lemma, **{part: text})),
            value=getattr(word, part),
        )

    def action_furigana(self) -> None:
        choice = _next(FURIGANA, self.view.article.preferences.furigana)
        self._prefer(tr(_FURIGANA_NEWS[choice]), furigana=choice)

    def action_reading_place(self) -> None:
        if self.view.article.preferences.readings == "above":
            self._prefer(tr("Readings are in brackets."), readings="inline")
        else:
            self._prefer(tr("Readings are above the text."), readings="above")

    def action_gloss_language(self) -> None:
        choice = _next(GLOSS_LANGUAGES, self.view.article.preferences.gloss_language)
        news = tr("Glosses are in {language}.", language=tr(LANGUAGE_NAMES[choice]))
        self._prefer(news, gloss_language=choice)

    def action_original(self) -> None:
        flow = self.view.cursor.flow
        if flow.view.original or flow.is_simplified:
            self.view.cursor.change_view(replace(flow.view, original=not flow.view.original))
            self.announce(Changed())
        else:
            self.host.say(tr("These are the original words."))
