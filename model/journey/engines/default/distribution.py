"""The distribution over routes, held as draws from it, and what can be read off them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default.legs import Legs
from michiyomi.model.journey.engines.default.motion import Floats, Motion
from michiyomi.model.journey.engines.default.sampler import Sampler
from michiyomi.model.journey.engines.default.stops import days, stops_of
from michiyomi.model.journey.engines.routes import Problem
from michiyomi.model.journey.places.globe import Vectors, km_between, vectors
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.waypoints import Waypoints, spread
from michiyomi.model.journey.proofs.presence import barred
from michiyomi.model.journey.time import DAY, Window

CHAINS = 16
SETTLING_SWEEPS = 12
KEPT_SWEEPS = 4
VISIT_RATE = 10.0
"""People visit towns, not random points, so a named place near the route is likelier than its area."""
_TIMES_IN_A_WINDOW = 12
_PLACES_FOR_THE_EXTENT = 400


class Distribution:
    """The draws use a fixed seed, so that verdicts depend on the constraints alone."""

    def __init__(self, problem: Problem, trust: Mapping[str, float] | None = None) -> None:
        """`trust` multiplies the odds of the constraints that it names."""
        self.problem = problem
        inside = [each for each in problem.constraints if each.window.overlaps(problem.span)]
        if not inside:
            raise MichiyomiError(f"nothing says where {problem.person} was in {problem.span}")
        self.waypoints = Waypoints((place for each in inside for place in each.places), problem.roads)
        self.stops = stops_of(problem, self.waypoints)
        self._span_days = problem.span.minutes / DAY
        centres = self.stops.choices[:: 1 + len(self.stops) // _PLACES_FOR_THE_EXTENT, 0]
        motion = Motion.across(self.waypoints.km[np.ix_(centres, centres)], problem.speed)
        self.commonness = motion.commonness(self.waypoints.km[np.ix_(self.stops.choices[:, 0], centres)])
        factors = [max((trust or {}).get(claim.id, 1) for claim in claims) for claims in self.stops.claims]
        self.stops = replace(self.stops, odds=self.stops.odds * factors / self.commonness)
        sampler = Sampler(
            self.stops, self.waypoints, motion, self._span_days, CHAINS, np.random.default_rng(0)
        )
        # Trusted stops are slower to leave a poor order, so they get longer to settle.
        self.draws = sampler.run(SETTLING_SWEEPS * (2 if trust else 1), KEPT_SWEEPS)
        self.motion = sampler.motion
        self.made: Floats = self.draws.made.mean(axis=0)
        """The probability that each stop is made."""
        self._legs = Legs(self.draws, self.waypoints, self._span_days)

    def times(self, windows: Sequence[Window]) -> Floats:
        """Shape (draws, windows, times): evenly through each window, and staggered from draw to draw.

        Several windows are only being compared, for which one draw from each chain will do.
        """
        start, end = np.array([days(window, self.problem.span) for window in windows]).T[..., None]
        stagger = (np.arange(CHAINS if windows[1:] else len(self.draws.time)) * 0.618034 + 0.5) % 1
        shares = (np.arange(_TIMES_IN_A_WINDOW) + stagger[:, None, None]) / _TIMES_IN_A_WINDOW
        return np.asarray(start + (end - start) * shares)

    def ratios(self, place: Place, times: Floats, without: Sequence[int] = ()) -> Floats:
        """What a stop at `place` does to each draw's weight, averaged over the last axis of `times`."""
        sites = self.waypoints.sites_of.get(place)
        km = self.waypoints.km[sites.start : sites.stop] if sites else self.waypoints.km_from(spread(place))
        row = (np.arange(len(times))[:, None, None] + np.arange(_TIMES_IN_A_WINDOW) * 5) % len(km)
        legs = self._legs
        return np.asarray(legs.ratio(legs.at(times, without), times, km, row, self.motion).mean(axis=2))

    def positions(self, times: Floats) -> Vectors:
        """Where each draw is at `times`, of shape (draws, ...), if it goes evenly from stop to stop."""
        legs, nowhere = self._legs, self.waypoints.nowhere
        leaves, arrives = legs.at(times)
        start, end = legs.site[leaves], legs.site[arrives]
        start, end = np.where(start == nowhere, end, start), np.where(end == nowhere, start, end)
        share = (times - legs.time[leaves]) / np.maximum(legs.time[arrives] - legs.time[leaves], 1e-9)
        # A draw that makes no stop at all is anywhere; the first site will do.
        first, last = self.waypoints.vectors[start % nowhere], self.waypoints.vectors[end % nowhere]
        chord = first + (last - first) * share[..., None]
        return np.asarray(chord / np.sqrt(np.einsum("...i,...i", chord, chord) + 1e-18)[..., None])

    def chance(self, place: Place, window: Window) -> float:
        if not window.overlaps(self.problem.span):
            return 0.0
        start, end = days(window, self.problem.span)
        motion, draws = self.motion, self.draws
        reach = motion.near + place.radius_km
        # Knowing nothing, the chance is about the share of the map that the route sweeps in that time.
        km = km_between(self.waypoints.vectors, vectors([place]))
        length = min(motion.pace * (end - start), motion.extent)
        swept = VISIT_RATE * reach * (reach + length) / max(motion.extent, km.min(), reach) ** 2
        odds = self.ratios(place, self.times([window]))[:, 0] * swept
        rows = np.flatnonzero((self.stops.start < end) & (self.stops.end > start))
        there = km <= place.radius_km + motion.near / 4
        there[self.waypoints.sites_of.get(place, [])] = True
        times = draws.time[:, rows]
        stops = draws.made[:, rows] & there[draws.site[:, rows]] & (start <= times) & (times < end)
        return float(np.where(stops.any(axis=1), 1, odds / (1 + odds)).mean()) * self._unbarred(place, window)

    def _unbarred(self, place: Place, window: Window) -> float:
        """The chance that no stay or death rules the visit out."""
        free = 1.0
        for row, (claim, *_) in enumerate(self.stops.claims):
            if claim.kind != "visit":
                bar = barred(claim, self.waypoints.least_km(claim.places, [place]), self.problem.speed)
                if bar and bar.start <= window.start and window.end <= bar.end:
                    free = min(free, 1 - float(self.made[row]))
        return free

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        if not window.overlaps(self.problem.span):
            return []
        visited = np.unique(self.draws.site[self.draws.made])
        positions = self.positions(self.times([window])).reshape(-1, 3)
        nearest = (
            visited[(positions @ self.waypoints.vectors[visited].T).argmax(axis=1)]
            if len(visited)
            else visited
        )
        counts = Counter(self.waypoints.place_of[site] for site in nearest.tolist())
        return [(place, count / len(nearest)) for place, count in counts.most_common()]

    def site_of(self, row: int) -> int:
        """The site in the middle of those that a stop was made at."""
        sites = self.draws.site[self.draws.made[:, row], row]
        if not len(sites):
            return int(self.stops.choices[row, 0])
        return int(sites[self.waypoints.km[np.ix_(sites, sites)].sum(axis=1).argmin()])

    def place_of(self, constraint: Constraint) -> Place:
        """The candidate that fits the route best."""
        rows = self.stops.rows.get(constraint.id)
        if not rows or len(constraint.places) == 1:
            return constraint.place
        return self.waypoints.place_of[self.site_of(rows[0])]
