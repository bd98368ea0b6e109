"""What every rule is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import Life


@dataclass(frozen=True)
class Rule:
    name: str
    summary: str
    """What it flags, in a line."""
    example: str
    """A text that it flags. A form feed parts two articles. The tests run every one."""
    find: Callable[[Life], Iterable[Flag]]
