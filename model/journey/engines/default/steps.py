"""From a route's stops to the steps that people read: whole days, in order, never above the top speed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from michiyomi.model.journey.engines.routes import Problem
from michiyomi.model.journey.places.globe import Vectors, along, degrees, km_between, vectors
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.time import DAY, Window

_LONGEST_SPAN_BY_THE_CLOCK = 31 * DAY
_CLOCK_TICK = 10
_SPEED_MARGIN = 0.999
"""Coordinates are rounded when they are printed, which must not push a leg over the top speed."""
TRAVEL_SHARE = 0.2
"""Where there is time, people travel at about this share of the top speed, with rests."""


@dataclass(frozen=True)
class Call:
    """A stop that a route makes. Times are in minutes."""

    time: float
    site: int
    window: tuple[float, float]
    pinned: bool = False
    lingers: float = 0.5
    """The share of any spare time before the next call that is spent here."""


Stretch = tuple[Window, Place | None, float, float]
"""When, where by name (None in transit), and the latitude and longitude."""


def tick_of(problem: Problem) -> int:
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


def _waypoints(ways: Sequence[Sequence[Place]], counts: Sequence[int]) -> Vectors:
    """Each way's count of points, evenly along it. The ways are laid end to end, and measured at once."""
    if not ways:
        return np.empty((0, 3))
    corners = vectors([corner for way in ways for corner in way])
    lengths = np.concatenate([[0], km_between(corners[:-1], corners[1:]).cumsum()])
    sizes = np.array([len(way) for way in ways])
    first, last = np.repeat(sizes.cumsum() - sizes, counts), np.repeat(sizes.cumsum() - 1, counts)
    shares = np.array([piece / (count + 1) for count in counts for piece in range(1, count + 1)])
    km = lengths[first] + shares * (lengths[last] - lengths[first])
    at = np.interp(km, lengths, np.arange(len(corners))).clip(first, last)
    leg = np.minimum(at.astype(int), last - 1)
    return along(corners[leg], corners[leg + 1], at - leg)


def stretches(calls: Sequence[Call], problem: Problem, waypoints: Waypoints, near_km: float) -> list[Stretch]:
    """Cover the span. A leg is cut into pieces, so that no two in a row are over one tick's travel apart."""
    span, tick = problem.span, tick_of(problem)
    reach = problem.speed * tick / DAY * _SPEED_MARGIN
    table = _timetable(calls, span, tick, waypoints, reach)
    starts: list[tuple[int, int | None]] = [(0, table[0][0].site)]
    ways, counts = [], []
    for (call, leaves), (following, arrives) in pairwise(table):
        if call.site == following.site:
            continue
        km, free = float(waypoints.km[call.site, following.site]), arrives - leaves - 1
        travel = min(free, int(km / (reach * TRAVEL_SHARE)))
        count = min(travel, max(math.ceil(km / reach) - 1, int(km / near_km)))
        if not count:
            travel = 0
        departs = leaves + 1 + round((free - travel) * call.lingers)
        starts += [(departs + piece * travel // count, None) for piece in range(count)]
        starts.append((departs + travel, following.site))
        if count:
            ways.append(waypoints.way(waypoints.sites[call.site], waypoints.sites[following.site]))
            counts.append(count)
    lats, lons = degrees(_waypoints(ways, counts))
    passing = zip(lats.tolist(), lons.tolist(), strict=True)
    times = [span.start + at * tick for at, _ in starts] + [span.end]
    return [
        (Window(start, end), None, *next(passing))
        if site is None
        else (
            Window(start, end),
            waypoints.place_of[site],
            waypoints.sites[site].lat,
            waypoints.sites[site].lon,
        )
        for (start, end), (_, site) in zip(pairwise(times), starts, strict=True)
    ]
