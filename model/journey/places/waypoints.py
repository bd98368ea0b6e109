"""The points that a route can stop at, and how far apart they are."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.globe import around, degrees, vectors
from michiyomi.model.journey.places.place import Place, Road, distance_km, distances_km

if TYPE_CHECKING:
    import networkx as nx

MOST_SITES = 10_000
"""Their table of distances takes 400 MB."""
SITES_IN_A_REGION = 12
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_ROWS_AT_ONCE = 256


def spread(place: Place, count: int = SITES_IN_A_REGION) -> list[Place]:
    """The place if it is a point; for a region, points that cover it evenly, the centre first."""
    if not place.radius_km:
        return [place]
    turns = np.arange(count)
    lats, lons = degrees(around(place, place.radius_km * np.sqrt(turns / count), turns * _GOLDEN_ANGLE))
    return [Place(place.name, lat, lon) for lat, lon in zip(lats.tolist(), lons.tolist(), strict=True)]


class Waypoints:
    """Sites for the places that the constraints name. No other place can affect a route."""

    def __init__(self, places: Iterable[Place], roads: Sequence[Road] = ()) -> None:
        named = sorted(set(places))
        if len(named) > MOST_SITES:
            raise MichiyomiError(f"the texts name {len(named):,} places, and the limit is {MOST_SITES:,}")
        regions = sum(place.radius_km > 0 for place in named)
        each = min(SITES_IN_A_REGION, 1 + (MOST_SITES - len(named)) // max(regions, 1))
        self._roads = roads
        self._road_km: dict[Place, dict[Place, float]] = {}
        self.sites: list[Place] = []
        self.place_of: list[Place] = []
        self.sites_of: dict[Place, range] = {}
        for place in named:
            sites = spread(place, each)
            self.sites_of[place] = range(len(self.sites), len(self.sites) + len(sites))
            self.sites += sites
            self.place_of += [place] * len(sites)
        self.nowhere = len(self.sites)
        """Stands before the first stop and after the last, no distance from anywhere."""
        self.km = np.vstack([self.km_from(self.sites), np.zeros(self.nowhere + 1, np.float32)])
        self.vectors = vectors(self.sites)

    @cached_property
    def _network(self) -> "nx.Graph[Place]":
        import networkx as nx

        network: nx.Graph[Place] = nx.Graph()
        # Longest first, so that the shortest of two roads between the same places is kept.
        for road in sorted(self._roads, key=lambda road: -road.km):
            network.add_edge(road.start, road.end, weight=max(road.km, distance_km(road.start, road.end)))
        return network

    def _by_road(self, place: Place) -> dict[Place, float]:
        if not self._roads or place not in self._network:
            return {}
        if place not in self._road_km:
            import networkx as nx

            self._road_km[place] = nx.single_source_dijkstra_path_length(self._network, place)
        return self._road_km[place]

    def km_from(self, points: Sequence[Place]) -> NDArray[np.float32]:
        """Shape (points, sites + 1): by road where roads join the two, and otherwise straight."""
        km = np.zeros((len(points), self.nowhere + 1), np.float32)
        for row in range(0, len(points), _ROWS_AT_ONCE):
            km[row : row + _ROWS_AT_ONCE, :-1] = distances_km(points[row : row + _ROWS_AT_ONCE], self.sites)
        for row, point in enumerate(points):
            for place, length in self._by_road(point).items():
                if place in self.sites_of and not place.radius_km:
                    km[row, self.sites_of[place][0]] = length
        return km

    def _between(self, a: Place, b: Place) -> float:
        if a in self.sites_of and b in self.sites_of:
            return float(self.km[self.sites_of[a][0], self.sites_of[b][0]])
        return self._by_road(a).get(b) or distance_km(a, b)

    def least_km(self, these: Sequence[Place], those: Sequence[Place]) -> float:
        """The shortest that the way between any two of the candidates can be."""
        return min(max(self._between(a, b) - a.radius_km - b.radius_km, 0) for a in these for b in those)

    def way(self, start: Place, end: Place) -> list[Place]:
        """The points passed between two sites, with both ends."""
        if start == end or end not in self._by_road(start):
            return [start, end]
        import networkx as nx

        return list(nx.dijkstra_path(self._network, start, end))
