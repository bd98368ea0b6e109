"""`name_key` for thousands of names at once. Most need no more than each letter changed for another."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.places.names import _ABBREVIATIONS, _SPELLINGS, name_key
from michiyomi.model.journey.places.world.arrays import line_ends
from michiyomi.model.journey.places.world.entries import ENGLISH_ENDING

_PAST_LATIN = 0x250
_NOT_PLAIN = "\0"
# The empty word is what lies between two marks, as in "St. Ives".
_CHANGED_WORD = re.compile(f" (?:{'|'.join((*_ABBREVIATIONS, *_SPELLINGS, 'the', ''))})(?= )".encode())
_HAS_A_SHORT_FORM = re.compile(f"{ENGLISH_ENDING}\n")


@cache
def _letters() -> NDArray[np.uint8]:
    keys = (name_key(chr(code)) or " " for code in range(_PAST_LATIN))
    letters = [key if re.fullmatch("[a-z0-9 ]", key) else _NOT_PLAIN for key in keys]
    letters[ord("\n")] = "\n"
    return np.frombuffer("".join((*letters, _NOT_PLAIN)).encode(), np.uint8)


def plain_keys(names: Sequence[str]) -> tuple[bytes, NDArray[np.bool_]]:
    """A line for each name, and which of those lines are the name's one and only key."""
    text = "\n".join((*names, "")).replace("’", "'")
    letters = _letters().take(np.frombuffer(text.encode("utf-32-le"), "<u4"), mode="clip")
    lines = letters.tobytes()
    odd = np.flatnonzero(letters == ord(_NOT_PLAIN)).tolist()
    odd += (each.start() for each in _CHANGED_WORD.finditer(b" " + lines.replace(b"\n", b" ")))
    odd += (each.start() for each in _HAS_A_SHORT_FORM.finditer(text))
    is_plain = np.ones(len(names), bool)
    is_plain[line_ends(lines).searchsorted(odd)] = False
    return lines, is_plain
