"""Places to go in the open article: its contents, the matches of a search, and its links."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.reading.sittings import reading_time
from michiyomi.model.views.finder import Offer, link_choices
from michiyomi.model.views.page.blocks import Block
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.page.search import Search


class ContentsRow(NamedTuple):
    label: str
    offset: int
    """Not a block, since the text may be shown another way while the list is open."""


def indented(heading: Block) -> str:
    return "  " * (heading.heading - 1) + heading.text


def contents(cursor: Cursor) -> tuple[list[ContentsRow], ContentsRow]:
    """Each heading and sitting, and the one that the cursor is in."""
    flow = cursor.flow
    sittings = {block: number for number, block in enumerate(flow.sittings.starts, 1)}
    blocks = sorted({*flow.headings, *sittings})

    def label(block: int) -> str:
        name = indented(flow.blocks[block]) if flow.blocks[block].heading else "..."
        if len(sittings) > 1 and block in sittings:
            minutes = reading_time(flow.sittings.standing(block).minutes_in_sitting)
            return tr("{name}  (sitting {n}, {minutes})", name=name, n=sittings[block], minutes=minutes)
        return name

    rows = [ContentsRow(label(block), flow.blocks[block].start) for block in blocks]
    return rows, rows[bisect_right(blocks, cursor.spot.block) - 1]


def go_to_match(cursor: Cursor, search: Search, direction: int) -> tuple[int, int] | None:
    """Go to the next match, the one before, or with 0 the first from here on: its number, and how many."""
    offsets = search.offsets(cursor.flow.article.document, cursor.flow.seen)
    if not offsets:
        return None
    after = bisect_right if direction > 0 else bisect_left
    at = (after(offsets, cursor.offset) + min(direction, 0)) % len(offsets)
    cursor.go_to(offsets[at])
    return at + 1, len(offsets)


def links(cursor: Cursor) -> list[Offer]:
    """Those between the cursor's line and the end of its paragraph come first."""
    shown = cursor.line
    near = "".join(piece.sentence.text for piece in shown.source.pieces if piece.end > shown.start)
    if found := link_choices(cursor.flow.article.document, near):
        return found
    raise MichiyomiError(tr("This article has no links."))
