"""The keys that answer a quiz's questions, and turn from one to the next."""

from typing import ClassVar

from textual.binding import BindingType
from textual.message import Message

from michiyomi.model.messages import tr
from michiyomi.model.views.journey.quiz_state import QuizState
from michiyomi.tui.journey.quiz.table import ChoiceTable
from michiyomi.tui.widgets.control import Control
from michiyomi.tui.widgets.keys import key

_NUMBERED = 9


class QuizKeys(Control):
    DEFAULT_CSS = "QuizKeys { display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape", "screen.back", "Leave the quiz", "leave", id="back"),
        key("enter", "answer", "Answer with this choice, then go on", "answer", id="quiz_answer"),
        key("space", "reveal", "Show the scores without answering", "scores", id="quiz_reveal"),
        key("n,right,l", "turn(1)", "Next question", "next", id="quiz_next"),
        key("p,left,h", "turn(-1)", "Previous question", "previous", id="quiz_previous"),
        key("v", "watch", "Show every question's scores at once, or not", "watch", id="quiz_watch"),
        *(
            key(str(n), f"choose({n})", "Answer with the choice of this number")
            for n in range(1, _NUMBERED + 1)
        ),
    ]

    class Revealed(Message):
        """The question's scores may be due."""

    class Turned(Message):
        """Another question is up."""

    def __init__(self, state: QuizState, table: ChoiceTable) -> None:
        super().__init__()
        self.state, self.table = state, table

    def action_reveal(self, guess: int | None = None) -> None:
        self.state.reveal(guess)
        self.announce(self.Revealed())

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
            self.announce(self.Turned())
        else:
            back = self.host.key_for("back")
            self.host.say(
                tr("That is the last question. {back} leaves.", back=back)
                if by > 0
                else tr("That is the first question. {back} leaves.", back=back)
            )

    def action_watch(self) -> None:
        self.state.toggle_watching()
        self.host.say(
            tr("Scores are shown at once.") if self.state.watching else tr("Scores wait for your answer.")
        )
        self.announce(self.Revealed())
