"""Route error in km, beside the heaviest chain of constraints that obeys the top speed."""

import time
from pathlib import Path

import numpy as np

from michiyomi.model.journey.check import check
from michiyomi.model.journey.engines.routes import Problem, Step
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.places.globe import along, degrees, vectors
from michiyomi.model.journey.places.place import distances_km
from michiyomi.model.journey.time import DAY, Window
from tests.benchmarks.figure import Figure, over_seeds
from tests.benchmarks.truth import itinerary, journeys, route_errors

SEEDS = 10
GOALS = {"alexander": 200, "beagle": 350, "basho": 15, "alexander, Pleiades": 300}


def heaviest_chain(problem: Problem) -> list[Step]:
    """The baseline: each constraint in the middle of its window, with straight, even travel between them."""
    claims = sorted(problem.constraints, key=lambda claim: claim.window.middle)
    places = [claim.place for claim in claims]
    times = np.array([claim.window.middle for claim in claims])
    km = distances_km(places, places)
    best = np.array([1000.0 if claim.pinned else claim.weight for claim in claims])
    previous = np.full(len(claims), -1)
    for index in range(1, len(claims)):
        reachable = km[index, :index] <= problem.speed * (times[index] - times[:index]) / DAY
        if reachable.any():
            previous[index] = (best[:index] * reachable).argmax()
            best[index] += best[previous[index]]
    chain = [int(best.argmax())]
    while previous[chain[0]] >= 0:
        chain.insert(0, previous[chain[0]])
    days = np.arange(problem.span.start, problem.span.end, DAY)
    at = np.interp(days + DAY // 2, times[chain], np.arange(len(chain)))
    points, leg = vectors(places)[[*chain, chain[-1]]], at.astype(int)
    lats, lons = degrees(along(points[leg], points[leg + 1], at - leg))
    return [
        Step(Window(day, day + DAY), None, lat, lon, 1)
        for day, lat, lon in zip(days, lats, lons, strict=True)
    ]


def figures(data: Path):
    for name, journey, folder in journeys(data):
        extraction, truth = extract(journey), itinerary(folder)
        runs, seconds = [], []
        for seed in range(SEEDS if name == "alexander" else 3):
            started = time.process_time()
            routes = check(journey, extraction, seed=seed).routes[journey.person.name]
            runs.append(route_errors(routes.likeliest(), truth))
            seconds.append(time.process_time() - started)
        chain = route_errors(heaviest_chain(routes.problem), truth)
        for label, percent in (("median", 50), ("90th percentile", 90)):
            values = np.percentile(runs, percent, axis=1)
            goal = f"goal {GOALS[name]}" * (percent == 50)
            yield over_seeds(f"{name}: {label}", values.item, len(runs), goal)
            yield Figure(f"{name}, heaviest chain: {label}", np.percentile(chain, percent))
        count = len(extraction.constraints)
        yield over_seeds(f"{name}: CPU seconds to judge and route {count}", seconds.__getitem__, len(runs))
