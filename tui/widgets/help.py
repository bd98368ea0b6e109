"""The keys of a screen, read from its bindings, so that the list is never out of date."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType

from michiyomi.model.messages import tr
from michiyomi.tui.widgets.chooser import Choices
from michiyomi.tui.widgets.keys import by_action, key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.screen import BaseScreen, Dialog
from michiyomi.tui.widgets.styles import FAINT, KEY

_KEY_CELLS = 13
_ID_CELLS = 18
_WIDTH = 96

Row = tuple[list[str], Binding]


def _row(row: Row, width: int) -> Line:
    names, binding = row
    if not binding.id:
        return line(" ", fit(names[0], _KEY_CELLS), f" {tr(binding.tooltip)}")
    while len(names) > 1 and len(" ".join(names)) > _KEY_CELLS:
        names = names[:-1]
    description = fit(tr(binding.tooltip or binding.description), width - _KEY_CELLS - _ID_CELLS - 3)
    return line(" ", (fit(" ".join(names), _KEY_CELLS), KEY), f" {description} ", (binding.id or "", FAINT))


def _ids(bindings: Iterable[BindingType]) -> set[str | None]:
    return {binding.id for binding in Binding.make_bindings(bindings)}


class KeyList(Choices[Row]):
    def note(self) -> str:
        return tr("name under [keys] in config.toml")


class Help(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [key("question_mark,q,enter", "back", "Close", id="close_help")]

    def __init__(self, screen: BaseScreen) -> None:
        # The screen's own keys come first, and those that are the same everywhere last.
        shared = _ids([*BaseScreen.BINDINGS, *screen.app.BINDINGS])
        own = _ids(binding for each in (screen, *screen.controls()) for binding in each.BINDINGS) - shared
        active = [each.binding for each in screen.active_keys() if each.binding.id]
        active.sort(key=lambda binding: (binding.id not in own, binding.id in shared))
        rows = [([tr(term)], Binding(term, "", tooltip=meaning)) for term, meaning in screen.terms()]
        rows += by_action(active)
        keys = KeyList(tr("Keys"), _row, lambda row: f"{' '.join(row[0])} {tr(row[1].tooltip)} {row[1].id}")
        keys.show(rows)
        keys.styles.width, keys.styles.height = _WIDTH, len(rows) + 2
        super().__init__(keys)
