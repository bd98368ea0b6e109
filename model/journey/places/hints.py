"""Names that say where another is: "Salem, Oregon", "Tripoli in Libya", 下総国佐原."""

import re

from michiyomi.model.journey.places.abbreviations import STATE_NAMES
from michiyomi.model.journey.places.match import SURE, WELL_KNOWN, Candidate, NameMatch
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.places.place import KM_PER_DEGREE, Place, distance_km

_INSIDE = re.compile(
    r"(?:,\s|,?\sin\s|\s\((?:in\s|now\s(?:in\s)?)?)(?:the\s)?"
    r"(?:(?:modern|present)(?:[- ]day)?\s|(?:north|south|east|west|central)[-a-z]{0,10}\s)?"
)
_LIST_GOES_ON = re.compile(
    r",?\s(?:and|or)\s(?:the\s)?[A-Z]|,\s[A-Z][\w ]{1,30}?(?:, [A-Z]|,? (?:and|or) (?:the )?[A-Z])"
)
_JAPANESE_INSIDE = re.compile(r"(?:.{1,4}郡)?[の・]?")
# A region is a rough circle around its main parts.
_MARGIN, _MARGIN_KM = 1.15, 15
_AROUND_A_CITY_KM = 70
_LARGEST_PART_KM = 1500
_LONGEST_ADDRESS, _MOST_REGIONS = 120, 6
_OUTSHONE_IN_A_LIST, OUTSHONE = 1.5, 3.0
_TOWNS = ("市", "区")


def is_a_state(place: Place) -> bool:
    """Of the United States, whose towns know which they are in."""
    return place.country == "United States" and place.radius_km > 0 and place.name in STATE_NAMES


def _is_country(place: Place) -> bool:
    return place.name == place.country and place.radius_km > 0


def _holds(outer: Candidate, inner: Candidate) -> bool:
    region, place = outer.place, inner.place
    if region == place or place.radius_km > min(
        0.7 * max(region.radius_km, _AROUND_A_CITY_KM), _LARGEST_PART_KM
    ):
        return False
    if inner.state and is_a_state(region):
        return inner.state == region.name
    if region.name == place.country:
        return True
    # A country's circle takes in its neighbours. Only a well-known town is worth a change of borders.
    if _is_country(place) or (_is_country(region) and inner.origin == "town" and inner.fame < WELL_KNOWN):
        return False
    reach = region.radius_km * _MARGIN + _MARGIN_KM if region.radius_km else _AROUND_A_CITY_KM
    return abs(region.lat - place.lat) * KM_PER_DEGREE <= reach and distance_km(region, place) <= reach


def is_listed(text: str, end: int) -> bool:
    """Whether more names follow the one that ends at `end`, which makes it an item and not an address."""
    return bool(_LIST_GOES_ON.match(text, end))


def narrowed(inner: NameMatch, outer: NameMatch, around_a_town: bool = False) -> tuple[Candidate, ...]:
    """The candidates of `inner` that lie in `outer`."""
    # "York, Durham" is a list, but "Marton, Middlesbrough" is an address.
    is_district = inner.confidence and inner.fame < WELL_KNOWN - 0.5 < outer.fame - 1
    cities = around_a_town or is_district or outer.text.endswith(("郡", *_TOWNS))
    regions = [each for each in outer.candidates[:_MOST_REGIONS] if each.place.radius_km or cities]
    inside = [each for each in inner.candidates if any(_holds(region, each) for region in regions)]
    countries = {region.place.name for region in regions}
    return tuple(
        [each for each in inside if each.state in countries]
        or [each for each in inside if each.place.country in countries or not each.place.country]
        or inside
    )


def _meaning(inner: NameMatch, outer: NameMatch, between: str, listed: bool) -> NameMatch | None:
    """What the two names mean together, or None if they are two places after all."""
    is_address = between in (", ", "") and not listed
    if not between and outer.text.endswith(_TOWNS) and not outer.place.radius_km:
        # The wards and streets of every Japanese town share a few names, and the town is near enough.
        return outer._replace(confidence=max(outer.confidence, SURE))
    if not (inside := narrowed(inner, outer)):
        # A village that the gazetteer lacks, with a namesake elsewhere. The region is all that is known.
        lacking = is_address and 0 < inner.confidence < 1 and inner.fame < WELL_KNOWN <= outer.fame
        return outer if lacking and outer.place.radius_km else None
    if not inner.confidence and not (is_address or between == ", "):
        return None
    # There is a village called Chile in Peru, but "Chile, Peru" does not mean it.
    outshone_by = _OUTSHONE_IN_A_LIST if listed or inner.place.radius_km else OUTSHONE
    is_plain = is_address and not inner.place.radius_km and (not between or inside[0].is_called(inner.text))
    if inner.fame > inside[0].fame + outshone_by and not is_plain:
        return None
    return inner._replace(candidates=inside, confidence=max(inner.confidence, SURE), hinted=True)


def _joined(first: NameMatch, second: NameMatch, text: str) -> NameMatch | None:
    if second.end - first.start > _LONGEST_ADDRESS:
        return None
    between = text[first.end : second.start]
    if is_unspaced(first.text):
        inner, outer, is_hint = second, first, _JAPANESE_INSIDE.fullmatch(between)
    else:
        inner, outer, is_hint = first, second, _INSIDE.fullmatch(between)
    listed = between == "・" or (between == ", " and is_listed(text, second.end))
    if not (is_hint and outer.confidence and (meant := _meaning(inner, outer, between, listed))):
        return None
    end = second.end + ("(" in between and text.startswith(")", second.end))
    return meant._replace(start=first.start, end=end, text=text[first.start : end])


def with_hints(matches: list[NameMatch], text: str) -> list[NameMatch]:
    """`matches`, with each name and the region that it is said to be in made one."""
    joined: list[NameMatch] = []
    for match in matches:
        # In "Falmouth, Cornwall, England", the last two may have to be joined first.
        while joined and (both := _joined(joined[-1], match, text)):
            joined.pop()
            match = both
        joined.append(match)
    return joined
