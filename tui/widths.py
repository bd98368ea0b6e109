"""Characters such as ○ → … é, which most terminals draw in one cell and many Japanese ones in two."""

from functools import cache
from unicodedata import east_asian_width

from rich import cells

from michiyomi.model.config import option
from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.compat import count_as_wide

PROBE = "\x1b[2;1H○\x1b[6n\r\x1b[K"
"""Draws one, asks where that left the cursor, and rubs it out. On row 1 the answer would look like F3."""
WIDE = 2
WIDE_ANSWER = (WIDE, 1)
_CODES = range(0x1F200)
"""Only private characters and variation selectors are ambiguous above these."""


def configured_width() -> str:
    width = option("terminal", "ambiguous_width", "auto")
    if width not in ("auto", "narrow", "wide"):
        raise MichiyomiError(
            tr('[terminal] ambiguous_width must be "auto", "narrow" or "wide"'), config_path()
        )
    return width


def are_wide() -> bool:
    return cells.cell_len("○") == WIDE


@cache
def _ambiguous() -> list[int]:
    codes = (code for code in _CODES if east_asian_width(chr(code)) == "A")
    return [code for code in codes if cells.get_character_cell_size(chr(code)) == 1]


@cache
def _boxes() -> dict[int, str]:
    """Blank two cells, note where that ends, draw the character over them, and go back to the end."""
    return {code: f"  \x1b7\b\b{chr(code)}\x1b8" for code in _ambiguous()}


def boxed(output: str) -> str:
    """Terminals that widen ○ disagree about é, so each such character is given its two cells outright."""
    return output.translate(_boxes()) if are_wide() else output


def widen() -> None:
    """Count them as two cells from now on."""
    count_as_wide(_ambiguous())
