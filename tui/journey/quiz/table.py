"""A quiz question's choices, with their scores once those are revealed."""

from collections.abc import Sequence

from michiyomi.model.messages import later, tr
from michiyomi.model.views.journey.quiz_state import QuizState
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.styles import FAINT, GOOD, PLAIN
from michiyomi.tui.widgets.virtual_list import VirtualList

_WHEN_CELLS = 14
_OTHER_CELLS = 11
"""The number, the score, the two marks and the spaces between."""
_LEGEND = (later("* the engine's answer"), later("+ right   x your wrong answer"))


class ChoiceTable(VirtualList[int]):
    """Its items are the choices' indexes."""

    def __init__(self, state: QuizState) -> None:
        super().__init__(tr("Question"), self._draw_row, self._describe, id="choices")
        self.state = state

    def fill(self) -> None:
        """Show the choices of the question that is up."""
        number, count = self.state.number + 1, len(self.state.rounds)
        self.title = tr("Question {number}/{count}", number=number, count=count)
        self.index, self.pattern = 0, ""
        self.show(range(len(self.state.round.question.choices)))

    def heading(self) -> str:
        return f"{self.title} /{self.pattern}" if self.pattern else self.title

    def _describe(self, index: int) -> str:
        choice = self.state.round.question.choices[index]
        return f"{choice.window.translated()} {choice.place.name}"

    def _draw_row(self, index: int, width: int) -> Line:
        question, reply = self.state.round.question, self.state.round.reply if self.state.revealed else None
        choice, is_right = question.choices[index], self.state.revealed and index == question.answer
        score = f"{reply.shares[index]:.2f}{'*' if index == reply.answer else ' '}" if reply else "     "
        mark = "+" if is_right else "x" if index == self.state.guess and question.answer is not None else " "
        columns = _columns(choice.window.translated(), choice.place.name, width)
        return line((f"{index + 1:>2} {columns} {score}{mark}", GOOD if is_right else PLAIN))

    def lines(self, width: int, height: int) -> Sequence[Line]:
        header = f"    {_columns(tr('when'), tr('where'), width - 1)} {tr('score')}"
        rows = [line((header, FAINT)), *super().lines(width, height - 1)]
        if self.state.revealed:
            rows += "", *(line((f"  {tr(each)}", FAINT)) for each in _LEGEND)
        return rows


def _columns(when: str, where: str, width: int) -> str:
    return f"{fit(when, _WHEN_CELLS)} {fit(where, max(width - _WHEN_CELLS - _OTHER_CELLS, 1))}"
