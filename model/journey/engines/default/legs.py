"""Many routes as sorted arrays, to ask all of them at once what a stop would add."""

from typing import NamedTuple

import numpy as np

from michiyomi.model.journey.engines.default.motion import Flags, Floats, Ints, Motion
from michiyomi.model.journey.places.globe import Vectors
from michiyomi.model.journey.places.waypoints import Waypoints

_LONG_AGO = 1e9


class Draws(NamedTuple):
    """Routes, as arrays of shape (routes, stops)."""

    time: Floats
    site: Ints
    made: Flags


class Legs:
    """The stops that each route makes, in order, between a first and a last at `nowhere`.

    `time` and `site` hold the routes end to end, and a leg is a pair of indexes into them.
    """

    def __init__(self, draws: Draws, waypoints: Waypoints, span_days: float) -> None:
        routes, stops = draws.time.shape
        self._waypoints = waypoints
        when = np.full((routes, stops + 2), _LONG_AGO)
        when[:, 0] = -_LONG_AGO
        where = np.full((routes, stops + 2), waypoints.nowhere)
        np.copyto(when[:, 1:-1], draws.time, where=draws.made)
        np.copyto(where[:, 1:-1], draws.site, where=draws.made)
        order = (when.argsort(axis=1) + np.arange(routes)[:, None] * (stops + 2)).ravel()
        self.time, self.site = when.ravel()[order], where.ravel()[order]
        # With a lane of time for each route, all of them can be searched in one call.
        self._lane = np.arange(routes) * (span_days + 3)
        self._keys = (self.time.reshape(routes, -1).clip(-1, span_days + 1) + self._lane[:, None]).ravel()

    def at(self, time: Floats) -> tuple[Ints, Ints]:
        """The leg under way at times of shape (routes or fewer, ...)."""
        lanes = self._lane[: len(time)].reshape(-1, *[1] * (time.ndim - 1))
        last = self._keys.searchsorted(time + lanes, side="right") - 1
        return last, last + 1

    def positions(self, times: Floats) -> Vectors:
        """Where each route is at `times`, if it goes evenly from stop to stop."""
        nowhere = self._waypoints.nowhere
        leaves, arrives = self.at(times)
        start, end = self.site[leaves], self.site[arrives]
        start, end = np.where(start == nowhere, end, start), np.where(end == nowhere, start, end)
        share = (times - self.time[leaves]) / np.maximum(self.time[arrives] - self.time[leaves], 1e-9)
        # A route that makes no stop at all is anywhere; the first site will do.
        first, last = self._waypoints.vectors[start % nowhere], self._waypoints.vectors[end % nowhere]
        chord = first + (last - first) * share[..., None]
        return np.asarray(chord / np.sqrt(np.einsum("...i,...i", chord, chord) + 1e-18)[..., None])

    def real(self) -> tuple[Ints, Ints]:
        """The legs that join two stops."""
        somewhere = self.site != self._waypoints.nowhere
        start = np.flatnonzero(somewhere[:-1] & somewhere[1:])
        return start, start + 1

    def lengths(self, leg: tuple[Ints, Ints]) -> tuple[Floats, Floats]:
        """In km and in days."""
        start, end = leg
        km = self._waypoints.km
        return km.take(self.site[start] * len(km) + self.site[end]), self.time[end] - self.time[start]

    def detours(self, leg: tuple[Ints, Ints], km: Floats, row: Ints) -> Floats:
        """The km that a stop would add to each leg. `km[row]` is from that stop."""
        there, back = (km[row, self.site[end]] for end in leg)
        return np.asarray(np.maximum(there + back - self.lengths(leg)[0], 0))

    def ratio(self, leg: tuple[Ints, Ints], time: Floats, km: Floats, row: Ints, motion: Motion) -> Floats:
        """A route's weight with a stop at `time`, over its weight without. `km[row]` is from that stop."""
        flat, offset = km.ravel(), row * km.shape[1]
        there, back = (
            motion.weight(flat[offset + self.site[end]], np.abs(time - self.time[end])) for end in leg
        )
        # Many of the times fall in one leg, so it is quicker to weigh each leg once.
        starts = np.flatnonzero(np.bincount(leg[0].ravel()))
        without = np.empty(len(self.time))
        without[starts] = motion.weight(*self.lengths((starts, starts + 1)))
        return there * back / without[leg[0]]
