"""How well a place and a time suit the other stops. It is a sum and not a sample, so it has no noise.

Each stop is spread over a few times and its candidate places, as nodes that each have a share of it. The
fit of a further stop is what it does to the weight of the leg that it interrupts, summed over every pair of
nodes that may be that leg's ends. The shares are then worked out again from their own fits, which is the
mean-field approximation of the sampler's distribution.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.motion import Floats
from michiyomi.model.journey.engines.default.stops import Ints
from michiyomi.model.journey.places.place import Place
from michiyomi.model.messages import tr
from michiyomi.model.progress import report

TIMES = 5
"""For each window."""
_ROUNDS = 4
_CANDIDATES = 4
_BLOCK = 64
"""A time is compared with the nodes of its own block, and of one block on either side."""
_AT_ONCE = 512
_BLOCKS_KEPT = 400
"""Their legs take 60 MB."""


@dataclass(frozen=True)
class Trial:
    """A stop to try, between two times in days, as if the stops of some rows had never been told."""

    place: Place
    start: float
    end: float
    without: Collection[int]


def ranked(places: Sequence[Place]) -> list[tuple[Place, float]]:
    """The candidates for a name with their shares. Later ones are less likely."""
    shares = [1 / rank for rank in range(1, min(len(places), _CANDIDATES) + 1)]
    return [(place, share / sum(shares)) for place, share in zip(places, shares, strict=False)]


def _times(start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """TIMES times in each window, end to end, and the width of the part that each stands for."""
    width = (end - start) / TIMES
    return (start[:, None] + width[:, None] * (np.arange(TIMES) + 0.5)).ravel(), width.repeat(TIMES)


class Fit:
    def __init__(self, model: RouteModel, odds: Floats) -> None:
        """`odds` are each stop's, before the others are heard."""
        stops, self._motion = model.stops, model.motion
        self._number = {place: number for number, place in enumerate(model.waypoints.sites_of)}
        self._km = model.waypoints.usual_km(self._motion.near)
        options = [
            (row, *each) for row, claims in enumerate(stops.claims) for each in ranked(claims[0].places)
        ]
        rows = np.array([row for row, _, _ in options])
        time, width = _times(stops.start[rows], stops.end[rows])
        place = np.repeat([self._number[place] for _, place, _ in options], TIMES)
        prior = np.repeat([share / TIMES for _, _, share in options], TIMES)
        order = time.argsort(kind="stable")
        self._time, self._width, self._place = time[order], width[order], place[order]
        self._row, prior = rows.repeat(TIMES)[order], prior[order]
        is_dated = np.array([not claims[0].inferred for claims in stops.claims])
        self._say = constants.NEIGHBOUR_SHARE * np.where(is_dated, 1, constants.UNDATED_SAY)[self._row]
        self._legs: dict[int, Floats] = {}

        node_odds = prior * odds[self._row]
        self._share = node_odds / (1 + odds[self._row])
        # A stay's stops are one claim, which must not vouch for itself.
        own = [stops.rows[claims[0].id] for claims in stops.claims]
        for done in range(_ROUNDS):
            report(tr("Weighing"), done, _ROUNDS)
            fitted = node_odds * self._at(self._place, self._time, self._width, self._row, own)
            self._share = (self._share + fitted / (1 + np.bincount(self._row, fitted))[self._row]) / 2

    def of(self, trials: Sequence[Trial]) -> Floats:
        """For each trial, how many times likelier the other stops make it than it would be with none."""
        if not trials:
            return np.empty(0)
        time, width = _times(*np.array([(each.start, each.end) for each in trials]).T)
        place = np.repeat([self._number[each.place] for each in trials], TIMES)
        owner = np.arange(len(trials)).repeat(TIMES)
        fits = self._at(place, time, width, owner, [each.without for each in trials])
        return np.asarray(fits.reshape(-1, TIMES).mean(axis=1))

    def _weights(self, place: Ints, time: Floats, width: Floats, nodes: slice) -> Floats:
        """Of the legs from each of some points to each node."""
        km = self._km[place[:, None], self._place[nodes]]
        apart = (time[:, None] - self._time[nodes]).astype(np.float32)
        # A node stands for a stretch of time, so two nodes at one time are still some way apart in it.
        slack = (width[:, None] + self._width[nodes]).astype(np.float32) * (constants.SLACK / 2)
        return self._motion.likeness(km, np.sqrt(apart * apart + slack * slack))

    def _at(
        self, place: Ints, time: Floats, width: Floats, owner: Ints, without: Sequence[Collection[int]]
    ) -> Floats:
        """The fit at each point, which leaves out the rows `without[owner]`."""
        fits = np.empty(len(time))
        middle = (self._time.searchsorted(time) + self._time.searchsorted(time, side="right")) // 2
        blocks = np.minimum(middle, len(self._time) - 1) // _BLOCK
        order = blocks.argsort(kind="stable")
        for points in np.split(order, np.flatnonzero(np.diff(blocks[order])) + 1):
            block = int(blocks[points[0]])
            nodes = slice(max(block - 1, 0) * _BLOCK, (block + 2) * _BLOCK)
            legs = self._legs.get(block)
            if legs is None:
                legs = self._weights(self._place[nodes], self._time[nodes], self._width[nodes], nodes)
                if block < _BLOCKS_KEPT:
                    self._legs[block] = legs
            for some in np.split(points, range(_AT_ONCE, len(points), _AT_ONCE)):
                weights = self._weights(place[some], time[some], width[some], nodes)
                kept = self._kept(owner[some], without, self._row[nodes])
                fits[some] = self._summed(time[some], weights, legs, kept, nodes)
        return fits

    @staticmethod
    def _kept(owner: Ints, without: Sequence[Collection[int]], rows: Ints) -> Floats:
        """Shape (points, nodes): 0 where the point leaves out the node's row, and otherwise 1."""
        owners, at = np.unique(owner, return_inverse=True)
        present, column = np.unique(rows, return_inverse=True)
        columns = {row: index for index, row in enumerate(present.tolist())}
        kept = np.ones((len(owners), len(present)), np.float32)
        for index, each in enumerate(owners.tolist()):
            for row in columns.keys() & without[each]:
                kept[index, columns[row]] = 0
        return kept[at][:, column]

    def _summed(self, time: Floats, weights: Floats, legs: Floats, kept: Floats, nodes: slice) -> Floats:
        # A node is the last before a time if it is made, and none between is. A tie counts half each way.
        hazard = kept * (self._share[nodes] * self._say[nodes]).astype(np.float32)
        times = self._time[nodes]
        earlier = (np.sign(time[:, None] - times).astype(np.float32) + 1) / 2
        total = np.pad(hazard.cumsum(axis=1), ((0, 0), (1, 0)))
        at_node = (
            total[:, times.searchsorted(times)] + total[:, times.searchsorted(times, side="right")]
        ) / 2
        at_point = (hazard * earlier).sum(axis=1)
        nearest = hazard * np.exp(-np.abs(at_node - at_point[:, None]))
        last = nearest * earlier
        first = nearest - last
        # With no stop on one side, that leg weighs 1 wherever it goes.
        no_last, no_first = np.exp(-at_point), np.exp(at_point - total[:, -1])
        there = (last * weights).sum(axis=1) + no_last
        back = (first * weights).sum(axis=1) + no_first
        open_ended = no_last * (first.sum(axis=1) + no_first) + no_first * last.sum(axis=1)
        return np.asarray(there * back / (((last @ legs) * first).sum(axis=1) + open_ended + 1e-30))
