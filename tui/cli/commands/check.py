"""`michiyomi check`: the flags in a text, and a verdict on each of its constraints."""

from collections import Counter
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.tui.cli.journey_options import Checker, Export, Sources, checking_options
from michiyomi.tui.cli.journey_output import heading, say_flag
from michiyomi.tui.cli.options import Json
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.journey.check import Findings
    from michiyomi.model.journey.verdict import Verdict

_UNPLACED_LISTED = 12


def _say_constraints(verdicts: list["Verdict"], several_people: bool, explain: bool) -> None:
    from michiyomi.model.journey.places.world import region_of
    from michiyomi.model.journey.verdict import MARKS

    rows = [
        (
            MARKS[verdict.status],
            *[verdict.constraint.person] * several_people,
            f"{'?' * verdict.constraint.inferred}{verdict.window.translated()}",
            ", ".join(filter(None, (verdict.place.name, region_of(verdict.place)))),
            f"{verdict.probability:.2f}",
            verdict.constraint.sentence.short_citation if verdict.constraint.sentence else "-",
            *[verdict.constraint.why] * explain,
        )
        for verdict in verdicts
    ]
    who, why = [later("who")] * several_people, [later("read as")] * explain
    say_table(("", *who, "when", "where", "p", "source", *why), rows)
    say(tr("\nok supported   .. unverified   !! doubtful   XX unsatisfiable   ? date inferred\n"))


def _unplaced(findings: "Findings") -> list[str]:
    return list(dict.fromkeys(skip.unplaced for skip in findings.extraction.skipped if skip.unplaced))


def _say_findings(findings: "Findings", flagged_only: bool, skipped: bool, explain: bool) -> None:
    from michiyomi.model.journey.flag import counted
    from michiyomi.model.journey.verdict import MARKS

    say(f"{heading(findings.journey)}\n")
    verdicts = [each for each in findings.verdicts if not flagged_only or (explain and each.flagged)]
    if verdicts:
        _say_constraints(verdicts, len(findings.journey.people) > 1, explain)
    for skip in findings.extraction.skipped if skipped else ():
        say(tr("{source}: skipped: {why}", source=skip.sentence.citation, why=skip.why))
        say(f'    "{skip.sentence.text}"', "")
    for flag in (*(() if flagged_only else findings.notes), *findings.flags):
        say_flag(flag)
    if names := _unplaced(findings):
        more = len(names) - _UNPLACED_LISTED
        rest = tr(" and {more} more", more=more) if more > 0 else ""
        say(tr("Not placed: {names}{more}", names=tr(", ").join(names[:_UNPLACED_LISTED]), more=rest))
    found = f"{counted(len(findings.flags), 'flag')}, {counted(len(findings.notes), 'note')}"
    say(tr("{found}. Checked {coverage}.", found=found, coverage=findings.coverage))
    counts = Counter(verdict.status for verdict in findings.verdicts)
    kinds = tr(", ").join(f"{counts[status]} {tr(status)}" for status in MARKS)
    say(f"{counted(counts.total(), 'constraint')}: {kinds}")


def _record(findings: "Findings", flagged_only: bool, skipped: bool, explain: bool) -> dict[str, object]:
    from michiyomi.model.journey.exports import records

    journey = findings.journey
    skips = (
        records.sentence_record(each.sentence) | {"why": each.why} for each in findings.extraction.skipped
    )
    return {
        "person": journey.person.name,
        **records.window_record(journey.span),
        "guessed": sorted(journey.guessed),
        **records.flags_record(findings),
        "constraints": [
            records.verdict_record(each) | ({"why": each.constraint.why} if explain else {})
            for each in findings.verdicts
            if each.flagged or not flagged_only
        ],
        "unplaced": _unplaced(findings),
        **({"skipped": list(skips)} if skipped else {}),
    }


def _sweep(sources: list[str], checker: Checker, as_json: bool, flagged_only: bool) -> list[str]:
    """Returns the severities of the flags in the worst biography."""
    from michiyomi.model.journey.sweep import sweep
    from michiyomi.tui.cli.sweep_output import say_results

    with closing(sweep(sources, checker.settings, checker.user)) as results:
        say_results(results, as_json, flagged_only)
        if not (worst := next(results.ranked(), None)):
            raise typer.Exit(2)
    return [flag["severity"] for flag in worst.flags]


@checking_options
def command(
    sources: Sources,
    checker: Checker,
    as_json: Json = False,
    flagged: Annotated[bool, typer.Option("--flagged", help="List only what is flagged.")] = False,
    skipped: Annotated[bool, typer.Option("--skipped", help="Also say what was skipped, and why.")] = False,
    each: Annotated[
        bool, typer.Option("--each", help="Check each biography alone, and rank them by their flags.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say how each constraint was read.")] = False,
    fail_on: Annotated[
        Literal["impossible", "conflict", "doubtful", "never"],
        typer.Option(
            metavar="SEVERITY",
            help="The mildest flag that exits with 1: impossible, conflict, doubtful or never.",
        ),
    ] = "doubtful",
    export: Export = None,
) -> None:
    """Flag the claims in a biography or a journey that cannot be true.

    Exits with 1 if anything is flagged, and with 2 if nothing could be checked.
    """
    from michiyomi.model.journey import exports
    from michiyomi.model.journey.flag import SEVERITIES

    if each:
        if export or skipped or explain or (checker.engine, checker.extractor) != ("default", "default"):
            raise MichiyomiError(
                tr(
                    "--export, --skipped, --explain, --engine and --extractor are for one journey, not "
                    "for --each"
                )
            )
        severities = _sweep(sources, checker, as_json, flagged)
    else:
        findings = checker.check(sources)
        if export:
            exports.export(findings, export)
        if as_json:
            say_json(_record(findings, flagged, skipped, explain))
        else:
            _say_findings(findings, flagged, skipped, explain)
        severities = [flag.severity for flag in findings.flags]
    failing = SEVERITIES[: SEVERITIES.index(fail_on) + 1] if fail_on in SEVERITIES else ()
    raise typer.Exit(int(any(severity in failing for severity in severities)))
