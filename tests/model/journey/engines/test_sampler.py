"""On small maps, the draws agree with listing every route."""

from itertools import pairwise, product

import numpy as np
import pytest

from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.motion import Motion
from michiyomi.model.journey.engines.default.sampler import Sampler, sampling_error
from tests.journeys import claim, problem, told

TIMES = 10


def listed(stops, waypoints, motion):
    """Each stop's chance of being made, and its mean time, summed over every route on a grid of times."""
    count = len(stops)
    shares = [(np.arange(TIMES) + (stop + 1) / (count + 1)) / TIMES for stop in range(count)]
    grids = [stops.start[stop] + (stops.end - stops.start)[stop] * shares[stop] for stop in range(count)]
    times = np.array(list(product(*grids)))
    linked = np.ones(len(times))
    for (first, second), broken in zip(stops.limits.order, stops.limits.order_weight, strict=True):
        linked *= np.where(times[:, first] <= times[:, second], 1, broken)
    total, made, mean_time = 0, np.zeros(count), np.zeros(count)
    for sites in product(*([None, *np.unique(row)] for row in stops.choices)):
        rows = [row for row, site in enumerate(sites) if site is not None]
        weight = linked * np.prod(
            [stops.odds[row] * np.mean(stops.choices[row] == sites[row]) for row in rows]
        )
        order = np.array(rows, int)[times[:, rows].argsort(axis=1)]
        at = np.array([site or 0 for site in sites])
        for a, b in pairwise(order.T):
            gap = times[np.arange(len(times)), b] - times[np.arange(len(times)), a]
            weight = weight * motion.weight(waypoints.km[at[a], at[b]], gap)
        total += weight.sum()
        made[rows] += weight.sum()
        mean_time += weight @ times
    # The grids are staggered so that no two times tie, which moves each one's middle a little.
    return made / total, mean_time / total - times.mean(axis=0) + (stops.start + stops.end) / 2


def narrated():
    claims = [claim("A", "Jan 1800"), claim("D", "1800"), claim("B", "1800"), claim("F", "Dec 1800")]
    return problem(*claims, span="1800", links=told(*claims))


CASES = {
    "an outlier": problem(
        claim("A", "Jan 1800"),
        claim("B", "1800"),
        claim("H", "Jun 1800"),
        claim("C", "Dec 1800"),
        span="1800",
    ),
    "too fast for both": problem(
        claim("A", "1-9 Jan 1800"), claim("D", "3-14 Jan 1800"), claim("B", "Jan 1800"), span="1800"
    ),
    "a choice of places": problem(
        claim("A", "Jan 1800"), claim(("P", "B"), "Mar 1800"), claim("C", "May 1800"), span="1800"
    ),
    "a narrative": narrated(),
}


@pytest.mark.parametrize("name", CASES)
def test_the_draws_agree_with_listing_every_route(name):
    model = RouteModel(CASES[name])
    stops, model.motion = model.stops, Motion(speed=60, extent=1500, pace=4)
    sampler = Sampler(model, stops.odds, 1500, np.random.default_rng(1))
    sampler.warm_up(fit=False)
    draws = sampler.run()
    made, mean_time = listed(stops, model.waypoints, model.motion)
    assert draws.made.mean(axis=0) == pytest.approx(made, abs=0.035)
    assert (draws.time.mean(axis=0) - mean_time) / (stops.end - stops.start) == pytest.approx(0, abs=0.035)


def test_chains_that_stay_apart_do_not_agree():
    noise = np.random.default_rng(0).random((20, 8, 5, 3))
    assert 5 * sampling_error(noise) < sampling_error(noise + np.arange(8)[:, None, None] / 4)
