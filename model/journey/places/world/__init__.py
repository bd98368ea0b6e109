"""The world's places, offline: GeoNames' towns, Natural Earth's regions, historical names and sites."""

import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.model.disk import built_once
from michiyomi.model.journey.places.hints import is_a_state
from michiyomi.model.journey.places.match import Candidate, Origin
from michiyomi.model.journey.places.names import REMEMBERED_NAMES, name_key
from michiyomi.model.journey.places.place import Place, great_circle_km
from michiyomi.model.journey.places.world.arrays import Arrays
from michiyomi.model.journey.places.world.index import Index
from michiyomi.model.journey.places.world.japanese import most_usual_first
from michiyomi.model.messages import spoken

# Raise it when the build or `name_key` changes. A changed table is noticed without it.
_LAYOUT = 8
_MOST_NAMESAKES, _ONE_COUNTRY_KM = 60, 60
_REMEMBERED_PLACES = 256
_NEAREST_TOWN_DEGREES = (0.2, 1.0, 4.0)


class _Record(NamedTuple):
    name: str
    country: str
    state: str
    zone: str
    origin: str
    japanese: str


def _file_name() -> str:
    tables = (ASSETS / "places" / name for name in ("historical.tsv", "sites.tsv", "regions.tsv.gz"))
    return f"gazetteer-{_LAYOUT}-{zlib.crc32(b''.join(map(Path.read_bytes, tables))):08x}.bin"


def _build(path: Path) -> None:
    from michiyomi.model.journey.places.world.build import build

    build(path)
    for stale in path.parent.glob("gazetteer-*"):
        stale.unlink(missing_ok=True)


@cache
def _arrays() -> Arrays:
    path = built_once(_file_name(), _build)
    try:
        return Arrays(path)
    except ValueError:
        path.unlink(missing_ok=True)
        return Arrays(built_once(_file_name(), _build))


@cache
def _index(name: str) -> Index:
    return Index(_arrays(), name)


def prepare() -> None:
    """Build the cache now, if it is missing."""
    _arrays()


@lru_cache(REMEMBERED_NAMES)
def reach(key: str) -> int:
    return _index("names").reach(key)


def _record(number: int) -> _Record:
    start, end = _arrays()["starts"][number : number + 2].tolist()
    return _Record(*_arrays().text("text", start, end - start - 1).decode().split("\t"))


def _japanese_names(record: _Record) -> tuple[str, ...]:
    names = record.japanese.split()
    is_ordered = not names or record.origin in ("historical", "site")
    return tuple(names if is_ordered else most_usual_first(names, record.country))


def _candidate(number: int, fame: float) -> Candidate:
    record, arrays = _record(number), _arrays()
    where = (arrays["lat"].item(number), arrays["lon"].item(number), arrays["radius"].item(number))
    place = Place(record.name, *where, _japanese_names(record), record.country, True)
    return Candidate(place, cast(Origin, record.origin), fame, record.state)


@lru_cache(_REMEMBERED_PLACES)
def named(key: str) -> tuple[Candidate, ...]:
    """The places of one name, the best known first. Their aliases are their Japanese names."""
    ranked = sorted(_index("names").scores(key).items(), key=lambda pair: (-pair[1], pair[0]))
    return tuple(_candidate(*each) for each in ranked[:_MOST_NAMESAKES])


@lru_cache(REMEMBERED_NAMES)
def word_zipf(key: str) -> float:
    """How often a word is used in any sense: 6 for "people", 3 for "galleon", and 0 for rare ones."""
    by_language = _index("words").scores(key) if key.isalpha() and name_key(key) == key else {}
    # English comes last and wins, since the Japanese list has Latin words too.
    return by_language[max(by_language)] if by_language else 0.0


def _towns_in(south: float, west: float, north: float, east: float, limit: int) -> list[int]:
    """The best known first."""
    arrays, width = _arrays(), east - west if east >= west else east - west + 360
    first = arrays["town lat"].searchsorted(south)
    lon = arrays["town lon"][first : arrays["town lat"].searchsorted(north, "right")]
    west = (west + 180) % 360 - 180
    rows = first + np.flatnonzero(((lon >= west) & (lon <= west + width)) | (lon + 360 <= west + width))
    rows = rows[(-arrays["town fame"][rows]).argsort(kind="stable")[:limit]]
    numbers = arrays["towns"][rows]
    return cast(list[int], numbers[np.lexsort((numbers, -arrays["town fame"][rows]))].tolist())


def major_towns(south: float, west: float, north: float, east: float, limit: int) -> list[Place]:
    """The best-known towns in a box, which may cross the date line: 170 to -170, or 170 to 190."""
    return [_candidate(number, 0).place for number in _towns_in(south, west, north, east, limit)]


@lru_cache(_REMEMBERED_PLACES)
def _nearest_town(lat: float, lon: float, reaches: tuple[float, ...]) -> tuple[str, ...]:
    """Its country, time zone and state. All are empty far from any."""
    for reach in reaches:
        if towns := _towns_in(lat - reach, lon - reach, lat + reach, lon + reach, 500):
            km = great_circle_km(lat, lon, _arrays()["lat"][towns], _arrays()["lon"][towns])
            town = _record(towns[km.argmin()])
            return town.country, town.zone, town.state
    return "", "", ""


def nearest_zone(lat: float, lon: float) -> str:
    """The IANA time zone of the nearest town, or "" far from any."""
    return _nearest_town(lat, lon, _NEAREST_TOWN_DEGREES)[1]


def _countries(name: str) -> list[Place]:
    return [each.place for each in named(name_key(name)) if each.place.name == each.place.country]


@cache
def country_in(language: str, country: str) -> str:
    """A country's name, which may be given in either language."""
    place = next((each for each in _countries(country) if country in (each.name, *each.aliases)), None)
    if not place or language != "ja":
        return place.name if place else country
    # ドミニカ is short for two countries, and マン alone is not the Isle of Man.
    plain = (
        name
        for name in place.aliases
        if all(each.name == place.name for each in _countries(name)) and f"{name}島" not in place.aliases
    )
    return next(plain, country)


def country_of(place: Place) -> str:
    """Today's country, by the nearest town if the place has none. It is empty for a wide region."""
    if place.country or place.radius_km > _ONE_COUNTRY_KM:
        return place.country
    return _nearest_town(place.lat, place.lon, _NEAREST_TOWN_DEGREES[:2])[0]


def _state_in(language: str, state: str) -> str:
    namesakes = (each.place for each in named(name_key(state)) if language == "ja")
    return next((each.aliases[0] for each in namesakes if is_a_state(each) and each.aliases), state)


def region_of(place: Place) -> str:
    """Today's country, or the state too in the United States, so that a wrong namesake can be seen.

    It is in the program's language. It is empty for a country or a wide region, and for the user's own
    places, which need no gazetteer.
    """
    country = state = ""
    if place.radius_km <= _ONE_COUNTRY_KM and place.is_in_the_world:
        country, _, state = _nearest_town(place.lat, place.lon, _NEAREST_TOWN_DEGREES[:2])
    language = spoken()
    if state:
        return f"{_state_in(language, state)}, {'米国' if language == 'ja' else 'US'}"
    return "" if place.country == place.name else country_in(language, place.country or country)
