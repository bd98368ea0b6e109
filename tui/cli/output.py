"""Results go to stdout; progress and errors go to stderr. Nothing printed is read as markup."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from michiyomi.model.messages import tr
from michiyomi.model.progress import watching

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_CELLS = 20
_CLEAR_LINE = "\r\x1b[K"

_bar_is_drawn = False


def _clean(text: str) -> str:
    from michiyomi.model.text.normalise import one_line

    return one_line(text)


def _clear_bar() -> None:
    """Only if there is one: during completion, the line holds what the user has typed."""
    global _bar_is_drawn
    if _bar_is_drawn:
        _bar_is_drawn = False
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def say(*lines: str) -> None:
    from michiyomi.model.text.normalise import inert

    _clear_bar()
    print(inert("\n".join(lines)))


def say_json(value: object) -> None:
    say(json.dumps(value, ensure_ascii=False))


def say_result(as_json: bool, record: object, text: str) -> None:
    if as_json:
        say_json(record)
    else:
        say(text)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns, never cut short, so that they can be piped and searched."""
    from rich.cells import cell_len

    lines = [[_clean(str(cell)) for cell in row] for row in (map(tr, header), *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    padded = (
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        for line in lines
    )
    say(*map(str.rstrip, padded))


def complain(message: str) -> None:
    _clear_bar()
    print(f"michiyomi: {_clean(message)}", file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show the progress of work that outlasts half a second, if someone is watching."""
    next_draw = time.monotonic() + _QUIET_SECONDS

    def draw(task: str, done: int, total: int) -> None:
        global _bar_is_drawn
        nonlocal next_draw
        if sys.stderr.isatty() and time.monotonic() >= next_draw:
            _bar_is_drawn, next_draw = True, time.monotonic() + _REDRAW_SECONDS
            bar = (
                f"[{'#' * (_BAR_CELLS * done // total):{_BAR_CELLS}}] {done}/{total}" if total else done or ""
            )
            print(f"{_CLEAR_LINE}{_clean(task)[:40]} {bar}", end="", file=sys.stderr, flush=True)

    try:
        with watching(draw):
            yield
    finally:
        _clear_bar()
