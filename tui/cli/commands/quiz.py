"""`michiyomi quiz`: multiple-choice questions, answered in bulk."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.engines import PLAYOUTS
from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import journey_options
from michiyomi.tui.cli.options import Engine, Extractor, Json, Playouts, Seed, User
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings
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


@journey_options
def command(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="JOURNEY... [FILE]", help="A journey, then questions as JSON lines."),
    ],
    settings: "Settings",
    generate: Annotated[
        int | None, typer.Option(min=1, max=10_000, help="Make this many questions, and read no FILE.")
    ] = None,
    kind: Annotated[str, typer.Option(metavar="NAME", help="Of those made: choice or reference.")] = "choice",
    as_json: Json = False,
    engine: Engine = "default",
    playouts: Playouts = PLAYOUTS,
    extractor: Extractor = "default",
    user: User = None,
    seed: Seed = None,
) -> None:
    """Answer multiple-choice questions about a journey, in bulk."""
    from michiyomi.model.journey import quiz
    from michiyomi.model.journey.check import check, read_journey
    from michiyomi.model.journey.settings import load_journey

    if not generate and len(sources) < 2:
        raise MichiyomiError(tr("name a file of questions after the journey, or give --generate N"))
    journey, extraction = read_journey(
        load_journey(sources if generate else sources[:-1], settings, user), user, extractor
    )
    findings = check(journey, extraction).with_a_route()
    questions = (
        quiz.generate(findings, generate, kind, seed)
        if generate
        else quiz.read_questions(Path(sources[-1]), journey)
    )
    problem = next(iter(findings.routes.values())).problem
    marks = []
    replies = quiz.replies(problem, questions, engine, playouts, seed)
    for number, (question, reply) in enumerate(zip(questions, replies, strict=True), 1):
        if as_json:
            say_json(_record(question, reply))
        else:
            _say_reply(number, question, reply)
        marks += [reply.answer == question.answer] * (question.answer is not None)
    if marks and not as_json:
        say(
            tr(
                "{sum} of {count} right ({sum2:.2f}). * marks our answer.",
                sum=sum(marks),
                count=len(marks),
                sum2=sum(marks) / len(marks),
            )
        )
