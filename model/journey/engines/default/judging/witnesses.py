"""Find the constraints that bear on a claim, without comparing every pair in Python."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.motion import Ints
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.presence import held
from michiyomi.model.journey.time import DAY, Window

_MOST = 40


class Witnesses:
    def __init__(self, claims: Sequence[Constraint], model: RouteModel, place: Mapping[str, Place]) -> None:
        self.constraints = sorted(claims, key=lambda each: (each.window, each.id))
        self._deaths = [each for each in self.constraints if each.kind == "death"]
        self._model, self._place = model, place
        self._start = np.array([each.window.start for each in self.constraints], np.int64)
        self._end = np.array([each.window.end for each in self.constraints], np.int64)
        self._lasting = np.array([held(each) is not None for each in self.constraints], bool)
        places = [place[each.id] for each in self.constraints]
        self._site = np.array([model.waypoints.sites_of[each][0] for each in places], np.intp)
        self._radius = np.array([each.radius_km for each in places])
        self.at: dict[Place, list[Constraint]] = defaultdict(list)
        for constraint in self.constraints:
            self.at[place[constraint.id]].append(constraint)

    def _rows(self, window: Window, slack: int = 0) -> Ints:
        return ((self._start < window.end + slack) & (self._end > window.start - slack)).nonzero()[0]

    def _picked(self, rows: Ints) -> list[Constraint]:
        return [self.constraints[row] for row in rows.tolist()]

    def obstacles(self, claim: Constraint) -> list[Constraint]:
        """Those that could bar some of the claim's window, the longest bars first."""
        waypoints, window = self._model.waypoints, claim.window
        km = waypoints.km[waypoints.sites_of[self._place[claim.id]][0], self._site]
        travel = km * (DAY / self._model.problem.speed)
        # A visit bars the time that it cannot be reached from, and a stay bars all of its own time too.
        lasting = self._lasting | (held(claim) is not None)
        start = np.where(lasting, self._start, self._end) - travel
        end = np.where(lasting, self._end, self._start) + travel
        barred = (np.minimum(end, window.end) - np.maximum(start, window.start)) * (km > 0)
        if not len(rows := (barred > 0).nonzero()[0]):
            return self._deaths
        return self._picked(rows[np.lexsort((-km[rows], -barred[rows]))[:_MOST]]) + self._deaths

    def allies(self, claim: Constraint) -> list[Constraint]:
        """Those at or near the place at about that time, the nearest first."""
        motion, place = self._model.motion, self._place[claim.id]
        close = constants.ALLY_NEARS * motion.near
        slack = round(min(close / motion.pace * DAY, claim.window.minutes * 7, 30 * DAY))
        rows = self._rows(claim.window, slack)
        km = self._model.waypoints.km[self._model.waypoints.sites_of[place][0], self._site[rows]]
        inside = km <= close + np.maximum(self._radius[rows], place.radius_km) / 2
        return self._picked(rows[inside][km[inside].argsort(kind="stable")[:_MOST]])

    def rivals(
        self, claim: Constraint, believed: Callable[[list[Constraint], Constraint], list[Constraint]]
    ) -> list[Constraint]:
        """Those that put the person elsewhere then or, failing any, the last before and the first after."""
        waypoints, near = self._model.waypoints, self._model.motion.near

        def elsewhere(rows: Ints) -> list[Constraint]:
            others = believed(self._picked(rows[: 10 * _MOST]), claim)[:_MOST]
            return [each for each in others if waypoints.least_km(claim.places, each.places) > near]

        if overlapping := elsewhere(self._rows(claim.window)):
            return sorted(overlapping, key=lambda each: waypoints.least_km(claim.places, each.places))
        ended = np.flatnonzero(self._end <= claim.window.start)
        before = elsewhere(ended[self._end[ended].argsort(kind="stable")[::-1]])
        after = elsewhere(np.flatnonzero(self._start >= claim.window.end))
        return [before[0], after[0]] if before and after else []
