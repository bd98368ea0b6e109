"""What a name means out of context: its candidates, and how likely it is to be a place at all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from michiyomi.assets import ASSETS
from michiyomi.model.journey.places import world
from michiyomi.model.journey.places.match import DOUBTFUL, FAMOUS, SURE, WELL_KNOWN, Candidate
from michiyomi.model.journey.places.names import is_unspaced, name_key
from michiyomi.model.journey.places.place import KM_PER_DEGREE, Place, distance_km

_MINOR = 3.6
_SAME_PLACE_KM, _A_STATE_KM = 35, 150
_SAME_PLACE_IN_JAPAN_KM = 12
_NAMES_A_PLACE = (
    "saint",
    "sainte",
    "san",
    "santa",
    "santo",
    "sao",
    "port",
    "puerto",
    "fort",
    "cape",
    "mount",
    "lake",
)
_THE_CITY_IS_MEANT = 2.0
COLUMBUS = 1492
_REMEMBERED_SENSES = 1024
_OUT_OF_ITS_TIME = 2.5
_UNHEARD_OF = 3.8
# A place of some fame accounts for a word frequency about this much lower. The rest is other senses.
_FAME_OVER_ZIPF = 1.3
_SHARED_WITH_A_WORD, _MOSTLY_A_WORD = 0.35, 1.9


class Sense(NamedTuple):
    candidates: tuple[Candidate, ...]
    confidence: float
    """0 where only a hint such as "Reading, Berkshire" makes it a place."""


@cache
def not_places(section: str) -> frozenset[str]:
    """The keys of the "people" or the "words" that are listed as no places."""
    text = (ASSETS / "places" / "not_places.txt").read_text(encoding="utf-8")
    return frozenset(map(name_key, text.partition(f"[{section}]")[2].partition("[")[0].split()))


def _coincide(a: Place, b: Place, km: float = _SAME_PLACE_KM) -> bool:
    reach = max(km, a.radius_km, b.radius_km)
    return abs(a.lat - b.lat) * KM_PER_DEGREE <= reach and distance_km(a, b) <= reach


def _is_new_world(place: Place) -> bool:
    return place.lon < -26 or (place.lat < -11 and place.lon > 110)


def _is_state_and_city(state: Candidate, city: Candidate) -> bool:
    """New York is both, and an address may need either."""
    is_state = state.origin == "region" and state.place.country and state.place.radius_km > _A_STATE_KM
    return bool(is_state and city.origin == "historical" and not city.place.radius_km)


def _merged(candidates: list[Candidate]) -> list[Candidate]:
    """One candidate for each place, though several sources list it, or a province bears its name."""
    kept: list[Candidate] = []
    for new in candidates:
        km = _SAME_PLACE_IN_JAPAN_KM if new.place.country == "Japan" else _SAME_PLACE_KM
        for index, old in enumerate(kept):
            if not _coincide(old.place, new.place, km):
                continue
            if _is_state_and_city(old, new):
                kept[index] = old._replace(fame=new.fame - _THE_CITY_IS_MEANT)
                continue
            if _is_state_and_city(new, old):
                new = new._replace(fame=old.fame - _THE_CITY_IS_MEANT)
                continue
            if old.origin == "site":
                # The table says only that this is the usual meaning. The others know the place better.
                is_same = new.origin != "town" or old.place.radius_km < km
                kept[index] = new._replace(fame=old.fame) if is_same else old
            elif old.origin == "region" and new.origin == "town":
                is_minor = new.fame < min(old.fame - 0.7, WELL_KNOWN) or name_key(new.place.name) != name_key(
                    old.place.name
                )
                if old.place.country in ("", old.place.name) or (
                    is_minor and old.place.radius_km > _A_STATE_KM
                ):
                    break
                if new.fame < min(old.fame - 0.7, WELL_KNOWN):
                    break
                kept[index] = new._replace(fame=old.fame)
            elif old.origin != "historical" and new.origin == "historical":
                place = replace(new.place, country=old.place.country)
                kept[index] = old._replace(place=place, origin=new.origin)
            elif (
                old.origin == new.origin == "region"
                and not new.place.country
                and (min(new.place.radius_km, distance_km(old.place, new.place)) > old.place.radius_km / 2)
            ):
                # Two reaches of one river.
                continue
            break
        else:
            kept.append(new)
    return sorted(kept, key=lambda each: -each.fame)


def _confidence(key: str, best: Candidate) -> float:
    if key in not_places("words"):
        return 0.0
    if key in not_places("people"):
        return DOUBTFUL if best.fame >= WELL_KNOWN or is_unspaced(key) else 0.0
    if best.origin == "historical" or best.fame >= FAMOUS:
        return DOUBTFUL if world.word_zipf(key) > best.fame - 1 or len(key) == 1 else SURE
    # A name made of everyday words, such as "New Hope", is seldom the village.
    words = key.split()
    if (
        best.fame < WELL_KNOWN
        and len(words) == 2
        and words[1] in not_places("people")
        and words[0] not in _NAMES_A_PLACE
    ):
        return 0.0
    zipf = world.word_zipf(key) if len(words) == 1 else min(map(world.word_zipf, words)) - 2
    surplus = zipf - (best.fame - _FAME_OVER_ZIPF) - 0.4 * is_unspaced(key)
    if zipf > 0 and surplus > _MOSTLY_A_WORD:
        return 0.0
    if (zipf > 0 and surplus > _SHARED_WITH_A_WORD) or (
        len(key) < 4 and best.fame < WELL_KNOWN and not is_unspaced(key)
    ):
        return DOUBTFUL
    return 0.9 if best.fame >= WELL_KNOWN else 0.6 if best.fame >= _MINOR else 0.4


def _without_other_names(key: str, candidates: Sequence[Candidate]) -> list[Candidate]:
    """GeoNames lists translations and early names too, but the White House is not Casablanca.

    An American town's early name is forgotten, and counts only if no place has it today.
    """
    sites = [each.place for each in candidates if each.origin == "site"]
    is_in_use = any(each.is_called(key) for each in candidates)
    return [
        each
        for each in candidates
        if not (sites or (each.state and is_in_use))
        or each.origin != "town"
        or is_unspaced(key)
        or key in name_key(each.place.name)
        or (not sites and each.is_called(key))
        or any(_coincide(site, each.place) for site in sites)
    ]


@lru_cache(_REMEMBERED_SENSES)
def world_sense(key: str, is_before_columbus: bool) -> Sense | None:
    """No one reached Memphis, Tennessee, in antiquity."""
    candidates = _merged(_without_other_names(key, world.named(key)))
    if is_before_columbus:
        candidates = [
            each._replace(fame=each.fame - _OUT_OF_ITS_TIME)
            if each.origin != "historical" and _is_new_world(each.place)
            else each
            for each in candidates
        ]
        candidates.sort(key=lambda each: -each.fame)
    return Sense(tuple(candidates), _confidence(key, candidates[0])) if candidates else None


def catalogue_sense(key: str, own: Sequence[Candidate], known: Sense | None, with_world: bool) -> Sense:
    """A name in a catalogue of thousands, which has namesakes, obscure sites and everyday words of its own.

    Where the world knows one of its namesakes, that one has the world's fame and extent.
    """
    elsewhere = [each for each in known.candidates if each.fame >= WELL_KNOWN] if known else []
    ranked = []
    for candidate in own:
        place = candidate.place
        fame = candidate.fame - FAMOUS + _UNHEARD_OF + 0.1 * min(len(place.aliases), 6)
        ranked.append(candidate._replace(fame=fame))
    for twin in list(elsewhere):
        gap, index = min((distance_km(each.place, twin.place), at) for at, each in enumerate(ranked))
        if gap <= max(_SAME_PLACE_KM, twin.place.radius_km / 2):
            place = ranked[index].place
            place = replace(place, radius_km=place.radius_km or twin.place.radius_km)
            ranked[index] = Candidate(place, "own", max(ranked[index].fame, twin.fame + 0.3))
            elsewhere.remove(twin)
    ranked += (each for each in elsewhere if each.origin != "town" or each.fame >= FAMOUS)
    ranked.sort(key=lambda each: -each.fame)
    if with_world:
        return Sense(tuple(ranked), _confidence(key, ranked[0]))
    listed = key in not_places("words") or key in not_places("people")
    return Sense(tuple(ranked), 0.0 if listed else 0.6)
