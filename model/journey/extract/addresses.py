"""What follows a stop's name to say where it is, and which place that makes it."""

import re
from collections.abc import Sequence

from michiyomi.model.journey.extract.tagger.tokens import Marked
from michiyomi.model.journey.places.hints import OUTSHONE, is_a_state, is_listed, narrowed
from michiyomi.model.journey.places.match import DOUBTFUL, FAMOUS, KEEPS_ITS_NAME, WELL_KNOWN, NameMatch
from michiyomi.model.journey.places.place import distance_km

_PROVINCE_KM = 300
_ADDRESS = re.compile(
    r"[\"”]?(?:(?: [a-z]+)? \([^()\d]{1,40}\))?"
    r"(?:(?:,(?: which is)?(?: now)?(?: an?)?(?: [a-z]+){0,3})? (?:in|at|near|outside|on|(?<=[a-z]{4} )of)"
    r"| (?:area|district|neighbou?rhood|section|quarter|valley|community) (?:of|in)|,"
    r"| \((?:now|in|near|present-day|modern| )*)"
    r" ?(?:the )?(?:[A-Z][\w.'’ -]{2,30}, |University of )?"
    r"|\s?[(（](?:[^()（）]{0,8}?(?:現在の|現在は|現[・：:]?|今の|後の|のちの))?"
)
_BETWEEN_ITEMS = re.compile(r"[\"”]?(?: \([^()]*\))?,(?: and)? (?:the )?(?:University of )?")
_A_LONGER_NAME = re.compile(r"['’]s| (?!County|Township|District|Province|Prefecture)[A-Z\d]")
_A_CLAUSE_GOES_ON = re.compile(r" (?!(?:and|in|on|to|at|by|with|for|from|near|as|until)\b)[a-z]")


def address_after(end: int, marked: Marked, stops: Sequence[tuple[int, int]]) -> NameMatch | None:
    """Of the name that ends at `end`: "Olivet College in Michigan", 深草（現・京都市）."""
    following = next((match for match in marked.places if match.start >= end), None)
    if not (following and _ADDRESS.fullmatch(marked.text, end, following.start)):
        return None
    is_a_stop = any(start < following.end and following.start < stop for start, stop in stops)
    in_a_list = marked.text[end : following.start] == ", " and is_listed(marked.text, following.end)
    is_an_item = marked.text[end] == "," and (in_a_list or (is_a_stop and following.is_narrow))
    return None if is_an_item else following


def as_a_state(address: NameMatch, between: str) -> NameMatch:
    """In "Henderson, New York", it is the state."""
    states = tuple(each for each in address.candidates if is_a_state(each.place))
    return address._replace(candidates=states) if states and between == ", " else address


def _is_something_else(match: NameMatch, address: NameMatch, text: str) -> bool:
    """Whether what looks like a known name's address is the next of a list, or begins the next clause."""
    between = text[match.end : address.start]
    if _A_LONGER_NAME.match(text, address.end):
        return True
    if not _BETWEEN_ITEMS.fullmatch(between):
        return False
    if address.confidence <= DOUBTFUL and _A_CLAUSE_GOES_ON.match(text, address.end):
        return True
    is_a_city = match.candidates[0].origin != "site" and match.fame >= KEEPS_ITS_NAME
    return between != ", " or address.candidates[0].origin == "site" or (is_a_city and address.is_narrow)


def by_address(match: NameMatch, address: NameMatch, text: str, is_known: bool) -> NameMatch | None:
    """None for a namesake that the map lacks. `is_known` says that `match` is the whole of the name."""
    between, town = text[match.end : address.start], address.place
    is_no_address = is_known and _is_something_else(match, address, text)
    if inside := narrowed(match, address, around_a_town=True):
        is_outshone = is_known and match.fame > inside[0].fame + OUTSHONE
        is_far_fetched = is_outshone and (is_no_address or not inside[0].is_called(match.text))
        return match if is_far_fetched else match._replace(candidates=inside, hinted=True)
    # The map has only the city where a province bears its name: "Montreal, Quebec".
    nearby = tuple(
        each
        for each in match.candidates
        if each.place.country == town.country
        and (between == ", " or each.fame >= WELL_KNOWN)
        and distance_km(each.place, town) <= _PROVINCE_KM
    )
    if is_known and nearby and not town.radius_km:
        return match._replace(candidates=nearby)
    is_in_a_state = between == ", " and is_a_state(town)
    may_be_another = not match.place.radius_km and (match.fame < FAMOUS or is_in_a_state)
    return None if not is_known or (may_be_another and not is_no_address) else match
