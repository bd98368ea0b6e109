"""A pane that has keys of its own."""

from textual.message import Message

from michiyomi.tui.widgets.pane import Pane
from michiyomi.tui.widgets.screen import BaseScreen


class Control(Pane):
    """Its keys work while it has the focus, and always if its screen lists it in `controls`."""

    @property
    def host(self) -> BaseScreen:
        """The screen, which speaks, asks and works for its panes."""
        assert isinstance(self.screen, BaseScreen)
        return self.screen

    def announce(self, message: Message) -> None:
        """Post `message` to the screen's handler, which has run, or raised, by the time this returns.

        In a queue, it would be overtaken by the next key of a burst.
        """
        if handler := getattr(self.host, message.handler_name, None):
            handler(message)
