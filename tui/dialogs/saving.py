"""Ask where to write a file, and never replace one without asking."""

import os
from collections.abc import Callable
from pathlib import Path

from michiyomi.model.disk.exports import overwriting
from michiyomi.model.messages import tr
from michiyomi.tui.widgets.chooser import confirm
from michiyomi.tui.widgets.screen import BaseScreen


def ask_where(
    screen: BaseScreen,
    question: str,
    suggested: str,
    write: Callable[[Path], str],
    check: Callable[[Path], object] = str,
) -> None:
    """`write` runs in the background, and returns what to say. `check` may refuse a name."""

    def answered(name: str) -> None:
        check(path := Path(os.path.expanduser(name or suggested)))
        save(screen, path, write)

    screen.ask(question, answered, value=suggested)


def save(screen: BaseScreen, path: Path, write: Callable[[Path], str]) -> None:
    def start() -> None:
        work = overwriting()(lambda: write(path))
        screen.work(f"write {path}", work, screen.say, tr("Writing {file}", file=path.name))

    if os.path.isfile(path):
        confirm(screen, tr("{file} exists", file=path.name), tr("Replace it"), start)
    else:
        start()
