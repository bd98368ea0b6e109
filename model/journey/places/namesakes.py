"""Choose among places of one name, by the company that the name keeps.

Each name of a narrative holds a belief over its candidates. It starts from their fame, and a few rounds
move it towards the candidates that lie near the stops before and after, and near the rest of the journey.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.places.match import KEEPS_ITS_NAME, WELL_KNOWN, NameMatch
from michiyomi.model.journey.places.place import Place, distances_km, great_circle_km
from michiyomi.model.messages import tr
from michiyomi.model.progress import report

Floats = NDArray[np.float64]

_ROUNDS = 4
_MOST_CANDIDATES, _MOST_KEPT = 25, 3
_NEIGHBOUR_WEIGHTS = (1.0, 0.5, 0.25, 0.12)
_NEAR_KM, _FALL_OFF, _ANYWHERE = 100, 1.3, 0.003
# People reach a famous city from anywhere, so distance tells less against it.
_ANYWHERE_GROWTH, _MOST_FROM_ANYWHERE = 0.8, 0.08
_ROUTE_WEIGHT, _AREA_WEIGHT = 1.3, 0.45
_STILL_POSSIBLE = 0.12
# How far from any other stop the least known village is believed, and how fast that grows with fame.
_VILLAGE_KM, _VILLAGE_FAME, _KM_GROWTH = 150, 2.5, 0.55
_AT_ANOTHER_TIME, _CONTINENT_KM = 3, 2000
_CLEAR_LEAD, _OUTSHONE = 1.0, 3.2
_A_TIE, _NEXT_DOOR_KM, _SAME_PARTS_KM = 0.25, 25, 450
_HOLDS_A_TOWN = 1.2
_MOST_ANCHORS = 1000


@dataclass(eq=False)
class _Name:
    """All the mentions of one name in one narrative, which are taken to mean one place."""

    match: NameMatch
    before: dict["_Name", float] = field(default_factory=dict)
    after: dict["_Name", float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.places = self.match.places[:_MOST_CANDIDATES]
        self.fame = np.array([each.fame for each in self.match.candidates[:_MOST_CANDIDATES]])
        self.circles = np.array([(place.lat, place.lon, place.radius_km) for place in self.places])
        self.belief = _belief(self.fame)
        growth = 10 ** (_ANYWHERE_GROWTH * np.maximum(self.fame - WELL_KNOWN, 0))
        self.anywhere = np.minimum(_ANYWHERE * growth, _MOST_FROM_ANYWHERE)[:, None]

    @cached_property
    def sides(self) -> list[tuple[dict["_Name", float], Floats]]:
        """The neighbours before and those after, each with the nearness of all their candidates."""
        sides = (side for side in (self.before, self.after) if side)
        return [(side, _nearness(self, np.concatenate([each.circles for each in side]))) for side in sides]

    @property
    def best(self) -> int:
        return int(self.belief.argmax())

    @property
    def place(self) -> Place:
        return self.places[self.best]


def _belief(scores: Floats) -> Floats:
    odds = 10 ** (scores - scores.max())
    return np.asarray(odds / odds.sum())


def _apart(km: Floats, radii: Floats) -> Floats:
    """How far the journey had to go. Even inside a wide region, it may have been a long way."""
    return np.maximum(km - radii / 2, radii / 3)


def _nearness(name: _Name, columns: Floats) -> Floats:
    """From 1 down to nearly 0, for each candidate and each circle, given as (lat, lon, radius)."""
    rows = name.circles
    km = great_circle_km(rows[:, :1], rows[:, 1:2], columns[:, 0], columns[:, 1])
    radii = rows[:, 2:] + columns[:, 2]
    return np.asarray(name.anywhere + (1 + _apart(km, radii) / _NEAR_KM) ** -_FALL_OFF)


def _names_of(narrative: Sequence[NameMatch]) -> list[_Name]:
    """The name of each match, knowing its neighbours."""
    known: dict[object, _Name] = {}
    for match in narrative:
        if match.candidates not in known:
            known[match.candidates] = _Name(match)
    names = [known[match.candidates] for match in narrative]
    stops = [name for index, name in enumerate(names) if not index or name is not names[index - 1]]
    for index, name in enumerate(stops):
        for later, weight in zip(
            stops[index + 1 : index + 1 + len(_NEIGHBOUR_WEIGHTS)], _NEIGHBOUR_WEIGHTS, strict=False
        ):
            if later.places[0].name != name.places[0].name:
                name.after[later] = name.after.get(later, 0) + weight * later.match.confidence
                later.before[name] = later.before.get(name, 0) + weight * name.match.confidence
    return names


def _side(neighbours: dict[_Name, float], nearness: Floats) -> Floats:
    weights = np.concatenate([other.belief * weight for other, weight in neighbours.items()])
    return np.asarray(np.log10(nearness @ weights / max(weights.sum(), 1e-9) + 1e-9))


def _is_unmistakable(match: NameMatch) -> bool:
    is_clear = len(match.candidates) == 1 or match.fame - match.candidates[1].fame > _CLEAR_LEAD
    return match.hinted or (is_clear and match.fame >= WELL_KNOWN and match.confidence > 0.8)


def _settled(narrative: Sequence[NameMatch], named: Sequence[NameMatch]) -> list[NameMatch]:
    """After "Oak Park, Illinois", a bare "Oak Park" is the same one, anywhere in that text."""
    said = dict.fromkeys(match.place for match in (*narrative, *named) if match.hinted)

    def settled(match: NameMatch) -> NameMatch:
        same = tuple(each for each in match.candidates if each.place in said)
        if match.hinted or not same or same[0].fame < match.fame - _OUTSHONE:
            return match
        return match._replace(candidates=same, hinted=True)

    return list(map(settled, narrative))


def _anchors(names: Sequence[_Name], named: Set[Place]) -> list[Place]:
    """The places that the journey surely touches, and those that its texts surely name."""
    sure = named | {
        name.place
        for name in names
        if name.match.hinted or (name.fame[name.best] >= WELL_KNOWN and name.belief.max() > 0.7)
    }
    return sorted(sure, key=lambda place: (place.radius_km, place))[:_MOST_ANCHORS]


def _may_be_meant(name: _Name, anchors: list[Place]) -> NDArray[np.bool_]:
    """A famous city keeps its name, unless the text names a namesake's state or places that are near it."""
    others = [place for place in anchors if place.name != name.places[0].name]
    if name.fame[0] < KEEPS_ITS_NAME or name.match.candidates[0].origin == "own":
        return np.ones(len(name.places), np.bool_)
    regions = {place.name for place in others if place.radius_km}
    km = distances_km(name.places, [place for place in others if place.radius_km < _NEAR_KM])
    # A life may start anywhere, however close together its later stops are.
    is_amid = ((km < _SAME_PARTS_KM).sum(1) > 1) & bool(name.before or not name.after)
    candidates = name.match.candidates[:_MOST_CANDIDATES]
    is_named = [
        (each.state or each.place.country) in regions or each.origin == "historical" for each in candidates
    ]
    return np.asarray(is_amid | (km < _NEXT_DOOR_KM).any(1) | is_named | (name.fame > name.fame[0] - _A_TIE))


def _by_the_anchors(name: _Name, anchors: list[Place], circles: Floats) -> tuple[Floats, Floats]:
    """How near each candidate is to the anchors, and its score before the route is taken into account."""
    own_names = {place.name for place in name.places}
    others = circles[[place.name not in own_names for place in anchors]]
    area = np.log10(_nearness(name, others).max(axis=1)) if len(others) else np.zeros(len(name.places))
    scores = name.fame + _AREA_WEIGHT * area
    if len(towns := others[others[:, 2] == 0] if len(others) else others) and name.circles[0, 2] > 0:
        # Of two regions, the one that holds a town of the text is meant: the Georgia with Savannah in it.
        km = great_circle_km(name.circles[:, :1], name.circles[:, 1:2], towns[:, 0], towns[:, 1])
        scores += _HOLDS_A_TOWN * (km < name.circles[:, 2:]).any(1)
    return area, np.where(_may_be_meant(name, anchors), scores, -np.inf)


def _update_beliefs(names: Sequence[_Name], mentioned: Set[Place]) -> None:
    anchors: list[Place] | None = None
    for _ in range(_ROUNDS):
        if (found := _anchors(names, mentioned)) != anchors:
            anchors, known = found, dict[_Name, tuple[Floats, Floats]]()
            circles = np.array([(place.lat, place.lon, place.radius_km) for place in found])
        for done, name in enumerate(names):
            report(tr("Choosing among namesakes"), done, len(names))
            if len(name.places) > 1:
                area, scores = known[name] = known.get(name) or _by_the_anchors(name, found, circles)
                sides = [_side(*each) for each in name.sides] or [area]
                name.belief = _belief(scores + _ROUTE_WEIGHT * sum(sides) / len(sides))


def _gaps(place: Place, others: Sequence[Place]) -> Floats:
    """Kilometres to each of the others. A continent is near everything, and so vouches for nothing."""
    others = [other for other in others if other.radius_km < _CONTINENT_KM and other != place]
    radii = np.array([other.radius_km for other in others], dtype=np.float64)
    return _apart(distances_km([place], others)[0] - place.radius_km, radii)


def _is_vouched_for(name: _Name, anchors: list[Place], doubted: set[_Name]) -> bool:
    reach = _VILLAGE_KM * 10 ** (_KM_GROWTH * (name.fame[name.best] - _VILLAGE_FAME))
    neighbours = {*name.before, *name.after}
    believed = _gaps(name.place, [other.place for other in neighbours - doubted])
    obscure = _gaps(name.place, [other.place for other in neighbours & doubted])
    # Somewhere that the journey touches at another time vouches for less.
    elsewhen = _gaps(name.place, anchors) * (_AT_ANOTHER_TIME if neighbours else 1)
    if not len(known := np.concatenate([believed, elsewhen])):
        return not len(obscure) or bool(obscure.min() <= reach)
    # Two villages may be wrong together, but three in one valley are a route.
    return bool(known.min() <= reach or (obscure <= _VILLAGE_KM).sum() > 1)


def _far_fetched(names: Sequence[_Name], anchors: list[Place]) -> set[_Name]:
    """The obscure places that no chain of near neighbours ties to a well-known one."""
    # A name of three words is no accident.
    unsure = (name for name in names if not name.match.hinted and name.match.text.count(" ") < 2)
    doubted = {name for name in unsure if name.fame[name.best] < WELL_KNOWN}
    due = set(doubted)
    while vouched := {name for name in due if _is_vouched_for(name, anchors, doubted)}:
        doubted -= vouched
        due = {other for name in vouched for other in (*name.before, *name.after)} & doubted
    return doubted


def choose_places(
    narratives: Sequence[Sequence[NameMatch]], named: Sequence[Sequence[NameMatch]] = ()
) -> list[list[tuple[Place, ...]]]:
    """For each match of each narrative, the places still worth considering, the likeliest first.

    A narrative is one document's matches, in order, and `named` has all that each document names, stop or
    not. An empty tuple means that the name is unplaced:
    its only match is an obscure town far from the rest.
    """
    pairs = zip_longest(narratives, named, fillvalue=())
    told = [_names_of(_settled(narrative, others)) for narrative, others in pairs]
    names = list(dict.fromkeys(name for narrative in told for name in narrative))
    mentioned = {match.place for others in named for match in others if _is_unmistakable(match)}
    _update_beliefs(names, mentioned)
    unplaced = _far_fetched(names, _anchors(names, mentioned))
    chosen: dict[_Name, tuple[Place, ...]] = {}
    for name in names:
        likeliest = np.argsort(-name.belief, kind="stable")[:_MOST_KEPT]
        kept = (index for index in likeliest if name.belief[index] >= _STILL_POSSIBLE * name.belief.max())
        chosen[name] = () if name in unplaced else tuple(name.places[index] for index in kept)
    return [[chosen[name] for name in narrative] for narrative in told]
