"""Land or sea, anywhere on the globe, from Natural Earth's coastlines.

The globe is cut into cells, numbered row by row from the south-west, and the asset lists those at which
sea turns to land or back. One binary search answers for a point, so every scale costs the same.
"""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from michiyomi.assets import ASSETS

ROWS = 180 * 48
"""Each 2.3 km high."""
COLUMNS = 360 * 64


@cache
def _coasts() -> NDArray[np.int64]:
    with np.load(ASSETS / "coastline.npz") as asset:
        return np.cumsum(asset["gaps"].T.copy().view("<u4"), dtype=np.int64)


def is_land(lat: ArrayLike, lon: ArrayLike) -> NDArray[np.bool_]:
    """For points in degrees. The arguments broadcast, and longitudes wrap."""
    row = np.clip(np.add(lat, 90) / 180 * ROWS, 0, ROWS - 1).astype(np.int64)
    column = (np.add(lon, 180) % 360 / 360 * COLUMNS).astype(np.int64)
    return np.asarray(np.searchsorted(_coasts(), row * COLUMNS + column, side="right") % 2 == 1)
