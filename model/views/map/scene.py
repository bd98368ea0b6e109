"""What a map shows, whatever its size and scale."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Journey
    from michiyomi.model.journey.places.place import Place
    from michiyomi.model.journey.time import Window
    from michiyomi.model.views.map.track import Track

MarkKind = Literal[
    "selected", "traveller", "rival", "evidence", "flagged", "home", "place", "inferred", "town"
]
Ink = MarkKind | Literal["land", "sea", "density", "wake", "cloud", "behind", "ahead", "other", "label"]
"""What a character stands for, which decides its colour."""
Cell = tuple[str, Ink]
Row = tuple[Cell, ...]
"""Runs of characters in one ink."""

GLYPHS: dict[MarkKind, str] = {
    "selected": "X",
    "traveller": "@",
    "rival": "#",
    "evidence": "+",
    "flagged": "!",
    "home": "H",
    "place": "*",
    "inferred": "?",
    "town": "'",
}
"""In order of precedence, for a cell that two marks fall in."""

HIGHLIGHTS: tuple[MarkKind, ...] = ("selected", "traveller", "rival", "evidence")
"""The marks that the user is looking at."""
STOPS: tuple[MarkKind, ...] = ("flagged", "home", "place", "inferred")

SEA = "~"
CLOUD = "o"
TRIP = ","
"""The way out from a home and back. A move is drawn as a line."""
DENSITIES = ((0.2, "."), (0.5, ":"))
"""The character for a cell that at least this share of the episodes pass through."""


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    lat: float
    lon: float
    label: str = ""

    @classmethod
    def at(cls, kind: MarkKind, place: Place) -> Mark:
        return cls(kind, place.lat, place.lon, place.name)


def inside(span: Window, minute: int) -> int:
    """The nearest minute that a map of `span` can show."""
    return min(max(minute, span.start), span.end - 1)


@dataclass(frozen=True)
class Scene:
    marks: tuple[Mark, ...] = ()
    """Among marks of one kind, the earlier get the room for labels."""
    route: Track | None = None
    """Drawn as a line."""
    episodes: tuple[Track, ...] = ()
    """Drawn as a density."""
    others: tuple[tuple[str, Track], ...] = ()
    """Other people's routes, each drawn in the one character that goes with it."""
    minute: int | None = None
    """The route is bold up to this time, and the episodes' positions at it are drawn as a cloud."""
    span: Window | None = None
    """With `window` and `flags`, what the line of time under the map shows."""
    window: Window | None = None
    flags: tuple[int, ...] = ()
    caption: str = ""
    is_on_selection: bool = False
    """The user is looking at the selected claim, and not at a moment of the route."""
    note: str = ""
    journey: Journey | None = None
    """Where to find towns that help the eye, once there is room for them."""
