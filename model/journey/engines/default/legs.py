"""Many routes as sorted arrays, to ask all of them at once what a stop would add."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.engines.default.motion import Floats, Motion
from michiyomi.model.journey.engines.default.stops import Ints
from michiyomi.model.journey.places.waypoints import Waypoints

Flags = NDArray[np.bool_]

_LONG_AGO = 1e9


@dataclass(frozen=True)
class Draws:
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
        self._waypoints, self._made = waypoints, draws.made
        when = np.full((routes, stops + 2), _LONG_AGO)
        when[:, 0] = -_LONG_AGO
        where = np.full((routes, stops + 2), waypoints.nowhere)
        np.copyto(when[:, 1:-1], draws.time, where=draws.made)
        np.copyto(where[:, 1:-1], draws.site, where=draws.made)
        self._order = (when.argsort(axis=1) + np.arange(routes)[:, None] * (stops + 2)).ravel()
        self.time, self.site = when.ravel()[self._order], where.ravel()[self._order]
        # With a lane of time for each route, all of them can be searched in one call.
        self._lane = np.arange(routes) * (span_days + 3)
        self._keys = (self.time.reshape(routes, -1).clip(-1, span_days + 1) + self._lane[:, None]).ravel()

    @cached_property
    def _index_of_stop(self) -> Ints:
        return np.asarray(self._order.argsort().reshape(len(self._lane), -1)[:, 1:-1])

    def at(self, time: Floats, without: Sequence[int] = ()) -> tuple[Ints, Ints]:
        """The leg under way at times of shape (routes or fewer, ...), less the stops `without`."""
        lanes = self._lane[: len(time)].reshape(-1, *[1] * (time.ndim - 1))
        last = self._keys.searchsorted(time + lanes, side="right") - 1
        if not without or not self._made[:, without].any():
            return last, last + 1
        gone = np.sort(self._index_of_stop[:, without][self._made[:, without]])
        # Number the stops that remain: the leg starts at the last that remains up to here.
        remaining = last - gone.searchsorted(last, side="right")
        gaps = gone - np.arange(len(gone))
        start, end = (rank + gaps.searchsorted(rank, side="right") for rank in (remaining, remaining + 1))
        return start, end

    def real(self) -> tuple[Ints, Ints]:
        """The legs that join two stops."""
        somewhere = self.site != self._waypoints.nowhere
        start = np.flatnonzero(somewhere[:-1] & somewhere[1:])
        return start, start + 1

    def lengths(self, leg: tuple[Ints, Ints]) -> tuple[Floats, Floats]:
        """In km and in days."""
        start, end = leg
        return self._waypoints.km[self.site[start], self.site[end]], self.time[end] - self.time[start]

    def ratio(self, leg: tuple[Ints, Ints], time: Floats, km: Floats, row: Ints, motion: Motion) -> Floats:
        """A route's weight with a stop at `time`, over its weight without. `km[row]` is from that stop."""
        flat, offset = km.ravel(), row * km.shape[1]
        there, back = (
            motion.weight(flat[offset + self.site[end]], np.abs(time - self.time[end])) for end in leg
        )
        return there * back / motion.weight(*self.lengths(leg))
