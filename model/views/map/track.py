"""An episode as a line on the globe, and the cells that it passes through."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.engines.routes import Episode, Step
from michiyomi.model.journey.places.place import great_circle_km
from michiyomi.model.views.map.viewport import Viewport

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

_STRAIGHT_KM = 400
"""Over this distance a great circle looks straight on the map."""


@dataclass(frozen=True, eq=False)
class Track:
    """`lat`, `lon` and `reached` are the corners of the line, with the minute at which each is reached."""

    episode: Episode
    starts: Integers
    lat: Floats
    lon: Floats
    reached: Integers

    @classmethod
    def of(cls, episode: Episode) -> "Track":
        starts = np.array([step.window.start for step in episode], dtype=np.int64)
        lat, lon = np.array([(step.lat, step.lon) for step in episode]).T
        moved = np.append(True, (np.diff(lat) != 0) | (np.diff(lon) != 0))
        lat, lon, reached = lat[moved], lon[moved], starts[moved]
        pieces = np.ceil(great_circle_km(lat[:-1], lon[:-1], lat[1:], lon[1:]) / _STRAIGHT_KM)
        leg, share = _cut(np.maximum(pieces, 1).astype(np.int64))
        north, east = np.radians(lat), np.radians(lon)
        points = np.stack([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)])
        x, y, z = points[:, leg] * (1 - share) + points[:, leg + 1] * share
        return cls(
            episode,
            starts,
            np.append(lat[0], np.degrees(np.arctan2(z, np.hypot(x, y)))),
            np.append(lon[0], np.degrees(np.arctan2(y, x))),
            np.append(reached[0], reached[leg + 1]),
        )

    def step_at(self, minute: int) -> Step:
        return self.episode[max(int(self.starts.searchsorted(minute, side="right")) - 1, 0)]


@dataclass(frozen=True)
class Trace:
    """The cells of a viewport that a track passes through, in order, each as row * width + column."""

    cells: Integers
    reached: Integers


def _cut(pieces: Integers) -> tuple[Integers, Floats]:
    """Cut each leg into its number of pieces: the leg of each piece, and how far along it the piece ends."""
    leg = np.repeat(np.arange(len(pieces)), pieces)
    return leg, (np.arange(len(leg)) + 1 - (np.cumsum(pieces) - pieces)[leg]) / pieces[leg]


@lru_cache(maxsize=256)
def trace(track: Track, view: Viewport) -> Trace:
    x, y = view.project(track.lat, track.lon)
    round_the_globe = 360 / view.column_degrees
    across = (np.diff(x) + round_the_globe / 2) % round_the_globe - round_the_globe / 2
    down = np.diff(y)
    leg, share = _cut(np.maximum(np.ceil(np.maximum(abs(across), abs(down))), 1).astype(np.int64))
    column = np.floor((x[leg] + across[leg] * share) % round_the_globe).astype(np.int64)
    row = np.floor(y[leg] + down[leg] * share).astype(np.int64)
    seen = (column < view.width) & (row >= 0) & (row < view.height)
    return Trace((row * view.width + column)[seen], track.reached[leg[seen] + 1])


def density(tracks: tuple[Track, ...], view: Viewport) -> Floats:
    """For each cell, the share of the tracks that pass through it."""
    passes = np.zeros(view.width * view.height)
    for track in tracks:
        # A cell that is listed twice is added to once, which is what is wanted.
        passes[trace(track, view).cells] += 1
    return passes / max(len(tracks), 1)
