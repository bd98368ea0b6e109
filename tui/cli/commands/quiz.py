"""`michiyomi quiz`: multiple-choice questions, answered in bulk."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import Checker, checking_options
from michiyomi.tui.cli.options import Json
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.journey.quiz import QuizQuestion, Reply


def _record(question: "QuizQuestion", reply: "Reply") -> dict[str, object]:
    return {
        "answer": reply.answer,
        "scores": [float(f"{score:.4g}") for score in reply.shares],
        "chances": [float(f"{score:.4g}") for score in reply.scores],
        "choices": [{"when": str(choice.window), "place": choice.place.name} for choice in question.choices],
        "hide": [place.name for place in question.hide],
        "expected": question.answer,
    }


def _say_reply(number: int, question: "QuizQuestion", reply: "Reply") -> None:
    rows = [
        (
            "*" * (index == reply.answer),
            choice.window.translated(),
            choice.place.name,
            f"{score:.2f}",
            tr("right") * (index == question.answer),
        )
        for index, (choice, score) in enumerate(zip(question.choices, reply.shares, strict=True))
    ]
    say_table((f"{number}.", "when", "where", "score", ""), rows)
    say()


@checking_options
def command(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="JOURNEY... [FILE]", help="A journey, then questions as JSON lines."),
    ],
    checker: Checker,
    generate: Annotated[
        int | None, typer.Option(min=1, max=10_000, help="Make this many questions, and read no FILE.")
    ] = None,
    kind: Annotated[str, typer.Option(metavar="NAME", help="Of those made: choice or reference.")] = "choice",
    as_json: Json = False,
) -> None:
    """Answer multiple-choice questions about a journey, in bulk."""
    from michiyomi.model.journey import quiz

    if not generate and len(sources) < 2:
        raise MichiyomiError(tr("name a file of questions after the journey, or give --generate N"))
    # The questions come from the default engine's findings, whichever engine answers them.
    usual = checker._replace(engine="default", seed=None)
    findings = usual.check(sources if generate else sources[:-1]).with_a_route()
    if generate:
        questions = quiz.generate(findings, generate, kind, checker.seed)
    else:
        questions = quiz.read_questions(Path(sources[-1]), findings.journey)
    problem = next(iter(findings.routes.values())).problem
    marks = []
    replies = quiz.replies(problem, questions, checker.engine, checker.playouts, checker.seed)
    for number, (question, reply) in enumerate(zip(questions, replies, strict=True), 1):
        if as_json:
            say_json(_record(question, reply))
        else:
            _say_reply(number, question, reply)
        marks += [reply.answer == question.answer] * (question.answer is not None)
    if marks and not as_json:
        tally = {"right": sum(marks), "count": len(marks), "share": sum(marks) / len(marks)}
        say(tr("{right} of {count} right ({share:.2f}). * marks our answer.", **tally))
