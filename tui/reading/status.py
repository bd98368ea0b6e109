"""The rule under the text: the setting, how hard the text is for this reader, and the time left."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.strip import Strip

from michiyomi.model.learning.setting import Setting, level_name
from michiyomi.model.messages import tr
from michiyomi.model.reading.sittings import Standing, reading_time
from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.reader_state import Measured
from michiyomi.model.views.reading.facts import measures
from michiyomi.tui.reading.control import Adjusted, ReadingControl
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, line
from michiyomi.tui.widgets.styles import FAINT, STRONG


def _time_left(standing: Standing) -> str:
    if not standing.minutes:
        return tr("the end")
    left = tr("{reading_time} left", reading_time=reading_time(standing.minutes_in_sitting))
    if standing.sittings <= 1:
        return left
    return tr("sitting {number}/{count}, {left}", number=standing.sitting, count=standing.sittings, left=left)


def _status_line(cursor: Cursor, setting: Setting, measured: Measured | None, width: int) -> Strip:
    left = tr(" length {rate}% ", rate=setting.rate)
    if cursor.flow.view.original:
        left += tr(" original words ")
    elif cursor.flow.article.document.language == "ja":
        left += tr(" level {level} ", level=level_name(setting.level))
    right, middle = f" {_time_left(cursor.standing)} ", ""
    room = width - cells(left + right) - 2
    for measure in measures(measured):
        if cells(f"{middle} {measure} ") < room:
            middle += f" {measure} "
    rule = "-" * (room - cells(middle))
    return line(("-", FAINT), (left, STRONG), (middle + rule, FAINT), right, ("-", FAINT))


class StatusLine(ReadingControl):
    """It has the keys that change the setting by hand, and open the asides."""

    DEFAULT_CSS = "StatusLine { height: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("minus", "step(-1, 0)", "Shorter", "shorter", id="shorter"),
        key("plus,equals_sign", "step(1, 0)", "Longer", "longer", id="longer"),
        key("less_than_sign,comma", "step(0, -1)", "Easier words", "easier", id="easier"),
        key("greater_than_sign,full_stop", "step(0, 1)", "Harder words", "harder", id="harder"),
        key("z,left_parenthesis", "asides", "Open or fold the asides in brackets", id="asides"),
    ]

    def lines(self, width: int, height: int) -> Sequence[Line]:
        view = self.view
        return [_status_line(view.cursor, view.article.setting, view.measured, width)] if view.is_open else []

    def action_step(self, longer: int, harder: int) -> None:
        if refusal := self.view.step(longer, harder):
            self.host.say(refusal)
        else:
            self.announce(Adjusted())

    def action_asides(self) -> None:
        self.announce(Adjusted(self.view.toggle_asides()))
