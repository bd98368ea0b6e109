"""The distribution over routes, held as draws from it, and what can be read off them."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.legs import Legs
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.motion import Flags, Floats
from michiyomi.model.journey.engines.default.sampler import Sampler
from michiyomi.model.journey.engines.default.steps import Call
from michiyomi.model.journey.engines.default.stops import days
from michiyomi.model.journey.places.extent import km_to
from michiyomi.model.journey.places.globe import km_between, vectors
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.rivers import course
from michiyomi.model.journey.proofs.presence import barred
from michiyomi.model.journey.time import DAY, Window

_TIMES_IN_A_WINDOW = 12


class Distribution:
    def __init__(self, model: RouteModel, trust: Mapping[str, float], seed: int) -> None:
        """`trust` multiplies the odds of each constraint, by id."""
        self.problem, self.waypoints, self.stops = model.problem, model.waypoints, model.stops
        stops = model.stops
        factors = np.array([max(trust[claim.id] for claim in claims) for claims in stops.claims])
        if not model.problem.is_life:
            is_loose = stops.undated.copy()
            is_loose[stops.limits.order.ravel()] = False
            factors = factors * (
                1 - constants.LOOSE * is_loose * ((stops.end - stops.start) / model.span_days) ** 2
            )
        odds = stops.odds * factors / model.commonness
        sampler = Sampler(model, odds, constants.CHAINS, np.random.default_rng(seed))
        sampler.warm_up()
        self.draws, self.motion = sampler.run(), sampler.motion
        self.made: Floats = self.draws.made.mean(axis=0)
        """The probability that each stop is made."""
        self.legs = Legs(self.draws, self.waypoints, model.span_days)

    def times(self, window: Window) -> Floats:
        """Shape (draws, times): evenly through the window, and staggered from draw to draw."""
        start, end = days(window, self.problem.span)
        stagger = (np.arange(len(self.draws.time)) * 0.618034 + 0.5) % 1
        shares = (np.arange(_TIMES_IN_A_WINDOW) + stagger[:, None]) / _TIMES_IN_A_WINDOW
        return np.asarray(start + (end - start) * shares)

    def _ratios(self, place: Place, times: Floats) -> Floats:
        """What a stop at `place` does to each draw's weight, averaged over its `times`."""
        km, motion, legs = self.waypoints.km_of(place), self.motion, self.legs
        row = (np.arange(len(times))[:, None] + np.arange(_TIMES_IN_A_WINDOW) * 5) % len(km)
        leg = legs.at(times)
        ratios = legs.ratio(leg, times, km, row, motion.for_untold_stops())
        # Towns are met by the km and not by the day, so a month on the march passes more than one in camp.
        length, taken = legs.lengths(leg)
        taken = np.minimum(taken, self.problem.span.minutes / DAY) + constants.BRIEFEST_LEG * np.ptp(times)
        briskness = (length + motion.near) / (taken * motion.pace)
        on_the_way = (1 + legs.detours(leg, km, row) / (constants.OFF_THE_WAY * motion.extent)) ** -3
        return np.asarray((ratios * briskness * on_the_way).mean(axis=1))

    def chance(self, place: Place, window: Window) -> float:
        start, end = days(window, self.problem.span)
        motion = self.motion
        reach = motion.near + (place.radius_km if course(place) is None else 0)
        # Knowing nothing, the chance is about the share of the map that the route sweeps in that time.
        km = km_between(self.waypoints.vectors, vectors([place]))
        length = min(motion.pace * (end - start), motion.extent)
        swept = constants.VISIT_RATE * reach * (reach + length) / max(motion.extent, km.min(), reach) ** 2
        odds = self._ratios(place, self.times(window)) * swept
        chances = np.where(self.stopped(place, window), 1, odds / (1 + odds))
        return float(chances.mean()) * self.unbarred(place, window)

    def stopped(self, place: Place, window: Window) -> Flags:
        """Which draws make a stop at the place, or inside it, in the window."""
        draws, (start, end) = self.draws, days(window, self.problem.span)
        rows = np.flatnonzero((self.stops.start < end) & (self.stops.end > start))
        same = constants.SAME_TOWN_KM / 2 if self.problem.is_life else self.motion.near / 4
        there = km_to(place, self.waypoints.vectors) <= same
        there[self.waypoints.sites_of.get(place, [])] = True
        times = draws.time[:, rows]
        stops = draws.made[:, rows] & there[draws.site[:, rows]] & (start <= times) & (times < end)
        return np.asarray(stops.any(axis=1))

    def unbarred(self, place: Place, window: Window) -> float:
        """The chance that no stay or death rules the visit out."""
        free = 1.0
        for row, (claim, *_) in enumerate(self.stops.claims):
            if claim.kind != "visit":
                bar = barred(claim, self.waypoints.least_km(claim.places, [place]), self.problem.speed)
                if bar and bar.start <= window.start and window.end <= bar.end:
                    free = min(free, 1 - float(self.made[row]))
        return free

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        if not len(visited := np.unique(self.draws.site[self.draws.made])):
            return []
        positions = self.legs.positions(self.times(window)).reshape(-1, 3)
        nearest = visited[(positions @ self.waypoints.vectors[visited].T).argmax(axis=1)]
        counts = Counter(self.waypoints.place_of[site] for site in nearest.tolist())
        return [(place, count / len(nearest)) for place, count in counts.most_common()]

    def call(self, row: int, day: float, site: int) -> Call:
        origin, stops = self.problem.span.start, self.stops
        start, end = round(stops.start.item(row) * DAY), max(round(stops.end.item(row) * DAY), 1)
        window = origin + start, origin + end
        claims = stops.claims[row]
        # Of repeats, the one that says most about living there speaks for them all.
        claim = max(claims, key=lambda each: each.weight * constants.SETTLING[each.action][2])
        lingers = constants.LINGERS_ON_LEAVING if claim.action == "leave" else constants.LINGERS
        pinned = any(each.pinned for each in claims)
        return Call(origin + day * DAY, site, window, claim, pinned, lingers, sure=self.made.item(row))

    def calls(self, draw: int) -> list[Call]:
        """The stops that one draw makes, in order."""
        time, site = self.draws.time[draw], self.draws.site[draw]
        rows = np.flatnonzero(self.draws.made[draw]).tolist() or [int(self.made.argmax())]
        return [self.call(row, time.item(row), site.item(row)) for row in sorted(rows, key=time.item)]

    def site_of(self, row: int) -> int:
        """The site in the middle of those that a stop was made at."""
        sites = self.draws.site[self.draws.made[:, row], row]
        if not len(sites):
            return int(self.stops.choices[row, 0])
        return int(sites[self.waypoints.km[np.ix_(sites, sites)].sum(axis=1).argmin()])
