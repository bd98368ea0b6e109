"""Textual's terminal driver, made to outlast what a remote terminal can do to it."""

import os
import signal
import time
from encodings.utf_8 import IncrementalDecoder
from typing import Any

from textual.drivers.linux_driver import LinuxDriver

from michiyomi.tui.compat import rewire
from michiyomi.tui.widths import boxed

_STANDARD_OUTPUT = 1
_HANG_UP_SECONDS = 0.1


class _Link:
    """The way to the terminal. When it breaks, the program is hung up on.

    Left to itself, Textual's writing thread would die of the error, and the screen's thread would then
    wait for ever on its full queue.
    """

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._pending: list[str] = []
        self._broken = False

    def fileno(self) -> int:
        return self._descriptor

    def write(self, text: str) -> None:
        self._pending.append(text)

    def flush(self) -> None:
        data, self._pending = boxed("".join(self._pending)).encode(errors="replace"), []
        try:
            while data and not self._broken:
                data = data[os.write(self._descriptor, data) :]
        except OSError:
            self._broken = True
            os.kill(os.getpid(), signal.SIGHUP)


class _Keyboard(IncrementalDecoder):
    """Textual decodes strictly, so one key from a Shift_JIS terminal would end the program."""

    def __init__(self) -> None:
        super().__init__(errors="replace")

    def decode(self, input: Any, final: bool = False) -> str:
        # A terminal that has gone reads as empty for ever, and under `su` or `setsid` no signal says so.
        if not input and not final:
            os.kill(os.getpid(), signal.SIGHUP)
            time.sleep(_HANG_UP_SECONDS)
        return super().decode(input, final)


class RemoteDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # Not Textual's standard error, which may be on its way to a log.
        rewire(self, _Link(_STANDARD_OUTPUT), _Keyboard)
