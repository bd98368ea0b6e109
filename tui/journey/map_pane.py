"""The map, and its keys."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from rich.style import Style
from textual.binding import BindingType
from textual.strip import Strip

from michiyomi.model.messages import later, tr
from michiyomi.model.text.cells import cells
from michiyomi.model.views.map.scene import CLOUD, DENSITIES, GLYPHS, TRIP, Ink, Row, Scene
from michiyomi.tui.widgets.control import Control
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, Pane, line
from michiyomi.tui.widgets.styles import BAD, FAINT, GOOD, KEY, PLAIN, SELECTED, STRONG, WARNING

if TYPE_CHECKING:
    from michiyomi.model.views.map.viewport import Viewport

INKS: dict[Ink, Style] = {
    "land": PLAIN,
    "sea": Style(color="blue", dim=True),
    "density": GOOD,
    "wake": Style(color="blue", bold=True),
    "cloud": KEY,
    "behind": GOOD + STRONG,
    "ahead": GOOD,
    "other": Style(color="magenta"),
    "label": PLAIN,
    "selected": SELECTED + STRONG,
    "traveller": KEY,
    "rival": WARNING,
    "evidence": WARNING,
    "flagged": BAD,
    "home": KEY,
    "place": STRONG,
    "inferred": PLAIN,
    "town": FAINT,
}

_LEGEND: tuple[tuple[str, Ink, str], ...] = (
    (GLYPHS["selected"], "selected", later("selected")),
    (GLYPHS["rival"], "rival", later("rival")),
    (GLYPHS["flagged"], "flagged", later("flagged")),
    (GLYPHS["traveller"], "traveller", later("now")),
    (GLYPHS["place"], "place", later("dated")),
    (GLYPHS["inferred"], "inferred", later("inferred")),
    ("-", "behind", later("route")),
    ("".join(glyph for _, glyph in DENSITIES), "density", later("episodes")),
    (CLOUD, "cloud", later("episodes now")),
)
_OF_A_LIFE: tuple[tuple[str, Ink, str], ...] = (
    (GLYPHS["home"], "home", later("home")),
    (TRIP, "behind", later("trip")),
)
_ROWS_FOR_A_LEGEND = 14
_ZOOM = 1.6
_PAN = 0.25
_MOVES = {
    "west": ((-1, 0), later("Move the map west")),
    "south": ((0, -1), later("Move the map south")),
    "north": ((0, 1), later("Move the map north")),
    "east": ((1, 0), later("Move the map east")),
}


def _pan_keys(*keys: str, prefix: str) -> list[BindingType]:
    return [
        key(each, f"pan{step}", description, id=f"{prefix}_{direction}")
        for each, (direction, (step, description)) in zip(keys, _MOVES.items(), strict=True)
    ]


@lru_cache(maxsize=1024)
def _strip(row: Row) -> Strip:
    return line(*((text, INKS[ink]) for text, ink in row))


@lru_cache(maxsize=1)
def _legend(view: Viewport, has_homes: bool) -> Strip:
    scale = tr("{float:,.0f} km wide ", float=float(f"{view.km_across:.2g}"))
    row = line()
    for glyph, ink, meaning in (*_OF_A_LIFE * has_homes, *_LEGEND):
        item = line(" ", (glyph, INKS[ink]), (f" {tr(meaning)} ", FAINT))
        if row.cell_length + item.cell_length <= view.width:
            row += item
    room = view.width - row.cell_length
    return row + line((" " * (room - cells(scale)) + scale, FAINT)) if room > cells(scale) else row


class MapPane(Pane, can_focus=True):
    """Shows a Scene, all of it until the user zooms or pans. numpy is not loaded before there is one."""

    BINDINGS: ClassVar[list[BindingType]] = _pan_keys("left,h", "down,j", "up,k", "right,l", prefix="map")

    def __init__(self) -> None:
        super().__init__(tr("Map"), id="map")
        self.scene: Scene | None = None
        self._chosen: Viewport | None = None
        self._shows_all = False

    @property
    def view(self) -> Viewport | None:
        if not self.scene:
            return None
        from michiyomi.model.views.map.framing import readable, whole

        width, height = self.inner
        height = max(height - 1 - (height >= _ROWS_FOR_A_LEGEND), 1)
        if self._chosen:
            return self._chosen.resized(width, height)
        return (whole if self._shows_all else readable)(self.scene, width, height)

    def show(self, scene: Scene | None, follow: str | None = None, at_once: bool = True) -> None:
        """If the user has zoomed in, the map moves as needed to keep the mark of kind `follow` in sight."""
        self.scene = scene
        if scene and self._chosen and (view := self.view):
            mark = next((mark for mark in scene.marks if mark.kind == follow), None)
            if mark and not view.holds(mark.lat, mark.lon):
                self._chosen = view.centred(mark.lat, mark.lon)
        self.redraw() if at_once else self.redraw_later()

    def look(self, view: Viewport | None, shows_all: bool = False) -> None:
        """None leaves the choice to the map, unless it is to show all, however small."""
        self._chosen, self._shows_all = view, shows_all
        self.redraw()

    def heading(self) -> str:
        return self.scene.caption or self.title if self.scene else self.title

    def note(self) -> str:
        return self.scene.note if self.scene else ""

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if not (self.scene and (view := self.view)):
            return []
        from michiyomi.model.views.map.drawing import draw
        from michiyomi.model.views.map.timeline import timeline

        has_homes = any(mark.kind == "home" for mark in self.scene.marks)
        legend = [_legend(view, has_homes)] if height >= _ROWS_FOR_A_LEGEND else []
        return [*map(_strip, draw(self.scene, view)), *legend, _strip(timeline(self.scene, width))]

    def action_pan(self, east: int, north: int) -> None:
        if view := self.view:
            self.look(view.panned(east * _PAN, north * _PAN))


class MapKeys(Control):
    """The keys of a map that work whichever pane has the focus."""

    DEFAULT_CSS = "MapKeys { display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("plus,equals_sign", "zoom_in", "Zoom in on the selection"),
        key("minus", "zoom_out", "Zoom out"),
        key("0", "zoom_to_all", "Show the whole journey"),
        key("z", "zoom_to_selection", "Show the selection with its rivals"),
        *_pan_keys("H,shift+left", "J,shift+down", "K,shift+up", "L,shift+right", prefix="pan"),
    ]

    def __init__(self, map: MapPane) -> None:
        super().__init__()
        self.map = map

    def action_zoom_in(self) -> None:
        if self.map.scene and (view := self.map.view):
            from michiyomi.model.views.map.framing import closer

            # In the map's own pane the user aims by panning.
            self.map.look(view.zoomed(_ZOOM) if self.map.active else closer(self.map.scene, view, _ZOOM))

    def action_zoom_out(self) -> None:
        if view := self.map.view:
            self.map.look(view.zoomed(1 / _ZOOM))

    def action_zoom_to_all(self) -> None:
        self.map.look(None, shows_all=True)

    def action_zoom_to_selection(self) -> None:
        if self.map.scene and (view := self.map.view):
            from michiyomi.model.views.map.framing import highlights

            self.map.look(highlights(self.map.scene, view.width, view.height))

    def action_pan(self, east: int, north: int) -> None:
        self.map.action_pan(east, north)
