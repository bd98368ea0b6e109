"""What a place covers: a point, a circle or a river's course."""

import numpy as np

from michiyomi.model.journey.places.globe import Vectors, around, degrees, km_between, vectors
from michiyomi.model.journey.places.land import is_land
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.places.rivers import BANK_KM, course

SITES_IN_A_REGION = 12
_SAME_PLACE_KM = 3
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_TRIED_FOR_A_COAST = 300


def disc(place: Place, count: int) -> Vectors:
    """Points that cover a region's circle evenly, from the centre outwards."""
    turns = np.arange(count)
    return around(place, place.radius_km * np.sqrt(turns / count), turns * _GOLDEN_ANGLE)


def _coast(place: Place) -> Vectors:
    """Points at sea just off a region's land. One that is mostly sea, as an ocean is, has just its sea."""
    points = disc(place, _TRIED_FOR_A_COAST)
    land = is_land(*degrees(points))
    if not land[: _TRIED_FOR_A_COAST // 10].any() or land.all():
        return points[~land]
    shore = (points[land] @ points[~land].T).argmax(axis=1)
    return np.asarray(points[~land][np.unique(shore)])


def spread(place: Place, count: int = SITES_IN_A_REGION, afloat: bool = False) -> list[Place]:
    """The place if it is a point, and otherwise points that cover it evenly.

    A river has twice as many, along its course. Someone `afloat` reaches a region at its coast.
    """
    if not place.radius_km:
        return [place]
    line = course(place)
    points = line if line is not None else _coast(place) if afloat else np.empty((0, 3))
    if not len(points):
        points = disc(place, count)
    count *= 2 if line is not None and count > 1 else 1
    count = min(count, len(points))
    picked = points[((np.arange(count) + 0.5) * len(points) / count).astype(int)]
    # The first site stands for the whole place where only one can.
    lats, lons = degrees(picked[km_between(picked, vectors([place])).argsort(kind="stable")])
    return [Place(place.name, lat, lon) for lat, lon in zip(lats.tolist(), lons.tolist(), strict=True)]


def km_to(place: Place, points: Vectors) -> Vectors:
    """How far each point is from the nearest part of a place."""
    line = course(place)
    if line is None:
        return np.maximum(km_between(points, vectors([place])) - place.radius_km, 0)
    return np.maximum(km_between(points, line[(points @ line.T).argmax(axis=1)]) - BANK_KM, 0)


def least_straight_km(a: Place, b: Place) -> float:
    """Between the nearest parts of two places."""
    for river, other in ((a, b), (b, a)):
        if (line := course(river)) is not None:
            return max(float(km_to(other, line).min()) - BANK_KM, 0)
    return max(distance_km(a, b) - a.radius_km - b.radius_km, 0)


def holds(outer: Place, inner: Place) -> bool:
    """Whether to be at `inner` is to be at `outer`. A region's circle spills over borders, so they count."""
    if outer.country and inner.country and (outer.country != inner.country or outer.name == outer.country):
        return outer.country == inner.country
    if course(outer) is not None:
        return inner == outer or (inner.radius_km <= BANK_KM and not least_straight_km(outer, inner))
    if inner.radius_km > outer.radius_km:
        return False
    return distance_km(outer, inner) + inner.radius_km / 2 <= max(outer.radius_km, _SAME_PLACE_KM)
