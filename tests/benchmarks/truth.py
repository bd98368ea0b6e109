"""The evaluation journeys, and how far a route is from their true itineraries."""

import csv
import gzip
import json
import re
import tempfile
from pathlib import Path

import numpy as np

from michiyomi.model.journey.journey import Settings
from michiyomi.model.journey.places.place import great_circle_km
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.journey.time import DAY, Window


def _window(text: str) -> Window:
    return Window.of(*map(int, re.findall(r"(?:^-)?\d+", text)))


def itinerary(folder: Path) -> list[tuple[Window, float, float]]:
    with (folder / "itinerary.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return [
        (Window(_window(row["from"]).start, _window(row["to"]).end), float(row["lat"]), float(row["lon"]))
        for row in rows
    ]


def route_errors(steps, truth) -> list[float]:
    """For each row inside the span, the route's mean distance from it over its days, in km."""
    starts = np.array([step.window.start for step in steps])
    lats, lons = np.array([(step.lat, step.lon) for step in steps]).T
    errors = []
    for window, lat, lon in truth:
        if steps[0].window.start <= window.start and window.end <= steps[-1].window.end:
            at = starts.searchsorted(np.arange(window.start, window.end, DAY) + DAY // 2, side="right") - 1
            errors.append(float(great_circle_km(lats[at], lons[at], lat, lon).mean()))
    return errors


def journeys(data: Path):
    """Each evaluation journey by name, with the folder that holds its truth."""
    for name in ("alexander", "beagle", "basho"):
        yield name, load_journey([str(data / name / "journey.toml")]), data / name
    with tempfile.TemporaryDirectory() as scratch:
        places = Path(scratch, "pleiades.tsv")
        places.write_bytes(gzip.decompress((data / "pleiades.tsv.gz").read_bytes()))
        settings = Settings(places=places, world=True)
        yield (
            "alexander, Pleiades",
            load_journey([str(data / "alexander/journey.toml")], settings),
            data / "alexander",
        )


def json_lines(path: Path) -> list[dict]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
