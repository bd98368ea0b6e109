"""What kind of journey the constraints tell of: a life with homes, an expedition, or a voyage."""

from collections.abc import Sequence

from michiyomi.model.journey.constraint import Constraint, LifeEvent
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.sea import Sea, are_ports
from michiyomi.model.journey.time import YEAR, Window, civil

_SETTLING = ("birth", "move", "reside")
_LEAST_SETTLING_SHARE = 0.2
_MOST_STOPS_A_YEAR = 2
"""An expedition's texts tell of more stops than this, and call many of them a stay or a move."""
_SHORTEST_LIFE, _SHORTEST_STAY = 12 * YEAR, 2 * YEAR
_FEWEST_PORTS = 5
_PORT_SHARE = 0.7


def is_life(constraints: Sequence[Constraint], events: Sequence[LifeEvent], span: Window) -> bool:
    """Whether one person's span runs from their birth, or else its stops are few and often for living in."""
    births = [each.window for each in constraints if each.action == "birth" and not each.inferred]
    births += [each.date.window for each in events if each.kind == "birth" and each.date]
    if span.minutes >= _SHORTEST_LIFE and any(map(span.overlaps, births)):
        return True
    settling = sum(each.action in _SETTLING for each in constraints)
    is_sparse = span.minutes > _SHORTEST_STAY and len(constraints) <= _MOST_STOPS_A_YEAR * span.minutes / YEAR
    return is_sparse and settling >= _LEAST_SETTLING_SHARE * len(constraints)


def sea_of(journey: Journey, constraints: Sequence[Constraint], has_homes: bool) -> Sea | None:
    """Sailing is guessed whenever a ship cannot be ruled out, so a guess also needs a run of ports."""
    if journey.travel != "sail":
        return None
    sea = Sea(civil(journey.span.end - 1)[0])
    if "travel" not in journey.guessed:
        return sea
    towns = list({each.place for each in constraints if not each.place.radius_km})
    is_voyage = not has_homes and len(towns) >= _FEWEST_PORTS and are_ports(towns).mean() >= _PORT_SHARE
    return sea if is_voyage else None
