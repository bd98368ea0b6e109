"""The default engine. It solves once to judge the constraints, and again so that routes follow that."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from michiyomi.model.journey.engines.default import episodes
from michiyomi.model.journey.engines.default.distribution import Distribution
from michiyomi.model.journey.engines.default.judging.judge import judge
from michiyomi.model.journey.engines.routes import Episode, Problem, Routes
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict

PASSED = 20.0
"""What passing the check does to a dated constraint's odds."""
FAILED = 0.001
_AN_EVEN_CHANCE = 0.5


def _trust(verdict: Verdict) -> float:
    if verdict.flagged:
        # One side of an even clash may well be true.
        return 1 if verdict.probability >= _AN_EVEN_CHANCE else FAILED
    return 1 if verdict.constraint.inferred else PASSED


class DefaultRoutes(Routes):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        return judge(Distribution(self.problem))

    @cached_property
    def _routes(self) -> Distribution:
        return Distribution(self.problem, {each.constraint.id: _trust(each) for each in self._verdicts})

    @cached_property
    def _likeliest(self) -> Episode:
        return episodes.likeliest(self._routes)

    def verdicts(self) -> list[Verdict]:
        return self._verdicts

    def likeliest(self) -> Episode:
        return self._likeliest

    def episodes(self, count: int, seed: int | None = None) -> Iterator[Episode]:
        return episodes.drawn(self._routes, count, np.random.default_rng(seed))

    def chance(self, place: Place, window: Window) -> float:
        return self._routes.chance(place, window)

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        return self._routes.whereabouts(window)


def solve(problem: Problem, playouts: int = 0, seed: int | None = None) -> DefaultRoutes:
    """`playouts` and `seed` are for engines that search. This one's verdicts depend on the problem alone."""
    return DefaultRoutes(problem)
