"""`michiyomi check`: a verdict on each of a journey's constraints."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.journey.engines import PLAYOUTS
from michiyomi.tui.cli.journey_options import Sources, journey_options
from michiyomi.tui.cli.journey_output import file_and_line, heading
from michiyomi.tui.cli.options import Engine, Export, Extractor, Json, Playouts, Seed, User
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from collections.abc import Sequence

    from michiyomi.model.journey.check import Findings
    from michiyomi.model.journey.constraint import Skip
    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.journey.verdict import Verdict

_UNPLACED_LISTED = 12


def _say_constraints(verdicts: "Sequence[Verdict]", several_people: bool) -> None:
    from michiyomi.model.journey.verdict import MARKS

    rows = [
        (
            MARKS[verdict.status],
            *[verdict.constraint.person] * several_people,
            f"{'?' * verdict.constraint.inferred}{verdict.window}",
            verdict.place.name,
            f"{verdict.probability:.2f}",
            file_and_line(verdict.constraint.sentence, short=True),
        )
        for verdict in verdicts
    ]
    say_table(("", *["who"] * several_people, "when", "where", "p", "source"), rows)
    say("\nok supported   .. unverified   !! doubtful   XX unsatisfiable   ? date inferred\n")


def _say_flag(verdict: "Verdict") -> None:
    sentence = verdict.constraint.sentence
    say(f"{file_and_line(sentence)}: {verdict.status}: {verdict.reason}")
    say(f'    "{sentence.text}"\n' if sentence else "")


def _skip_record(skip: "Skip") -> dict[str, object]:
    sentence = skip.sentence
    return {"file": sentence.file, "line": sentence.line, "sentence": sentence.text, "why": skip.why}


def _unplaced(findings: "Findings") -> list[str]:
    return list(dict.fromkeys(skip.unplaced for skip in findings.extraction.skipped if skip.unplaced))


def _say_findings(findings: "Findings", flagged_only: bool, skipped: bool) -> None:
    from collections import Counter

    from michiyomi.model.journey.verdict import MARKS

    say(f"{heading(findings.journey)}\n")
    if not flagged_only:
        _say_constraints(findings.verdicts, len(findings.journey.people) > 1)
    for skip in findings.extraction.skipped if skipped else ():
        say(f'{file_and_line(skip.sentence)}: skipped: {skip.why}\n    "{skip.sentence.text}"\n')
    for verdict in findings.verdicts:
        if verdict.flagged:
            _say_flag(verdict)
    if names := _unplaced(findings):
        more = len(names) - _UNPLACED_LISTED
        say(f"Not placed: {', '.join(names[:_UNPLACED_LISTED])}{f' and {more} more' * (more > 0)}")
    counts = Counter(verdict.status for verdict in findings.verdicts)
    total = f"{counts.total()} constraint{'s' * (counts.total() != 1)}"
    say(f"{total}: {', '.join(f'{counts[status]} {status}' for status in MARKS)}")


@journey_options
def command(
    sources: Sources,
    settings: "Settings",
    as_json: Json = False,
    flagged: Annotated[bool, typer.Option("--flagged", help="List only what is flagged.")] = False,
    skipped: Annotated[bool, typer.Option("--skipped", help="Also say what was skipped, and why.")] = False,
    export: Export = None,
    engine: Engine = "default",
    playouts: Playouts = PLAYOUTS,
    extractor: Extractor = "default",
    user: User = None,
    seed: Seed = None,
) -> None:
    """Flag the claims in a journey that cannot be true.

    Exits with 1 if anything is flagged, and with 2 if nothing could be checked.
    """
    from michiyomi.model.journey import exports
    from michiyomi.model.journey.check import check, read_journey
    from michiyomi.model.journey.settings import load_journey

    journey, extraction = read_journey(load_journey(sources, settings, user), user, extractor)
    findings = check(journey, extraction, engine=engine, playouts=playouts, seed=seed)
    if export:
        exports.export(findings, export)
    if as_json:
        verdicts = [verdict for verdict in findings.verdicts if verdict.flagged or not flagged]
        result = {
            "person": journey.person.name,
            **exports.window_record(journey.span),
            "guessed": sorted(journey.guessed),
            "constraints": [exports.verdict_record(verdict) for verdict in verdicts],
            "unplaced": _unplaced(findings),
        }
        say_json(
            result | ({"skipped": list(map(_skip_record, findings.extraction.skipped))} if skipped else {})
        )
    else:
        _say_findings(findings, flagged, skipped)
    raise typer.Exit(int(any(verdict.flagged for verdict in findings.verdicts)))
