"""`michiyomi compare`: each dated claim of a draft against its sources."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.messages import tr
from michiyomi.tui.cli.journey_options import journey_options
from michiyomi.tui.cli.options import Json, User
from michiyomi.tui.cli.output import say, say_json

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.journey.rules.matching import Match


def _say_match(match: "Match") -> None:
    told = match.claim.told
    reason = match.reason if match.outcome == "differs" else f"{told.window.translated()}. {match.reason}"
    say(f"{told.sentence.citation}: {tr(match.outcome)}: {reason}", f'    "{told.sentence.text}"')
    for source in match.sources[:1]:
        say(f'    {source.told.sentence.short_citation}: "{source.told.sentence.text}"')
    say()


@journey_options
def command(
    draft: Annotated[str, typer.Argument(metavar="DRAFT", help="The text whose claims are checked.")],
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", help="In English or Japanese.")],
    settings: "Settings",
    as_json: Json = False,
    flagged: Annotated[bool, typer.Option("--flagged", help="List only the claims that differ.")] = False,
    user: User = None,
) -> None:
    """Say whether each dated claim of a draft agrees with its sources, differs, or is in none.

    Exits with 1 if any differs.
    """
    from michiyomi.model.journey.check import read_journey
    from michiyomi.model.journey.exports.records import match_record
    from michiyomi.model.journey.settings import load_journey
    from michiyomi.model.views.journey.comparing import compared

    comparison = compared(*read_journey(load_journey([draft], settings, user), user), sources, user)
    listed = [each for each in comparison.claims if each.outcome == "differs" or not flagged]
    if as_json:
        claims = list(map(match_record, listed))
        say_json({"person": comparison.person, "claims": claims, "source_claims": comparison.statements})
    else:
        for match in listed:
            _say_match(match)
        say(f"{comparison.person}: {comparison}")
    raise typer.Exit(int(any(each.outcome == "differs" for each in listed)))
