"""Marks and their names, laid out so that none collides with another."""

from functools import lru_cache
from typing import NamedTuple

from michiyomi.model.text.cells import cells
from michiyomi.model.text.normalise import one_line
from michiyomi.model.views.map.land import land_cells
from michiyomi.model.views.map.room import Room
from michiyomi.model.views.map.scene import GLYPHS, HIGHLIGHTS, STOPS, Ink, Mark
from michiyomi.model.views.map.strokes import strokes
from michiyomi.model.views.map.track import Track
from michiyomi.model.views.map.viewport import Viewport

_LONGEST = 24
_CELLS_FOR_EACH = 56
"""More labels than this would fit, and would bury the map."""
_CELLS_FOR_A_STOP = 12
"""On a map more crowded than this, inferred stops wait for a closer view."""
_MOST_HIDDEN = 0.34
"""The share of an ordinary label that may lie on the route or the shore."""
_ORDINARY = ("place", "inferred")
_PRECEDENCE = {kind: rank for rank, kind in enumerate(GLYPHS)}


class Letters(NamedTuple):
    x: int
    y: int
    text: str
    width: int
    ink: Ink


def lettering(marks: tuple[Mark, ...], route: Track | None, view: Viewport) -> list[Letters]:
    """Travellers go on last, and move no other label: the names hold still while the journey plays."""
    fixed, room, named = _fixed(tuple(mark for mark in marks if mark.kind != "traveller"), route, view)
    letters, room, named = list(fixed), room.copy(), set(named)
    travellers = _spots(tuple(mark for mark in marks if mark.kind == "traveller"), view)
    for mark, x, y in travellers:
        under = [each for each in letters if each.y == y and each.x <= x < each.x + each.width]
        if not any(each.ink == "selected" for each in under):
            letters = [*(each for each in letters if each not in under), _glyph(mark, x, y, room)]
    for spot in travellers:
        letters += _label(*spot, room, named, _MOST_HIDDEN)
    return letters


@lru_cache(maxsize=4)
def _fixed(
    marks: tuple[Mark, ...], route: Track | None, view: Viewport
) -> tuple[list[Letters], Room, set[str]]:
    """Highlights get their labels first, even at the cost of lesser marks. Towns take what room is left."""
    room, spots = Room(land_cells(view)), _spots(marks, view)
    if sum(mark.kind in STOPS for mark, _, _ in spots) * _CELLS_FOR_A_STOP > view.width * view.height:
        spots = [spot for spot in spots if spot[0].kind != "inferred"]
    for cell in strokes(route, view) if route else ():
        room.add_line(*cell)
    letters: list[Letters] = []
    named: set[str] = set()
    for kinds, most_hidden in ((HIGHLIGHTS, 1.0), (STOPS, _MOST_HIDDEN)):
        tier = [(mark, x, y) for mark, x, y in spots if mark.kind in kinds and not room.is_labelled(x, y)]
        letters += [_glyph(*spot, room) for spot in tier]
        for spot in tier:
            if kinds is HIGHLIGHTS or len(named) * _CELLS_FOR_EACH < view.width * view.height:
                letters += _label(*spot, room, named, most_hidden)
    if view.is_small and route:
        # The route shows where the nameless stops are, and their marks would break it into crumbs.
        nameless = {(x, y) for mark, x, y in spots if mark.kind in _ORDINARY and mark.label not in named}
        nameless &= strokes(route, view).keys()
        letters = [each for each in letters if each.ink not in _ORDINARY or each[:2] not in nameless]
    for mark, x, y in spots:
        if mark.kind == "town" and room.is_open(x, y) and (label := _label(mark, x, y, room, named, 0)):
            letters += [_glyph(mark, x, y, room), *label]
    return letters, room, named


def _spots(marks: tuple[Mark, ...], view: Viewport) -> list[tuple[Mark, int, int]]:
    """The marks in sight, with their cells: one to a cell, in order of precedence."""
    ranked = sorted(marks, key=lambda mark: _PRECEDENCE[mark.kind])
    first: dict[tuple[int, int], Mark] = {}
    for mark, cell in zip(ranked, view.cells([(mark.lat, mark.lon) for mark in ranked]), strict=True):
        if cell:
            first.setdefault(cell, mark)
    return [(mark, x, y) for (x, y), mark in first.items()]


def _glyph(mark: Mark, x: int, y: int, room: Room) -> Letters:
    room.add_mark(x, y)
    return Letters(x, y, GLYPHS[mark.kind], 1, mark.kind)


@lru_cache(maxsize=4096)
def _text(name: str, spaced: bool) -> tuple[str, int]:
    text = one_line(name)[:_LONGEST].rstrip()
    text = f" {text} " if spaced and text else text
    return text, cells(text)


def _label(mark: Mark, x: int, y: int, room: Room, named: set[str], most_hidden: float) -> list[Letters]:
    """Its label, if there is room and the name is not on the map already."""
    text, width = _text(mark.label, spaced=GLYPHS[mark.kind].isalpha())
    if not width or mark.label in named or not (start := room.claim(x, y, width, int(width * most_hidden))):
        return []
    named.add(mark.label)
    return [Letters(*start, text, width, "label" if mark.kind == "place" else mark.kind)]
