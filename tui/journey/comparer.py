"""The key that holds the open journey's claims against other texts."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType

from michiyomi.model.messages import tr
from michiyomi.model.views.journey.state import COMPARED, JourneyState
from michiyomi.tui.journey.control import JourneyControl
from michiyomi.tui.journey.lists import Lists
from michiyomi.tui.widgets.keys import key

if TYPE_CHECKING:
    from michiyomi.model.journey.compare import Comparison


class Comparer(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [key("C", "compare", "Compare each dated claim with a source")]

    def __init__(self, state: JourneyState, lists: Lists) -> None:
        super().__init__(state)
        self.lists = lists

    def action_compare(self) -> None:
        from michiyomi.model.views.journey.comparing import compared

        findings, user, source = self.state.opened.settled_findings(), self.host.app.user, self.state.source

        def show(comparison: Comparison) -> None:
            if self.state.source is source:
                self.state.show_comparison(comparison)
                self.lists.switch_to(COMPARED)
                self.host.say(f"{comparison.person}: {comparison}")

        def start(name: str) -> None:
            journey, extraction = findings.journey, findings.extraction
            self.host.work(
                "compare", lambda: compared(journey, extraction, [name], user), show, tr("Comparing")
            )

        self.host.ask(tr("Compare with (a file, a folder or wiki:Title):"), start)
