"""Find the unsure stops that lie impossibly far from the story around them.

Such a name is a comparison ("as in Peru") or a namesake that the map lacks. A stated date at a sure
place is left alone, for then it may be the text that is wrong.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence, Set
from itertools import groupby
from math import inf

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.order import date_of
from michiyomi.model.journey.places.place import Place, distances_km
from michiyomi.model.journey.time import DAY

_NEIGHBOURS = 3
_FEWEST_NEIGHBOURS = 2
_SLACK_KM = 300
_A_GOOD_PACE = 0.5
"""As a share of the top speed."""


def _least_km(these: Sequence[Place], those: Sequence[Place]) -> float:
    radii = sum(max(place.radius_km for place in places) for places in (these, those))
    return max(float(distances_km(these, those).min()) - radii, 0)


def _can_reach(one: Constraint, other: Constraint, speed: float) -> bool:
    minutes = max(one.window.end - other.window.start, other.window.end - one.window.start)
    return _least_km(one.places, other.places) <= speed * minutes / DAY + _SLACK_KM


def _has_no_time(before: Constraint, stop: Constraint, after: Constraint, speed: float) -> bool:
    """Whether there is time to go from `before` to `after`, but not by way of `stop`."""
    allowed = speed * (after.window.end - before.window.start) / DAY
    by_way = _least_km(before.places, stop.places) + _least_km(stop.places, after.places)
    return _least_km(before.places, after.places) <= allowed < by_way - 2 * _SLACK_KM


def out_of_reach(
    stops: Sequence[Constraint], unsure: Set[int], dated: Sequence[int], speed: float
) -> list[int]:
    """The indexes of the `unsure` stops that most of their `dated` neighbours are too far from."""
    found = []
    for index, stop in enumerate(stops):
        if index in unsure:
            left, right = bisect_left(dated, index), bisect_right(dated, index)
            near = [*dated[max(left - _NEIGHBOURS, 0) : left], *dated[right : right + _NEIGHBOURS]]
            misses = sum(not _can_reach(stop, stops[other], speed) for other in near)
            is_far = misses >= _FEWEST_NEIGHBOURS and 2 * misses >= len(near)
            is_amid = left > 0 and right < len(dated)
            if is_far or (is_amid and _has_no_time(stops[dated[left - 1]], stop, stops[dated[right]], speed)):
                found.append(index)
    return found


def as_far_as_it_goes(mentions: Sequence[Mention], speed: float) -> Iterator[Mention]:
    """A sentence's date holds for the stop beside it, and for others as far as that time's travel goes."""
    for (_, window), run in groupby(mentions, lambda each: (each.sentence, date_of(each))):
        stops = list(run)
        beside = next((each for each in stops if each.places and each.if_out_of_reach == "in"), None)
        for stop in stops:
            reach = _A_GOOD_PACE * speed * window.minutes / DAY if window else inf
            is_far = beside and stop.places and _least_km(beside.places, stop.places) > reach
            yield stop._replace(bound=stop.if_out_of_reach) if is_far else stop
