"""Ask where to write a file, and never replace one without asking."""

import os
from collections.abc import Callable
from pathlib import Path

from michiyomi.model.disk.exports import overwriting
from michiyomi.model.messages import tr
from michiyomi.tui.widgets.screen import BaseScreen


def ask_where(
    screen: BaseScreen,
    question: str,
    suggested: str,
    write: Callable[[Path], str],
    check: Callable[[Path], object] = str,
) -> None:
    """`write` runs in the background, and returns what to say. `check` may refuse a name."""

    def start(path: Path) -> None:
        screen.work(
            "export", overwriting()(lambda: write(path)), screen.say, tr("Writing {file}", file=path.name)
        )

    def answered(name: str) -> None:
        check(path := Path(os.path.expanduser(name or suggested)))
        if os.path.isfile(path):
            options = {tr("Keep it"): lambda: None, tr("Replace it"): lambda: start(path)}
            screen.menu(tr("{file} exists", file=path.name), options)
        else:
            start(path)

    screen.ask(question, answered, value=suggested)
