"""Plots as lines of plain ASCII, for the command line and the screen alike."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import fmean
from typing import TYPE_CHECKING

from michiyomi.model.learning.curves import Curve
from michiyomi.model.learning.learner import Table
from michiyomi.model.learning.setting import LEVELS, RATES, Setting
from michiyomi.model.messages import tr
from michiyomi.model.text.cells import padded

if TYPE_CHECKING:
    from michiyomi.model.views.achievements import Achievements

SHADES = " .:-=+*#%"
_LABEL = 6
_FACT_CELLS = 18
_DAILY_HEIGHT = 5
_GAP = 2
_NARROWEST_PLOT = 30


def _per_column(values: Sequence[float | None], columns: int) -> dict[int, float]:
    """The values spread over the columns, or averaged where there are more values than columns."""
    gathered: dict[int, list[float]] = {}
    for at, value in enumerate(values):
        if value is not None:
            gathered.setdefault(round(at * (columns - 1) / max(len(values) - 1, 1)), []).append(value)
    return {column: fmean(group) for column, group in gathered.items()}


def line_plot(curve: Curve, width: int, height: int) -> list[str]:
    """A title, `height` rows and an axis, at most `width` wide. Ratings are `*`, joined by dots."""
    columns = max(width - _LABEL - 1, 2)
    points = _per_column(curve.values, columns)
    if not points:
        return [tr(curve.name), "  " + tr("nothing to plot yet")]
    span = curve.scale or list(points.values())
    low, high = min(span), max(span)
    if low == high:
        low, high = low - (abs(low) or 1) / 2, high + (abs(high) or 1) / 2

    def row(value: float) -> int:
        return round((high - value) / (high - low) * (height - 1))

    grid = [[" "] * columns for _ in range(height)]
    marks = list(points.items())
    for (left, start), (right, end) in pairwise(marks):
        for column in range(left + 1, right):
            grid[row(start + (end - start) * (column - left) / (right - left))][column] = "."
    for column, value in marks:
        grid[row(value)][column] = "*"

    decimals = 0 if high - low >= height - 1 else 2 if max(-low, high) < 10 else 1
    lines = [tr(curve.name)]
    for at, cells in enumerate(grid):
        label = high - (high - low) * at / (height - 1)
        lines.append(f"{label:z{_LABEL - 1}.{decimals}f} |{''.join(cells)}".rstrip())
    count = f" {len(curve.values)}"
    return [*lines, f"{'':{_LABEL}}+1 {count:->{max(columns - 2, 0)}}"]


def line_plots(curves: Sequence[Curve], width: int = 80, height: int = 7) -> list[str]:
    """Two abreast if `width` allows."""
    abreast = 2 if width >= 2 * _NARROWEST_PLOT + _GAP else 1
    each = (width - _GAP * (abreast - 1)) // abreast
    plots, lines = [line_plot(curve, each, height) for curve in curves], []
    for start in range(0, len(plots), abreast):
        rows = zip_longest(*plots[start : start + abreast], fillvalue="")
        lines += ["", *("".join(padded(part, each + _GAP) for part in row).rstrip() for row in rows)]
    return lines[1:]


def heat_map(values: Table, mark: Setting | None = None, width: int = 80) -> list[str]:
    """A learner's `values()`: levels up the side and rates along the foot, with `mark` shown as `O`."""
    step = -(-len(RATES) // max(width - _LABEL - 1, 1))
    low, high = min(map(min, values)), max(map(max, values))

    def shade(value: float) -> str:
        return SHADES[round((value - low) / ((high - low) or 1) * (len(SHADES) - 1))]

    lines = []
    for column, level in reversed(list(enumerate(LEVELS))):
        along = [row[column] for row in values]
        # The strongest of the rates that share a cell, or the thesis's sparse table would lose entries.
        cells = [shade(max(along[start : start + step], key=abs)) for start in range(0, len(along), step)]
        if mark and mark.level == level:
            cells[RATES.index(mark.rate) // step] = "O"
        lines.append(f"{level:{_LABEL - 1}} |{''.join(cells)}|")
    foot = padded(tr("rate"), _LABEL)
    for rate in RATES[:: 10 if step <= 2 else 30]:
        foot = padded(foot, _LABEL + 1 + RATES.index(rate) // step) + str(rate)
    legend = f"{low:+.1f} [{SHADES}] {high:+.1f}{tr('  O next') if mark else ''}"
    return [f"{padded(tr('level'), _LABEL)} {legend}", *lines, foot]


def achievement_rows(done: "Achievements", width: int) -> list[str]:
    rows = [padded(label, _FACT_CELLS) + value for label, value in done.facts()]
    days = [day for day in done.days if day.characters]
    if len(days) < 2:
        return rows
    shares = [None if day.known_share is None else 100 * day.known_share for day in days]
    curves = (
        Curve(tr("known share (%), by day of reading"), shares),
        Curve(tr("thousands of characters, by day"), [day.characters / 1000 for day in days]),
    )
    return [*rows, "", *line_plots(curves, width, _DAILY_HEIGHT)]
