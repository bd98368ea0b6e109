"""The glosses for the line at the cursor, laid out in rows. No meaning is cut short: it wraps, or waits."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from textual.strip import Strip

from michiyomi.model.learning.setting import level_name
from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.page.line_breaking import break_lines
from michiyomi.model.views.page.typeset import WordHelp
from michiyomi.tui.widgets.pane import line
from michiyomi.tui.widgets.styles import FAINT, PLAIN, SELECTED, STRONG

INDENT, _GAP, _HANGING = "   ", "   ", "  "


class _Entry(NamedTuple):
    lead: str
    label: str
    gloss: str
    is_selected: bool = False

    @property
    def text(self) -> str:
        return self.lead + self.label + self.gloss

    def part(self, start: int, end: int) -> Strip:
        first, last = (min(max(edge, start), end) for edge in (len(self.lead), len(self.lead + self.label)))
        text, plain = self.text, PLAIN if self.label else FAINT
        label = text[first:last], SELECTED if self.is_selected else STRONG
        return line((text[start:first], plain), label, (text[last:end], plain))


def _entry(help: WordHelp, is_selected: bool) -> _Entry:
    """A replaced word leads with what the text shows, since that is what the eye comes looking for."""
    word = help.word
    lead = f"{word.replacement} <- " if word.replacement else ""
    level = f" [{level_name(word.level)}]" if word.kind == "grammar" else ""
    gloss = "" if word.gloss in ("", word.replacement) else f" {word.gloss}"
    return _Entry(lead, word.label, level + gloss, is_selected)


def _entries(cursor: Cursor) -> list[_Entry]:
    shown, selected = cursor.line, cursor.selected
    by_label = {help.word.label: help for help in (*shown.helps, *filter(None, [selected]))}
    asides = (
        _Entry("", "", change.original)
        for piece in shown.pieces
        for change in piece.simplified.changes
        if change.kind == "aside"
        and not change.shown
        and shown.start < piece.start + change.shown_start <= shown.end
    )
    return [*(_entry(help, help is selected) for help in by_label.values()), *asides]


def _rows(entries: Sequence[_Entry], width: int, is_packed: bool) -> Iterator[Strip]:
    row, used = None, 0
    for entry in entries:
        size = cells(entry.text, wide=True)
        if row and is_packed and used + len(_GAP) + size <= width:
            row, used = row + line(_GAP) + entry.part(0, len(entry.text)), used + len(_GAP) + size
            continue
        spans = [(0, len(entry.text))]
        if size > width:
            spans = break_lines(entry.text, width - len(_HANGING), wide=True)
        for at, (start, end) in enumerate(spans):
            if row:
                yield row
            row = line(_HANGING * bool(at)) + entry.part(start, end)
            used = len(_HANGING) * bool(at) + cells(entry.text[start:end], wide=True)
    if row:
        yield row


def _page(entries: Sequence[_Entry], width: int, height: int, more_key: str) -> tuple[int, list[Strip]]:
    """As many whole entries as fit, and one at least: a row each if there is room, and else run together."""
    for count in range(len(entries), 0, -1):
        more = f"+{len(entries) - count} ({more_key})"
        page = [*entries[:count], *[_Entry("", "", more)] * (count < len(entries))]
        for is_packed in (False, True):
            if len(rows := list(islice(_rows(page, width, is_packed), height + 1))) <= height:
                return count, rows
    return 1, list(_rows(entries[:1], width, True))


def glosses(cursor: Cursor, width: int, height: int, more_key: str, indent: str = INDENT) -> list[Strip]:
    """The page of glosses that has the selected word. One gloss alone may take more rows than `height`."""
    return _glosses(tuple(_entries(cursor)), width, height, more_key, indent)


@lru_cache(maxsize=1)
def _glosses(entries: tuple[_Entry, ...], width: int, height: int, more_key: str, indent: str) -> list[Strip]:
    """They are asked for twice, since the strip's height depends on them."""
    while True:
        count, rows = _page(entries, max(width - len(indent) - 1, 4), height, more_key)
        if not any(entry.is_selected for entry in entries[count:]):
            return [line(indent) + row for row in rows]
        entries = entries[count:]
