"""Route error in km by sea and along rivers, beside the same with straight legs and round rivers.

The itineraries in labels/ways are model-written from memory, and so are the texts beside them.
"""

import gzip
import json
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from michiyomi.model.journey.check import check, read_journey, solve
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document
from tests.benchmarks.figure import Figure, over_seeds
from tests.benchmarks.truth import itinerary, route_errors

LABELS = Path(__file__).parent / "labels" / "ways"
LAPEROUSE = "Jean-François de Galaup, comte de Lapérouse"
# Each one's title, person, short name, span and way of travelling. With no text, the title is a biography's.
EXPEDITIONS = {
    "gama": ("Vasco da Gama", "Vasco da Gama", "Gama", "July 1497", "September 1499", "sail"),
    "drake": ("Francis Drake", "Francis Drake", "Drake", "November 1577", "September 1580", "sail"),
    "laperouse": (LAPEROUSE, LAPEROUSE, "Lapérouse", "August 1785", "March 1788", "sail"),
    "magellan": (
        "Magellan expedition",
        "Ferdinand Magellan",
        "Magellan",
        "August 1519",
        "April 1521",
        "sail",
    ),
    "cook": ("First voyage of James Cook", "James Cook", "Cook", "August 1768", "July 1771", "sail"),
    "lewis": ("Meriwether Lewis", "Meriwether Lewis", "Lewis", "May 1804", "December 1805", "walk"),
    "corps": (
        "Lewis and Clark Expedition",
        "Meriwether Lewis",
        "Lewis",
        "May 1804",
        "September 1806",
        "march",
    ),
    "stanley": (
        "Stanley's expedition",
        "Henry Morton Stanley",
        "Stanley",
        "September 1874",
        "August 1877",
        "march",
    ),
}
# No rule or constant was chosen on these.
HELD_OUT = {
    "tasman": ("Abel Tasman", "Abel Tasman", "Tasman", "August 1642", "June 1643", "sail"),
    "barentsz": ("Willem Barentsz", "Willem Barentsz", "Barentsz", "May 1596", "June 1597", "sail"),
    "bougainville": (
        "Bougainville's voyage",
        "Louis Antoine de Bougainville",
        "Bougainville",
        "November 1766",
        "March 1769",
        "sail",
    ),
    "flinders": (
        "Voyage of the Investigator",
        "Matthew Flinders",
        "Flinders",
        "July 1801",
        "June 1803",
        "sail",
    ),
    "soto": ("Hernando de Soto", "Hernando de Soto", "Soto", "May 1539", "May 1542", "march"),
    "livingstone": (
        "David Livingstone",
        "David Livingstone",
        "Livingstone",
        "November 1853",
        "May 1856",
        "walk",
    ),
    "orellana": (
        "Orellana's expedition",
        "Francisco de Orellana",
        "Orellana",
        "February 1541",
        "September 1542",
        "march",
    ),
    "park": ("Park's second journey", "Mungo Park", "Park", "April 1805", "January 1806", "walk"),
}


def journeys(data):
    with gzip.open(data / "lives" / "en-unlabelled.jsonl.gz", "rt", encoding="utf-8") as lines:
        texts = {life["title"]: life["text"] for life in map(json.loads, lines)}
    for name, (title, person, alias, first, last, travel) in (EXPEDITIONS | HELD_OUT).items():
        own = LABELS / name / "text.txt"
        text = own.read_text(encoding="utf-8") if own.exists() else texts[title]
        settings = Settings((Person(person, (alias,)),), from_=first, to=last, travel=travel)
        yield name, journey_of([Document(title, text)], settings)


def plain(problem):
    """No sea, and under names that are no river's."""
    renamed = (
        replace(each, places=tuple(replace(place, name=f"{place.name} x") for place in each.places))
        for each in problem.constraints
    )
    return replace(problem, sea=None, constraints=tuple(renamed))


def error(problem, truth, statistic, seed):
    return statistic(route_errors(solve(problem, seed=seed).likeliest(), truth))


def figures(data: Path) -> Iterable[Figure]:
    for name, journey in journeys(data):
        problem = check(*read_journey(journey)).routes[journey.person.name].problem
        for method, each in (("", problem), (", straight and round", plain(problem))):
            for statistic in (np.median, np.mean):
                measure = partial(error, each, itinerary(LABELS / name), statistic)
                yield over_seeds(f"{name}{method}: {statistic.__name__}", measure, 5)
