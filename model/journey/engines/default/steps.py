"""From a route's stops to the steps that people read: whole days, in order, never above the top speed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.routes import Problem, Role, Step
from michiyomi.model.journey.places.globe import Vectors, along, degrees, km_between
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.time import DAY, Window

_LONGEST_SPAN_BY_THE_CLOCK = 31 * DAY
_CLOCK_TICK = 10
_BEND_KM = 100
_SPEED_MARGIN = 0.999
"""Coordinates are rounded when they are printed, which must not push a leg over the top speed."""


@dataclass(frozen=True)
class Call:
    """A stop that a route makes. Times are in minutes."""

    time: float
    site: int
    window: tuple[float, float]
    claim: Constraint
    pinned: bool = False
    lingers: float = 0.5
    """The share of any spare time before the next call that is spent here."""
    role: Role = ""
    sure: float = 1.0
    """The probability that it is made."""


def _tick_of(problem: Problem) -> int:
    """The shortest step, in minutes: a day, unless the journey is short and goes by the clock."""
    span = problem.span
    windows = [span, *(constraint.window for constraint in problem.constraints)]
    if span.start % DAY or span.end % DAY:
        return math.gcd(span.minutes, _CLOCK_TICK if span.minutes <= _LONGEST_SPAN_BY_THE_CLOCK else DAY)
    by_the_clock = any(window.start % DAY or window.end % DAY for window in windows)
    return _CLOCK_TICK if by_the_clock and span.minutes <= _LONGEST_SPAN_BY_THE_CLOCK else DAY


def _timetable(
    calls: Sequence[Call], span: Window, tick: int, waypoints: Waypoints, reach: float
) -> list[tuple[Call, int]]:
    """Give each call a whole tick, far enough from the last. Leave out any over a tick late."""

    def hops(a: Call, b: Call) -> int:
        return 0 if a.site == b.site else max(math.ceil(waypoints.km[a.site, b.site] / reach), 1)

    def ticks(time: float) -> int:
        return int(time - span.start) // tick

    due = [ticks(call.time) for call in calls]
    for index in reversed(range(len(calls) - 1)):
        latest = due[index + 1] - hops(calls[index], calls[index + 1])
        due[index] = max(min(due[index], latest), ticks(calls[index].window[0]))
    table: list[tuple[Call, int]] = []
    for call, at in zip(calls, due, strict=True):
        earliest = max(at, table[-1][1] + hops(table[-1][0], call)) if table else at
        if earliest <= ticks(span.end - 1) and (call.pinned or earliest <= ticks(call.window[1] - 1) + 1):
            table.append((call, earliest))
    return table


def _waypoints(ways: Sequence[Vectors], counts: Sequence[int]) -> Vectors:
    """Each way's count of points, evenly along it. The ways are laid end to end, and measured at once."""
    if not ways:
        return np.empty((0, 3))
    corners = np.concatenate(ways)
    lengths = np.concatenate([[0], km_between(corners[:-1], corners[1:]).cumsum()])
    sizes = np.array([len(way) for way in ways])
    first, last = np.repeat(sizes.cumsum() - sizes, counts), np.repeat(sizes.cumsum() - 1, counts)
    shares = np.array([piece / (count + 1) for count in counts for piece in range(1, count + 1)])
    km = lengths[first] + shares * (lengths[last] - lengths[first])
    at = np.interp(km, lengths, np.arange(len(corners))).clip(first, last)
    leg = np.minimum(at.astype(int), last - 1)
    return along(corners[leg], corners[leg + 1], at - leg)


def steps_of(calls: Sequence[Call], problem: Problem, waypoints: Waypoints, near_km: float) -> list[Step]:
    """Cover the span. A leg is cut into pieces, so that no two in a row are over one tick's travel apart."""
    span, tick = problem.span, _tick_of(problem)
    reach = problem.speed * tick / DAY * _SPEED_MARGIN
    table = _timetable(calls, span, tick, waypoints, reach)
    # Each step's first tick, its call, and whether it is still on the way there.
    starts = [(0, table[0][0], False)]
    ways, counts = [], []
    for (call, leaves), (following, arrives) in pairwise(table):
        if call.site == following.site:
            if following.role == "home" != starts[-1][1].role:
                starts[-1] = starts[-1][0], following, False
            continue
        free = arrives - leaves - 1
        way, km = waypoints.way(call.site, following.site, most_km=(free + 1) * reach)
        is_vague = min(end - start for start, end in (call.window, following.window)) > free * tick
        is_slow = (is_vague or call.claim.action == "leave") and not problem.is_life
        share = constants.VAGUE_TRAVEL_SHARE if is_slow else constants.TRAVEL_SHARE
        travel = min(free, int(km / (reach * share)))
        # A way with bends needs more points to show them.
        spacing = near_km if len(way) == 2 else min(near_km, _BEND_KM)
        count = min(travel, max(math.ceil(km / reach) - 1, int(km / spacing)))
        if not count:
            travel = 0
        departs = leaves + 1 + round((free - travel) * call.lingers)
        passing = replace(following, role="trip" if "trip" in (call.role, following.role) else "")
        starts += [(departs + piece * travel // count, passing, True) for piece in range(count)]
        starts.append((departs + travel, following, False))
        if count:
            ways.append(way)
            counts.append(count)
    lats, lons = degrees(_waypoints(ways, counts))
    points = zip(lats.tolist(), lons.tolist(), strict=True)
    times = [span.start + at * tick for at, _, _ in starts] + [span.end]
    steps = []
    for (start, end), (_, call, is_passing) in zip(pairwise(times), starts, strict=True):
        site = waypoints.sites[call.site]
        lat, lon = next(points) if is_passing else (site.lat, site.lon)
        place = None if is_passing else waypoints.place_of[call.site]
        steps.append(Step(Window(start, end), place, lat, lon, call.sure, call.role))
    return steps
