"""`michiyomi ask`: one question about a journey."""

from typing import Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import Checker, checking_options
from michiyomi.tui.cli.options import Json
from michiyomi.tui.cli.output import say, say_json


@checking_options
def command(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="JOURNEY... QUESTION", help="A journey, then a question in quotation marks."),
    ],
    checker: Checker,
    as_json: Json = False,
) -> None:
    """Ask where, when, whether, whether two people met, or which place is meant, in English or Japanese."""
    from michiyomi.model.journey.questions.asking import answer_record, ask, evidence_lines

    if len(sources) < 2:
        raise MichiyomiError(
            tr('give a journey and a question: ask sample:alexander "Where was he in 330 BC?"')
        )
    findings = checker.check(sources[:-1])
    answer = ask(sources[-1], findings, checker.check_journey)
    if as_json:
        say_json(answer_record(answer))
        return
    say(answer.reading, "", answer.headline, answer.explanation, *[""] * bool(answer.evidence))
    for claim, quotation in evidence_lines(answer, findings):
        say(f"{claim}\n    {quotation}".rstrip())
