"""Test the journey: with a question, with a quiz, or against other texts."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType
from textual.message import Message

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.views.journey.state import COMPARED, JourneyState, ShownAnswer
from michiyomi.tui.journey.control import JourneyControl
from michiyomi.tui.journey.lists import Lists
from michiyomi.tui.widgets.keys import key

if TYPE_CHECKING:
    from michiyomi.model.journey.compare import Comparison


class Asker(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("a", "question", "Ask a question", "ask"),
        key("Q", "quiz", "Take a quiz"),
        key("C", "compare", "Compare each dated claim with a source"),
    ]

    class Answered(Message):
        """The state has an answer to show."""

    def __init__(self, state: JourneyState, lists: Lists) -> None:
        super().__init__(state)
        self.lists = lists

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
        from michiyomi.tui.journey.quiz.screen import offer_quiz

        offer_quiz(self.host, self.state.opened)

    def action_compare(self) -> None:
        from michiyomi.model.views.finder import refuse_keyboard
        from michiyomi.model.views.journey.comparing import compared

        findings, user = self.state.opened.settled_findings(), self.host.app.user

        def show(comparison: "Comparison") -> None:
            self.state.show_comparison(comparison)
            self.lists.switch_to(COMPARED)
            self.host.say(f"{comparison.person}: {comparison}")

        def start(name: str) -> None:
            refuse_keyboard(name)
            work = partial(compared, findings.journey, findings.extraction, [name], user)
            self.host.work("compare", work, show, tr("Comparing"))

        self.host.ask(tr("Compare with (a file, a folder or wiki:Title):"), start)
