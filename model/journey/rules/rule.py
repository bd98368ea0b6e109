"""What every rule is."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import Life


class Rule(NamedTuple):
    name: str
    summary: str
    """What it flags, in a line."""
    example: str
    """A text that it flags. A form feed parts two articles. The tests run every one."""
    find: Callable[[Life], Iterable[Flag]]
