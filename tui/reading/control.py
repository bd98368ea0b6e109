"""What the reading screen's panes share: one view, and three things to tell the screen about it."""

from dataclasses import dataclass

from textual.message import Message

from michiyomi.model.views.reading.view import ReadingView
from michiyomi.tui.widgets.control import Control


class Moved(Message):
    """The cursor has moved."""


class Changed(Message):
    """The view has changed, and the panes can draw it as it stands."""


@dataclass
class Adjusted(Message):
    """The article may be wanted at another setting, or with other marks, and must be laid out again."""

    words: str = ""
    """What to tell the reader."""


class ReadingControl(Control):
    def __init__(self, view: ReadingView) -> None:
        super().__init__()
        self.view = view

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.view.is_open
