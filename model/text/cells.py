"""How many terminal cells a text takes."""

from functools import lru_cache
from itertools import repeat
from unicodedata import category, east_asian_width

_EMOJI_SELECTOR = "\ufe0f"


@lru_cache(maxsize=20_000)
def character_cells(character: str, wide: bool) -> int:
    if character == _EMOJI_SELECTOR:
        # It has no width of its own, but doubles that of a narrow symbol before it.
        return 1
    if category(character) in ("Mn", "Me", "Cf", "Cc"):
        return 0
    return 2 if east_asian_width(character) in (("W", "F", "A") if wide else ("W", "F")) else 1


def cells(text: str, wide: bool = False) -> int:
    """The most cells that `text` takes.

    Many Japanese terminals draw ``…○→①α`` two cells wide, and a program cannot tell. `wide` assumes so:
    the cost on other terminals is a slightly shorter line, where the opposite guess would hide text.
    """
    if text.isascii() and text.isprintable():
        return len(text)
    return sum(map(character_cells, text, repeat(wide)))


def padded(text: str, width: int) -> str:
    """`str.ljust` in cells, which is what Japanese text needs."""
    return text + " " * (width - cells(text))
