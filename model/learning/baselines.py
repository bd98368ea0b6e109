"""What a learner has to beat: two ways of choosing a setting that learn nothing."""

import random
from statistics import fmean

from michiyomi.model.learning.setting import LEVELS, RATES, Setting
from michiyomi.model.learning.simulation import Reader

MIDDLE = Setting(RATES[len(RATES) // 2], LEVELS[len(LEVELS) // 2])


def baseline_losses(reader: Reader, ratings: int, chance: random.Random) -> dict[str, float]:
    """The satisfaction lost at each rating, with the `MIDDLE` setting always and with a random one."""
    drawn = (Setting(chance.choice(RATES), chance.choice(LEVELS)) for _ in range(ratings))
    return {
        "middle": fmean(reader.loss(MIDDLE, done) for done in range(ratings)),
        "random": fmean(reader.loss(setting, done) for done, setting in enumerate(drawn)),
    }
