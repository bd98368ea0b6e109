"""Step through a quiz: the choices with their scores, as in the paper's table 2, and the map."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from rich.style import Style
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid
from textual.screen import ModalScreen

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.quiz import QuizQuestion
from michiyomi.model.views.journey.quiz_round import Round
from michiyomi.model.views.journey.view import Method
from michiyomi.tui.journey.map_pane import MapScreen
from michiyomi.tui.journey.quiz.table import ChoiceTable
from michiyomi.tui.journey.why_pane import Account, WhyPane, quotations
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.styles import BAD, FAINT, GOOD, PLAIN

_NUMBERED = 9


class QuizScreen(MapScreen, ModalScreen[Any]):
    """It is modal, so that the digits answer and do not leave for another section."""

    DEFAULT_CSS = """
    QuizScreen, QuizScreen:ansi { background: ansi_default; }
    QuizScreen Grid { grid-size: 2 2; grid-columns: 40 1fr; grid-rows: 1fr 36%; }
    QuizScreen #why { column-span: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "answer", "Answer with this choice, then go on", "answer", id="quiz_answer"),
        key("space", "reveal", "Show the scores without answering", "scores", id="quiz_reveal"),
        key("n,right,l", "turn(1)", "Next question", "next", id="quiz_next"),
        key("p,left,h", "turn(-1)", "Previous question", "previous", id="quiz_previous"),
        key("v", "watch", "Show every question's scores at once, or not", "watch", id="quiz_watch"),
        key("escape", "back", "Leave the quiz", "leave"),
        key("q", "app.quit", "Quit"),
        *(key(str(n), f"choose({n})", f"Answer with choice {n}") for n in range(1, _NUMBERED + 1)),
    ]

    def __init__(self, findings: Findings, method: Method, questions: Sequence[QuizQuestion]) -> None:
        super().__init__()
        self.rounds = [Round(findings, question) for question in questions]
        self.number = 0
        self.guesses: dict[int, int | None] = {}
        """For each question that has been revealed, the user's answer if there was one."""
        self.watching = False
        self.table, self.why, self._method = ChoiceTable(self._show), WhyPane(), method

    def body(self) -> ComposeResult:
        yield Grid(self.table, self.map, self.why)

    def on_mount(self) -> None:
        self._open(0)

    @property
    def round(self) -> Round:
        return self.rounds[self.number]

    def caption(self) -> str:
        marked = [(self.rounds[number], guess) for number, guess in self.guesses.items()]
        marked = [(each, guess) for each, guess in marked if each.question.answer is not None]
        own = [guess == each.question.answer for each, guess in marked if guess is not None]
        engine = [each.reply.answer == each.question.answer for each, _ in marked if each.reply]
        tallies = (
            f"{who} {sum(marks)}/{len(marks)}" for who, marks in (("you", own), ("engine", engine)) if marks
        )
        return "  ".join(("Quiz", *tallies))

    def _open(self, number: int) -> None:
        self.number = number
        if self.watching:
            self.guesses.setdefault(number, None)
        self.table.title = f"Question {number + 1}/{len(self.rounds)}"
        self.table.index, self.table.pattern = 0, ""
        self.table.show(range(len(self.round.question.choices)))
        self.map.look(None)
        self._show()

    def _solved(self, number: int, solved: Round) -> None:
        self.rounds[number] = solved
        self._show()

    def _show(self) -> None:
        current, revealed = self.round, self.number in self.guesses
        if revealed and not current.reply and not self.working(job := f"solve {self.number}"):
            self.work(
                job, partial(current.solved, self._method), partial(self._solved, self.number), "Solving"
            )
        self.table.look_at(current, revealed, self.guesses.get(self.number))
        self.map.show(current.scene(current.question.choices[self.table.selected or 0], revealed))
        self.why.show(self._account() if revealed else self._invitation())
        self.redraw_bars()

    def _invitation(self) -> Account:
        keys = (self.key_for("quiz_answer"), self.key_for("quiz_reveal"))
        advice = "Answer with its number or {}, or press {} for the engine's scores.".format(*keys)
        person = next(iter(self.round.findings.routes))
        return Account("Your turn", ((f"Which of these is true of {person}?", PLAIN), (advice, FAINT)))

    def _outcome(self) -> tuple[str, Style]:
        right, guess, reply = self.round.question.answer, self.guesses[self.number], self.round.reply
        engine = f" The engine says {reply.answer + 1}." if reply else ""
        if right is None:
            return f"The file gives no answer.{engine}", PLAIN
        if guess is None:
            return f"The answer is {right + 1}.{engine}", PLAIN
        return (f"Right.{engine}", GOOD) if guess == right else (f"No, it is {right + 1}.{engine}", BAD)

    def _account(self) -> Account:
        index = self.table.selected or 0
        choice, reply = self.round.question.choices[index], self.round.reply
        return Account(
            f"{index + 1}. {choice.place.name} in {choice.window}",
            (
                self._outcome(),
                *quotations("Hidden", self.round.hidden(choice)[:1]),
                *quotations("Evidence", self.round.evidence(choice)),
            ),
            f"chance on its own {reply.scores[index]:.2f}" if reply else "",
        )

    def _reveal(self, guess: int | None) -> None:
        self.guesses.setdefault(self.number, guess)
        self._show()

    def action_answer(self) -> None:
        if self.number in self.guesses:
            self.action_turn(1)
        elif self.table.selected is not None:
            self._reveal(self.table.selected)

    def action_choose(self, number: int) -> None:
        if self.table.select(lambda index: index == number - 1):
            self._reveal(number - 1)

    def action_reveal(self) -> None:
        self._reveal(None)

    def action_turn(self, by: int) -> None:
        if 0 <= self.number + by < len(self.rounds):
            self._open(self.number + by)
        else:
            self.say(f"That is the {'last' if by > 0 else 'first'} question. {self.key_for('back')} leaves.")

    def action_watch(self) -> None:
        self.watching = not self.watching
        self.say("Scores are shown at once." if self.watching else "Scores wait for your answer.")
        if self.watching:
            self._reveal(None)

    def go_back(self) -> None:
        if self.app.screen is self:
            self.dismiss()
