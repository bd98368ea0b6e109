"""The parts of the journey screen that have keys, and nothing of their own to draw."""

from textual.message import Message

from michiyomi.model.views.journey.state import JourneyState
from michiyomi.tui.widgets.control import Control


class Changed(Message):
    """The rows, or their order, have changed."""


class JourneyControl(Control):
    """It changes the state, and announces that, so that the screen redraws the panes."""

    DEFAULT_CSS = "JourneyControl { display: none; }"

    def __init__(self, state: JourneyState) -> None:
        super().__init__()
        self.state = state
