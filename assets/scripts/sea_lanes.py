"""Derive assets/sea-lanes.npz from assets/coastline.npz: python assets/scripts/sea_lanes.py

Nodes stand off capes, along coasts, in straits and across the oceans. A lane joins two that open water joins.
"""

from itertools import pairwise

import networkx as nx
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from michiyomi.model.journey.places.globe import Vectors, degrees, km_between, unit_vectors
from michiyomi.model.journey.places.sea import CANALS, LANES, NO_WAY, UNIT_KM, is_closed, land_km

_GRID_DEGREES = 0.25
_CAPE_KM, _COAST_KM, _OCEAN_KM = 110, 190, 700
_LONGEST_LANE_KM = 2200
_MOST_LAND_KM = 20
_SAMPLES = 200
_NEEDLESS = 1.003
"""A lane is left out if a way through one other node is no more than this many times as long."""

# Channels that are too narrow or too bent for the grid to find.
_STRAITS = {
    "Dardanelles, Bosporus": "39.95 26.0, 40.2 26.4, 40.5 26.9, 40.8 28.2, 40.95 29.0, 41.35 29.2",
    "Kerch": "44.95 36.5, 45.3 36.55, 45.6 36.8",
    "Gibraltar": "35.95 -6.2, 35.98 -5.1",
    "Messina, Otranto": "38.35 15.7, 37.85 15.6, 37.85 16.2, 39.7 18.5, 40.3 18.7, 42.0 16.4",
    "Malea": "36.3 22.4, 36.4 23.25",
    "Øresund": "57.85 10.9, 56.2 12.4, 55.7 12.75, 55.25 12.7",
    "Dover": "50.5 0.6, 51.2 1.8",
    "Suez": "29.7 32.55, 28.6 33.05, 27.5 34.1",
    "Bab-el-Mandeb": "13.2 42.95, 12.45 43.5",
    "Hormuz": "26.3 55.8, 26.6 56.55, 25.8 56.9",
    "Singapore": "2.0 102.0, 1.15 103.55, 1.3 104.45",
    "Sunda": "-6.4 105.2, -5.9 105.9, -5.3 106.5",
    "Torres": "-10.5 141.7, -10.45 142.3, -10.6 143.2",
    "Cook": "-40.5 174.4, -41.2 174.5, -41.8 175.0",
    "Inland Sea": "34.1 130.7, 33.85 131.3, 33.75 132.3, 34.15 133.3, 34.5 134.5, 34.5 135.15, 33.7 134.9",
    "Tsugaru": "41.25 140.0, 41.65 140.9, 41.6 141.7",
    "Magellan": "-52.5 -68.2, -52.5 -69.55, -52.8 -70.6, -53.7 -70.8, -53.95 -71.3, -53.5 -72.6, -52.6 -74.9",
    "Horn": "-54.8 -64.9, -56.2 -67.3, -55.8 -70.5, -54.2 -73.8",
    "St Lawrence": "46.5 -53.2, 47.4 -59.7, 49.2 -64.3, 49.5 -65.0, 49.1 -67.2, 48.0 -69.55, 46.95 -70.8",
    "Juan de Fuca": "48.5 -124.9, 48.25 -123.3",
}


def _candidates() -> list[tuple[Vectors, int]]:
    """Points at sea, the best first, each with the distance that it must keep from other nodes."""
    lat, lon = np.meshgrid(
        np.arange(-70, 82, _GRID_DEGREES), np.arange(-180, 180, _GRID_DEGREES), indexing="ij"
    )
    points = unit_vectors(np.stack([lat, lon], axis=-1).tolist()).reshape(*lat.shape, 3)
    sea = ~is_closed(points)

    def around(values: Vectors, cells: int) -> Vectors:
        return sliding_window_view(np.pad(values, cells, mode="wrap"), (2 * cells + 1,) * 2)

    openness = around(sea.astype(float), 5).mean(axis=(2, 3))
    coastal, offshore = (sea & (around(sea.astype(float), cells).min(axis=(2, 3)) == 0) for cells in (1, 2))
    # A speck of land is open on every side, and is no cape.
    score = np.where(offshore & (openness < 0.95), openness, 0)
    capes = (score > 0.7) & (score >= around(score, 3).max(axis=(2, 3)))
    groups = ((capes, _CAPE_KM), (coastal & (score > 0), _COAST_KM), (openness == 1, _OCEAN_KM))
    return [(points[kind][np.argsort(-score[kind], kind="stable")], km) for kind, km in groups]


def main() -> None:
    fixed = [end for ends in CANALS.values() for end in ends]
    channels: list[tuple[int, int]] = []
    for text in _STRAITS.values():
        channel = [(float(lat), float(lon)) for lat, lon in map(str.split, text.split(","))]
        fixed += [point for point in channel if point not in fixed]
        channels += pairwise(map(fixed.index, channel))
    nodes = unit_vectors(fixed)
    for points, apart in _candidates():
        free = np.ones(len(points), bool)
        for node in nodes:
            free &= points @ node < np.cos(apart / 6371)
        while free.any():
            nodes = np.vstack([nodes, points[free.argmax()]])
            free &= points @ nodes[-1] < np.cos(apart / 6371)
    # With neighbours next to each other, the table's rows change slowly, and so compress well.
    order, left = list(range(len(fixed))), set(range(len(fixed), len(nodes)))
    while left:
        near = nodes @ nodes[order[-1]]
        order.append(max(left, key=near.item))
        left.remove(order[-1])
    nodes = nodes[order]

    km = km_between(nodes[:, None], nodes)
    lanes = np.full(km.shape, np.inf)
    for node in range(len(nodes)):
        others = np.flatnonzero(km[node, :node] < _LONGEST_LANE_KM)
        others = others[land_km(nodes[node], nodes[others], np.linspace(0, 1, _SAMPLES)) <= _MOST_LAND_KM]
        lanes[node, others] = lanes[others, node] = km[node, others]
    for a, b in channels:
        lanes[a, b] = lanes[b, a] = km[a, b]
    # A node in a pool of its own would trap the ports beside it.
    joined = np.isfinite(lanes).any(axis=1)
    nodes, km, lanes = nodes[joined], km[np.ix_(joined, joined)], lanes[np.ix_(joined, joined)]
    edges = [
        (a, b)
        for a, b in np.argwhere(np.isfinite(lanes)).tolist()
        if a < b and (lanes[a] + lanes[b]).min() > _NEEDLESS * lanes[a, b]
    ]
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from(range(len(nodes)))
    graph.add_weighted_edges_from((a, b, km[a, b]) for a, b in edges)
    units = np.minimum(nx.floyd_warshall_numpy(graph) / UNIT_KM, NO_WAY).round().astype(np.int16)
    np.savez_compressed(
        LANES,
        nodes=np.transpose(degrees(nodes)).round(2),
        edges=np.array(edges, np.int16),
        steps=np.tril(np.diff(units, axis=1, prepend=0)).astype(np.int16),
    )
    print(
        f"{len(nodes)} nodes, {len(edges)} lanes, seas of {sorted(map(len, nx.connected_components(graph)))}"
    )


if __name__ == "__main__":
    main()
