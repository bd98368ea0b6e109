"""The default engine, in three steps: model the problem, judge its constraints, and sample routes.

Judging is a sum with no random numbers. Sampling trusts what passed, and discounts what was flagged.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from michiyomi.model.journey.engines.default.judging.judge import Judge
from michiyomi.model.journey.engines.default.judging.verdicts import verdicts
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.routes import Episode, Problem, Routes
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict

if TYPE_CHECKING:
    from michiyomi.model.journey.engines.default.distribution import Distribution
    from michiyomi.model.journey.engines.default.life import Life


class DefaultRoutes(Routes):
    """Each step is loaded and taken when first needed: a check samples nothing, and a quiz words nothing."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self._seed = problem, seed

    @cached_property
    def _judge(self) -> Judge:
        return Judge(RouteModel(self.problem))

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        return verdicts(self._judge)

    @cached_property
    def _distribution(self) -> "Distribution":
        from michiyomi.model.journey.engines.default.distribution import Distribution

        return Distribution(self._judge.model, self._judge.trust(), self._seed)

    @cached_property
    def _chances(self) -> "Distribution | Life":
        from michiyomi.model.journey.engines.default.life import Life

        return Life(self._distribution) if self.problem.is_life else self._distribution

    @cached_property
    def _likeliest(self) -> Episode:
        from michiyomi.model.journey.engines.default.episodes import likeliest

        return likeliest(self._distribution)

    def verdicts(self) -> list[Verdict]:
        return self._verdicts

    def likeliest(self) -> Episode:
        return self._likeliest

    def episodes(self, count: int, seed: int | None = None) -> Iterator[Episode]:
        from michiyomi.model.journey.engines.default.episodes import drawn

        return drawn(self._distribution, count, np.random.default_rng(seed))

    def chance(self, place: Place, window: Window) -> float:
        return self._chances.chance(place, window) if window.overlaps(self.problem.span) else 0.0

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        return self._chances.whereabouts(window) if window.overlaps(self.problem.span) else []


def solve(problem: Problem, playouts: int = 0, seed: int | None = None) -> DefaultRoutes:
    """`playouts` is for engines that search. With no `seed`, the routes are the same on every run."""
    return DefaultRoutes(problem, seed or 0)
