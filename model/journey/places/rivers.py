"""A river is its course, and not the circle that the gazetteer draws round it."""

import gzip
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.model.journey.places.globe import Vectors, around, degrees, km_between, unit_vectors, vectors
from michiyomi.model.journey.places.land import is_land
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.place import Place

COURSES = ASSETS / "places" / "rivers.tsv.gz"
BANK_KM = 30
"""A place this near a river's course is on it."""

_JOINS_KM, _DELTA_KM = 50, 200
_TRIED_FOR_THE_SEA, _END_POINTS = 100, 5
_RIVER = re.compile(r"^(?:river|r[ií]o) | river$", re.IGNORECASE)


def river_key(name: str) -> str:
    return name_key(_RIVER.sub("", " ".join(name.split())))


@cache
def _table() -> dict[str, list[list[str]]]:
    """Under each name, with a star if a land shares it: the gazetteer's centre, and the course."""
    table = defaultdict(list)
    for line in gzip.decompress(COURSES.read_bytes()).decode().splitlines():
        keys, *rest = line.split("\t")
        for key in keys.split("|"):
            table[key].append(rest)
    return dict(table)


def _line(row: list[str]) -> Vectors:
    return unit_vectors(np.array(row[2].split(), float).tolist())


@lru_cache(maxsize=4096)
def course(place: Place) -> Vectors | None:
    """Points about 20 km apart from one end of a river to the other, or None if the place is no river.

    A region of the user's own counts too, if it has a river's name and reaches that river.
    """
    if not place.radius_km:
        return None
    key, centre = river_key(place.name), vectors([place])
    shared = _table().get(f"{key}*", [])
    if not _RIVER.search(place.name):
        shared = [row for row in shared if (float(row[0]), float(row[1])) == (place.lat, place.lon)]
    rows = (*_table().get(key, ()), *shared)
    nearest = min(map(_line, rows), key=lambda line: km_between(line, centre).min(), default=None)
    return nearest if nearest is not None and km_between(nearest, centre).min() <= place.radius_km else None


@cache
def _all_lines() -> list[Vectors]:
    return [_line(row) for row in {row[2]: row for rows in _table().values() for row in rows}.values()]


def _km_to_an_outlet(end: Place, line: Vectors) -> float:
    """To the sea, or to the side of another river. One that ends there too is a source of this one."""
    turns = np.arange(_TRIED_FOR_THE_SEA, dtype=float)
    if not is_land(*degrees(around(end, _DELTA_KM * turns / len(turns), turns))).all():
        return 0
    others = (each for each in _all_lines() if 2 * len(each) >= len(line) and not np.array_equal(each, line))
    sides = [each[_END_POINTS:-_END_POINTS] for each in others]
    return float(km_between(np.concatenate(sides), vectors([end])).min()) if sides else np.inf


@lru_cache(maxsize=256)
def mouth(river: Place) -> Place:
    """The end of a river that is at the sea or on another river. If that is unclear, the whole river."""
    if (line := course(river)) is None:
        return river
    points = np.transpose(degrees(line[[0, -1]])).round(2).tolist()
    ends = [replace(river, lat=lat, lon=lon, radius_km=0) for lat, lon in points]
    (km, end), (other_km, _) = sorted((_km_to_an_outlet(end, line), end) for end in ends)
    return end if km <= _JOINS_KM and km < other_km else river
