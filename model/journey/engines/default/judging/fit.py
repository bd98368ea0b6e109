"""How well a place and a time suit the other stops. It is a sum and not a sample, so it has no noise.

Each stop is spread over a few times and its candidate places, as nodes that each have a share of it. The
fit of a further stop is what it does to the weight of the leg that it interrupts, summed over every pair of
nodes that may be that leg's ends. The shares are then worked out again from their own fits, which is the
mean-field approximation of the sampler's distribution.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice, pairwise
from typing import NamedTuple

import numpy as np

from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.motion import Floats, Ints, Motion
from michiyomi.model.journey.places.place import Place
from michiyomi.model.messages import tr
from michiyomi.model.progress import report

_TIMES = 5
"""For each window."""
_MIDDLES = np.arange(_TIMES) + 0.5
_ROUNDS = 4
_CANDIDATES = 4
_BLOCK = 64
"""A time is compared with the nodes of its own block, and of one block on either side."""
_AT_ONCE = 512
_BLOCKS_KEPT = 400
"""Their legs take 60 MB, and as many batches take 45 MB during the rounds."""
_row_sums = partial(np.add.reduce, axis=1)

Trial = tuple[Sequence[Place], Sequence[tuple[float, float]], Collection[int]]
"""Places to try, each between each pair of days, as if the stops of some rows had never been told."""


@cache
def shares_of(candidates: int) -> list[float]:
    """Of the first few candidates for a name. Later ones are less likely."""
    shares = [1 / rank for rank in range(1, min(candidates, _CANDIDATES) + 1)]
    return [share / sum(shares) for share in shares]


def _numbered(values: Ints) -> tuple[dict[int, int], Ints]:
    """A number for each distinct value, and the values as those. `np.unique` is slower on so few."""
    numbers: dict[int, int] = {}
    return numbers, np.array([numbers.setdefault(each, len(numbers)) for each in values.tolist()])


class _Points(NamedTuple):
    place: Ints
    time: Floats
    width: Floats
    """Of the part of its window that each stands for."""
    owner: Ints

    @classmethod
    def of(cls, windows: Sequence[tuple[int, int, float, float]]) -> "_Points":
        """_TIMES for each owner, place, start and end."""
        owner, place, start, end = map(np.array, zip(*windows, strict=True))
        width = (end - start) / _TIMES
        time = (start[:, None] + width[:, None] * _MIDDLES).ravel()
        return cls(place.repeat(_TIMES), time, width.repeat(_TIMES), owner.repeat(_TIMES))

    def at(self, some: Ints | slice) -> "_Points":
        return _Points(self.place[some], self.time[some], self.width[some], self.owner[some])


class _Block:
    """The nodes that are near enough in time to be the ends of a leg."""

    def __init__(self, nodes: _Points, number: int, km: Floats, motion: Motion) -> None:
        self.part = slice(max(number - 1, 0) * _BLOCK, (number + 2) * _BLOCK)
        self.nodes = nodes = nodes.at(self.part)
        self._km, self._motion = km, motion
        self.ties = nodes.time.searchsorted(nodes.time), nodes.time.searchsorted(nodes.time, side="right")
        self.rows, self.row = _numbered(nodes.owner)
        self.legs = self.weights(nodes)[0]

    def weights(self, points: _Points) -> tuple[Floats, Floats]:
        """Of the legs from each point to each node, and the days by which the node comes first."""
        km = self._km[points.place[:, None], self.nodes.place]
        apart = (points.time[:, None] - self.nodes.time).astype(np.float32)
        # A node stands for a stretch of time, so two nodes at one time are still some way apart in it.
        slack = (points.width[:, None] + self.nodes.width).astype(np.float32) * (constants.SLACK / 2)
        return self._motion.likeness(km, np.sqrt(apart * apart + slack * slack)), apart


class _Batch:
    """Some points of one block, with all that does not depend on the nodes' shares."""

    def __init__(self, block: _Block, points: _Points, without: Sequence[Collection[int]]) -> None:
        self._block = block
        self._weights, apart = block.weights(points)
        # A tie counts half each way.
        self._earlier = (np.sign(apart) + 1) / 2
        owners, self._owner = _numbered(points.owner)
        rows, kept = block.rows, np.ones((len(owners), len(block.rows)), np.float32)
        gone = [
            at * len(rows) + rows[row] for each, at in owners.items() for row in rows.keys() & without[each]
        ]
        kept.put(gone, 0)
        self._kept = kept.take(block.row, axis=1)

    def fits(self, hazards: Floats) -> Floats:
        """A node is the last before a time if it is made, and none between is."""
        block, owner = self._block, self._owner
        hazard = self._kept * hazards[block.part]
        total = np.zeros((len(hazard), hazard.shape[1] + 1), np.float32)
        hazard.cumsum(axis=1, out=total[:, 1:])
        at_node = (total.take(block.ties[0], axis=1) + total.take(block.ties[1], axis=1)) / 2
        # So far there was a row for each owner. From here there is one for each point.
        hazard = hazard.take(owner, axis=0)
        at_point = _row_sums(hazard * self._earlier)
        nearest = hazard * np.exp(-np.abs(at_node.take(owner, axis=0) - at_point[:, None]))
        last = nearest * self._earlier
        first = nearest - last
        # With no stop on one side, that leg weighs 1 wherever it goes.
        no_last, no_first = np.exp(-at_point), np.exp(at_point - total[:, -1][owner])
        there = _row_sums(last * self._weights) + no_last
        back = _row_sums(first * self._weights) + no_first
        open_ended = no_last * (_row_sums(first) + no_first) + no_first * _row_sums(last)
        return np.asarray(there * back / (_row_sums((last @ block.legs) * first) + open_ended + 1e-30))


class Fit:
    def __init__(self, model: RouteModel, odds: Floats) -> None:
        """`odds` are each stop's, before the others are heard."""
        stops, self._motion = model.stops, model.motion
        self._number = {place: number for number, place in enumerate(model.waypoints.sites_of)}
        self._km = model.waypoints.usual_km(self._motion.near)
        self._blocks: dict[int, _Block] = {}
        windows, shares = [], []
        for row, (claim, *_) in enumerate(stops.claims):
            for place, share in zip(claim.places, shares_of(len(claim.places)), strict=False):
                windows.append((row, self._number[place], stops.start.item(row), stops.end.item(row)))
                shares.append(share / _TIMES)
        nodes = _Points.of(windows)
        order = nodes.time.argsort(kind="stable")
        self._nodes = nodes = nodes.at(order)
        rows = nodes.owner
        say = constants.NEIGHBOUR_SHARE * np.where(stops.undated, constants.UNDATED_SAY, 1)[rows]

        node_odds = np.array(shares).repeat(_TIMES)[order] * odds[rows]
        made = node_odds / (1 + odds[rows])
        # A stay's stops are one claim, which must not vouch for itself.
        own = [stops.rows[claims[0].id] for claims in stops.claims]
        kept = list(islice(self._batches(nodes, own), _BLOCKS_KEPT))
        for done in range(_ROUNDS):
            report(tr("Weighing"), done, _ROUNDS)
            rest = self._batches(nodes, own, len(kept)) if len(kept) == _BLOCKS_KEPT else ()
            fitted = node_odds * _fits(chain(kept, rest), (made * say).astype(np.float32), len(rows))
            made = (made + fitted / (1 + np.bincount(rows, fitted))[rows]) / 2
        self._hazards = (made * say).astype(np.float32)

    def of(self, trials: Sequence[Trial]) -> list[float]:
        """For each trial, window and place: how many times likelier the other stops make it than none."""
        if not trials:
            return []
        windows = []
        for owner, (places, tried, _) in enumerate(trials):
            numbers = [self._number[place] for place in places[:_CANDIDATES]]
            windows += [(owner, number, start, end) for start, end in tried for number in numbers]
        points = _Points.of(windows)
        batches = self._batches(points, [without for _, _, without in trials])
        return list(_fits(batches, self._hazards, len(points.time)).reshape(-1, _TIMES).mean(axis=1).tolist())

    def _batches(
        self, points: _Points, without: Sequence[Collection[int]], first: int = 0
    ) -> Iterator[tuple[Ints, _Batch]]:
        """From the `first`, each with its indexes in `points`. A point leaves out `without[owner]`."""
        times = self._nodes.time
        middle = (times.searchsorted(points.time) + times.searchsorted(points.time, side="right")) // 2
        blocks = np.minimum(middle, len(times) - 1) // _BLOCK
        order = blocks.argsort(kind="stable")
        edges = pairwise([0, *np.bincount(blocks).cumsum().tolist()])
        parts = [
            (number, order[at : min(at + _AT_ONCE, end)])
            for number, (start, end) in enumerate(edges)
            for at in range(start, end, _AT_ONCE)
        ]
        for number, some in parts[first:]:
            block = self._blocks.get(number) or _Block(self._nodes, number, self._km, self._motion)
            if number < _BLOCKS_KEPT:
                self._blocks[number] = block
            yield some, _Batch(block, points.at(some), without)


def _fits(batches: Iterable[tuple[Ints, _Batch]], hazards: Floats, count: int) -> Floats:
    fits = np.empty(count)
    for some, batch in batches:
        fits[some] = batch.fits(hazards)
    return fits
