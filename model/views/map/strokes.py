"""A route as a line of ``- | / \\``, with its trips dotted."""

from functools import lru_cache

from michiyomi.model.views.map.scene import TRIP
from michiyomi.model.views.map.track import Track, trace
from michiyomi.model.views.map.viewport import Viewport

Point = tuple[int, int, int]
"""A column, a row and a minute."""


@lru_cache(maxsize=4)
def strokes(route: Track, view: Viewport) -> dict[tuple[int, int], tuple[str, int]]:
    """For each cell of a route, its character and the minute at which it is first reached."""
    traced = trace(route, view)
    path: list[Point] = []
    for cell, reached in zip(traced.cells.tolist(), traced.reached.tolist(), strict=True):
        point = (cell % view.width, cell // view.width, reached)
        # Corners that a diagonal can cut would make the line look two cells thick.
        if len(path) > 1 and path[-2][:2] != point[:2] and _touch(path[-2], point):
            path.pop()
        if not path or path[-1][:2] != point[:2]:
            path.append(point)
    line: dict[tuple[int, int], tuple[str, int]] = {}
    trips = dict(line)
    for index, point in enumerate(path):
        near = [other for other in path[max(index - 1, 0) : index + 2] if _touch(other, point)]
        x, y, reached = point
        is_trip = "trip" in (route.step_at(reached - 1).role, route.step_at(reached).role)
        glyph = TRIP if is_trip else _stroke(near[0], point, near[-1])
        (trips if is_trip else line).setdefault((x, y), (glyph, reached))
    return trips | line


def _touch(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def _stroke(before: Point, here: Point, after: Point) -> str:
    across, down = after[0] - before[0], after[1] - before[1]
    if not (across or down):
        # The line turns back on itself here.
        across, down = here[0] - before[0], here[1] - before[1]
    if abs(across) == 2 and abs(down) == 1 and here[1] == min(before[1], after[1]):
        # A shallow slope reads best as level runs, with the slant on the lower one.
        return "-"
    return "-" if not down else "|" if not across else "\\" if across * down > 0 else "/"
