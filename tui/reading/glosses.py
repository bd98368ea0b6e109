"""The glosses for the line at the cursor, laid out in rows."""

from rich.cells import cell_len
from textual.strip import Strip

from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.page.typeset import WordHelp
from michiyomi.tui.widgets.pane import fit, line
from michiyomi.tui.widgets.styles import PLAIN, SELECTED, STRONG

INDENT, _GAP = "   ", "  "
_TWO_COLUMNS_FROM = 72
_LEAST_CELLS = 12


def _parts(help: WordHelp) -> tuple[str, str, str]:
    """A replaced word leads with what the text shows, since that is what the eye comes looking for."""
    word = help.word
    lead = f"{word.replacement} <- " if word.replacement else ""
    return lead, word.label, "" if word.gloss == word.replacement else f" {word.gloss}"


def _entry(help: WordHelp, width: int, selected: bool) -> Strip:
    lead, label, gloss = _parts(help)
    text = lead + label + gloss
    text = fit(text, width - len(_GAP) - (cells(text, wide=True) - cell_len(text)))
    parts = text[: len(lead)], (text[len(lead) : len(lead + label)], SELECTED if selected else STRONG)
    return line(*parts, text[len(lead + label) :]).adjust_cell_length(width, PLAIN)


def _row(helps: list[WordHelp], width: int, selected: WordHelp | None) -> Strip:
    """Two entries have half each, but one that is short lends to the other, and the selected one is whole."""
    if len(helps) == 1:
        return _entry(helps[0], width, helps[0] is selected)
    needs = [cells("".join(_parts(help)), wide=True) + len(_GAP) for help in helps]
    left = sorted((needs[0], width // 2, width - needs[1]))[1] if max(needs) > width // 2 else width // 2
    if selected in helps:
        left = max(left, needs[0]) if helps[0] is selected else min(left, width - needs[1])
        left = min(max(left, _LEAST_CELLS), width - _LEAST_CELLS)
    return _entry(helps[0], left, helps[0] is selected) + _entry(helps[1], width - left, helps[1] is selected)


def glosses(cursor: Cursor, width: int, height: int) -> list[Strip]:
    """In two columns once the rows are full, and a page at a time once those are."""
    selected, by_label = cursor.selected, {help.word.label: help for help in cursor.line.helps}
    if selected:
        by_label[selected.word.label] = selected
    helps, room = list(by_label.values()), height * (2 if width >= _TWO_COLUMNS_FROM else 1)
    first = helps.index(selected) // room * room if selected else 0
    page = helps[first : first + room]
    rows = (page[row::height] for row in range(min(height, len(page))))
    return [line(INDENT) + _row(row, width - len(INDENT), selected) for row in rows]
