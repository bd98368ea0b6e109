"""The default engine, in three steps: model the problem, judge its constraints, and sample routes.

Judging is a sum with no random numbers. Sampling trusts what passed, and discounts what was flagged.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from michiyomi.model.journey.engines.default import constants, episodes
from michiyomi.model.journey.engines.default.distribution import Distribution, sample
from michiyomi.model.journey.engines.default.judging.judge import judge
from michiyomi.model.journey.engines.default.life import Life
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.routes import Episode, Problem, Routes
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict


def trust(verdicts: Sequence[Verdict]) -> dict[str, float]:
    """What each constraint's odds are multiplied by, once it has been judged."""
    flagged = {each.constraint.id for each in verdicts if each.flagged}

    def factor(verdict: Verdict) -> float:
        if not verdict.flagged:
            return 1 if verdict.constraint.inferred else constants.PASSED
        # One side of an even clash may well be true.
        is_even = verdict.status == "unsatisfiable" and flagged.issuperset(each.id for each in verdict.rivals)
        return 1 if is_even else constants.FAILED

    return {each.constraint.id: factor(each) for each in verdicts}


class DefaultRoutes(Routes):
    """Each step is taken when something first needs it, so a check that draws no route samples nothing."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self._seed = problem, seed

    @cached_property
    def model(self) -> RouteModel:
        return RouteModel.of(self.problem)

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        return judge(self.model)

    @cached_property
    def distribution(self) -> Distribution:
        return sample(self.model, np.random.default_rng(self._seed), trust(self._verdicts))

    @cached_property
    def _life(self) -> Life | None:
        return Life(self.distribution) if self.problem.is_life else None

    @cached_property
    def _likeliest(self) -> Episode:
        return episodes.likeliest(self.distribution)

    def verdicts(self) -> list[Verdict]:
        return self._verdicts

    def likeliest(self) -> Episode:
        return self._likeliest

    def episodes(self, count: int, seed: int | None = None) -> Iterator[Episode]:
        return episodes.drawn(self.distribution, count, np.random.default_rng(seed))

    def chance(self, place: Place, window: Window) -> float:
        return (self._life or self.distribution).chance(place, window)

    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        return self._life.homes(window) if self._life else self.distribution.whereabouts(window)


def solve(problem: Problem, playouts: int = 0, seed: int | None = None) -> DefaultRoutes:
    """`playouts` is for engines that search. With no `seed`, the routes are the same on every run."""
    return DefaultRoutes(problem, seed or 0)
