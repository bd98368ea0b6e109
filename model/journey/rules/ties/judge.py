"""The chance of each outcome of a tie, from its signs."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from typing import Literal

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.model.journey.rules.years.signs import Floats

Kind = Literal["ages", "ends", "stages"]
WEIGHTS = ASSETS / "rules" / "ties.npz"
OUTCOMES = 5
_MOST_YEARS = (0, 1, 2, 12)


def outcome(years_out: int) -> int:
    """0 if the numbers agree, and up to 4 as they lie farther apart.

    >>> [outcome(years) for years in (0, 1, 2, 3, 12, 13)]
    [0, 1, 2, 3, 3, 4]
    """
    return bisect_left(_MOST_YEARS, years_out)


class Judge:
    """The sum of a vector for each sign, and one hidden layer."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        signs = weights["signs"].tobytes().decode().split("\n")
        self._rows, self._weights = {sign: row for row, sign in enumerate(signs)}, weights

    def log_chances(self, signs: Iterable[str]) -> Floats:
        rows = sorted({self._rows[each] for each in signs if each in self._rows})
        hidden = self._weights["vectors"][rows].sum(0, dtype=np.float32) + self._weights["bias"]
        scores = np.maximum(hidden, 0) @ self._weights["out"] + self._weights["out_bias"]
        return np.asarray(scores - np.logaddexp.reduce(scores))


JUDGES: dict[Kind, Judge] = {}
"""Each is loaded when it is first needed."""


def log_chances(kind: Kind, signs: Iterable[str]) -> Floats:
    if kind not in JUDGES:
        with np.load(WEIGHTS) as saved:
            JUDGES[kind] = Judge({e.partition(" ")[2]: saved[e] for e in saved.files if e.startswith(kind)})
    return JUDGES[kind].log_chances(signs)


def surprise(kind: Kind, signs: Iterable[str], found: int) -> float:
    """The log of how much likelier agreement was than the outcome that was found."""
    chances = log_chances(kind, signs)
    return float(chances[0] - chances[found])
