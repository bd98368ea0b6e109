"""All that leans on parts of Textual and Rich that they do not promise to keep.

pyproject.toml caps both libraries. Before raising a cap, run tests/tui/test_compat.py, which names the part
that has changed.
"""

from collections.abc import Awaitable, Iterable
from encodings.utf_8 import IncrementalDecoder
from typing import Any

from rich import cells, segment
from textual import events
from textual.app import App
from textual.driver import Driver


def count_as_wide(codes: Iterable[int]) -> None:
    """Rich measures all that Textual draws, and has no setting for the width of a character."""
    from rich._unicode_data import load

    table = load("auto")
    wide = table._replace(widths=sorted([*table.widths, *((code, code, 2) for code in codes)]))
    plain = frozenset(map(chr, range(ord(" "), ord("~") + 1))).issuperset
    vars(cells).update(load_cell_table=lambda version: wide, _is_single_cell_widths=plain)
    vars(segment).update(_is_single_cell_widths=plain)
    for measure in (cells.get_character_cell_size, cells.cached_cell_len, segment.Segment._split_cells):
        measure.cache_clear()


def rewire(driver: Driver, output: object, keyboard: type[IncrementalDecoder]) -> None:
    """Make a terminal driver write to the file `output`, and decode the keys with `keyboard`."""
    from textual.drivers import linux_driver

    vars(driver).update(_file=output)
    vars(linux_driver).update(getincrementaldecoder=lambda encoding: keyboard)


class OrderedApp(App[None], inherit_bindings=False):
    """An App that finishes with one key before it looks at the next.

    A slow link delivers keys in bursts. Textual would pass each along the widgets' queues, where the
    letters after a `/` overtake it and are taken for commands.
    """

    _opening: Awaitable[Any] | None = None

    async def obey(self, event: events.Key | events.Paste) -> None:
        raise NotImplementedError

    def write_to_terminal(self, codes: str) -> None:
        if self._driver:
            self._driver.write(codes)

    def push_screen(self, *arguments: Any, **options: Any) -> Any:
        self._opening = super().push_screen(*arguments, **options)
        return self._opening

    def switch_screen(self, *arguments: Any, **options: Any) -> Any:
        self._opening = super().switch_screen(*arguments, **options)
        return self._opening

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste):
            while opening := self._opening:
                self._opening = None
                await opening
            await self.obey(event)
        # Textual would drop the focus, and redraw, whenever the user looked at another window.
        elif not isinstance(event, events.AppBlur | events.AppFocus):
            await super().on_event(event)
