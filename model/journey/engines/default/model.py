"""A problem as the default engine sees it. The verdicts and the routes both start from here."""

from statistics import median

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.engines.default.motion import Motion
from michiyomi.model.journey.engines.default.stops import Stops
from michiyomi.model.journey.engines.routes import Problem
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.time import DAY
from michiyomi.model.messages import tr

_PLACES_FOR_THE_EXTENT = 400


class RouteModel:
    def __init__(self, problem: Problem) -> None:
        inside = [each for each in problem.constraints if each.window.overlaps(problem.span)]
        if not inside:
            raise MichiyomiError(
                tr("nothing says where {person} was in {span}", person=problem.person, span=problem.span)
            )
        self.problem, self.span_days = problem, problem.span.minutes / DAY
        places = (place for each in inside for place in each.places)
        self.waypoints = Waypoints(places, problem.roads, problem.sea)
        self.stops = Stops(problem, self.waypoints)
        sites, spacing = self.stops.choices[:, 0], 1 + len(self.stops) // _PLACES_FOR_THE_EXTENT
        km = self.waypoints.km[sites[:, None], sites[::spacing]]
        date_days = median([each.window.minutes / DAY for each in inside if not each.inferred] or [0])
        self.motion = Motion.across(
            km[::spacing], problem.speed, problem.is_life, bool(problem.sea), date_days
        )
        self.commonness = self.motion.commonness(km)
        """How much likelier than the others each stop's place is to be named, rightly or not."""
