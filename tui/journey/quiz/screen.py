"""Step through a quiz: the choices with their scores, as in the paper's table 2, and the map."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid
from textual.screen import ModalScreen
from textual.widget import Widget

from michiyomi.model.journey import quiz
from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.quiz import QuizQuestion
from michiyomi.model.messages import tr
from michiyomi.model.views.journey import settings_form
from michiyomi.model.views.journey.quiz_state import QuizState, Round
from michiyomi.model.views.journey.view import JourneyView, Method
from michiyomi.tui.journey.map_pane import MapKeys, MapPane
from michiyomi.tui.journey.quiz.table import ChoiceTable
from michiyomi.tui.journey.why_pane import WhyPane
from michiyomi.tui.widgets.chooser import Options, menu
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.screen import BaseScreen

_QUESTIONS = 20
_NUMBERED = 9


class QuizScreen(BaseScreen, ModalScreen[Any]):
    """It is modal, so that the digits answer and do not leave for another section."""

    DEFAULT_CSS = """
    QuizScreen, QuizScreen:ansi { background: ansi_default; }
    QuizScreen Grid { grid-size: 2 2; grid-columns: 40 1fr; grid-rows: 1fr 36%; }
    QuizScreen #why { column-span: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape", "back", "Leave the quiz", "leave"),
        key("enter", "answer", "Answer with this choice, then go on", "answer", id="quiz_answer"),
        key("space", "reveal", "Show the scores without answering", "scores", id="quiz_reveal"),
        key("n,right,l", "turn(1)", "Next question", "next", id="quiz_next"),
        key("p,left,h", "turn(-1)", "Previous question", "previous", id="quiz_previous"),
        key("v", "watch", "Show every question's scores at once, or not", "watch", id="quiz_watch"),
        *(
            key(str(n), f"choose({n})", "Answer with the choice of this number")
            for n in range(1, _NUMBERED + 1)
        ),
        key("q", "app.quit", "Quit"),
    ]

    def __init__(self, findings: Findings, method: Method, questions: Sequence[QuizQuestion]) -> None:
        super().__init__()
        self.state, self._method = QuizState(findings, questions), method
        self.table, self.map, self.why = ChoiceTable(self.state), MapPane(), WhyPane()
        self._map_keys = MapKeys(self.map)

    def body(self) -> ComposeResult:
        yield Grid(self.table, self.map, self.why)
        yield self._map_keys

    def controls(self) -> Sequence[Widget]:
        return self, self._map_keys

    def caption(self) -> str:
        return self.state.caption

    def on_mount(self) -> None:
        self._show_question()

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

    def action_reveal(self, guess: int | None = None) -> None:
        self.state.reveal(guess)
        self._show_choice()

    def action_answer(self) -> None:
        if self.state.revealed:
            self.action_turn(1)
        elif self.table.selected is not None:
            self.action_reveal(self.table.selected)

    def action_choose(self, number: int) -> None:
        if self.table.select(lambda index: index == number - 1):
            self.action_reveal(number - 1)

    def action_turn(self, by: int) -> None:
        if self.state.turn(by):
            self._show_question()
        elif by > 0:
            self.say(self.tr("That is the last question. {back_key} leaves."))
        else:
            self.say(self.tr("That is the first question. {back_key} leaves."))

    def action_watch(self) -> None:
        self.state.toggle_watching()
        self.say(tr("Scores are shown at once." if self.state.watching else "Scores wait for your answer."))
        self._show_choice()


def offer_quiz(screen: BaseScreen, journey_view: JourneyView) -> None:
    findings = journey_view.settled_findings()

    def begin(questions: list[QuizQuestion]) -> None:
        if screen.is_current:
            screen.app.push_screen(QuizScreen(findings, journey_view.method, questions))

    def generate(kind: str) -> None:
        work = partial(quiz.generate, findings, _QUESTIONS, kind, journey_view.method.seed)
        screen.work("quiz", work, begin, tr("Making questions"))

    def read(text: str) -> None:
        work = partial(quiz.read_questions, settings_form.file_path(text), findings.journey)
        screen.work("quiz", work, begin, tr("Reading questions"))

    options: Options = {
        tr("Four choices: which date and place go together?"): partial(generate, "choice"),
        tr("References: which place is meant at this date?"): partial(generate, "reference"),
        tr("Questions from a file"): partial(screen.ask, tr("Questions (.jsonl):"), read),
    }
    menu(screen, tr("Quiz"), options)
