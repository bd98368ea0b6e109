"""Verdicts, flags and steps as plain records, for JSON and for every export."""

from typing import Any

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.engines.routes import Step
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.places.world import region_of
from michiyomi.model.journey.rules.matching import Match, Statement
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import Sentence

Record = dict[str, Any]

_DEGREE_DIGITS = 4
_PROBABILITY_DIGITS = 4


def window_record(window: Window) -> Record:
    """ISO 8601 with astronomical years. "to" is inclusive."""
    return dict(zip(("from", "to"), window.iso(), strict=True))


def _position(lat: float, lon: float) -> Record:
    return {"lat": round(float(lat), _DEGREE_DIGITS), "lon": round(float(lon), _DEGREE_DIGITS)}


def sentence_record(sentence: Sentence | None) -> Record:
    if not sentence:
        return {"file": "", "line": None, "sentence": ""}
    return {"file": sentence.file, "line": sentence.line, "sentence": sentence.text}


def flag_record(flag: Flag) -> Record:
    return {
        "rule": flag.rule,
        "severity": flag.severity,
        "person": flag.person,
        **sentence_record(flag.sentence),
        "reason": flag.reason,
        "against": list(map(sentence_record, flag.against)),
        "would_fit": flag.would_fit and window_record(flag.would_fit),
        "constraints": list(flag.constraints),
        "references": list(flag.references),
    }


def flags_record(findings: Findings) -> Record:
    coverage = findings.coverage
    life = {"born": coverage.born, "died": coverage.died}
    return {
        "flags": list(map(flag_record, findings.flags)),
        "notes": list(map(flag_record, findings.notes)),
        "coverage": vars(coverage) | {key: when and window_record(when) for key, when in life.items()},
    }


def verdict_record(verdict: Verdict) -> Record:
    constraint = verdict.constraint
    return {
        "id": constraint.id,
        "person": constraint.person,
        "place": verdict.place.name,
        "region": region_of(verdict.place),
        **_position(verdict.place.lat, verdict.place.lon),
        "radius_km": verdict.place.radius_km,
        **window_record(verdict.window),
        "when": str(verdict.window),
        "kind": constraint.kind,
        "inferred": constraint.inferred,
        "pinned": constraint.pinned,
        "verdict": verdict.status,
        "probability": round(float(verdict.probability), _PROBABILITY_DIGITS),
        "reason": verdict.reason,
        "would_fit": verdict.would_fit and window_record(verdict.would_fit),
        "rivals": [rival.id for rival in verdict.rivals],
        **sentence_record(constraint.sentence),
    }


def _statement_record(statement: Statement) -> Record:
    told, place = statement.told, next(iter(statement.places), None)
    when = {**window_record(told.window), "when": str(told.window)}
    return {"kind": statement.kind, **when, "place": place and place.name, **sentence_record(told.sentence)}


def match_record(match: Match) -> Record:
    claim, *sources = map(_statement_record, (match.claim, *match.sources))
    return {"verdict": match.outcome, **claim, "reason": match.reason, "sources": sources}


def step_record(step: Step) -> Record:
    return {
        **window_record(step.window),
        "place": step.place and step.place.name,
        **_position(step.lat, step.lon),
        "probability": round(float(step.probability), _PROBABILITY_DIGITS),
        "role": step.role or None,
    }
