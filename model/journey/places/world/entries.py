"""The places in our own tables, each with its names and how well it is known by each."""

import csv
import gzip
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from michiyomi.assets import ASSETS
from michiyomi.model.journey.places.match import Origin
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.places.place import Place
from michiyomi.model.text.script import KATAKANA

HISTORICAL = ASSETS / "places" / "historical.tsv"
SITES = ASSETS / "places" / "sites.tsv"
REGIONS = ASSETS / "places" / "regions.tsv.gz"

SECOND_NAME, NEARLY_AS_KNOWN = 1.3, 0.3
_KNOWN = {"widely": 6.4, "locally": 4.9}
_SITE_FAME, _LESS_USUAL = 5.8, 0.45
INITIALS = {
    "United States of America": ("U.S.", "U.S.A.", "US", "USA", "米国"),
    "United Kingdom": ("U.K.", "UK", "英国"),
    "Los Angeles": ("L.A.", "LA"),
}
_REGION_FAME = {"country": 7.5, "continent": 7.5, "ocean": 7.5, "sea": 6.0}
# Their provinces are known abroad by their own names.
_FEDERATIONS = ("United States", "Canada", "Australia", "United Kingdom", "China", "India", "Japan")
_FEDERAL_BONUS = 1.2
_RIVER, _PROVINCE, _FEATURE, _LANDMARK = 1.8, 2.2, 3.2, 5.0
# What GeoNames and the provinces' rows call a country, where its own row lacks that name.
_OTHERWISE_CALLED = {
    "Aland": "Åland",
    "Aland Islands": "Åland",
    "Baykonur Cosmodrome": "Baikonur",
    "Bonaire, Saint Eustatius and Saba": "Netherlands",
    "Caribbean Netherlands": "Netherlands",
    "Cocos Islands": "Cocos",
    "Curacao": "Curaçao",
    "Dhekelia Sovereign Base Area": "Dhekelia",
    "French Southern Territories": "French Southern and Antarctic Lands",
    "Gaza Strip": "Palestine",
    "Guinea Bissau": "Guinea-Bissau",
    "Hong Kong S.A.R.": "Hong Kong",
    "Macau S.A.R": "Macau",
    "Macedonia": "North Macedonia",
    "Palestinian Territory": "Palestine",
    "Pitcairn": "Pitcairn Islands",
    "Republic of Serbia": "Serbia",
    "Reunion": "Réunion",
    "Saint Barthelemy": "Saint Barthélemy",
    "Sao Tome and Principe": "São Tomé and Príncipe",
    "Spratly Is.": "",
    "Svalbard and Jan Mayen": "Svalbard",
    "Swaziland": "Eswatini",
    "The Netherlands": "Netherlands",
    "Timor Leste": "East Timor",
    "U.S. Virgin Islands": "United States Virgin Islands",
    "United Republic of Tanzania": "Tanzania",
    "West Bank": "Palestine",
}
# Natural Earth's provinces that GeoNames counts as countries.
_TERRITORIES = (
    "Christmas Island",
    "Cocos",
    "French Guiana",
    "Guadeloupe",
    "Martinique",
    "Mayotte",
    "Réunion",
    "Svalbard",
    "Tokelau",
)

_JAPANESE_GENERIC = re.compile(
    f"(.{{2,}}?)(?:[市町村都府県州省]|諸島|列島|半島|地方|(?<=[{KATAKANA}])(?:島|(?:共和|王|首長)?国|連邦))"
)
ENGLISH_ENDING = (
    r" (?:Islands?|Archipelago|Peninsula|Desert|[Mm]ountains|Plateau|Province|Prefecture|Region"
    r"|State|Governorate|Oblast|County|Department|City|Atoll|(?:am|an der|im|upon|on|sur|de la) .{2,30})"
)
_ENGLISH_GENERIC = re.compile(f"(.{{3,60}}?){ENGLISH_ENDING}")
# "Syrian" is not the Syrian Desert, "Simpson" is seldom the Simpson Desert, and いの is in many a word.
_NO_NAME = re.compile(r".{3,60}(?:ian|ican|ean|ese|ish)|[\u3041-\u3096]{1,4}")
_AFTER_A_PERSON = ("Island", "Desert", "Mountains", "Plateau", "Peninsula", "County")


class WorldPlace(NamedTuple):
    place: Place
    origin: Origin
    names: dict[str, float]
    """Each name, with the fame that the place has under it."""


def with_short_forms(names: dict[str, float]) -> dict[str, float]:
    """People say "the Galapagos" and 仙台 for "Galapagos Islands" and 仙台市."""
    short = {}
    for name, fame in names.items():
        if stem := (_JAPANESE_GENERIC if is_unspaced(name) else _ENGLISH_GENERIC).fullmatch(name):
            if _NO_NAME.fullmatch(stem[1]):
                continue
            short[stem[1]] = fame - (SECOND_NAME if name.endswith(_AFTER_A_PERSON) else NEARLY_AS_KNOWN)
    return short | names


def _rows(lines: Iterable[str]) -> Iterator[tuple[Place, list[str], dict[str, str]]]:
    for row in csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"):
        name, *aliases = (part.strip() for part in (row["name"], *row["aliases"].split("|")) if part)
        lat, lon, radius = (float(row[column] or 0) for column in ("lat", "lon", "radius_km"))
        yield Place(name, lat, lon, radius, country=row.get("country", "")), [name, *aliases], row


def historical() -> Iterator[WorldPlace]:
    with HISTORICAL.open(encoding="utf-8") as lines:
        for place, names, row in _rows(lines):
            yield WorldPlace(place, "historical", dict.fromkeys(names, _KNOWN[row["known"]]))


def sites() -> Iterator[WorldPlace]:
    rows_before = Counter[str]()
    with SITES.open(encoding="utf-8") as lines:
        for place, names, _ in _rows(lines):
            fame = _SITE_FAME - _LESS_USUAL * rows_before[place.name]
            rows_before[place.name] += 1
            yield WorldPlace(place, "site", dict.fromkeys(names, fame - NEARLY_AS_KNOWN) | {place.name: fame})


def _region_fame(place: Place, kind: str) -> float:
    if kind in _REGION_FAME:
        return _REGION_FAME[kind]
    by_size = 1.2 * math.log10(10 + place.radius_km)
    if kind == "province":
        return by_size + _PROVINCE + _FEDERAL_BONUS * (place.country in _FEDERATIONS)
    # A cape or an island that is on a map of the world is a landmark, however small.
    return by_size + _RIVER if kind == "river" else max(by_size + _FEATURE, _LANDMARK)


def _regions() -> Iterator[tuple[Place, list[str], dict[str, str]]]:
    with gzip.open(REGIONS, "rt", encoding="utf-8") as lines:
        yield from _rows(lines)


@cache
def _usual_names() -> dict[str, str]:
    usual: dict[str, str] = {}
    for place, spellings, row in _regions():
        if row["kind"] == "country":
            plain = (name for name in spellings if name.isascii() and not re.search(r"\.|^St-", name))
            usual |= dict.fromkeys(spellings, min(plain, key=len, default=place.name))
    return usual | _OTHERWISE_CALLED


def country_called(name: str) -> str:
    """The one name that a country has in the gazetteer, whatever a table calls it."""
    return _usual_names().get(name.strip(), name)


def regions() -> Iterator[WorldPlace]:
    for place, spellings, row in _regions():
        kind, initials = row["kind"], INITIALS.get(place.name, ())
        if kind == "country" or (kind == "province" and place.name in _TERRITORIES):
            place = replace(place, name=country_called(place.name), country=place.name)
        place = replace(place, country=country_called(place.country))
        fame = _region_fame(place, kind)
        names = with_short_forms(dict.fromkeys((*spellings, *initials), fame))
        if kind == "river":
            names |= {form.format(place.name): fame + 1 for form in ("{} River", "River {}", "Rio {}")}
        elif kind == "island":
            names |= {form.format(place.name): fame for form in ("{} Island", "Island of {}")}
        yield WorldPlace(place, "region", names)
