"""How well a year suits the place where it stands, by networks that ``assets/scripts/fit_years.py`` fits."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.model.journey.rules.years.signs import Floats

WEIGHTS = ASSETS / "rules" / "years.npz"


def layers(weights: Mapping[str, Floats], settings: Floats, fits: Floats) -> tuple[Floats, Floats, Floats]:
    """The two hidden layers, and the log chance of each year, up to a constant for each date.

    `settings` is (dates, signs), and `fits` is (dates, years, signs).
    """
    rows = fits.reshape(-1, fits.shape[-1]) @ weights["fit"]
    first = rows.reshape(*fits.shape[:2], -1) + (settings @ weights["setting"] + weights["bias"])[:, None]
    first = np.maximum(first, 0).reshape(len(rows), -1)
    second = np.maximum(first @ weights["second"] + weights["second_bias"], 0)
    return first, second, (second @ weights["out"]).reshape(fits.shape[:2])


@cache
def networks() -> list[dict[str, Floats]]:
    """Each was fitted without a part of the biographies. Their mean is steadier than any one."""
    with np.load(WEIGHTS) as saved:
        stacked = {name: saved[name].astype(np.float32) for name in saved.files}
    return [{name: each[at] for name, each in stacked.items()} for at in range(len(stacked["out"]))]


def log_chances(setting: Floats, fits: Floats) -> Floats:
    scores = [layers(each, setting[None], fits[None])[-1][0] for each in networks()]
    return np.asarray(sum(scores) / len(scores))
