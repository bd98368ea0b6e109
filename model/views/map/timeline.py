"""The line of time under a map."""

from functools import lru_cache

from michiyomi.model.journey.time import DAY, MONTH, YEAR, Window, civil, clock_name
from michiyomi.model.views.map.drawing import runs
from michiyomi.model.views.map.scene import GLYPHS, Cell, Row, Scene


@lru_cache(maxsize=2)
def _end_name(minute: int, span: Window) -> str:
    year, month, day = civil(minute)
    if span.minutes > 2 * YEAR:
        return str(Window.of(year))
    if span.minutes > 3 * MONTH:
        return str(Window.of(year, month))
    return str(Window.of(year, month, day)).rsplit(" ", 1)[0] if span.minutes > DAY else clock_name(minute)


def timeline(scene: Scene, width: int) -> Row:
    """The span from end to end, with the selected window, the flags and the present moment on it."""
    if not (span := scene.span):
        return ()
    first, last = f" {_end_name(span.start, span)} ", f" {_end_name(span.end - 1, span)} "
    length = max(width - len(first) - len(last), 1)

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
