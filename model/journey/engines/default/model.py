"""A problem as the default engine sees it. The verdicts and the routes both start from here."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.engines.default.motion import Floats, Motion
from michiyomi.model.journey.engines.default.stops import Stops, stops_of
from michiyomi.model.journey.engines.routes import Problem
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.time import DAY
from michiyomi.model.messages import tr

_PLACES_FOR_THE_EXTENT = 400


@dataclass(frozen=True)
class RouteModel:
    problem: Problem
    waypoints: Waypoints
    stops: Stops
    motion: Motion
    commonness: Floats
    """How much likelier than the others each stop's place is to be named, rightly or not."""

    @classmethod
    def of(cls, problem: Problem) -> "RouteModel":
        inside = [each for each in problem.constraints if each.window.overlaps(problem.span)]
        if not inside:
            raise MichiyomiError(
                tr("nothing says where {person} was in {span}", person=problem.person, span=problem.span)
            )
        waypoints = Waypoints((place for each in inside for place in each.places), problem.roads, problem.sea)
        stops = stops_of(problem, waypoints)
        centres = stops.choices[:: 1 + len(stops) // _PLACES_FOR_THE_EXTENT, 0]
        dated = [each.window.minutes / DAY for each in inside if not each.inferred]
        km = waypoints.km[np.ix_(centres, centres)]
        motion = Motion.across(km, problem.speed, problem.is_life, bool(problem.sea), median(dated or [0]))
        commonness = motion.commonness(waypoints.km[np.ix_(stops.choices[:, 0], centres)])
        return cls(problem, waypoints, stops, motion, commonness)
