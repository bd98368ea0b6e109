"""Write the world's places into SQLite, so that a run pays only for the names that it meets."""

import math
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.world import entries
from michiyomi.model.progress import report

_TASK = "Building the gazetteer (once)"
_ABOUT_HOW_MANY = 180_000
_RAREST_ZIPF = 2.5
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE places (
    id INTEGER PRIMARY KEY, name, lat, lon, radius_km, country, state, origin, fame, zone, japanese
);
CREATE TABLE names (key, place, fame, PRIMARY KEY (key, place)) WITHOUT ROWID;
CREATE TABLE words (key PRIMARY KEY, zipf) WITHOUT ROWID;
"""


def _words() -> Iterator[tuple[str, float]]:
    """How often each word is used in any sense, as log10 of its uses in a billion words."""
    from wordfreq import get_frequency_dict

    # English comes last and wins, since the Japanese list has Latin words too.
    for language in ("ja", "en"):
        report(_TASK, _ABOUT_HOW_MANY, _ABOUT_HOW_MANY)
        for word, share in get_frequency_dict(language).items():
            if (zipf := math.log10(share) + 9) < _RAREST_ZIPF:
                break
            if word.isalpha() and (language == "ja" or word.isascii()) and name_key(word) == word:
                yield word, round(zipf, 2)


def build(path: Path) -> None:
    places: list[tuple[object, ...]] = []
    names: list[tuple[str, int, float]] = []
    for number, entry in enumerate(
        chain(entries.historical(), entries.sites(), entries.regions(), entries.towns())
    ):
        if number % 2000 == 0:
            report(_TASK, min(number, _ABOUT_HOW_MANY), _ABOUT_HOW_MANY)
        place = entry.place
        where = (place.name, place.lat, place.lon, place.radius_km, place.country, entry.state)
        fame, japanese = round(entry.names[place.name], 2), " ".join(entry.japanese_names)
        places.append((number, *where, entry.origin, fame, entry.zone, japanese))
        keys = {name_key(name): fame for name, fame in sorted(entry.names.items(), key=lambda pair: pair[1])}
        names += ((key, number, round(fame, 2)) for key, fame in keys.items() if key)
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.executescript(_SCHEMA)
            database.executemany("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", places)
            database.executemany("INSERT INTO names VALUES (?, ?, ?)", sorted(names))
            database.executemany("INSERT OR REPLACE INTO words VALUES (?, ?)", _words())
            database.execute("CREATE INDEX towns ON places (lat, lon, fame) WHERE origin = 'town'")
    except sqlite3.Error as error:
        raise MichiyomiError(f"the gazetteer could not be built: {error}", path.parent) from error
