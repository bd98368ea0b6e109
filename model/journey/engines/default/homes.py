"""Where a person lives after each stop of a route, summed exactly over every way of moving house.

The home is the hidden state of a Markov chain that takes a step at each stop. A stop is either at home, or
a trip from it, or a move, and what the person did there says which is likely. One more state is "no home".
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.motion import Flags, Floats
from michiyomi.model.journey.places.place import Place, distances_km
from michiyomi.model.journey.time import DAY, YEAR

_MOST_HOMES = 300


class Made(NamedTuple):
    """A stop that a route makes. Its time is in days from the start of the span."""

    day: float
    place: Place
    claim: Constraint


def _possible_homes(stops: Sequence[Made]) -> list[Place]:
    """A town and its university are one home, under the name that is told most."""
    promise: dict[Place, float] = defaultdict(float)
    for stop in stops:
        promise[stop.place] += 1 + constants.SETTLING[stop.claim.action][2] * (stop.claim.action != "reside")
    places = sorted(promise, key=lambda place: (-promise[place], place))[:_MOST_HOMES]
    within = _within(places, places)
    is_repeat = np.asarray(np.tril(within & within.T, -1).any(axis=1))
    return [place for place, repeats in zip(places, is_repeat, strict=True) if not repeats]


def _within(inner: Sequence[Place], outer: Sequence[Place]) -> Flags:
    """Shape (inner, outer): whether to be at the one is to be at the other, or in the same town."""
    own, theirs = (np.array([place.radius_km for place in each]) for each in (inner, outer))
    inside = distances_km(inner, outer) + own[:, None] / 2 <= theirs + constants.SAME_TOWN_KM
    countries = [np.array([place.country for place in each]) for each in (inner, outer)]
    abroad = (countries[0][:, None] != countries[1]) & (countries[0] != "")[:, None] & (countries[1] != "")
    return np.asarray(inside & ~(abroad & (theirs > 0)) & (own[:, None] <= theirs + constants.SAME_TOWN_KM))


class Homes:
    def __init__(self, stops: Sequence[Made]) -> None:
        """`stops` are in order of time."""
        self.stops, self.places = stops, _possible_homes(stops)
        visited = [stop.place for stop in stops]
        self.at_home = _within(self.places, visited).T
        """Shape (stops, places): whether someone who lives at the place is at the stop."""
        in_home = _within(visited, self.places)
        self._in_home, self._is_own = in_home & ~self.at_home, in_home & self.at_home
        self.days = days = np.array([stop.day for stop in stops])
        same = _within(visited, visited)
        gone = ~same & ~same.T & (days > days[:, None])
        self._years_there = (np.where(gone, days, np.inf).min(axis=1) - days) * (DAY / YEAR)
        self._steps = [self._step(index) for index in range(len(stops))]
        state = np.append(np.zeros(len(self.places)), 1.0)
        self._forward = []
        for keep, go, to, quit_ in self._steps:
            state = keep * state + (go @ state) * to
            state = np.append(state[:-1] * (1 - quit_), state[-1] + state[:-1] @ quit_)
            self._forward.append(state := state / state.sum())

    def _step(self, index: int) -> tuple[Floats, Floats, Floats, Floats]:
        """The weights of keeping each home and of moving from it, where a move goes, and who then leaves."""
        claim, at_home = self.stops[index].claim, self.at_home[index]
        there, trip, move = constants.SETTLING[claim.action]
        settles = claim.weight
        if claim.action not in ("birth", "move"):
            # To work somewhere for a few weeks is not to live there.
            settles *= 1 - (1 - constants.BRIEFLY) * math.exp(-self._years_there[index])
        trip, move = trip + move * (1 - settles), move * settles
        # Someone who lives in France and is then found in Paris may well live in Paris.
        narrows = self._in_home[index]
        keep = np.append(np.where(at_home, there, np.where(narrows, there / 2, trip)), trip)
        go = np.append(np.where(at_home, 0, np.where(narrows, there, 1) * move), move)
        to = self._is_own[index] + at_home / max(at_home.sum(), 1) * bool(self.stops[index].place.radius_km)
        quit_ = at_home * (constants.LEAVES_FOR_GOOD if claim.action == "leave" else 0.0)
        return keep, go, np.append(to / max(to.sum(), 1e-9), 0), quit_

    def chances(self) -> Floats:
        """Shape (stops, places + 1): the probability of each home after each stop, and last that of none."""
        later, found = np.ones(len(self.places) + 1), []
        for forward, (keep, go, to, quit_) in zip(self._forward[::-1], self._steps[::-1], strict=True):
            found.append(forward * later / (forward @ later))
            later = np.append(later[:-1] * (1 - quit_) + later[-1] * quit_, later[-1])
            later = keep * later + go * (to @ later)
            later /= later.max()
        return np.array(found[::-1])

    def drawn(self, rng: "np.random.Generator") -> list[int]:
        """The home after each stop, drawn backwards, as an index into `places`. Past their end is none."""
        homes, weights = [], self._forward[-1]
        for index in reversed(range(len(self.stops))):
            homes.append(home := int(np.searchsorted(weights.cumsum(), rng.random() * weights.sum())))
            keep, go, to, quit_ = self._steps[index]
            # Which homes, just before anyone leaves, lead to this one.
            leads = np.append(quit_, 1) if home == len(self.places) else np.arange(len(keep)) == home
            weights = self._forward[index - 1] * (keep * leads + go * (to @ leads))
        return homes[::-1]

    def freshness(self, days: Floats) -> Floats:
        """Shape (days, places): the chance of no untold move away, given when each place was last named."""
        years = (days[:, None] - self.days) * (DAY / YEAR)
        since, until = (
            np.where(self.at_home & (side >= 0)[..., None], side[..., None], np.inf).min(axis=1)
            for side in (years, -years)
        )
        # Between two mentions of a home, either may be the one that still holds.
        stale = (1 - np.exp(-since / constants.HOME_YEARS)) * (1 - np.exp(-until / constants.HOME_YEARS))
        return np.asarray(constants.HOME_TRUST * (1 - stale))
