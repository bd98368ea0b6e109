"""The routes of a life: a person lives somewhere until they move, and a visit is a trip from home."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.distribution import Distribution
from michiyomi.model.journey.engines.default.homes import Homes, Made
from michiyomi.model.journey.engines.default.steps import Call
from michiyomi.model.journey.engines.default.stops import days
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.time import DAY, YEAR, Window

_DRAWS = 16
_TIMES = 6
_LEAST_SHARE = 0.005


def _homes(routes: Distribution, calls: Sequence[Call]) -> Homes:
    origin, place_of = routes.problem.span.start, routes.waypoints.place_of
    return Homes([Made((call.time - origin) / DAY, place_of[call.site], call.claim) for call in calls])


def with_homes(routes: Distribution, calls: Sequence[Call], rng: "np.random.Generator | None") -> list[Call]:
    """Mark each call as at home or away, and go home after a trip wherever there is ample time to.

    The homes are drawn with `rng`, and are otherwise the likeliest.
    """
    homes, waypoints, span = _homes(routes, calls), routes.waypoints, routes.problem.span
    sites = {waypoints.place_of[call.site]: call.site for call in calls}
    minutes_a_km = DAY / (routes.problem.speed * constants.TRAVEL_SHARE)
    times = np.array([*(call.time for call in calls), span.end])
    chances, found = homes.chances(), []
    sureness = chances[:, :-1] * homes.freshness(((times[1:] + times[:-1]) / 2 - span.start) / DAY)
    for index, home in enumerate(homes.drawn(rng) if rng else chances.argmax(axis=1).tolist()):
        call, following = calls[index], calls[index + 1] if index + 1 < len(calls) else None
        if home == len(homes.places):
            found.append(call)
            continue
        site, until = sites[homes.places[home]], following.time if following else span.end
        at_home = replace(call, site=site, role="home", lingers=1.0, sure=sureness.item(index, home))
        # A region that holds the home, or a building in its town, is only another name for it.
        if homes.at_home[index, home]:
            found.append(at_home)
            continue
        found.append(replace(call, role="trip"))
        back = waypoints.km.item(call.site, site) * minutes_a_km
        on = waypoints.km.item(site, following.site) * minutes_a_km if following else 0
        stay = constants.TRIP_DAYS * DAY
        is_ample = until - call.time > constants.AMPLE_FOR_HOME * (stay + back + on)
        if is_ample and call.claim.kind != "death" and not (following and _one_trip(call, following)):
            returns = call.time + stay + back
            found.append(replace(at_home, time=returns, window=(call.time, until), pinned=False))
    return found


def _one_trip(call: Call, following: Call) -> bool:
    """Whether two calls are of one stay, or are one visit told twice, or a tour told in one breath."""
    one, other = call.claim, following.claim
    together = call.site == following.site or (one.sentence is not None and one.sentence == other.sentence)
    is_soon = one.window.overlaps(other.window) and following.time - call.time < YEAR
    return one is other or (together and is_soon)


class Life:
    """What can be read off the homes of several draws."""

    def __init__(self, routes: Distribution) -> None:
        self._routes = routes
        drawn = (_homes(routes, routes.calls(draw)) for draw in range(min(_DRAWS, len(routes.draws.time))))
        self._drawn = [(homes, homes.chances()) for homes in drawn]

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        """The probability that each place was the home, the largest first. The rest is an untold place."""
        start, end = days(window, self._routes.problem.span)
        times = start + (end - start) * (np.arange(_TIMES) + 0.5) / _TIMES
        shares: dict[Place, float] = defaultdict(float)
        for homes, chances in self._drawn:
            last = homes.days.searchsorted(times, side="right") - 1
            own = (chances[last, :-1] * homes.freshness(times) * (last >= 0)[:, None]).mean(axis=0)
            for place, share in zip(homes.places, own.tolist(), strict=True):
                shares[place] += share / len(self._drawn)
        return sorted((pair for pair in shares.items() if pair[1] >= _LEAST_SHARE), key=lambda pair: -pair[1])

    def chance(self, place: Place, window: Window) -> float:
        """Of a stop that a text tells of, or of living there, or of a trip that no text tells of."""
        homes, years = self.whereabouts(window), window.within(self._routes.problem.span).minutes / YEAR
        lived = sum(share for home, share in homes if holds(place, home))
        km = min((distance_km(home, place) for home, _ in homes[:1]), default=self._routes.motion.extent)
        trips = years / (1 + max(km - place.radius_km, 0) / constants.OUTING_KM)
        untold = constants.MOST_UNTOLD * (1 - np.exp(-trips))
        missed = (1 - self._routes.stopped(place, window).mean()) * (1 - lived) * (1 - untold)
        return float(1 - missed) * self._routes.unbarred(place, window)
