"""Places that the journey does not name, for a map that has room to help the eye."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.world import major_towns
from michiyomi.model.views.map.scene import Mark
from michiyomi.model.views.map.viewport import Viewport

_CELLS_FOR_EACH = 200
_WIDEST_KM_A_COLUMN = 70
"""On a map coarser than this, the coasts say where things are."""


@lru_cache(maxsize=2)
def _own_positions(journey: Journey) -> NDArray[np.float64]:
    return np.reshape([(place.lat, place.lon) for place in journey.gazetteer.own], (-1, 2)).T


@lru_cache(maxsize=8)
def towns(journey: Journey | None, view: Viewport) -> tuple[Mark, ...]:
    """The user's own places in view or, without any, the largest towns of today."""
    if not journey or view.km_across > _WIDEST_KM_A_COLUMN * view.width:
        return ()
    limit = view.width * view.height // _CELLS_FOR_EACH
    if own := journey.gazetteer.own:
        x, y = view.project(*_own_positions(journey))
        seen = np.flatnonzero((x >= 0) & (x < view.width) & (y >= 0) & (y < view.height))
        places = [own[index] for index in seen[:: len(seen) // (limit + 1) + 1]]
    else:
        lat, lon = view.graticule(1)
        places = major_towns(lat[-1], lon[0], lat[0], lon[-1], limit)
    return tuple(Mark.at("town", place) for place in places if not place.radius_km)
