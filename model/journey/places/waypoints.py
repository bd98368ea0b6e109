"""The points that a route can stop at, and how far apart they are."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.extent import SITES_IN_A_REGION, least_straight_km, spread
from michiyomi.model.journey.places.globe import Vectors, km_between, vectors
from michiyomi.model.journey.places.place import MOST_SITES, Place, Road, distance_km, distances_km
from michiyomi.model.journey.places.rivers import BANK_KM, course
from michiyomi.model.journey.places.sea import Berths, Sea
from michiyomi.model.messages import tr

if TYPE_CHECKING:
    import networkx as nx

_ROWS_AT_ONCE = 256
_ROUNDABOUT = 1.1


class Waypoints:
    """Sites for the places that the constraints name. No other place can affect a route."""

    def __init__(self, places: Iterable[Place], roads: Sequence[Road] = (), sea: Sea | None = None) -> None:
        named = sorted(set(places))
        if len(named) > MOST_SITES:
            raise MichiyomiError(
                tr(
                    "the texts name {count:,} places, and the limit is {most:,}",
                    count=len(named),
                    most=MOST_SITES,
                )
            )
        regions = sum(place.radius_km > 0 for place in named)
        each = min(SITES_IN_A_REGION, 1 + (MOST_SITES - len(named)) // max(2 * regions, 1))
        self._roads, self._sea = roads, sea
        self._ways: dict[tuple[int, int], tuple[Vectors, float]] = {}
        self._least: dict[tuple[Place, Place], float] = {}
        self._road_km: dict[Place, dict[Place, float]] = {}
        self.sites: list[Place] = []
        self.place_of: list[Place] = []
        self.sites_of: dict[Place, range] = {}
        for place in named:
            sites = spread(place, each, afloat=bool(sea))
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

    @cached_property
    def _berths(self) -> Berths:
        assert self._sea
        return self._sea.berths(self.sites)

    @cached_property
    def _banks(self) -> list[tuple[Vectors, NDArray[np.intp]]]:
        """The course of each river that is named, with the point of it that each site is at, or -1."""
        banks = []
        for line in (line for line in map(course, self.sites_of) if line is not None):
            nearest = (self.vectors @ line.T).argmax(axis=1)
            banks.append((line, np.where(km_between(self.vectors, line[nearest]) <= BANK_KM, nearest, -1)))
        return banks

    def _by_road(self, place: Place) -> dict[Place, float]:
        if not self._roads or place not in self._network:
            return {}
        if place not in self._road_km:
            import networkx as nx

            self._road_km[place] = nx.single_source_dijkstra_path_length(self._network, place)
        return self._road_km[place]

    def km_from(self, points: Sequence[Place]) -> NDArray[np.float32]:
        """Shape (points, sites + 1): by road where roads join the two, and otherwise by sea or straight."""
        km = np.zeros((len(points), self.nowhere + 1), np.float32)
        for row in range(0, len(points), _ROWS_AT_ONCE):
            km[row : row + _ROWS_AT_ONCE, :-1] = distances_km(points[row : row + _ROWS_AT_ONCE], self.sites)
        if self._sea and points and self.sites:
            starts = self._berths if points is self.sites else self._sea.berths(points)
            km[:, :-1] = self._sea.km(starts, self._berths, km[:, :-1])
        for row, point in enumerate(points):
            for place, length in self._by_road(point).items():
                if place in self.sites_of and not place.radius_km:
                    km[row, self.sites_of[place][0]] = length
        return km

    def km_of(self, place: Place) -> NDArray[np.float32]:
        """The same from each site of a place, which need not be one that was named."""
        sites = self.sites_of.get(place)
        return (
            self.km[sites.start : sites.stop]
            if sites
            else self.km_from(spread(place, afloat=bool(self._sea)))
        )

    def usual_km(self, near: float) -> NDArray[np.float32]:
        """From each place to each, in the order of `sites_of`. A region's nearer sites count for more."""
        firsts = [sites.start for sites in self.sites_of.values()]
        counts = np.diff([*firsts, self.nowhere]).astype(np.float32)
        km = self.km[:-1, :-1]
        if len(firsts) == self.nowhere:
            return km
        closeness = np.add.reduceat(np.add.reduceat((km + near) ** -2, firsts, axis=0), firsts, axis=1)
        return np.asarray(np.maximum((closeness / counts / counts[:, None]) ** -0.5 - near, 0))

    def _least_between(self, a: Place, b: Place) -> float:
        if by_road := self._by_road(a).get(b):
            return max(by_road - a.radius_km - b.radius_km, 0)
        straight = least_straight_km(a, b)
        if not (self._sea and straight) or course(a) is not None or course(b) is not None:
            return straight
        named = self if a in self.sites_of and b in self.sites_of else Waypoints((a, b), sea=self._sea)
        # A region's sites are some way apart, and its nearest point may lie between two of them.
        return max(
            float(named.km_of(a)[:, named.sites_of[b]].min()) - (a.radius_km + b.radius_km) / 2, straight
        )

    def least_km(self, these: Sequence[Place], those: Sequence[Place]) -> float:
        """The shortest that the way between any two of the candidates can be."""
        for pair in product(these, those):
            if pair not in self._least:
                self._least[pair] = self._least_between(*pair)
        return min(map(self._least.__getitem__, product(these, those)))

    def how(self, these: Sequence[Place], those: Sequence[Place]) -> Literal["", "road", "sea"]:
        """What that way keeps to, if it is not straight."""
        a, b = min(product(these, those), key=lambda pair: self.least_km(pair[:1], pair[1:]))
        if b in self._by_road(a):
            return "road"
        return "sea" if self.least_km([a], [b]) > _ROUNDABOUT * least_straight_km(a, b) else ""

    def _bends(self, start: int, end: int) -> Vectors:
        """The points passed between two sites: by road, along a river that both are on, or by sea."""
        a, b = self.sites[start], self.sites[end]
        if a != b and b in self._by_road(a):
            import networkx as nx

            return vectors(nx.dijkstra_path(self._network, a, b)[1:-1])
        for line, at in self._banks:
            if min(at[start], at[end]) >= 0:
                return line[np.arange(at[start], at[end], 1 if at[start] < at[end] else -1)[1:]]
        if self._sea and self.km[start, end] > distance_km(a, b) + 1:
            return self._sea.way(self._berths, start, end)
        return np.empty((0, 3))

    def way(self, start: int, end: int, most_km: float) -> tuple[Vectors, float]:
        """The corners of the way between two sites, with both ends, and its length.

        A winding way that is over `most_km` long is cut short, since there is no time for it.
        """
        if (start, end) not in self._ways:
            corners = np.vstack([self.vectors[start], self._bends(start, end), self.vectors[end]])
            self._ways[start, end] = corners, float(km_between(corners[:-1], corners[1:]).sum())
        corners, km = self._ways[start, end]
        while km > most_km and len(corners) > 2:
            corners = np.vstack([corners[:-2:2], corners[-1]])
            km = float(km_between(corners[:-1], corners[1:]).sum())
        return corners, km
