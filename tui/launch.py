"""Start the full-screen program, and give the terminal back however it ends."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

if TYPE_CHECKING:
    from michiyomi.tui.app import Michiyomi

Start = Callable[["Michiyomi"], object]

# Python's 5 ms is paid at every hand-over between a solving thread and the screen, many times a key.
_SWITCH_SECONDS = 0.0005


def launch(user: str | None = None, seed: int | None = None, start: Start | None = None) -> None:
    """Run until the user quits. `start` opens the first screen."""
    _take_keyboard()
    # Textual reads these as it is imported. Kitty's key protocol garbles text from an input method.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "standard")
    # Importing makes many objects and no garbage, so looking for some only delays the first frame.
    gc.disable()
    import asyncio

    from michiyomi.model.notices import listening
    from michiyomi.model.progress import watching
    from michiyomi.tui.app import Michiyomi
    from michiyomi.tui.driver import RemoteDriver

    gc.freeze()
    gc.enable()
    app = Michiyomi(user, seed, start)
    app.driver_class = RemoteDriver

    async def run() -> None:
        for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(ending, app.exit, None, 128 + ending)
        await app.run_async(mouse=False)

    sys.setswitchinterval(_SWITCH_SECONDS)
    # The command line's progress bar would be drawn over the screen.
    with watching(lambda task, done, total: None), listening(app.hear):
        asyncio.run(run())
    if app.return_code:
        sys.exit(app.return_code)


def _take_keyboard() -> None:
    """Read keys from the terminal even when a text was piped in."""
    if not sys.stdout.isatty():
        raise MichiyomiError(tr("the full-screen program needs a terminal; `check` and `read` print instead"))
    if not sys.stdin.isatty():
        terminal = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR)
        os.dup2(terminal, sys.stdin.fileno())
        os.close(terminal)
