"""Whether chains that began apart have come to agree, by Gelman and Rubin's (1992) test."""

import numpy as np

from michiyomi.model.journey.engines.default.motion import Floats

_FLOOR = 0.01
"""A value that hardly varies at all is agreed on, whatever its ratio of variances."""


def disagreement(values: Floats) -> float:
    """The mean R-hat of values from 0 to 1, of shape (sweeps, chains, values). It falls towards 1.

    It is how much wider the draws of all the chains spread than those of one chain.
    """
    sweeps = len(values)
    within = values.var(axis=0, ddof=1).mean(axis=0) + _FLOOR
    between = values.mean(axis=0).var(axis=0, ddof=1)
    return float(np.sqrt((sweeps - 1) / sweeps + between / within).mean())
