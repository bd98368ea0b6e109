"""Find the constraints that bear on a claim, without comparing every pair in Python."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default.distribution import Distribution
from michiyomi.model.journey.engines.default.stops import Ints
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import DAY, Window

CLOSE = 5
"""An ally is within this many times the distance at which two places count as one."""
_MOST = 40


class Witnesses:
    def __init__(self, constraints: Sequence[Constraint], routes: Distribution) -> None:
        self.constraints = sorted(constraints, key=lambda each: (each.window, each.id))
        self._deaths = [each for each in self.constraints if each.kind == "death"]
        self._routes = routes
        self._start = np.array([each.window.start for each in self.constraints], np.int64)
        self._end = np.array([each.window.end for each in self.constraints], np.int64)
        self._lasting = np.array([each.kind == "stay" for each in self.constraints], bool)
        places = [routes.place_of(each) for each in self.constraints]
        self._site = np.array([routes.waypoints.sites_of[place][0] for place in places], np.intp)
        self._radius = np.array([place.radius_km for place in places])
        self._at: dict[Place, list[Constraint]] = defaultdict(list)
        for constraint, place in zip(self.constraints, places, strict=True):
            self._at[place].append(constraint)

    def _rows(self, window: Window) -> Ints:
        return np.flatnonzero((self._start < window.end) & (self._end > window.start))

    def _picked(self, rows: Ints) -> list[Constraint]:
        return [self.constraints[row] for row in rows.tolist()]

    def at(self, place: Place) -> list[Constraint]:
        return self._at.get(place, [])

    def obstacles(self, claim: Constraint) -> list[Constraint]:
        """Those that could bar some of the claim's window, the longest bars first."""
        waypoints, window = self._routes.waypoints, claim.window
        km = waypoints.km[waypoints.sites_of[self._routes.place_of(claim)][0], self._site]
        travel = km * (DAY / self._routes.problem.speed)
        # A visit bars the time that it cannot be reached from, and a stay bars all of its own time too.
        lasting = self._lasting | (claim.kind == "stay")
        start, end = (
            np.where(lasting, self._start, self._end) - travel,
            np.where(lasting, self._end, self._start) + travel,
        )
        barred = (np.minimum(end, window.end) - np.maximum(start, window.start)) * (km > 0)
        rows = np.flatnonzero(barred > 0)
        return self._picked(rows[np.lexsort((-km[rows], -barred[rows]))[:_MOST]]) + self._deaths

    def allies(self, claim: Constraint) -> list[Constraint]:
        """Those at or near the place at about that time, the nearest first."""
        motion, place = self._routes.motion, self._routes.place_of(claim)
        close = CLOSE * motion.near
        slack = round(min(close / motion.pace * DAY, claim.window.minutes * 7, 30 * DAY))
        rows = self._rows(Window(claim.window.start - slack, claim.window.end + slack))
        km = self._routes.waypoints.km[self._routes.waypoints.sites_of[place][0], self._site[rows]]
        inside = km <= close + np.maximum(self._radius[rows], place.radius_km) / 2
        return self._picked(rows[inside][km[inside].argsort(kind="stable")[:_MOST]])

    def rivals(
        self, claim: Constraint, believed: Callable[[list[Constraint], Constraint], list[Constraint]]
    ) -> list[Constraint]:
        """Those that put the person elsewhere then or, failing any, the last before and the first after."""
        waypoints, near = self._routes.waypoints, self._routes.motion.near

        def elsewhere(rows: Ints) -> list[Constraint]:
            others = believed(self._picked(rows[: 10 * _MOST]), claim)[:_MOST]
            return [each for each in others if waypoints.least_km(claim.places, each.places) > near]

        if overlapping := elsewhere(self._rows(claim.window)):
            return sorted(overlapping, key=lambda each: waypoints.least_km(claim.places, each.places))
        ended = np.flatnonzero(self._end <= claim.window.start)
        before = elsewhere(ended[self._end[ended].argsort(kind="stable")[::-1]])
        after = elsewhere(np.flatnonzero(self._start >= claim.window.end))
        return [before[0], after[0]] if before and after else []
