"""The constraints, or the likeliest route, as CSV."""

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.exports.records import step_record, verdict_record
from michiyomi.model.text.safe_csv import csv_text

_CONSTRAINT_COLUMNS = (
    *("person", "place", "lat", "lon", "from", "to", "when", "kind", "inferred", "pinned"),
    *("verdict", "probability", "reason", "file", "line", "sentence"),
)
_STEP_COLUMNS = ("person", "from", "to", "when", "place", "lat", "lon", "probability")


def constraints_csv(findings: Findings) -> str:
    return csv_text(_CONSTRAINT_COLUMNS, list(map(verdict_record, findings.verdicts)))


def route_csv(findings: Findings) -> str:
    records = [
        {"person": person, "when": str(step.window), **step_record(step)}
        for person, routes in findings.routes.items()
        for step in routes.likeliest()
    ]
    return csv_text(_STEP_COLUMNS, records)
