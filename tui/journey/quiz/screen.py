"""Step through a quiz: the choices with their scores, as in the paper's table 2, and the map."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid
from textual.screen import ModalScreen
from textual.widget import Widget

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.quiz import QuizQuestion
from michiyomi.model.messages import tr
from michiyomi.model.views.journey.quiz_round import Round
from michiyomi.model.views.journey.quiz_state import QuizState
from michiyomi.model.views.journey.view import Method
from michiyomi.tui.journey.map_pane import MapKeys, MapPane
from michiyomi.tui.journey.quiz.keys import QuizKeys
from michiyomi.tui.journey.quiz.table import ChoiceTable
from michiyomi.tui.journey.why_pane import WhyPane
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.screen import BaseScreen


class QuizScreen(BaseScreen, ModalScreen[Any]):
    """It is modal, so that the digits answer and do not leave for another section."""

    DEFAULT_CSS = """
    QuizScreen, QuizScreen:ansi { background: ansi_default; }
    QuizScreen Grid { grid-size: 2 2; grid-columns: 40 1fr; grid-rows: 1fr 36%; }
    QuizScreen #why { column-span: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [key("q", "app.quit", "Quit")]

    def __init__(self, findings: Findings, method: Method, questions: Sequence[QuizQuestion]) -> None:
        super().__init__()
        self.state, self._method = QuizState(findings, questions), method
        self.table, self.map, self.why = ChoiceTable(self.state), MapPane(), WhyPane()
        self._controls = QuizKeys(self.state, self.table), MapKeys(self.map)

    def body(self) -> ComposeResult:
        yield Grid(self.table, self.map, self.why)
        yield from self._controls

    def controls(self) -> Sequence[Widget]:
        return self._controls

    def caption(self) -> str:
        return self.state.caption

    def on_mount(self) -> None:
        self._show_question()

    def on_quiz_keys_turned(self, _: QuizKeys.Turned) -> None:
        self._show_question()

    def on_quiz_keys_revealed(self, _: QuizKeys.Revealed) -> None:
        self._show_choice()

    def on_virtual_list_moved(self, _: ChoiceTable.Moved) -> None:
        self._show_choice()

    def _show_question(self) -> None:
        self.table.fill()
        self.map.look(None)
        self._show_choice()

    def _show_choice(self) -> None:
        state, index = self.state, self.table.selected or 0
        if state.revealed and not state.round.reply and not self.working(job := f"solve {state.number}"):
            solve = partial(state.round.solved, self._method)
            self.work(job, solve, partial(self._solved, state.number), tr("Solving"))
        self.table.redraw()
        self.map.show(state.scene(index))
        self.why.show(state.account(index, self.key_for))
        self.redraw_bars()

    def _solved(self, number: int, solved: Round) -> None:
        self.state.rounds[number] = solved
        self._show_choice()

    def go_back(self) -> None:
        if self.app.screen is self:
            self.dismiss()
