"""Practise the words that are due, each in the sentence where it was met."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.messages import tr, tr_count
from michiyomi.model.reading.review import GRADES, Grade
from michiyomi.model.reading.word_card import WordCard
from michiyomi.model.views.page.line_breaking import break_lines, wrap
from michiyomi.model.views.review import GRADE_NAMES, ReviewSitting, nothing_due
from michiyomi.tui.widgets.control import Control
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.screen import Dialog
from michiyomi.tui.widgets.styles import FAINT, GOOD, KEY, SELECTED

_INDENT = "  "


def _sentence(card: WordCard, width: int) -> list[Line]:
    """The brackets mark the word on a terminal that has no colours."""
    before, word, after = card.parts
    word = word and f"[{word}]"
    text, start, end = before + word + after, len(before), len(before + word)
    return [
        line(
            _INDENT,
            text[a : min(b, start)],
            (text[max(a, start) : min(b, end)], SELECTED),
            text[max(a, end) : b],
        )
        for a, b in break_lines(text, width, True, [(start, end)])
    ]


class CardPane(Control, can_focus=True):
    DEFAULT_CSS = "CardPane { width: 80; max-width: 100%; height: 22; max-height: 100%; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space,enter", "reveal", "Show the reading and the meaning", "answer"),
        key("1", "grade('again')", "I had forgotten it", "forgot"),
        key("2", "grade('hard')", "I only just remembered it", "barely"),
        key("3", "grade('good')", "I remembered it", "knew it"),
        key("4", "grade('easy')", "I knew it at once", "at once"),
        key("y", "know", "I have learned this word: stop asking", "learned", id="learned"),
        key("u", "undo_answer", "Undo the last answer", "undo"),
    ]
    closed = True

    def __init__(self, sitting: ReviewSitting) -> None:
        super().__init__(tr("Review"))
        self.sitting = sitting
        self._card: WordCard | None = None
        self._revealed = False
        self._outcome = ""

    def on_mount(self) -> None:
        self._turn("")

    def _turn(self, outcome: str) -> None:
        """The next word shows at once, and its sentence when the dictionaries have been read."""
        self._card, self._revealed, self._outcome = None, False, outcome

        def ready(card: WordCard) -> None:
            self._card = card
            self.redraw()

        if self.sitting.waiting:
            lemma = self.sitting.waiting[0]
            self.host.work("card", lambda: self.sitting.card(lemma), ready)
        else:
            self.host.stop_work("card")
        self.redraw()
        self.host.redraw_bars()

    def note(self) -> str:
        return tr_count(len(self.sitting.waiting), "{n} word left", "{n} words left")

    def lines(self, width: int, height: int) -> Sequence[Line]:
        room = max(width - 2 * len(_INDENT), 2)
        rows: list[Line] = [line(_INDENT, (fit(self._outcome, room), GOOD)), ""]
        if not self.sitting.waiting:
            return [*rows, *(_INDENT + row for row in wrap(nothing_due(self.sitting.profile), room))]
        rows += line(_INDENT, (fit(self.sitting.waiting[0], room), KEY)), ""
        if not (card := self._card):
            return rows
        rows += *_sentence(card, room), line(_INDENT, (fit(card.source, room), FAINT)), ""
        if self._revealed:
            meaning = wrap(card.gloss or tr("No dictionary has this word."), room, wide=True)
            rows += line(_INDENT, (fit(card.reading, room), KEY)), *(_INDENT + row for row in meaning), ""
            keys = (f"{self.host.key_for(f'grade_{grade}')} {tr(GRADE_NAMES[grade])}" for grade in GRADES)
            rows.append(line(_INDENT, (tr("How well did you remember it?") + "  " + "  ".join(keys), FAINT)))
        return rows

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_asking = bool(self.sitting.waiting)
        allowed = {"reveal": is_asking and not self._revealed, "grade": self._revealed, "know": is_asking}
        return allowed.get(action, True)

    def action_reveal(self) -> None:
        self._revealed = True
        self.redraw()
        self.host.redraw_bars()

    def action_grade(self, grade: Grade) -> None:
        self._turn(self.sitting.answer(grade))

    def action_know(self) -> None:
        self._turn(self.sitting.know())

    def action_undo_answer(self) -> None:
        self._turn(self.sitting.undo())


class ReviewDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [key("q", "back", "Close", id="close")]
