"""Derive assets/coastline.npz from Natural Earth's 1:10m land (public domain).

    npm pack world-atlas && tar xf world-atlas-*.tgz
    python assets/scripts/coastline.py package/land-10m.json assets/coastline.npz

The result lists, for each of many parallels, the longitudes at which it crosses a coast.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.places.land import COLUMNS, ROWS


def rings(topology: dict[str, Any]) -> list[NDArray[np.float64]]:
    """The outlines of a TopoJSON's land and of the seas inside it, as rows of (lon, lat)."""
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    return [
        np.concatenate([arcs[index] if index >= 0 else arcs[~index][::-1] for index in ring])
        for geometry in topology["objects"]["land"]["geometries"]
        for polygon in geometry["arcs"]
        for ring in polygon
    ]


def crossings(ring: NDArray[np.float64]) -> NDArray[np.int64]:
    """The cells, numbered row by row from the south-west, where one outline turns sea to land or back."""
    lon, lat = np.unwrap(ring[:, 0], period=360), ring[:, 1]
    if abs(lon[-1] - lon[0]) > 180:
        # Antarctica's outline goes round the globe, and is closed by way of the pole.
        lon, lat = np.append(lon, [lon[-1], lon[0], lon[0]]), np.append(lat, [-90, -90, lat[0]])
    x, y = (lon + 180) / 360 * COLUMNS, (lat + 90) / 180 * ROWS - 0.5
    cells = []
    for x0, y0, x1, y1 in zip(x, y, x[1:], y[1:], strict=False):
        for row in range(int(np.ceil(min(y0, y1))), int(np.ceil(max(y0, y1)))):
            turns, column = divmod(round(x0 + (x1 - x0) * (row - y0) / (y1 - y0)), COLUMNS)
            cells.append(row * COLUMNS + column)
            if turns % 2:
                # Land that runs over the date line ends at the row's east edge and resumes at its west.
                cells += [row * COLUMNS, (row + 1) * COLUMNS]
    return np.array(cells, dtype=np.int64)


def main(source: str, target: str) -> None:
    topology = json.loads(Path(source).read_text())
    cells, counts = np.unique(np.concatenate(list(map(crossings, rings(topology)))), return_counts=True)
    gaps = np.diff(cells[counts % 2 == 1], prepend=0).astype("<u4")
    # Bytes of equal rank, kept together, compress far better than whole numbers.
    np.savez_compressed(target, gaps=gaps.view(np.uint8).reshape(-1, 4).T.copy())


if __name__ == "__main__":
    main(*sys.argv[1:])
