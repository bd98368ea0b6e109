"""Move the map through time, and from one episode or person to the next."""

from typing import ClassVar

from textual.binding import BindingType
from textual.message import Message
from textual.timer import Timer

from michiyomi.model.messages import tr
from michiyomi.tui.journey.control import JourneyControl
from michiyomi.tui.widgets.keys import key

_FRAME_SECONDS = 0.15


class Player(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("m", "screen.big_map", "Give the map the whole screen, or not", "map", id="big_map"),
        key("right_square_bracket", "time(1)", "One step later", "time", id="later"),
        key("left_square_bracket", "time(-1)", "One step earlier", id="earlier"),
        key("right_curly_bracket", "time(10)", "Ten steps later", id="much_later"),
        key("left_curly_bracket", "time(-10)", "Ten steps earlier", id="much_earlier"),
        key("p", "play", "Play the journey, or pause", "play"),
        key("e", "episode(1)", "Next episode", "episode", id="next_episode"),
        key("E", "episode(-1)", "Previous episode", id="previous_episode"),
        key("P", "person", "Follow the next person"),
    ]

    _timer: Timer | None = None

    class Moved(Message):
        """The map is to show another moment, episode or person."""

    @property
    def playing(self) -> bool:
        return self._timer is not None

    def pause(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def play_frame(self) -> None:
        self.action_time(1)
        if self.state.at_the_end:
            self.pause()

    def action_play(self) -> None:
        if self.playing:
            self.pause()
        elif self.state.map_view:
            self.state.cue()
            self.announce(self.Moved())
            self._timer = self.set_interval(_FRAME_SECONDS, self.play_frame)

    def action_time(self, steps: int) -> None:
        self.state.step_time(steps)
        self.announce(self.Moved())

    def action_episode(self, by: int) -> None:
        self.state.step_episode(by)
        self.announce(self.Moved())

    def action_person(self) -> None:
        self.state.next_person()
        if self.state.map_view:
            self.announce(self.Moved())
            self.host.say(tr("Following {person}.", person=self.state.map_view.person))
