"""Where a quiz's questions come from."""

from functools import partial

from michiyomi.model.journey import quiz
from michiyomi.model.messages import tr
from michiyomi.model.views.journey import settings_form
from michiyomi.model.views.journey.view import JourneyView
from michiyomi.tui.journey.quiz.screen import QuizScreen
from michiyomi.tui.widgets.chooser import menu
from michiyomi.tui.widgets.screen import BaseScreen

QUESTIONS = 20


def offer_quiz(screen: BaseScreen, journey_view: JourneyView) -> None:
    findings = journey_view.settled_findings()

    def begin(questions: list[quiz.QuizQuestion]) -> None:
        if screen.is_current:
            screen.app.push_screen(QuizScreen(findings, journey_view.method, questions))

    def generate(kind: str) -> None:
        work = partial(quiz.generate, findings, QUESTIONS, kind, journey_view.method.seed)
        screen.work("quiz", work, begin, tr("Making questions"))

    def read(text: str) -> None:
        work = partial(quiz.read_questions, settings_form.file_path(text), findings.journey)
        screen.work("quiz", work, begin, tr("Reading questions"))

    menu(
        screen,
        tr("Quiz"),
        {
            tr("Four choices: which date and place go together?"): partial(generate, "choice"),
            tr("References: which place is meant at this date?"): partial(generate, "reference"),
            tr("Questions from a file"): partial(screen.ask, tr("Questions (.jsonl):"), read),
        },
    )
