"""From a belief to the Q-table, which is the expected rating, and the bonus for what a rating would teach.

The bonus is a knowledge gradient: how much better the best setting would look after one more rating,
times the number of articles that would gain from it.
"""

from collections.abc import Sequence

import numpy as np

from michiyomi.model.learning.learner import Table
from michiyomi.model.learning.setting import LEVELS, RATES, SCORES, Setting
from michiyomi.model.learning.tastes import FAVOURITE_RATES, RATE_STEP, Floats, shapes, surfaces

DRAWS = 600
"""Tastes drawn from the belief to stand for it."""
HORIZON = 8
CANDIDATES = 48
"""Only this many settings, the most promising, are worth a bonus."""
_OPTIMISM = 1.5
_OUTCOMES = np.linspace(SCORES[0], SCORES[-1], 9, dtype=np.float32)
# Any less, and a rating that falls between two outcomes would count as neither.
_LEAST_NOISE = 1.3
_ODD_OUTCOME = 0.02


def _table(coarse: Floats) -> Table:
    """From the grid of favourite rates to every rate."""
    columns = coarse.reshape(len(FAVOURITE_RATES), -1).T
    table: Table = np.round([np.interp(RATES, FAVOURITE_RATES, column) for column in columns], 3).T.tolist()
    return table


def _place(setting: Setting) -> int:
    """On the grid of favourites, flattened."""
    return round(RATES.index(setting.rate) / RATE_STEP) * len(LEVELS) + LEVELS.index(setting.level)


def _knowledge_gradient(ratings: Floats, noise: Floats) -> Floats:
    """`ratings` is (draws, settings) and `noise` is (draws,). Gives (settings,)."""
    draws, settings = ratings.shape
    error = (_OUTCOMES[None, :, None] - ratings.T[:, None, :]) / np.maximum(noise, _LEAST_NOISE)
    # Capped, because numbers too small for a float32 are very slow.
    chance = np.exp(-0.5 * np.minimum(error * error, 40)) + _ODD_OUTCOME
    chance /= chance.sum(axis=1, keepdims=True) * draws
    best_afterwards = (chance.reshape(-1, draws) @ ratings).max(axis=1).reshape(settings, -1).sum(axis=1)
    return np.asarray(np.maximum(best_afterwards - ratings.mean(axis=0).max(), 0))


def tables(belief: Floats, allowed: Sequence[Setting] = ()) -> tuple[Table, Table]:
    """With `allowed`, each of those settings has a bonus, since the next is one of them."""
    # Evenly spaced draws: they vary less than random ones, and the same belief gives the same tables.
    total = np.cumsum(belief, dtype=np.float64)
    drawn = np.unravel_index(
        np.searchsorted(total, (np.arange(DRAWS) + 0.5) / DRAWS * total[-1]), belief.shape
    )
    ratings = surfaces()[drawn].reshape(DRAWS, -1)
    expected = ratings.mean(axis=0)
    promising = np.argsort(-(expected + _OPTIMISM * ratings.std(axis=0)))[:CANDIDATES]
    promising = np.union1d(promising, [*map(_place, allowed)]).astype(int)
    bonus = np.zeros_like(expected)
    bonus[promising] = HORIZON * _knowledge_gradient(ratings[:, promising], shapes().noise.ravel()[drawn[0]])
    return _table(expected), _table(bonus)
