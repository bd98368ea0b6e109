"""The rule under the text: the setting, how hard the text is for this reader, and the time left."""

from textual.strip import Strip

from michiyomi.model.learning.setting import Setting, level_name
from michiyomi.model.reading.sittings import Standing, reading_time
from michiyomi.model.views.page.cursor import Cursor
from michiyomi.model.views.reader_state import Measured
from michiyomi.tui.widgets.pane import line
from michiyomi.tui.widgets.styles import FAINT, STRONG


def _time_left(standing: Standing) -> str:
    if not standing.minutes:
        return "the end"
    left = f"{reading_time(standing.minutes_in_sitting)} left"
    return f"sitting {standing.sitting}/{standing.sittings}, {left}" if standing.sittings > 1 else left


def measures(measured: Measured | None) -> list[str]:
    known, reduction = (measured.known, measured.reading.reduction) if measured else (None, None)
    return [
        *([] if known is None else [f"known {known:.0%}"]),
        *([] if reduction is None else [f"D(W) {reduction:.2f}"]),
    ]


def status_line(cursor: Cursor, setting: Setting, measured: Measured | None, width: int) -> Strip:
    left = f" length {setting.rate}% "
    if cursor.flow.view.original:
        left += " original words "
    elif cursor.flow.article.document.language == "ja":
        left += f" level {level_name(setting.level)} "
    right, middle = f" {_time_left(cursor.standing)} ", ""
    room = width - len(left + right) - 2
    for measure in measures(measured):
        if len(f"{middle} {measure} ") < room:
            middle += f" {measure} "
    rule = "-" * (room - len(middle))
    return line(("-", FAINT), (left, STRONG), (middle + rule, FAINT), right, ("-", FAINT))
