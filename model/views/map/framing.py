"""Choose the viewport for a scene."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from michiyomi.model.views.map.scene import HIGHLIGHTS, Mark, Scene
from michiyomi.model.views.map.track import Track
from michiyomi.model.views.map.viewport import Viewport

_SURROUNDINGS = 1.4
_CLOSEST_LOOK = 4
_UNREADABLE_KM = 10_000


def whole(scene: Scene, width: int, height: int) -> Viewport:
    """Everything that stays put, so that the map holds still while time and the selection move."""
    tracks = tuple(track for _, track in scene.others)
    stops = tuple(mark for mark in scene.marks if mark.kind not in HIGHLIGHTS) or scene.marks
    view = _around(stops, tracks, width, height)
    strays = tuple(mark for mark in scene.marks if mark.kind in HIGHLIGHTS and mark.kind != "traveller")
    if all(view.holds(mark.lat, mark.lon) for mark in strays):
        return view
    return _around(stops + strays, tracks, width, height)


def highlights(scene: Scene, width: int, height: int) -> Viewport:
    """What is selected, with its rivals or its evidence and some land around them."""
    everything = whole(scene, width, height)
    if not (marks := tuple(mark for mark in scene.marks if mark.kind in HIGHLIGHTS)):
        return everything
    view = _around(marks, (), width, height)
    wanted = max(view.row_degrees * _SURROUNDINGS, everything.row_degrees / _CLOSEST_LOOK)
    return view.zoomed(view.row_degrees / min(wanted, everything.row_degrees))


def readable(scene: Scene, width: int, height: int) -> Viewport:
    """Everything, unless the map is so small and the journey so wide that only the selection can be read."""
    everything = whole(scene, width, height)
    if scene.is_on_selection and everything.is_small and everything.km_across > _UNREADABLE_KM:
        marks = tuple(mark for mark in scene.marks if mark.kind != "traveller")
        return highlights(replace(scene, marks=marks), width, height)
    return everything


def closer(scene: Scene, view: Viewport, factor: float) -> Viewport:
    """Zoomed in on the first highlight that is in sight, or else on the centre."""
    seen = (mark for mark in scene.marks if mark.kind in HIGHLIGHTS and view.holds(mark.lat, mark.lon))
    target = next(seen, view)
    return view.zoomed(factor).centred(target.lat, target.lon)


@lru_cache(maxsize=8)
def _around(marks: tuple[Mark, ...], tracks: tuple[Track, ...], width: int, height: int) -> Viewport:
    lat = np.concatenate([[mark.lat for mark in marks], *(track.lat for track in tracks)])
    lon = np.concatenate([[mark.lon for mark in marks], *(track.lon for track in tracks)])
    return Viewport.around(lat, lon, width, height)
