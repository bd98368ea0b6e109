"""Logistic regression, for the scripts that fit a few weights."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
_STEPS = 25


def regress(x: Array, y: Array, ridge: float, weight: Array | float = 1.0) -> Array:
    """By Newton's method. `weight` is how much each row counts."""
    beta = np.zeros(x.shape[1])
    for _ in range(_STEPS):
        mean = 1 / (1 + np.exp(-x @ beta))
        curvature = (x.T * (weight * mean * (1 - mean))) @ x + ridge * np.eye(len(beta))
        beta += np.linalg.solve(curvature, x.T @ (weight * (y - mean)) - ridge * beta)
    return beta
