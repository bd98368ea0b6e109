"""The screen at 80x24. The verdicts and routes are fixed, so that only a change of drawing shows."""

from types import SimpleNamespace

import pytest

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.constraint import Constraint, Extraction
from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.engines.routes import Step
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import Sentence
from michiyomi.model.views.journey import view as journey_view
from michiyomi.tui.app import Michiyomi
from tests.tui.driving import press, settle

CLAIMS = [
    ("Lisbon", "1800", "supported", 0.99),
    ("Madrid", "Jun 1800", "supported", 0.95),
    ("Toulouse", "1801", "unverified", 0.7),
    ("Paris", "3 May 1802", "supported", 0.98),
    ("Moscow", "4 May 1802", "unsatisfiable", 0.01),
    ("Milan", "1803", "unverified", 0.75),
    ("Naples", "1803", "doubtful", 0.2),
    ("Rome", "1805", "supported", 0.9),
]


def fixed_extraction(journey, method):
    return Extraction(
        tuple(
            Constraint(
                name,
                "Ana",
                journey.gazetteer.lookup(name),
                parse_window(when),
                sentence=Sentence(f"Ana was in {name} in {when}.", "ana.txt", line, line),
                inferred=name == "Toulouse",
            )
            for line, (name, when, *_) in enumerate(CLAIMS, 1)
        )
    )


def fixed_findings(journey, extraction, *options, **more):
    paris = extraction.constraints[3]
    verdicts = tuple(
        Verdict(
            each, status, chance, f"Why it is {status}.", each.place, each.window, (paris,) * (chance < 0.5)
        )
        for each, (_, _, status, chance) in zip(extraction.constraints, CLAIMS, strict=True)
    )
    route = tuple(Step(v.window, v.place, v.place.lat, v.place.lon, 1) for v in verdicts if not v.flagged)
    routes = SimpleNamespace(likeliest=lambda: route, episodes=lambda count, seed: [route, route[::2]])
    return Findings(journey, extraction, verdicts, {"Ana": routes})


@pytest.mark.parametrize("keys", ["", "m", "?", "c"], ids=["opened", "map", "keys", "correct"])
def test_snapshot(folder, monkeypatch, snap_compare, keys):
    monkeypatch.setattr(journey_view, "extract", fixed_extraction)
    monkeypatch.setattr(journey_view, "check", fixed_findings)

    async def drive(pilot):
        await pilot.pause()
        await settle(pilot)
        await press(pilot, *keys)

    app = Michiyomi(start=lambda app: app.open_journey("journey.toml"))
    assert snap_compare(app, terminal_size=(80, 24), run_before=drive)
