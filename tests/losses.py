"""What a learner costs a simulated reader, for the tests and the benchmark."""

import random

from michiyomi.model.learning.learner import Learner
from michiyomi.model.learning.simulation import Reader


def losses(
    learner: Learner, reader: Reader, ratings: int, chance: random.Random, hints: bool = False
) -> list[float]:
    """Let `reader` rate what `learner` suggests, and give the satisfaction lost each time."""
    lost = []
    for done in range(ratings):
        setting = learner.suggest()
        lost.append(reader.loss(setting, done))
        learner.observe(
            setting, reader.score(setting, done, chance), complaint(reader, setting, done) if hints else None
        )
    return lost


def complaint(reader, setting, articles):
    """What is most wrong with `setting`, if anything is enough to mention."""
    length, level = reader.excess(setting, articles)
    if reader.loss(setting, articles) < 2:
        return None
    if reader.fall(length, 0) > reader.fall(0, level):
        return "too long" if length > 0 else "too short"
    return "too hard" if level > 0 else "too easy"
