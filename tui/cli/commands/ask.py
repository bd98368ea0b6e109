"""`michiyomi ask`: one question about a journey."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.engines import PLAYOUTS
from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import journey_options
from michiyomi.tui.cli.options import Engine, Extractor, Json, Playouts, Seed, User
from michiyomi.tui.cli.output import say, say_json

if TYPE_CHECKING:
    from michiyomi.model.journey.check import Findings
    from michiyomi.model.journey.journey import Journey, Settings


@journey_options
def command(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="JOURNEY... QUESTION", help="A journey, then a question in quotation marks."),
    ],
    settings: "Settings",
    as_json: Json = False,
    engine: Engine = "default",
    playouts: Playouts = PLAYOUTS,
    extractor: Extractor = "default",
    user: User = None,
    seed: Seed = None,
) -> None:
    """Ask where, when, whether, whether two people met, or which place is meant, in English or Japanese."""
    from michiyomi.model.journey.check import check, read_journey
    from michiyomi.model.journey.questions.asking import answer_record, ask, evidence_lines
    from michiyomi.model.journey.settings import load_journey

    def checked(journey: "Journey") -> "Findings":
        return check(*read_journey(journey, user, extractor), None, engine, playouts, seed)

    if len(sources) < 2:
        raise MichiyomiError(
            tr('give a journey and a question: ask sample:alexander "Where was he in 330 BC?"')
        )
    findings = checked(load_journey(sources[:-1], settings, user))
    answer = ask(sources[-1], findings, checked)
    if as_json:
        say_json(answer_record(answer))
        return
    for line in (answer.reading, "", answer.headline, answer.explanation, *[""] * bool(answer.evidence)):
        say(line)
    for claim, quotation in evidence_lines(answer, findings):
        say(f"{claim}\n    {quotation}".rstrip())
