"""Points on the globe as unit vectors, which know nothing of poles or of the date line."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from michiyomi.model.journey.places.place import EARTH_RADIUS_KM, Place

Vectors = NDArray[np.float64]


def vectors(places: Sequence[Place]) -> Vectors:
    return unit_vectors([(place.lat, place.lon) for place in places])


def unit_vectors(coordinates: Sequence[tuple[float, float]]) -> Vectors:
    """From latitudes and longitudes, with shape (points, 3)."""
    lat, lon = np.radians(coordinates).reshape(-1, 2).T
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], axis=-1)


def degrees(points: Vectors) -> tuple[Vectors, Vectors]:
    """Latitudes and longitudes."""
    x, y, z = np.moveaxis(points, -1, 0)
    return np.degrees(np.arctan2(z, np.hypot(x, y))), np.degrees(np.arctan2(y, x))


def km_between(a: Vectors, b: Vectors) -> Vectors:
    return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.minimum(np.linalg.norm(a - b, axis=-1) / 2, 1)))


def along(start: Vectors, end: Vectors, share: ArrayLike) -> Vectors:
    """The points `share` of the way along great circles. The arguments broadcast, less the last axis."""
    cosine = (start * end).sum(axis=-1, keepdims=True)
    # The nudge picks some direction between opposite points, where every direction is as short.
    sideways = end - cosine * start + 1e-12 * np.cross(start, (0.48, 0.6, 0.64))
    sideways /= np.linalg.norm(sideways, axis=-1, keepdims=True)
    angle = np.arccos(cosine.clip(-1, 1)) * np.asarray(share)[..., None]
    return np.asarray(start * np.cos(angle) + sideways * np.sin(angle))


def around(centre: Place, km: Vectors, bearing: Vectors) -> Vectors:
    """The points `km` from `centre`, at bearings in radians."""
    here, lon = vectors([centre])[0], math.radians(centre.lon)
    east = np.array([-math.sin(lon), math.cos(lon), 0])
    heading = np.outer(np.sin(bearing), east) + np.outer(np.cos(bearing), np.cross(here, east))
    angle = km[:, None] / EARTH_RADIUS_KM
    return np.asarray(here * np.cos(angle) + heading * np.sin(angle))
