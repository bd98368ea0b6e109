"""The constraints, or the likeliest route, as CSV."""

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.exports.records import flag_record, step_record, verdict_record
from michiyomi.model.text.safe_csv import csv_text

_CONSTRAINT_COLUMNS = (
    *("person", "place", "lat", "lon", "from", "to", "when", "kind", "inferred", "pinned"),
    *("verdict", "probability", "reason", "file", "line", "sentence", "rule", "severity"),
    *("region", "coverage"),
)
_STEP_COLUMNS = ("person", "from", "to", "when", "place", "lat", "lon", "probability", "role")


def constraints_csv(findings: Findings) -> str:
    """A row for each constraint, and then for each note, and each flag that is on no constraint."""
    blank = dict.fromkeys(_CONSTRAINT_COLUMNS, "") | {"coverage": str(findings.coverage)}
    on = {id_: flag for flag in reversed(findings.flags) for id_ in flag.constraints}
    records = [blank | verdict_record(verdict) for verdict in findings.verdicts]
    for record in records:
        if flag := on.get(record["id"]):
            record.update(rule=flag.rule, severity=flag.severity)
    listed = set(on.values())
    for flag in (*findings.flags, *findings.notes):
        if flag not in listed:
            kind = "note" if flag.is_note else "flag"
            records.append(blank | flag_record(flag) | {"kind": kind, "when": str(flag.window or "")})
    return csv_text(_CONSTRAINT_COLUMNS, records)


def route_csv(findings: Findings) -> str:
    records = [
        {"person": person, "when": str(step.window), **step_record(step)}
        for person, routes in findings.routes.items()
        for step in routes.likeliest()
    ]
    return csv_text(_STEP_COLUMNS, records)
