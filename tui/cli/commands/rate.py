"""`michiyomi rate`: a rating of the last thing read."""

from typing import Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.cli.options import Json, Seed, User, profile_of
from michiyomi.tui.cli.output import say, say_json

# So that -3 is a rating and not an option.
CONTEXT = {"ignore_unknown_options": True}


def command(
    score: Annotated[
        str | None, typer.Argument(metavar="SCORE", help="From -10 (worse) to 10 (better).")
    ] = None,
    reason: Annotated[
        str | None,
        typer.Option(help="too-hard, too-easy, too-long, too-short, or topic (which is not learned from)."),
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last rating instead.")] = False,
    as_json: Json = False,
    user: User = None,
    seed: Seed = None,
) -> None:
    """Rate the last thing read, so that the next is closer to your taste."""
    from dataclasses import asdict
    from shlex import quote

    from michiyomi.model.learning.export import rating_row
    from michiyomi.model.learning.setting import SCORES, parse_number, signed

    if undo == (score is not None):
        raise MichiyomiError(tr("give either a rating from -10 to 10, or --undo"))
    profile = profile_of(user, seed)
    easier = None
    if score is None:
        rating = profile.undo()
        title = rating.reading.title
        message = tr("Took back the {score} for {title}.", score=signed(rating.score), title=title)
        message += tr(" Next: {suggest}.", suggest=profile.suggest())
    else:
        outcome = profile.rate(parse_number("rating", score, SCORES), reason)
        rating, message = outcome.rating, str(outcome)
        if outcome.is_too_hard:
            from michiyomi.model.views.suggestions import Agenda

            if easier := Agenda(profile).easier_article(rating.reading.source):
                offer = {"title": easier.title, "source": quote(easier.source)}
                message += "\n" + tr("An easier one is {title}: michiyomi read {source}", **offer)
    if as_json:
        now = {"ratings": profile.rating_count, "next": asdict(profile.suggest()), "message": message}
        say_json(rating_row(rating) | now | {"easier": easier and easier.source})
    else:
        say(message)
