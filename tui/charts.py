"""A learner's achievements as lines of plain ASCII, for the command line and the screen alike."""

from michiyomi.model.learning.curves import Curve
from michiyomi.model.messages import tr
from michiyomi.model.text.cells import padded
from michiyomi.model.views.achievements import Achievements
from michiyomi.tui.plots import line_plot, side_by_side

_LABEL_CELLS = 18
_HEIGHT = 5
_NARROWEST_PAIR = 62


def achievement_rows(done: Achievements, width: int) -> list[str]:
    rows = [padded(label, _LABEL_CELLS) + value for label, value in done.facts()]
    days = [day for day in done.days if day.characters]
    if len(days) < 2:
        return rows
    shares = [None if day.known_share is None else 100 * day.known_share for day in days]
    curves = (
        Curve(tr("known share (%), by day of reading"), shares),
        Curve(tr("thousands of characters, by day"), [day.characters / 1000 for day in days]),
    )
    if width < _NARROWEST_PAIR:
        return [*rows, *(row for curve in curves for row in ("", *line_plot(curve, width, _HEIGHT)))]
    each = width // 2 - 1
    return [*rows, "", *side_by_side([line_plot(curve, each, _HEIGHT) for curve in curves], each)]
