"""The user's places file and roads file."""

from collections.abc import Callable
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.place import Place, Road, distance_km
from michiyomi.model.messages import tr
from michiyomi.model.text.csv_table import LATITUDE, LONGITUDE, Row, read_table

MOST_PLACES = 500_000
LARGEST_RADIUS_KM = 10_000
LONGEST_ROAD_KM = 100_000

_PLACE_COLUMNS = {
    "name": (
        "name",
        "place",
        "placename",
        "title",
        "city",
        "town",
        "location",
        "地名",
        "名前",
        "名称",
        "場所",
    ),
    "lat": LATITUDE,
    "lon": LONGITUDE,
    "radius_km": ("radiuskm", "radius", "半径", "半径km"),
    "aliases": ("aliases", "alias", "othernames", "alternatenames", "別名"),
    "country": ("country", "国"),
}
_ROAD_COLUMNS = {
    "from": ("from", "start", "source", "起点"),
    "to": ("to", "end", "target", "終点"),
    "km": ("km", "distance", "distancekm", "length", "lengthkm", "距離"),
}


def _place(row: Row) -> Place:
    name = row.text("name")
    lat, lon = row.degrees("lat", "NS", 90), row.degrees("lon", "EW", 180)
    radius = row.kilometres("radius_km", LARGEST_RADIUS_KM) or 0.0
    aliases = (alias.strip() for alias in row.cells.get("aliases", "").replace(";", "|").split("|"))
    return Place(name, lat, lon, radius, tuple(filter(None, aliases)), row.cells.get("country", ""))


def read_places(path: Path) -> tuple[Place, ...]:
    """The places of a table with the columns name, lat and lon, and perhaps radius_km and aliases."""
    rows = read_table(path, _PLACE_COLUMNS, ("name", "lat", "lon"), MOST_PLACES)
    if not (places := tuple(map(_place, rows))):
        raise MichiyomiError(tr("there are no places under the header"), path)
    return places


def read_roads(path: Path, lookup: Callable[[str], tuple[Place, ...]]) -> tuple[Road, ...]:
    """The roads of a table with the columns from and to, and perhaps km. `lookup` finds the places."""

    def ends(row: Row, column: str) -> tuple[Place, ...]:
        if not (places := lookup(row.text(column))):
            raise row.error(tr('"{text}" is not a known place', text=row.text(column)))
        return places

    def road(row: Row) -> Road:
        start = ends(row, "from")[0]
        end = min(ends(row, "to"), key=lambda place: distance_km(start, place))
        if start == end:
            raise row.error(tr("this road leads from {name} to itself", name=start.name))
        km = row.kilometres("km", LONGEST_ROAD_KM)
        if km == 0:
            raise row.error(tr("km is 0; leave it empty for the straight distance"))
        return Road(start, end, km or distance_km(start, end))

    return tuple(map(road, read_table(path, _ROAD_COLUMNS, ("from", "to"), MOST_PLACES)))
