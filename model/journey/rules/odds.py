"""The log odds that something which does not fit is a slip, and not a misreading or a story told out of turn.

Each test's signs are weighed by a logistic regression of planted errors against the misfits of unchanged
biographies, which ``assets/scripts/fit_slips.py`` fits.
"""

import json
import math
from functools import cache
from typing import Literal, NamedTuple

from michiyomi.assets import ASSETS
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.text import Sentence

Test = Literal["outside", "young", "order", "retold", "age", "end"]
WEIGHTS = ASSETS / "rules" / "slips.json"
WORTH_A_NOTE = -1.5
"""Log odds, where 0 is worth a flag."""


@cache
def _weights() -> dict[Test, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


class Misfit(NamedTuple):
    test: Test
    sentence: Sentence
    signs: dict[str, float]
    is_excused: bool
    """The text or a calendar explains it, or it is held against a doubtful date. It is a note at most."""

    @property
    def odds(self) -> float:
        odds = math.fsum(weight * self.signs[name] for name, weight in _weights()[self.test].items())
        return min(odds, 0) if self.is_excused else odds


def misfit(
    test: Test, life: Life, sentence: Sentence, signs: dict[str, float], is_excused: bool = False
) -> Misfit:
    """With the signs that every test has."""
    signs = {"always": 1, "Japanese": life.prose.worded(sentence).language == "ja"} | signs
    return Misfit(test, sentence, signs, is_excused)
