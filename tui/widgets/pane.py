"""A widget that draws whole lines, and sends the terminal only those that changed."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from michiyomi.model.text.normalise import one_line
from michiyomi.tui.widgets.styles import ACCENT, FAINT, PLAIN, SELECTED, STRONG
from michiyomi.tui.widths import are_wide

Line = str | Strip
"""One row of the screen. A str is plain text, never markup."""

_BLANK = Strip([])


def line(*parts: str | tuple[str, Style]) -> Strip:
    """A row from plain and styled pieces."""
    return Strip([Segment(part, PLAIN) if isinstance(part, str) else Segment(*part) for part in parts])


def fit(text: str, width: int) -> str:
    """`text` on one line of exactly `width` cells, ending in "~" if it had to be cut."""
    return clipped(one_line(text[: 4 * width + 100]), width)


def clipped(text: str, width: int) -> str:
    """As `fit`, for a line whose spaces lay it out in columns."""
    if cell_len(text) > width > 0:
        return f"{set_cell_size(text, width - 1)}~"
    return set_cell_size(text, max(width, 0))


class Pane(Widget):
    """Subclasses write `lines`, and call `redraw` when what it would return has changed."""

    DEFAULT_CSS = "Pane { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    closed: ClassVar[bool] = False
    """Whether a frame has a bottom edge. Stacked panes do without: the next one's top edge serves."""

    def __init__(self, title: str = "", *, id: str | None = None) -> None:
        """A pane with a title has a frame."""
        super().__init__(id=id)
        self.title = title
        self._framed = bool(title)
        self._drawn: list[Strip] = []
        self._drawn_size, self._drawn_style = Size(), PLAIN
        self._finished: dict[int, tuple[Line, Strip]] = {}
        self._waiting = False

    def lines(self, width: int, height: int) -> Sequence[Line]:
        """What is inside the frame. Rows are cropped or padded to fit."""
        raise NotImplementedError

    def heading(self) -> str:
        """What the frame's top edge says on the left."""
        return self.title

    def note(self) -> str:
        """What it says on the right, if there is room."""
        return ""

    def thumb(self, height: int) -> range:
        """The rows of the frame's right edge that show how far the pane is scrolled."""
        return range(0)

    @property
    def inner(self) -> Size:
        """The room inside the frame."""
        width, height = self.size
        if self._framed:
            width, height = width - 2, height - 1 - self.closed
        return Size(max(width, 1), max(height, 1))

    @property
    def active(self) -> bool:
        """Whether keys go here. Unlike `has_focus`, this is true as soon as the focus is set."""
        return self.is_attached and self.screen.focused is self

    def redraw_later(self) -> None:
        """Redraw once what has changed so far is on its way. A held key then costs one redraw, not many."""
        if not self._waiting:
            self._waiting = self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        self._waiting = False
        if not self.is_attached or not (size := self.size):
            self._drawn_size = Size()
            return
        before = self._drawn if self._drawn_size == size else []
        self._draw()
        pairs = enumerate(zip_longest(self._drawn, before))
        changed = [Region(0, y, size.width, 1) for y, (new, old) in pairs if new is not old and new != old]
        if changed:
            self.refresh(*changed)

    def measure_again(self) -> None:
        """The width of characters has changed."""
        self._drawn_size = Size()
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.size
        if self._drawn_size != size:
            self._draw()
        if size != self.outer_size or len(self._drawn) < crop.bottom or self.app.no_color:
            return super().render_lines(crop)
        # With no padding to add and no colour to take out, Textual's pass over the rows is all cost.
        return [strip.crop(crop.x, crop.right) for strip in self._drawn[crop.y : crop.bottom]]

    def render_line(self, y: int) -> Strip:
        return self._drawn[y] if y < len(self._drawn) else Strip.blank(self.size.width, PLAIN)

    def on_focus(self) -> None:
        self.redraw()

    def on_blur(self) -> None:
        self.redraw()

    def as_strip(self, row: Line, width: int) -> Strip:
        if isinstance(row, str):
            row = line(row)
        elif are_wide():
            # A Strip keeps its length, which may have been taken before the terminal told its widths.
            row = Strip(row)
        return row.adjust_cell_length(width, PLAIN)

    def _draw(self) -> None:
        width, height = self.inner
        rows = list(self.lines(width, height))[:height]
        style = ACCENT if self.active else FAINT
        # A pane that hands back the very same Strip is spared all the work on that row.
        known = self._finished if (self._drawn_size, self._drawn_style) == (self.size, style) else {}
        rows += [_BLANK] * (height - len(rows))
        finished = [known.get(id(row)) or (row, self._finish(row, width, style)) for row in rows]
        self._finished = {id(pair[0]): pair for pair in finished if isinstance(pair[0], Strip)}
        strips = [strip for _, strip in finished]
        if self._framed:
            for y in self.thumb(height):
                strips[y] = Strip([*list(strips[y])[:-1], Segment("#", style)], width + 2)
            bottom = [line((f"+{'-' * width}+", style))] * self.closed
            strips = [self._top_edge(width, style), *strips, *bottom]
        self._drawn, self._drawn_size, self._drawn_style = strips, self.size, style

    def _finish(self, row: Line, width: int, style: Style) -> Strip:
        strip, side = self.as_strip(row, width), Segment("|", style)
        return Strip([side, *strip, side], width + 2) if self._framed else strip

    def _top_edge(self, width: int, style: Style) -> Strip:
        heading = f" {fit(self.heading(), width - 2).rstrip()} "
        note = f" {note} " if (note := one_line(self.note())) else ""
        if cell_len(heading + note) >= width:
            note = ""
        rule = ("=" if self.active else "-") * (width - cell_len(heading + note))
        title = (heading, SELECTED + ACCENT if self.active else STRONG)
        return self.as_strip(line(("+", style), title, (rule, style), note, ("+", style)), width + 2)
