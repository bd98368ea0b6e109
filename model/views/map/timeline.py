"""The line of time under a map."""

from functools import lru_cache

from michiyomi.model.journey.time import DAY, MONTH, MONTH_NAMES, YEAR, Window, civil, clock_name
from michiyomi.model.messages import tr
from michiyomi.model.text.cells import cells as cells_of
from michiyomi.model.views.map.drawing import runs
from michiyomi.model.views.map.scene import GLYPHS, Cell, Row, Scene


@lru_cache(maxsize=2)
def _end_name(minute: int, span: Window) -> str:
    year, month, day = civil(minute)
    if span.minutes > 2 * YEAR:
        return Window.of(year).translated()
    if span.minutes > 3 * MONTH:
        return Window.of(year, month).translated()
    if span.minutes > DAY:
        return tr("{day} {name}", day=day, name=MONTH_NAMES[month - 1], month=month)
    return clock_name(minute)


def timeline(scene: Scene, width: int) -> Row:
    """The span from end to end, with the selected window, the flags and the present moment on it."""
    if not (span := scene.span):
        return ()
    first, last = f" {_end_name(span.start, span)} ", f" {_end_name(span.end - 1, span)} "
    length = max(width - cells_of(first + last), 1)

    def column(minute: int) -> int:
        return min(max((minute - span.start) * length // span.minutes, 0), length - 1)

    cells: list[Cell] = [("-", "town")] * length
    if scene.window:
        for index in range(column(scene.window.start), column(scene.window.end - 1) + 1):
            cells[index] = ("=", "behind")
    for minute in scene.flags:
        cells[column(minute)] = (GLYPHS["flagged"], "flagged")
    if scene.minute is not None:
        cells[column(scene.minute)] = (GLYPHS["traveller"], "traveller")
    return runs(((first, "label"), *cells, (last, "label")))
