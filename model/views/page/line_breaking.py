"""Break text into terminal lines, by the rules of Japanese typesetting.

The places where a line may break come from Unicode's line breaking algorithm (UAX #14) in its strict
form. That covers kinsoku: no line starts with 、。」っ or ー, and none ends with 「 or （.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate

from wcwidth import iter_line_breaks

from michiyomi.model.text.cells import character_cells

Span = tuple[int, int]


def break_lines(
    text: str,
    width: int,
    wide: bool = False,
    together: Iterable[Span] = (),
    fits: Callable[[int, int], bool] | None = None,
) -> list[Span]:
    """The start and end of each line of at most `width` cells. Only spaces fall between lines.

    A span in `together`, such as a word, is broken only where nothing else would fit. `fits` may refuse a
    line that needs more room than its characters take, and a shorter one is then tried.

    >>> text = "雨が降った。「帰ろう」と言った。"
    >>> [text[start:end] for start, end in break_lines(text, 10)]
    ['雨が降っ', 'た。「帰ろ', 'う」と言っ', 'た。']
    """
    edges = [0, *accumulate(character_cells(character, wide) for character in text)]
    allowed = [opportunity.index for opportunity in iter_line_breaks(text)]
    inside = {offset for start, end in together for offset in range(start + 1, end)}
    preferred = [offset for offset in allowed if offset not in inside]
    lines = []
    start = 0
    while start < len(text):
        limit = max(bisect_right(edges, edges[start] + width) - 1, start + 1)
        while text[limit : limit + 1] == " ":
            limit += 1
        while True:
            end = _last_break(preferred, start, limit) or _last_break(allowed, start, limit) or limit
            if not fits or end == start + 1 or fits(start, start + len(text[start:end].rstrip(" "))):
                break
            limit = end - 1
        lines.append((start, start + len(text[start:end].rstrip(" "))))
        start = end
    return lines


def _last_break(breaks: list[int], start: int, limit: int) -> int | None:
    index = bisect_right(breaks, limit) - 1
    return breaks[index] if index >= 0 and breaks[index] > start else None


def wrap(text: str, width: int, wide: bool = False) -> list[str]:
    return [text[start:end] for start, end in break_lines(text, width, wide)]
