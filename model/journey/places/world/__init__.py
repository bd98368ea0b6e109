"""The world's places, offline: GeoNames' towns, Natural Earth's regions, historical names and sites."""

import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from michiyomi.assets import ASSETS
from michiyomi.model.disk import built_once, cache_dir
from michiyomi.model.disk.read_only import Database
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.match import Candidate
from michiyomi.model.journey.places.place import Place, great_circle_km

# Raise it when the build or `name_key` changes. A changed table is noticed without it.
_LAYOUT = 4
_MOST_NAMESAKES, _ONE_COUNTRY_KM = 60, 60
_NEAREST_TOWN_DEGREES = (0.2, 1.0, 4.0)


def _file_name() -> str:
    tables = (ASSETS / "places" / name for name in ("historical.tsv", "sites.tsv", "regions.tsv.gz"))
    return f"gazetteer-{_LAYOUT}-{zlib.crc32(b''.join(map(Path.read_bytes, tables))):08x}.sqlite"


def _build(path: Path) -> None:
    from michiyomi.model.journey.places.world.build import build

    build(path)
    for stale in path.parent.glob("gazetteer-*.sqlite"):
        stale.unlink(missing_ok=True)


@cache
def _database() -> Database:
    return Database(built_once(_file_name(), _build), "this cache was damaged; try again to rebuild it")


def prepare() -> None:
    """Build the cache now, if it is missing."""
    _database()


def _query(sql: str, *values: object) -> list[Any]:
    database = _database()
    try:
        return database.rows(sql, *values)
    except MichiyomiError:
        (cache_dir() / _file_name()).unlink(missing_ok=True)
        _database.cache_clear()
        raise


@lru_cache(maxsize=200_000)
def following(key: str) -> str:
    """The first name's key that does not sort before `key`, or "" past the last."""
    rows = _query("SELECT key FROM names WHERE key >= ? ORDER BY key LIMIT 1", key)
    return rows[0][0] if rows else ""


def named(key: str) -> list[Candidate]:
    """The places of one name, the best known first. Their aliases are their Japanese names."""
    rows = _query(
        "SELECT name, lat, lon, radius_km, country, state, origin, names.fame, japanese FROM names"
        " JOIN places ON id = place WHERE key = ? ORDER BY names.fame DESC, id LIMIT ?",
        key,
        _MOST_NAMESAKES,
    )
    return [
        Candidate(Place(name, lat, lon, radius, tuple(japanese.split()), country, True), origin, fame, state)
        for name, lat, lon, radius, country, state, origin, fame, japanese in rows
    ]


@lru_cache(maxsize=100_000)
def word_zipf(key: str) -> float:
    """How often a word is used in any sense: 6 for "people", 3 for "galleon", and 0 for rare ones."""
    rows = _query("SELECT zipf FROM words WHERE key = ?", key)
    return rows[0][0] if rows else 0.0


def _towns_in(south: float, west: float, north: float, east: float, limit: int) -> list[Any]:
    width = east - west if east >= west else east - west + 360
    return _query(
        "SELECT name, lat, lon, country, zone, state FROM places WHERE id IN (SELECT id FROM places"
        " WHERE origin = 'town' AND lat BETWEEN ?1 AND ?2"
        " AND (lon BETWEEN ?3 AND ?3 + ?4 OR lon + 360 <= ?3 + ?4) ORDER BY fame DESC LIMIT ?5)"
        " ORDER BY fame DESC, id",
        south,
        north,
        (west + 180) % 360 - 180,
        width,
        limit,
    )


def major_towns(south: float, west: float, north: float, east: float, limit: int) -> list[Place]:
    """The best-known towns in a box, which may cross the date line: 170 to -170, or 170 to 190."""
    rows = _towns_in(south, west, north, east, limit)
    return [Place(name, lat, lon, country=country) for name, lat, lon, country, *_ in rows]


@lru_cache(maxsize=10_000)
def _nearest_town(lat: float, lon: float, reaches: tuple[float, ...]) -> tuple[str, ...]:
    """Its country, time zone and state. All are empty far from any."""
    for reach in reaches:
        if rows := _towns_in(lat - reach, lon - reach, lat + reach, lon + reach, 500):
            km = great_circle_km(lat, lon, [row[1] for row in rows], [row[2] for row in rows])
            return tuple(rows[km.argmin()][3:])
    return "", "", ""


def nearest_zone(lat: float, lon: float) -> str:
    """The IANA time zone of the nearest town, or "" far from any."""
    return _nearest_town(lat, lon, _NEAREST_TOWN_DEGREES)[1]


def region_of(place: Place) -> str:
    """Today's country, or the state too in the United States, so that a wrong namesake can be seen.

    It is empty for a country or a wide region, and for the user's own places, which need no gazetteer.
    """
    if place.radius_km > _ONE_COUNTRY_KM or not place.is_in_the_world:
        return "" if place.country == place.name else place.country.removesuffix(" of America")
    country, _, state = _nearest_town(place.lat, place.lon, _NEAREST_TOWN_DEGREES[:2])
    return f"{state}, US" if state else "" if place.country == place.name else place.country or country
