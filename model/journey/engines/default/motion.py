"""How people move when nothing else is known."""

from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.engines.default import constants

Floats = NDArray[np.floating]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

IMPOSSIBLE = 1e-30
"""The weight of a leg above the top speed. It is not zero, so that ratios of weights stay finite."""
_PACE_DAYS = 60
_SMALLEST_EXTENT_KM = 30.0


def _grown(time: Floats) -> Floats:
    """A leg's scale grows as its time to the power of 3/4: people rest and double back more on long ones."""
    # Two roots take a fifth of the time of a power.
    return np.sqrt(time * np.sqrt(time))


class Motion(NamedTuple):
    """A leg's length has a heavy-tailed law, whose scale grows with the time that it takes.

    Every scale comes from the journey, so one model serves a walk and a voyage round the world.
    """

    speed: float
    """The top speed, in km a day."""
    extent: float
    """The usual distance between two of the journey's places, in km."""
    pace: float
    """How fast the scale grows over two months, in km a day."""
    roams: bool = False
    """In a life, a trip may go anywhere that there is time for, whatever came before it."""
    vagueness: float = 0.0
    """From 0 to 1: the dates are so rough that the top speed rules little out, so haste is charged for."""

    @classmethod
    def across(cls, km: Floats, speed: float, roams: bool, sails: bool, date_days: float) -> "Motion":
        """A first guess, from distances between the places named and the usual length of a date."""
        extent = max(float(np.sqrt(np.mean(np.square(km)))), _SMALLEST_EXTENT_KM)
        pace = speed * (constants.SAILING_SHARE if sails else constants.USUAL_SHARE)
        crossings = 0 if roams else (date_days * speed / extent / constants.VAGUE_CROSSINGS) ** 4
        return cls(speed, extent, pace, roams, round(crossings / (1 + crossings), 1))

    @property
    def near(self) -> float:
        """Places closer than this are as good as one."""
        return self.extent * constants.NEAR_SHARE

    def weight(self, km: Floats, days: Floats) -> Floats:
        """How much likelier the end of this leg is given its start than given nothing."""
        weight = self.likeness(km, days)
        if self.vagueness:
            # As in a random walk, a stop on the way and at an even pace is free, and a dash is not.
            scale = self.vagueness / (self.extent * self.speed * constants.EASY_SHARE * 2)
            weight = weight / np.square(1 + km * km * scale / (days + 1e-3))
        return np.where(km <= self.speed * days, weight, IMPOSSIBLE)

    def likeness(self, km: Floats, days: Floats) -> Floats:
        """The weight of a leg whose time is only roughly known, so that the top speed cannot rule it out."""
        reach = self.near + self.pace * _PACE_DAYS * _grown(days / _PACE_DAYS)
        variance = np.square(reach / (1 + reach / (constants.WIDEST_SHARE * self.extent)))
        falloff = variance / (variance + km * km)
        wandering = self.extent**2 / variance * falloff * falloff * falloff
        # A heavy tail alone prefers one long jump to two, and would erase every port of a crossing.
        # This term charges by the km, so a stop on the way is free and only a detour costs.
        crossing = np.exp(km * (-1 / (constants.CROSSING_SHARE * self.extent)))
        # Given time enough to cross the map many times over, where one was says nothing.
        forgetting = np.square(np.square(reach / (reach + constants.FORGETTING_SHARE * self.extent)))
        if self.roams:
            forgetting = np.maximum(forgetting, reach / (reach + km))
        return np.asarray(wandering + crossing + forgetting)

    def for_untold_stops(self) -> "Motion":
        """The draws' times left no room for a stop that no text tells of, though vague dates would have."""
        return self._replace(vagueness=0, pace=self.pace * constants.UNTOLD_PACE**self.vagueness)

    def commonness(self, km: Floats) -> Floats:
        """How much likelier than the others each place is to be named, from its distances to them all."""
        crowd = np.exp(-km / (constants.CROWD_SHARE * self.extent)).mean(axis=1) + 1 / km.shape[1]
        return np.asarray(crowd / median(crowd.tolist()))

    def fitted(self, km: Floats, days: Floats) -> "Motion":
        """With the pace that best explains these legs."""
        if not km.size:
            return self
        paces = self.speed * np.geomspace(constants.SLOWEST_SHARE, constants.FASTEST_SHARE, 9)
        trials = [self._replace(pace=float(pace)) for pace in paces]
        return max(trials, key=lambda trial: float(np.log(trial.weight(km, days)).sum()))
