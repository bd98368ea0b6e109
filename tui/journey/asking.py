"""Ask a question on the journey screen, and show the answer with its evidence on the map."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import Findings, check
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.questions.asking import ask, evidence_lines, moment
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.views.journey.view import JourneyView
from michiyomi.tui.journey.why_pane import Account
from michiyomi.tui.widgets.styles import ACCENT, FAINT, PLAIN, STRONG

if TYPE_CHECKING:
    from michiyomi.tui.journey.screen import JourneyScreen


def settled_findings(journey_view: JourneyView) -> Findings:
    """The findings, once they take in every decision so far."""
    if journey_view.due in ("read", "solve"):
        raise MichiyomiError("the journey is still being solved")
    if not journey_view.findings:
        raise MichiyomiError("nothing was checked, so there is nothing to ask about")
    return journey_view.findings


def _answered(text: str, journey_view: JourneyView) -> tuple[Answer, Account]:
    method = journey_view.method

    def checked(journey: Journey) -> Findings:
        extraction = extract(journey, method.extractor)
        return check(journey, extraction, journey_view.decisions, method.engine, method.playouts, method.seed)

    while journey_view.due in ("read", "solve"):
        journey_view = journey_view.advanced()
    findings = settled_findings(journey_view)
    answer = ask(text, findings, checked)
    paragraphs = [(answer.reading, ACCENT), (answer.explanation, PLAIN)]
    for claim, quotation in evidence_lines(answer, findings):
        paragraphs += (claim, STRONG), (quotation, FAINT)
    return answer, Account(answer.headline, tuple(each for each in paragraphs if each[0]))


def ask_question(screen: JourneyScreen, journey_view: JourneyView, typed: str = "") -> None:
    def show(found: tuple[Answer, Account]) -> None:
        answer, account = found
        evidence = [verdict.constraint for verdict in answer.evidence]
        screen.show_answer(account, answer.places, evidence, moment(answer, journey_view.journey.span))

    def refuse(text: str, error: MichiyomiError) -> None:
        # The question comes back to be mended, not typed again.
        screen.complain(error)
        ask_question(screen, journey_view, text)

    def answered(text: str) -> None:
        if text:
            work = partial(_answered, text, screen.journey_view or journey_view)
            screen.work("ask", work, show, "Answering", partial(refuse, text))

    screen.ask("Ask:", answered, value=typed)
