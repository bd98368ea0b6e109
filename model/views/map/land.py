"""Which cells of a map are land."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.places.land import is_land
from michiyomi.model.views.map.viewport import Viewport

_SAMPLES = 3
_LEAST_LAND = 0.4
"""Under a half, so that thin peninsulas and small islands survive."""


@lru_cache(maxsize=4)
def land_cells(view: Viewport) -> NDArray[np.bool_]:
    """Which cells of a map are drawn as land, or left blank beyond the poles. Shape (height, width)."""
    lat, lon = view.graticule(_SAMPLES)
    land = is_land(lat[:, None], lon) | (abs(lat[:, None]) > 90)
    return np.asarray(
        land.reshape(view.height, _SAMPLES, view.width, _SAMPLES).mean(axis=(1, 3)) >= _LEAST_LAND
    )
