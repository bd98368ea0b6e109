"""A point or a region on the globe."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

EARTH_RADIUS_KM = 6371.0
KM_PER_DEGREE = EARTH_RADIUS_KM * math.pi / 180
MOST_SITES = 10_000
"""In one person's route. Their table of distances takes 400 MB."""


@dataclass(frozen=True, order=True)
class Place:
    name: str
    lat: float
    lon: float
    radius_km: float = 0.0
    """Above zero for a region."""
    aliases: tuple[str, ...] = field(default=(), compare=False, repr=False)
    country: str = field(default="", compare=False, repr=False)
    is_in_the_world: bool = field(default=False, compare=False, repr=False)
    """It came from the world's gazetteer, and not from the user or an article's link."""


class Road(NamedTuple):
    start: Place
    end: Place
    km: float


def great_circle_km(
    lat: ArrayLike, lon: ArrayLike, to_lat: ArrayLike, to_lon: ArrayLike
) -> NDArray[np.float64]:
    """Distances between points given in degrees. The arguments broadcast."""
    a, b = np.radians(lat), np.radians(to_lat)
    across = np.sin(np.radians(np.subtract(to_lon, lon)) / 2)
    haversine = np.sin((b - a) / 2) ** 2 + np.cos(a) * np.cos(b) * across**2
    return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(np.maximum(np.minimum(haversine, 1), 0))))


def distance_km(a: Place, b: Place) -> float:
    """From centre to centre. For one pair, numpy would take ten times as long."""
    lat, to_lat, across = math.radians(a.lat), math.radians(b.lat), math.radians(b.lon - a.lon)
    haversine = (
        math.sin((to_lat - lat) / 2) ** 2 + math.cos(lat) * math.cos(to_lat) * math.sin(across / 2) ** 2
    )
    return 2 * EARTH_RADIUS_KM * math.asin(math.sqrt(max(min(haversine, 1), 0)))


def distances_km(rows: Sequence[Place], columns: Sequence[Place]) -> NDArray[np.float64]:
    """From centre to centre, with shape (rows, columns)."""
    lat, lon = np.array([(place.lat, place.lon) for place in rows]).reshape(-1, 2).T
    return great_circle_km(lat[:, None], lon[:, None], [p.lat for p in columns], [p.lon for p in columns])
