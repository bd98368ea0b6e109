"""A river is its course, and not the circle that the gazetteer draws round it."""

import gzip
import re
from collections import defaultdict
from functools import cache, lru_cache

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.model.journey.places.globe import Vectors, km_between, unit_vectors, vectors
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.place import Place

COURSES = ASSETS / "places" / "rivers.tsv.gz"
BANK_KM = 30
"""A place this near a river's course is on it."""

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
    lines = (unit_vectors(np.array(row[2].split(), float).tolist()) for row in rows)
    nearest = min(lines, key=lambda line: km_between(line, centre).min(), default=None)
    return nearest if nearest is not None and km_between(nearest, centre).min() <= place.radius_km else None
