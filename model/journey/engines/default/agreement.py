"""Whether chains that began apart have come to agree on where the person was."""

import numpy as np

from michiyomi.model.journey.engines.default.motion import Floats


def sampling_error(positions: Floats) -> float:
    """The usual standard error of the chains' mean position, from shape (sweeps, chains, times, 3).

    One chain's draws depend on each other, and it may never leave one order of the stops. The chains are
    independent, so the error comes from how far their own means lie apart.
    """
    between = positions.mean(axis=0).var(axis=0, ddof=1).sum(axis=-1)
    return float(np.sqrt(between / positions.shape[1]).mean())
