"""Set readings on a row of their own, each over its kanji."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from michiyomi.model.reading.simplify import Furigana
from michiyomi.model.text.cells import cells, character_cells

_OPENING = "「『（(〈《【"
_OFF_CENTRE = 2
"""How many cells a reading may be pushed along, before its kanji move over to meet it."""


class RubyRow(NamedTuple):
    text: str
    gaps: dict[int, int]
    """Blank cells to put before the character at each offset, where readings would otherwise collide."""


def ruby_row(text: str, start: int, end: int, furigana: Iterable[Furigana], wide: bool = False) -> RubyRow:
    """The row that goes above `text[start:end]`.

    >>> ruby_row("深刻不況だ", 0, 5, [Furigana(0, 2, "しんこく"), Furigana(2, 4, "ふきょう")])
    RubyRow(text='しんこく ふきょう', gaps={2: 5})
    """
    edges = [0, *accumulate(character_cells(character, wide) for character in text[start:end])]
    row, gaps = "", {}
    used = added = 0
    for each in furigana:
        if start <= each.start < end:
            kana = each.kana + "?" * each.guessed
            left, right = edges[each.start - start] + added, edges[min(each.end, end) - start] + added
            size, free = cells(kana, wide), used + bool(row)
            centred = (left + right - size) // 2
            at = max(centred, free)
            if at > centred and at > min(centred + _OFF_CENTRE, left):
                # The gap goes outside a bracket that opens on the word.
                before = each.start - (each.start > start and text[each.start - 1] in _OPENING)
                gaps[before] = at - min(centred + _OFF_CENTRE, left)
                added += gaps[before]
            row += " " * (at - used)
            row, used = row + kana, at + size
    return RubyRow(row, gaps)
