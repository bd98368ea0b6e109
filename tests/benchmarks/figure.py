"""One measured number, with its uncertainty."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

RESAMPLES = 1000


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    interval: tuple[float, float] | None = None
    beside: str = ""
    """What to compare it with: a published figure, or the goal."""

    def __str__(self):
        interval = "[{:.3g}, {:.3g}]".format(*self.interval) if self.interval else ""
        return f"{self.name:<72} {self.value:>8.3g} {interval:<18} {self.beside}".rstrip()


def estimate(name: str, samples: Sequence, statistic: Callable = np.mean, beside: str = "") -> Figure:
    """`statistic` of the samples, with a 95% bootstrap interval."""
    values = np.asarray(samples, dtype=float)
    draws = np.random.default_rng(0).integers(len(values), size=(RESAMPLES, len(values)))
    low, high = np.percentile([statistic(values[draw]) for draw in draws], [2.5, 97.5])
    return Figure(name, float(statistic(values)), (low, high), beside)


def over_seeds(name: str, measure: Callable[[int], float], seeds: int = 10, beside: str = "") -> Figure:
    """The mean of a sampled figure over some seeds, with its range."""
    values = [measure(seed) for seed in range(seeds)]
    return Figure(
        f"{name} (range of {seeds} seeds)", float(np.mean(values)), (min(values), max(values)), beside
    )
