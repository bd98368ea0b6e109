"""The ways of a ship, over a graph of lanes that keep clear of land and ice.

assets/scripts/sea_lanes.py lays the lanes, and has networkx work out the shortest way between every two of
their nodes, so that a journey's distances are only looked up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from michiyomi.assets import ASSETS
from michiyomi.model.journey.places.extent import disc
from michiyomi.model.journey.places.globe import Vectors, along, degrees, km_between, unit_vectors, vectors
from michiyomi.model.journey.places.land import is_land
from michiyomi.model.journey.places.place import Place

if TYPE_CHECKING:
    import networkx as nx

LANES = ASSETS / "sea-lanes.npz"
UNIT_KM = 10
NO_WAY = 30_000
"""In units: what the table has for two nodes that no lane joins."""
CANALS = {1869: ((31.5, 32.4), (29.7, 32.55)), 1914: ((9.6, -79.95), (8.7, -79.5))}
"""The ends of the Suez and Panama canals, by the year in which each opened. They are the first nodes."""
SHALLOW_KM = 25
"""A line with no more land on it than this is open water: a ship goes round an islet or a headland."""

_NODES_IN_SIGHT = 12
_SAMPLES = 24
_A_DAYS_RIDE_KM = 150
_PORT_KM = 70
"""A town this near any sea water is a port, as London and Hamburg are."""
_AROUND_A_PORT = 150
_LAND_IS_SLOWER = 3
_LONGEST_RIDE_KM = 1500
_AS_GOOD = 1.05
_ROWS_AT_ONCE = 256

Kilometres = NDArray[np.float32]


def is_closed(points: Vectors) -> NDArray[np.bool_]:
    """Land, or the ice that shuts the polar seas and the passages north of Asia and America."""
    lat, lon = degrees(points)
    return is_land(lat, lon) | (lat > np.where((lon > -75) & (lon < 60), 80, 68)) | (lat < -66)


def land_km(start: Vectors, end: Vectors, shares: Vectors) -> Vectors:
    """How much of each straight line is closed, tried between those shares of its length."""
    points = along(start[..., None, :], end[..., None, :], (shares[1:] + shares[:-1]) / 2)
    return np.asarray(is_closed(points) @ np.diff(shares) * km_between(start, end))


def are_ports(places: Sequence[Place]) -> NDArray[np.bool_]:
    lat, lon = np.array([(place.lat, place.lon) for place in places]).T[..., None]
    north, east = degrees(disc(Place("", 0, 0, _PORT_KM), _AROUND_A_PORT))
    return np.asarray(~is_land(lat + north, lon + east / np.cos(np.radians(lat))).all(axis=1))


@dataclass(frozen=True)
class _Lanes:
    nodes: Vectors
    edges: NDArray[np.intp]
    km: Kilometres

    @cached_property
    def graph(self) -> "nx.Graph[int]":
        import networkx as nx

        graph: nx.Graph[int] = nx.Graph()
        lengths = km_between(*self.nodes[self.edges.T]).tolist()
        graph.add_weighted_edges_from(zip(*self.edges.T.tolist(), lengths, strict=True))
        return graph


@cache
def _lanes(canals: int) -> _Lanes:
    with np.load(LANES) as asset:
        nodes, edges = unit_vectors(asset["nodes"]), asset["edges"].astype(np.intp)
        # The asset has one triangle of the table, as the steps from each entry to the next.
        units = np.tril(asset["steps"].cumsum(axis=1, dtype=np.int16))
    km = (units + units.T).astype(np.float32) * UNIT_KM
    for one, other in np.arange(2 * canals).reshape(-1, 2):
        through = km[:, one, None] + float(km_between(nodes[one], nodes[other])) + km[other]
        km, edges = np.minimum(km, np.minimum(through, through.T)), np.vstack([edges, (one, other)])
    return _Lanes(nodes, edges, km)


@dataclass(frozen=True)
class Berths:
    """How some points reach the lanes."""

    points: Vectors
    nodes: NDArray[np.intp]
    km: Kilometres
    """With `nodes`, of shape (points, nodes in sight). It is infinite where land is in the way."""
    inland: Vectors
    """How much land each point has to cross to reach a node."""
    is_port: NDArray[np.bool_]


@dataclass(frozen=True)
class Sea:
    year: int
    """When the journey ends, which decides what canals there are."""

    @property
    def _lanes(self) -> _Lanes:
        return _lanes(sum(opened <= self.year for opened in CANALS))

    def berths(self, places: Sequence[Place]) -> Berths:
        points, everywhere = vectors(places), self._lanes.nodes
        nodes = (-points @ everywhere.T).argpartition(_NODES_IN_SIGHT, axis=1)[:, :_NODES_IN_SIGHT]
        land = land_km(points[:, None], everywhere[nodes], np.linspace(0, 1, _SAMPLES) ** 2)
        inland = land.min(axis=1)
        km = km_between(points[:, None], everywhere[nodes]).astype(np.float32)
        km[land > inland[:, None] + SHALLOW_KM] = np.inf
        return Berths(points, nodes, km, inland, are_ports(places))

    def km(self, starts: Berths, ends: Berths, straight: Kilometres) -> Kilometres:
        """Shape (starts, ends), given the straight distances. Where the way is straight, so is the result."""
        found = straight.copy()
        for first in range(0, len(found), _ROWS_AT_ONCE):
            rows = slice(first, first + _ROWS_AT_ONCE)
            to_nodes = (starts.km[rows, :, None] + self._lanes.km[starts.nodes[rows]]).min(axis=1)
            by_sea = (to_nodes[:, ends.nodes] + ends.km).min(axis=2)
            direct = self._is_direct(starts, rows, ends, straight[rows], by_sea)
            found[rows] = np.where(direct, straight[rows], by_sea)
        return found

    @staticmethod
    def _is_direct(
        starts: Berths, some: slice, ends: Berths, straight: Kilometres, by_sea: Kilometres
    ) -> NDArray[np.bool_]:
        """A short way is ridden, as is one from inland if that is quicker. Open water is sailed straight."""
        ashore = starts.inland[some, None] + ends.inland
        is_quicker = _LAND_IS_SLOWER * (straight - ashore) <= by_sea - ashore
        is_inland = ~(starts.is_port[some, None] & ends.is_port)
        direct = (straight <= _A_DAYS_RIDE_KM) | (by_sea <= straight) | (by_sea >= NO_WAY * UNIT_KM)
        direct |= is_inland & is_quicker & (straight <= _LONGEST_RIDE_KM + _LAND_IS_SLOWER * ashore)
        # Over longer ways, going by the nodes adds next to nothing.
        rows, columns = np.nonzero(~direct & (straight < _LONGEST_RIDE_KM) & (by_sea > _AS_GOOD * straight))
        land = land_km(starts.points[some][rows], ends.points[columns], np.linspace(0, 1, _SAMPLES))
        direct[rows, columns] = land <= ashore[rows, columns] + SHALLOW_KM
        return np.asarray(direct)

    def way(self, berths: Berths, start: int, end: int) -> Vectors:
        """The nodes that are passed between two of the points."""
        import networkx as nx

        lanes = self._lanes
        km = (
            berths.km[start, :, None]
            + lanes.km[np.ix_(berths.nodes[start], berths.nodes[end])]
            + berths.km[end]
        )
        out, back = np.unravel_index(km.argmin(), km.shape)
        first, last = int(berths.nodes[start, out]), int(berths.nodes[end, back])
        # The table is all but exact, so the search goes straight down the way.
        left = (lanes.km[last] * 1.01).tolist()
        return np.asarray(lanes.nodes[nx.astar_path(lanes.graph, first, last, lambda node, _: left[node])])
