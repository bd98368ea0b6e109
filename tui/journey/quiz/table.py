"""A quiz question's choices, with their scores once those are revealed."""

from collections.abc import Callable, Sequence

from michiyomi.model.views.journey.quiz_round import Round
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.styles import FAINT, GOOD, PLAIN
from michiyomi.tui.widgets.virtual_list import VirtualList

_WHEN_CELLS = 14
_OTHER_CELLS = 11
"""The number, the score, the two marks and the spaces between."""
_LEGEND = ("* the engine's answer", "+ right   x your wrong answer")


class ChoiceTable(VirtualList[int]):
    """Its items are the choices' indexes."""

    def __init__(self, on_move: Callable[[], object]) -> None:
        super().__init__("Question", self._draw_row, self._describe, id="choices")
        self._on_move = on_move
        self._round: Round | None = None
        self._revealed = False
        self._guess: int | None = None

    def look_at(self, current: Round, revealed: bool, guess: int | None) -> None:
        self._round, self._revealed, self._guess = current, revealed, guess
        self.redraw()

    def moved(self) -> None:
        self._on_move()

    def heading(self) -> str:
        return f"{self.title} /{self.pattern}" if self.pattern else self.title

    def _describe(self, index: int) -> str:
        choice = self._round and self._round.question.choices[index]
        return f"{choice.window} {choice.place.name}" if choice else ""

    def _draw_row(self, index: int, width: int) -> Line:
        if not self._round or index >= len(self._round.question.choices):
            return ""
        question, reply = self._round.question, self._round.reply if self._revealed else None
        choice, is_right = question.choices[index], self._revealed and index == question.answer
        score = f"{reply.shares[index]:.2f}{'*' if index == reply.answer else ' '}" if reply else "     "
        mark = "+" if is_right else "x" if index == self._guess and question.answer is not None else " "
        when, where = fit(str(choice.window), _WHEN_CELLS), fit(choice.place.name, _where_cells(width))
        return line((f"{index + 1:>2} {when} {where} {score}{mark}", GOOD if is_right else PLAIN))

    def lines(self, width: int, height: int) -> Sequence[Line]:
        header = f"    {'when':<{_WHEN_CELLS}} {'where':<{_where_cells(width - 1)}} score"
        rows = [line((header, FAINT)), *super().lines(width, height - 1)]
        legend: list[Line] = ["", *(line((f"  {each}", FAINT)) for each in _LEGEND)] if self._revealed else []
        return [*rows, *legend]


def _where_cells(width: int) -> int:
    return max(width - _WHEN_CELLS - _OTHER_CELLS, 1)
