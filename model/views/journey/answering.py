"""Answer a question about the journey on the screen, with all the user's decisions taken in."""

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.questions.asking import ask, evidence_lines, moment
from michiyomi.model.views.journey.account import Account, Paragraph
from michiyomi.model.views.journey.state import ShownAnswer
from michiyomi.model.views.journey.view import JourneyView


def answered(text: str, journey_view: JourneyView) -> ShownAnswer:
    def checked(journey: Journey) -> Findings:
        return journey_view.checked(journey, extract(journey, journey_view.method.extractor))

    while journey_view.is_solving:
        journey_view = journey_view.advanced()
    findings = journey_view.settled_findings()
    answer = ask(text, findings, checked)
    paragraphs: list[Paragraph] = [(answer.reading, "accent"), (answer.explanation, "plain")]
    for claim, quotation in evidence_lines(answer, findings):
        paragraphs += (claim, "strong"), (quotation, "faint")
    return ShownAnswer(
        Account(answer.headline, tuple(each for each in paragraphs if each[0])),
        answer.places,
        tuple(verdict.constraint for verdict in answer.evidence),
        moment(answer, journey_view.journey.span),
    )
