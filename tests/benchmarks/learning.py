"""Satisfaction lost by simulated readers."""

import random
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from michiyomi.model.learning import new_learner
from michiyomi.model.learning.simulation import SHAPES, baseline_losses, random_reader
from tests.benchmarks.figure import Figure, estimate
from tests.losses import losses

READERS = 40
RATINGS = 20
LONG_READERS, LONG_RATINGS = 3, 200


def simulate(name, shape, readers=READERS, ratings=RATINGS, hints=False):
    """Satisfaction lost: (readers, ratings)."""
    runs = []
    for seed in range(readers):
        chance = random.Random(f"benchmark {shape} {seed}")
        runs.append(losses(new_learner(name, seed), random_reader(shape, chance), ratings, chance, hints))
    return np.array(runs)


def ratio(pairs):
    return pairs[:, 0].mean() / pairs[:, 1].mean()


def figures(data: Path) -> Iterable[Figure]:
    everyone = []
    for shape in SHAPES:
        runs = (simulate("default", shape), simulate("thesis", shape), simulate("default", shape, hints=True))
        lost = np.column_stack([run.mean(axis=1) for run in runs])
        everyone.append(lost)
        yield estimate(f"simulated {shape}: default's loss over the thesis's", lost[:, :2], ratio)
    lost = np.concatenate(everyone)
    unlearned = [
        baseline_losses(random_reader(shape, chance), RATINGS, chance)
        for shape in SHAPES
        for chance in (random.Random(f"benchmark {shape} {seed}") for seed in range(READERS))
    ]
    yield estimate(f"simulated, all: points lost per rating over the first {RATINGS}, default", lost[:, 0])
    yield estimate("simulated, all: the same, thesis", lost[:, 1])
    for name in ("middle", "random"):
        theirs = np.array([each[name] for each in unlearned])
        yield estimate(f"simulated, all: the same, {name} setting", theirs)
        yield estimate(
            f"simulated, all: default's loss over the {name}", np.column_stack([lost[:, 0], theirs]), ratio
        )
    yield estimate("simulated, all: default's loss over the thesis's", lost[:, :2], ratio, "goal 0.4")
    yield estimate("simulated, all: loss with reasons over loss without", lost[:, [2, 0]], ratio, "0.64-0.84")
    for name in ("default", "thesis"):
        late = [simulate(name, shape, LONG_READERS, LONG_RATINGS)[:, LONG_RATINGS // 2 :] for shape in SHAPES]
        yield estimate(
            f"simulated, all: points lost in ratings 101-200, {name}", np.concatenate(late).mean(axis=1)
        )
