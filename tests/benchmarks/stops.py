"""Precision and recall of stops in whole biographies, beside taking every known place for a stop."""

import json
from collections.abc import Iterator
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.dates import Context, find_dates
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Document
from tests.benchmarks.figure import Figure, estimate

SAME_TOWN_KM = 50


def every_place(journey: Journey) -> Iterator[Constraint]:
    """The baseline: each name that the gazetteer is fairly sure of, at its sentence's first date."""
    for sentence in journey.documents[0].sentences:
        dates = find_dates(sentence.text, journey.documents[0].language, Context(journey.span))
        window = next((date.window for date in dates if date.year == "stated"), None)
        for match in journey.gazetteer.find(sentence.text):
            if match.confidence >= 0.5:
                yield Constraint(
                    "", "", match.places, window or journey.span, sentence=sentence, inferred=not window
                )


def agreement(constraint: Constraint, stop: dict) -> tuple[bool, bool]:
    """Whether the constraint is true by the stop, and whether it says as much as the stop does."""
    if not constraint.places:
        return False, False
    told, (start, end), place = constraint.sentence, stop["sentence"], constraint.place
    slack = SAME_TOWN_KM + stop["radius_km"]
    is_there = distance_km(place, Place("", stop["lat"], stop["lon"])) <= slack + place.radius_km
    if not (is_there and told.start < end and start < told.end):
        return False, False
    years = stop["years"] and Window(Window.of(stop["years"][0]).start, Window.of(stop["years"][1]).end)
    is_then = not years or constraint.window.overlaps(years)
    is_as_exact = place.radius_km <= 2 * slack and not (stop["dated"] == "stated" and constraint.inferred)
    return is_then or constraint.inferred, is_then and is_as_exact


def figures(data: Path) -> Iterator[Figure]:
    for name in ("en-test", "ja-test"):
        right, found = {"tagger": [], "every place": []}, {"tagger": [], "every place": []}
        for life in map(json.loads, (data / f"lives/{name}.jsonl").read_text().splitlines()):
            try:
                journey = journey_of([Document(life["title"], life["text"])])
                said = {"tagger": extract(journey).constraints, "every place": list(every_place(journey))}
            except MichiyomiError:
                said = dict.fromkeys(right, ())
            for method, constraints in said.items():
                table = [[agreement(each, stop) for stop in life["stops"]] for each in constraints]
                right[method] += [any(true for true, _ in row) for row in table]
                required = [index for index, stop in enumerate(life["stops"]) if stop["required"]]
                found[method] += [any(row[index][1] for row in table) for index in required]
        for method in right:
            yield estimate(f"{name}, {method}: precision, {len(right[method])} constraints", right[method])
            yield estimate(f"{name}, {method}: recall, {len(found[method])} stops", found[method])
