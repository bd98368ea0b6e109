"""Ask a question about the journey, or take a quiz on it."""

from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.message import Message

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.views.journey.state import ShownAnswer
from michiyomi.tui.journey.control import JourneyControl
from michiyomi.tui.widgets.keys import key


class Asker(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("a", "question", "Ask a question", "ask"),
        key("Q", "quiz", "Take a quiz"),
    ]

    class Answered(Message):
        """The state has an answer to show."""

    def action_question(self, typed: str = "") -> None:
        from michiyomi.model.views.journey.answering import answered

        before = self.state.opened

        def ask(text: str) -> None:
            if text:
                work = partial(answered, text, self.state.journey_view or before)
                self.host.work("ask", work, self._show, tr("Answering"), partial(self._refuse, text))

        self.host.ask(tr("Ask:"), ask, value=typed)

    def _show(self, answer: ShownAnswer) -> None:
        self.state.show_answer(answer)
        self.announce(self.Answered())

    def _refuse(self, text: str, error: MichiyomiError) -> None:
        # The question comes back to be mended, not typed again.
        self.host.complain(error)
        self.action_question(text)

    def action_quiz(self) -> None:
        from michiyomi.tui.journey.quiz.menu import offer_quiz

        offer_quiz(self.host, self.state.opened)
