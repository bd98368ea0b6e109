"""How long work reports on itself, and how it is stopped, without knowing who is watching."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[str, int, int], None]
"""Called with what is being done, how much of it is done, and how much there is (0 if unknown)."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    """Raised by a watcher to stop the work that reports to it."""


def report(task: str, done: int, total: int = 0) -> None:
    if watcher := _watcher.get():
        watcher(task, done, total)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Send this thread's reports to `watcher`."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def relabelled(status: Callable[[], tuple[str, int, int]]) -> Iterator[None]:
    """Report `status` in the place of whatever the steps of a larger task report."""
    outer = _watcher.get()
    with watching(lambda *_: outer(*status()) if outer else None):
        yield
