"""A place that is written with the places around it: "Haworth, Yorkshire, England", or a link's target."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.text import WikiLink

_PARTS = re.compile(r"[,;()（）、]")
_OUTSKIRTS_KM = 100
"""How far from a town, or beyond a region's radius, a place may be and still be said to be in it."""
_MOST_PARTS = 8


def _lies_in(place: Place, wider: Sequence[Place]) -> bool:
    """A region is only a circle, which misses a country's far islands."""
    return any(
        each.name == place.country or distance_km(place, each) <= each.radius_km + _OUTSKIRTS_KM
        for each in wider[:5]
    )


def _best(places: Sequence[Place], around: Sequence[Sequence[Place]]) -> tuple[Place, ...]:
    """Those of `places` that lie in the most of the names `around`, and in one at least."""
    counts = [sum(_lies_in(place, wider) for wider in around) for place in places]
    return tuple(place for place, count in zip(places, counts, strict=True) if 0 < count == max(counts))


def narrowest(gazetteer: Gazetteer, address: str) -> tuple[Place, ...]:
    """The smallest place in an address that is known, the likeliest first. Empty if none is."""
    known: list[tuple[Place, ...]] = []
    for part in filter(None, map(str.strip, _PARTS.split(address)[:_MOST_PARTS])):
        if places := gazetteer.lookup(part):
            known.append(places)
        else:
            # Japanese puts the widest name first.
            known += [match.places for match in gazetteer.find(part)][:: -1 if is_unspaced(part) else 1]
    for index, places in enumerate(known[:-1]):
        if found := _best(places, known[index + 1 :]):
            return found[:1]
    return known[-1] if known else ()


def linked_places(gazetteer: Gazetteer, links: Iterable[WikiLink]) -> Iterator[Place]:
    """[[Perth, Scotland|Perth]] says which Perth is meant, though the link has no coordinates."""
    written = {(link.text, link.target.split(":", 2)[-1]) for link in links if link.lat is None}
    for text, target in written:
        name, *around = [part.strip() for part in _PARTS.split(target) if part.strip()] or [""]
        found: Sequence[Place] = ()
        if around and text in (name, target):
            found = _best(gazetteer.lookup(name), list(map(gazetteer.lookup, around)))[:1]
        elif not around and 1 < len(text) < len(name) and name.startswith(text) and is_unspaced(name):
            # [[松山市|松山]]
            name, found = text, gazetteer.lookup(name)[:1]
        # Where [[Perth]] is linked too, the best known Perth stays in the running.
        if found and (name, name) in written:
            found = (*found, *gazetteer.lookup(name)[:1])
        yield from (replace(place, name=name) for place in found)
