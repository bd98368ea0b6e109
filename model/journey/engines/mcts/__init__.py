"""The paper's engine: 50 tree searches for routes that satisfy as many constraints as they can."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from michiyomi.model import parallel
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines import EPISODES, PLAYOUTS
from michiyomi.model.journey.engines.mcts.graph import place_graph
from michiyomi.model.journey.engines.mcts.search import Walk, search
from michiyomi.model.journey.engines.routes import Episode, Problem, Routes, Step
from michiyomi.model.journey.places.place import Place, distances_km
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Status, Verdict
from michiyomi.model.messages import tr

STEPS = 72
"""The paper's twelve years in steps of two months. A journey with no `step` is cut as finely."""
MOST_PLACES = 500
MOST_STEPS = 5000
FEW = 0.1
MANY = 0.5


class SearchRoutes(Routes):
    def __init__(self, problem: Problem, playouts: int, seed: int | None, searches: int = EPISODES) -> None:
        self.problem, self._playouts, self._seed, self._searches = problem, playouts, seed, searches
        span = problem.span
        start = problem.start or min(problem.constraints, key=lambda each: (each.window, each.id)).place
        named = {start, *(place for each in problem.constraints for place in each.places)}
        named |= {place for road in problem.roads for place in (road.start, road.end)}
        # A gazetteer is no hand-drawn map: only its places that the texts name are used.
        self.places = tuple(sorted(named.union(problem.atlas if len(problem.atlas) <= MOST_PLACES else ())))
        count = max(round(span.minutes / problem.step), 1) if problem.step else STEPS
        if len(self.places) > MOST_PLACES or count > MOST_STEPS:
            raise MichiyomiError(
                tr(
                    "the paper's search takes up to {most_places} places and {most_steps:,} steps, and "
                    "this journey has {places:,} and {steps:,}",
                    most_places=MOST_PLACES,
                    most_steps=MOST_STEPS,
                    places=len(self.places),
                    steps=count,
                )
            )
        unit = DAY if span.minutes >= count * DAY else 1
        starts = [span.start + span.minutes * at // count // unit * unit for at in range(count)]
        self._edges = np.unique([*starts, span.end])
        self._walk = Walk.on(place_graph(self.places, problem.roads), self.places.index(start))
        self._hits = [[0] * len(self.places) for _ in self._edges[1:]]
        for bit, constraint in enumerate(problem.constraints):
            places = np.flatnonzero(self._inside(constraint.places)).tolist()
            for step in self._steps(constraint.window).tolist():
                for place in places:
                    self._hits[step][place] |= 1 << bit
        self._found: dict[int | None, list[list[int]]] = {}

    def _inside(self, places: Sequence[Place]) -> NDArray[np.bool_]:
        """Which of the map's places are one of these, or lie in one."""
        km = distances_km(self.places, places)
        return np.asarray((km <= [place.radius_km + 1 for place in places]).any(axis=1))

    def _steps(self, window: Window) -> NDArray[np.intp]:
        """The steps whose middle is in the window or, for a short window, the step that holds it."""
        starts, ends = self._edges[:-1], self._edges[1:]
        middles = (starts + ends) // 2
        steps = np.flatnonzero((window.start <= middles) & (middles < window.end))
        return steps if len(steps) else np.flatnonzero((starts < window.end) & (window.start < ends))

    def _paths(self, count: int, seed: int | None) -> Iterator[list[int]]:
        """Searches are slow, so each seed's are kept, and later calls carry on from them."""
        found = self._found.setdefault(seed, [])
        yield from found[:count]
        constraints = max(len(self.problem.constraints), 1)

        def one(dice: np.random.SeedSequence) -> list[int]:
            return search(self._walk, self._hits, constraints, self._playouts, np.random.default_rng(dice))

        seeds = np.random.SeedSequence(seed).spawn(count)[len(found) :]
        for path in parallel.each(tr("Searching"), one, seeds):
            found.append(path)
            yield path

    @cached_property
    def paths(self) -> NDArray[np.intp]:
        """Shape (episodes, steps): indexes into `places`."""
        return np.array(list(self._paths(self._searches, self._seed)))

    def _satisfied(self, places: Sequence[Place], window: Window) -> NDArray[np.bool_]:
        return np.asarray(self._inside(places)[self.paths[:, self._steps(window)]].any(axis=1))

    def rewards(self) -> NDArray[np.float64]:
        """The share of the constraints that each episode satisfies."""
        satisfied = [self._satisfied(each.places, each.window) for each in self.problem.constraints]
        return np.asarray(np.mean(satisfied, axis=0))

    def _episode(self, path: Sequence[int], others: NDArray[np.intp]) -> Episode:
        found = []
        for index, run in groupby(range(len(path)), key=path.__getitem__):
            steps, place = list(run), self.places[index]
            window = Window(int(self._edges[steps[0]]), int(self._edges[steps[-1] + 1]))
            found.append(Step(window, place, place.lat, place.lon, float((others[:, steps] == index).mean())))
        return tuple(found)

    def likeliest(self) -> Episode:
        return self._episode(self.paths[self.rewards().argmax()].tolist(), self.paths)

    def episodes(self, count: int, seed: int | None = None) -> Iterator[Episode]:
        for path in self._paths(count, seed):
            yield self._episode(path, np.array(self._found[seed]))

    def chance(self, place: Place, window: Window) -> float:
        return float(self._satisfied([place], window).mean())

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        counts = Counter(self.paths[:, self._steps(window)].ravel().tolist())
        return [(self.places[index], count / counts.total()) for index, count in counts.most_common()]

    def _verdict(self, constraint: Constraint) -> Verdict:
        satisfied = self._satisfied(constraint.places, constraint.window)
        share = float(satisfied.mean())
        status: Status = "supported" if share >= MANY or constraint.pinned else "unverified"
        if share < FEW and not (constraint.inferred or constraint.pinned):
            status = "doubtful"
        place = max(constraint.places, key=lambda place: self.chance(place, constraint.window))
        counts = {"good": satisfied.sum(), "count": len(satisfied)}
        reason = tr("{constraint}: {good} of {count} episodes satisfy it.", constraint=constraint, **counts)
        return Verdict(constraint, status, share, reason, place, constraint.window)

    def verdicts(self) -> list[Verdict]:
        """As in the paper's §6: what few episodes satisfy is flagged."""
        return [self._verdict(constraint) for constraint in self.problem.constraints]


def solve(problem: Problem, playouts: int = PLAYOUTS, seed: int | None = None) -> SearchRoutes:
    return SearchRoutes(problem, playouts, seed)
