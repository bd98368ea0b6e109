"""Which part of the globe a grid of characters shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from michiyomi.model.journey.places.place import KM_PER_DEGREE

_CELL_ASPECT = 2.0
"""A character is about twice as high as it is wide."""
_CLOSEST = 1 / 64
_CLOSEST_FIT = 1 / 12
_MOST_STRETCH = 1.5
_FEW_ROWS = 18
_FEW_CELLS = 900
_HIGHEST_TRUE_LATITUDE = 70
_MARGIN_COLUMNS, _MARGIN_ROWS = 3, 1


@dataclass(frozen=True)
class Viewport:
    """An equirectangular projection that is true to scale at its centre, and wraps at the date line."""

    width: int
    height: int
    lat: float = 0.0
    lon: float = 0.0
    row_degrees: float = 10.0
    stretch: float = 1.0
    """How much taller than true the land is drawn."""

    @property
    def is_small(self) -> bool:
        return self.width * self.height < _FEW_CELLS

    @classmethod
    def around(cls, lat: ArrayLike, lon: ArrayLike, width: int, height: int) -> "Viewport":
        """The closest view that holds all the points, or the whole globe if there are none."""
        lats, lons = np.ravel(lat), np.sort(np.ravel(lon) % 360)
        if not len(lats):
            return cls(width, height).zoomed(0.001)
        # The map is cut where the journey leaves the widest gap, which need not be the date line.
        gaps = np.diff(lons, append=lons[0] + 360)
        breadth = 360 - float(gaps.max())
        centre = float(lons[gaps.argmax()]) - breadth / 2
        view = cls(width, height, float(lats.min() + lats.max()) / 2, (centre + 180) % 360 - 180, 1.0)
        across = breadth / max(width - 2 * _MARGIN_COLUMNS, 1) / view.column_degrees
        down = float(np.ptp(lats)) / max(height - 2 * _MARGIN_ROWS, 1)
        down = max(down, _CLOSEST_FIT)
        # On a small map, a journey that runs east and west would be squeezed into three or four rows.
        stretch = min(max(across / down, 1), _MOST_STRETCH) if height < _FEW_ROWS else 1
        return replace(view, stretch=stretch).zoomed(1 / max(across / stretch, down))

    @property
    def column_degrees(self) -> float:
        shrink = math.cos(math.radians(min(abs(self.lat), _HIGHEST_TRUE_LATITUDE)))
        # Never more than once round the globe, or one place would need drawing twice.
        return min(self.row_degrees * self.stretch / _CELL_ASPECT / shrink, 360 / self.width)

    @property
    def km_across(self) -> float:
        return self.width * self.column_degrees * KM_PER_DEGREE * math.cos(math.radians(self.lat))

    def zoomed(self, factor: float) -> "Viewport":
        """Closer, for a factor above 1."""
        farthest = max(180 / self.height, 360 * _CELL_ASPECT / self.stretch / self.width)
        return replace(self, row_degrees=min(max(self.row_degrees / factor, _CLOSEST), farthest))

    def centred(self, lat: float, lon: float) -> "Viewport":
        return replace(self, lat=min(max(lat, -89.0), 89.0), lon=(lon + 180) % 360 - 180)

    def panned(self, east: float, north: float) -> "Viewport":
        """Moved by shares of its own width and height."""
        return self.centred(
            self.lat + north * self.height * self.row_degrees,
            self.lon + east * self.width * self.column_degrees,
        )

    def resized(self, width: int, height: int) -> "Viewport":
        return replace(self, width=width, height=height).zoomed(1)

    def project(self, lat: ArrayLike, lon: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Columns and rows, with their fractions. They may be off the grid."""
        east = (np.subtract(lon, self.lon) + 180) % 360 - 180
        south = np.subtract(self.lat, lat)
        return east / self.column_degrees + self.width / 2, south / self.row_degrees + self.height / 2

    def cells(self, points: Sequence[tuple[float, float]]) -> list[tuple[int, int] | None]:
        """The column and row of each (lat, lon), or None where it is out of sight."""
        columns, rows = np.floor(self.project(*np.reshape(points, (-1, 2)).T)).astype(int).tolist()
        cells = zip(columns, rows, strict=True)
        return [(x, y) if 0 <= x < self.width and 0 <= y < self.height else None for x, y in cells]

    def holds(self, lat: float, lon: float) -> bool:
        x, y = self.project(lat, lon)
        return bool(0 <= x < self.width and 0 <= y < self.height)

    def graticule(self, samples: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Latitudes from the top and longitudes from the left, `samples` of each to a cell."""
        rows = (np.arange(self.height * samples) + 0.5) / samples - self.height / 2
        columns = (np.arange(self.width * samples) + 0.5) / samples - self.width / 2
        return self.lat - rows * self.row_degrees, self.lon + columns * self.column_degrees
