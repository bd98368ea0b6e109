"""What the user should know although the work goes on: a file passed over, or nothing being saved."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from michiyomi.model.messages import tr

Listener = Callable[[str], object]

_listeners: list[tuple[Listener, dict[str, None]]] = []


class MichiyomiWarning(UserWarning):
    """A notice that nobody was listening for."""


def tell(message: str) -> None:
    """Give the latest listener `message`, from any thread, unless it has had it already."""
    if not _listeners:
        warnings.warn(message, MichiyomiWarning, stacklevel=2)
        return
    listener, told = _listeners[-1]
    if message not in told:
        told[message] = None
        listener(message)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """`listener` first hears what the one before it was told, and hands on the rest when it ends.

    So nothing is lost behind a full screen.
    """
    earlier = _listeners[-1][1] if _listeners else {}
    _listeners.append((listener, {}))
    try:
        for message in earlier:
            tell(message)
        yield
    finally:
        told = _listeners.pop()[1]
        for message in told if _listeners else ():
            tell(message)


def some_of(names: list[str], most: int = 10) -> str:
    """
    >>> some_of(["a", "b", "c"], 2)
    'a, b and 1 more'
    """
    return ", ".join(names[:most]) + (
        tr(" and {count:,} more", count=len(names) - most) if len(names) > most else ""
    )
