"""Whole routes from the distribution: the likeliest, and draws."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.distribution import Distribution
from michiyomi.model.journey.engines.default.life import with_homes
from michiyomi.model.journey.engines.default.motion import Flags, Floats
from michiyomi.model.journey.engines.default.steps import Call, steps_of
from michiyomi.model.journey.engines.routes import Episode, Step
from michiyomi.model.journey.places.globe import km_between, unit_vectors
from michiyomi.model.journey.places.place import EARTH_RADIUS_KM, distance_km
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.time import DAY

_DECILES = np.linspace(0.1, 0.9, 9)[:, None]
_NEIGHBOURS = 3
_SCATTERED_SHARE = 0.1
_LIFE_SPACING_KM = 500
_COMPARED = 16
_PACING_SWEEPS = 200

_Timed = list[tuple[float, int, int]]
"""The day, the row and the site of each stop."""


def _episode(
    routes: Distribution, calls: Sequence[Call], compared: int, rng: "np.random.Generator | None" = None
) -> Episode:
    problem, near = routes.problem, routes.motion.near
    calls = sorted(calls, key=lambda call: call.time)
    if problem.is_life:
        return tuple(steps_of(with_homes(routes, calls, rng), problem, routes.waypoints, _LIFE_SPACING_KM))
    steps = steps_of(calls, problem, routes.waypoints, near)
    middles = np.array([step.window.middle - problem.span.start for step in steps]) / DAY
    others = routes.legs.positions(np.tile(middles, (compared, 1)))
    cosines = np.einsum("dsi,si->ds", others, unit_vectors([(step.lat, step.lon) for step in steps]))
    close = (cosines >= np.cos(constants.ABOUT_THERE * near / EARTH_RADIUS_KM)).mean(axis=0).tolist()
    return tuple(
        Step(step.window, step.place, step.lat, step.lon, share)
        for step, share in zip(steps, close, strict=True)
    )


def _said_more_exactly(calls: Sequence[Call], at: int, waypoints: Waypoints) -> bool:
    """Whether a call near the one `at` is at a place inside that one's region, and in its window."""
    call, region = calls[at], waypoints.place_of[calls[at].site]
    return any(
        waypoints.place_of[other.site].radius_km < region.radius_km
        and call.window[0] <= other.time < call.window[1]
        and distance_km(waypoints.sites[other.site], region) <= region.radius_km
        for other in calls[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS + 1]
    )


def _usual_days(routes: Distribution, rows: list[int], sites: list[int]) -> tuple[Floats, Flags]:
    """When each stop is made, and whether the draws make it at all sorts of times, and far off their course.

    Plain means would zigzag, as the draws differ in their order, and would fall between two times at which
    the route passes. So the mean is of the drawn times about the one at which the draws come closest.
    """
    made = routes.draws.made[:, rows] | (routes.made[rows] == 0)
    times = np.sort(np.where(made, routes.draws.time[:, rows], np.inf), axis=0)
    times = np.take_along_axis(times, (_DECILES * made.sum(axis=0)).astype(int), axis=0)
    if routes.problem.is_life:
        # A life has no course to keep to, so the middle time is the safest.
        return times[len(times) // 2], np.zeros(len(rows), bool)
    centre = routes.legs.positions(np.tile(times, (min(len(made), 2 * _COMPARED), 1, 1))).mean(axis=0)
    km = km_between(centre / np.linalg.norm(centre, axis=-1, keepdims=True), routes.waypoints.vectors[sites])
    weights = (km + routes.motion.near) ** -2
    # Times are of one passing if the route goes no more than a few `near` between them, at its usual pace.
    apart = np.abs(times[:, None] - times) * routes.motion.pace / (constants.ONE_PASSING * routes.motion.near)
    together = weights * np.exp(-apart)
    best = np.take_along_axis(together, together.sum(axis=1).argmax(axis=0)[None, None], axis=0)[0]
    is_scattered = np.ptp(times, axis=0) * DAY > routes.problem.span.minutes * _SCATTERED_SHARE
    is_told = np.isin(rows, routes.stops.limits.order) & (routes.made[rows] > constants.SURELY_TOLD)
    is_far = km.min(axis=0) > max(constants.OFF_COURSE * routes.motion.extent, km.min())
    return np.average(times, axis=0, weights=best), is_scattered & is_far & ~is_told


def _as_told(routes: Distribution, rows: list[int], days: list[float]) -> list[float]:
    """Swap the times of linked stops that averaging has put out of the order which most draws keep."""
    day, times = dict(zip(rows, days, strict=True)), routes.draws.time
    order = routes.stops.limits.order
    kept = order[(np.diff(times[:, order])[..., 0] >= 0).mean(axis=0) > 0.5]
    for first, second in kept.tolist() * _NEIGHBOURS:
        if first in day and second in day and day[first] > day[second]:
            day[first], day[second] = day[second], day[first]
    return [min(max(day[row], routes.stops.start[row]), routes.stops.end[row] - 1e-6) for row in rows]


def _evenly_paced(routes: Distribution, timed: _Timed) -> _Timed:
    """Time each undated stop by its share of the way between its neighbours, as far as its window allows."""
    days, rows, sites = map(np.array, zip(*timed, strict=True))
    stops, undated = routes.stops, routes.stops.undated[rows]
    first, last = np.where(undated, stops.start[rows], days), np.where(undated, stops.end[rows] - 1e-6, days)
    effort = routes.waypoints.km[sites[:-1], sites[1:]] + constants.STOP_EFFORT * routes.motion.near
    effort = np.ones_like(effort) if routes.problem.is_life else effort
    share = effort[:-1] / (effort[:-1] + effort[1:])
    for sweep in range(_PACING_SWEEPS):
        paced = np.clip(days[:-2] + (days[2:] - days[:-2]) * share, first[1:-1], last[1:-1])
        days[1:-1][sweep % 2 :: 2] = paced[sweep % 2 :: 2]
    return list(zip(days.tolist(), rows.tolist(), sites.tolist(), strict=True))


def _on_course(routes: Distribution, timed: _Timed) -> _Timed:
    """Put each stop in a very wide region where an even pace between its neighbours would have it."""
    timed, waypoints = list(timed), routes.waypoints
    for at in range(1, len(timed) - 1) if not routes.problem.is_life else ():
        day, row, site = timed[at]
        region = waypoints.place_of[site]
        if region.radius_km > constants.WIDE_SHARE * routes.motion.extent:
            sites = waypoints.sites_of[region]
            haste = sum(
                np.square(waypoints.km[other, sites.start : sites.stop]) / (abs(then - day) + 1)
                for then, _, other in (timed[at - 1], timed[at + 1])
            )
            timed[at] = day, row, sites[int(np.argmin(haste))]
    return timed


def likeliest(routes: Distribution) -> Episode:
    """The stops that most draws make, each at its usual time."""
    rows = np.flatnonzero(routes.made > 0.5).tolist() or [int(routes.made.argmax())]
    sites = [routes.site_of(row) for row in rows]
    days, is_stray = _usual_days(routes, rows, sites)
    wanted = ~is_stray | ~routes.stops.undated[rows]
    rows, sites, days = (np.array(each)[wanted].tolist() for each in (rows, sites, days))
    timed = sorted(zip(_as_told(routes, rows, days), rows, sites, strict=True))
    for _ in range(_NEIGHBOURS):
        timed = _evenly_paced(routes, _on_course(routes, timed))
    calls = [routes.call(row, day, site) for day, row, site in timed]
    if not routes.problem.is_life:
        calls = [call for at, call in enumerate(calls) if not _said_more_exactly(calls, at, routes.waypoints)]
    return _episode(routes, calls, compared=len(routes.draws.time))


def drawn(routes: Distribution, count: int, rng: "np.random.Generator") -> Iterator[Episode]:
    """Past the number of draws held, their stops repeat, with other times of departure."""
    for draw in np.resize(rng.permutation(len(routes.draws.time)), count).tolist():
        calls = [replace(call, lingers=rng.random()) for call in routes.calls(draw)]
        yield _episode(routes, calls, _COMPARED, rng)
