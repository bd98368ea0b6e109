"""Simulated readers of several shapes, for trying a learner without a person.

Their formulas are deliberately not the default learner's own.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean

from michiyomi.model.learning.setting import LEVELS, RATES, SCORES, Setting, check_choice

MIDDLE = Setting(RATES[len(RATES) // 2], LEVELS[len(LEVELS) // 2])

Fall = Callable[[float, float], float]
"""From a setting's excess of length and of level, each in units of the reader's tolerance, to points lost."""


def _bell(length: float, level: float) -> float:
    return 20 * (1 - math.exp(-(length**2 + level**2) / 2))


def _cone(length: float, level: float) -> float:
    return 6 * (abs(length) + abs(level))


def _plateau(length: float, level: float) -> float:
    return 10 * (max(abs(length) - 0.6, 0) + max(abs(level) - 0.4, 0))


def _lopsided(length: float, level: float) -> float:
    """Too hard and too long hurt far more than too easy and too short."""
    return length * (8 if length > 0 else -4) + level * (11 if level > 0 else -2.5)


def _bowl(length: float, level: float) -> float:
    return 4.5 * (length**2 + level**2)


@dataclass(frozen=True)
class Reader:
    fall: Fall
    rate: float = 50
    level: float = 3
    rate_tolerance: float = 25
    level_tolerance: float = 1.5
    best: float = 9
    noise: float = 1.5
    odd: float = 0.0
    """The share of ratings that are drawn at random."""
    rise: float = 0.0
    """Levels gained with each article."""

    def excess(self, setting: Setting, articles: int) -> tuple[float, float]:
        level = min(self.level + self.rise * articles, LEVELS[-1])
        longer_by, harder_by = setting.rate - self.rate, setting.level - level
        return longer_by / self.rate_tolerance, harder_by / self.level_tolerance

    def satisfaction(self, setting: Setting, articles: int = 0) -> float:
        """The rating without its noise, after this many articles."""
        return max(self.best - self.fall(*self.excess(setting, articles)), SCORES[0])

    def loss(self, setting: Setting, articles: int = 0) -> float:
        """The satisfaction lost by showing `setting` instead of the best one."""
        most = max(self.satisfaction(Setting(round(self.rate), level), articles) for level in LEVELS)
        return most - self.satisfaction(setting, articles)

    def score(self, setting: Setting, articles: int, chance: random.Random) -> int:
        if chance.random() < self.odd:
            return chance.choice(SCORES)
        score = round(chance.gauss(self.satisfaction(setting, articles), self.noise))
        return min(max(score, SCORES[0]), SCORES[-1])


SHAPES = {
    "peaked": Reader(_bell, best=10),
    "cone": Reader(_cone),
    "bowl": Reader(_bowl),
    "flat-topped": Reader(_plateau, best=8),
    "lopsided": Reader(_lopsided),
    "noisy": Reader(_bell, noise=4, odd=0.1),
    "harsh": Reader(_cone, best=2),
    "drifting": Reader(_bell, rise=0.1),
}


def random_reader(shape: str, chance: random.Random) -> Reader:
    """A reader of this shape, with any favourite setting and tolerances from tight to loose."""
    check_choice("shape of reader", shape, SHAPES)
    reader = SHAPES[shape]
    return replace(
        reader,
        rate=chance.choice(RATES),
        level=chance.choice(LEVELS[:4] if reader.rise else LEVELS),
        rate_tolerance=chance.uniform(15, 35),
        level_tolerance=chance.uniform(1, 2.2),
    )


def baseline_losses(reader: Reader, ratings: int, chance: random.Random) -> dict[str, float]:
    """What a learner has to beat: the loss at each rating with `MIDDLE` always, and with a random setting."""
    drawn = (Setting(chance.choice(RATES), chance.choice(LEVELS)) for _ in range(ratings))
    return {
        "middle": fmean(reader.loss(MIDDLE, done) for done in range(ratings)),
        "random": fmean(reader.loss(setting, done) for done, setting in enumerate(drawn)),
    }
