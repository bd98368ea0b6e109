"""A reader's progress, and the four curves of the thesis's chapter 6, with a point for each rating."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from michiyomi.model.learning.history import Rating
from michiyomi.model.learning.setting import LEVELS, RATES, SCORES
from michiyomi.model.learning.thesis import reward
from michiyomi.model.messages import later

LATELY = 5


@dataclass(frozen=True)
class Curve:
    name: str
    values: Sequence[float | None]
    scale: range | None = None
    """All that the values can be, where that is fixed."""


def mean_rewards(ratings: Sequence[Rating]) -> list[float]:
    """The learning curve: the mean of the rewards so far."""
    totals = accumulate(reward(rating.score) for rating in ratings)
    return [total / count for count, total in enumerate(totals, 1)]


def _settings(ratings: Sequence[Rating]) -> list[Curve]:
    settings = [rating.reading.setting for rating in ratings]
    return [
        Curve(later("rate"), [setting.rate for setting in settings], RATES),
        Curve(later("level"), [setting.level for setting in settings], LEVELS),
    ]


def experiment_curves(ratings: Sequence[Rating]) -> list[Curve]:
    """Figures 6.1 to 6.4, as the thesis measures them."""
    return [
        Curve(later("mean reward"), mean_rewards(ratings)),
        Curve("D(W)", [rating.reading.reduction for rating in ratings]),
        *_settings(ratings),
    ]


def progress_curves(ratings: Sequence[Rating]) -> list[Curve]:
    scores = [rating.score for rating in ratings]
    lately = [fmean(scores[max(done - LATELY, 0) : done]) for done in range(1, len(scores) + 1)]
    return [
        Curve(later("rating"), scores, SCORES),
        Curve(later("mean of the last five"), lately, SCORES),
        Curve("D(W)", [rating.reading.difficulty for rating in ratings]),
        Curve(later("sentence length"), [rating.reading.sentence_length for rating in ratings]),
        *_settings(ratings),
    ]
