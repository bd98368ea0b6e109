"""A scene, seen through a viewport, as rows of characters.

The ground and the lettering are worked out once for a view. A step in time only lays a few cells over them.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from michiyomi.model.views.map.labels import lettering
from michiyomi.model.views.map.land import land_cells
from michiyomi.model.views.map.scene import CLOUD, DENSITIES, SEA, Cell, Row, Scene
from michiyomi.model.views.map.strokes import strokes
from michiyomi.model.views.map.towns import towns
from michiyomi.model.views.map.track import Track, density, trace
from michiyomi.model.views.map.viewport import Viewport

_LEAST_CLOUD = 0.06


def draw(scene: Scene, view: Viewport) -> list[Row]:
    over: list[dict[int, Cell]] = [{} for _ in range(view.height)]
    for glyph, track in scene.others:
        for index in trace(track, view).cells.tolist():
            over[index // view.width][index % view.width] = (glyph, "other")
    for (x, y), (glyph, reached) in strokes(scene.route, view).items() if scene.route else ():
        over[y][x] = (glyph, "behind" if scene.minute is None or reached <= scene.minute else "ahead")
    if scene.minute is not None:
        steps = [track.step_at(scene.minute) for track in scene.episodes]
        for cell, count in Counter(view.cells([(step.lat, step.lon) for step in steps])).items():
            if cell and count >= _LEAST_CLOUD * len(steps):
                over[cell[1]][cell[0]] = (CLOUD, "cloud")
    for x, y, text, width, ink in lettering(scene.marks + towns(scene.journey, view), scene.route, view):
        over[y] |= dict.fromkeys(range(x, x + width), ("", ink)) | {x: (text, ink)}
    waypoints = _waypoints(scene.episodes, scene.route if view.is_small else None, view)
    return [_overlaid(row, tuple(cells.items())) for row, cells in zip(waypoints, over, strict=True)]


def runs(cells: Iterable[Cell]) -> Row:
    return tuple(("".join(map(itemgetter(0), run)), ink) for ink, run in groupby(cells, itemgetter(1)))


_GROUND: tuple[Cell, ...] = (
    (SEA, "sea"),
    (" ", "land"),
    # At sea the episodes keep the sea's colour, so that the coast still shows.
    *(cell for _, glyph in DENSITIES for cell in ((glyph, "wake"), (glyph, "density"))),
)


@lru_cache(maxsize=1024)
def _overlaid(waypoints: bytes, over: tuple[tuple[int, Cell], ...]) -> Row:
    cells = list(map(_GROUND.__getitem__, waypoints))
    for x, cell in over:
        cells[x] = cell
    return runs(cells)


@lru_cache(maxsize=4)
def _waypoints(episodes: tuple[Track, ...], clear_of: Track | None, view: Viewport) -> tuple[bytes, ...]:
    """Land, sea and the density of the episodes, as rows of indices into _GROUND.

    No density is drawn beside the track `clear_of`: there it says little, and blurs the line and the coast.
    """
    on_land = land_cells(view)
    shares = density(episodes, view).reshape(on_land.shape)
    for x, y in strokes(clear_of, view) if clear_of else ():
        shares[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2] = 0
    kinds = on_land + 2 * sum(shares >= least for least, _ in DENSITIES)
    return tuple(row.tobytes() for row in kinds.astype("uint8"))
