"""The journey screen: constraints, flags, the reason for the selected one, and the map.

Its controls own the keys and change one JourneyState. The screen lays out the panes, and redraws them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Grid
from textual.widget import Widget

from michiyomi.model.messages import later, tr
from michiyomi.model.views.journey.state import MAIN_LIST, JourneyState
from michiyomi.tui.journey.asker import Asker
from michiyomi.tui.journey.control import Changed
from michiyomi.tui.journey.decision_keys import Decided, DecisionKeys, RowKeys
from michiyomi.tui.journey.lists import Lists
from michiyomi.tui.journey.map_pane import MapKeys, MapPane
from michiyomi.tui.journey.player import Player
from michiyomi.tui.journey.solver import Solver
from michiyomi.tui.journey.sweeper import Sweeper
from michiyomi.tui.journey.why_pane import WhyPane
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.virtual_list import VirtualList

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.views.journey.view import Source

_TERMS = (
    (later("constraint"), later("a claim that the person was at a place within a time")),
    (later("episode"), later("one whole route that fits the constraints, drawn at random")),
    ("ok", later("supported: other sentences agree, or you pinned it")),
    ("..", later("unverified: plausible, and little else bears on it")),
    ("!!", later("doubtful: unlikely, given the rest of the text")),
    ("XX", later("unsatisfiable: it cannot be true if the rest is")),
    ("<>", later("conflict: two statements disagree, and either may be wrong")),
    ("??", later("note: too weak to be a flag")),
)


class JourneyScreen(BaseScreen):
    DEFAULT_CSS = """
    JourneyScreen Grid { grid-size: 2 3; grid-columns: 37 1fr; grid-rows: 1fr 23% 28%; }
    JourneyScreen #map { row-span: 2; }
    JourneyScreen #why { column-span: 2; }
    JourneyScreen.-roomy Grid { grid-columns: 46 1fr; grid-rows: 1fr 21% 7; }
    JourneyScreen.-wide Grid { grid-columns: 62 1fr; grid-rows: 1fr 18% 34%; }
    JourneyScreen.-wide #map { row-span: 3; }
    JourneyScreen.-wide #why { column-span: 1; }
    JourneyScreen Grid.-big-map { layout: vertical; }
    JourneyScreen Grid.-big-map #items, JourneyScreen Grid.-big-map #flags { height: 0; }
    JourneyScreen Grid.-big-map #why { height: 1; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-roomy"), (150, "-wide")]  # noqa: RUF012

    def __init__(self) -> None:
        super().__init__()
        state = self.state = JourneyState()
        self.lists, self.player, self.solver = Lists(state), Player(state), Solver(state)
        self.map, self.why, self.sweeper = MapPane(), WhyPane(), Sweeper(state)
        self._grid = Grid(self.lists.items, self.map, self.lists.flags, self.why)
        self._controls = (
            RowKeys(state, self.lists),
            Asker(state, self.lists),
            self.player,
            DecisionKeys(state, self.lists),
            self.lists,
            self.solver,
            self.sweeper,
            MapKeys(self.map),
        )

    def body(self) -> ComposeResult:
        yield self._grid
        yield from self._controls

    def controls(self) -> Sequence[Widget]:
        return self._controls

    def caption(self) -> str:
        return self.state.caption

    def terms(self) -> Sequence[tuple[str, str]]:
        return _TERMS

    def open(self, source: Source, settings: Settings | None = None) -> None:
        self.solver.open(source, settings)

    def on_mount(self) -> None:
        self._show_everything()
        # After the first frame, which would otherwise share the interpreter with numpy's import.
        self.call_after_refresh(self.solver.load)

    def on_screen_suspend(self) -> None:
        self.player.pause()

    def on_descendant_focus(self) -> None:
        state = self.state
        if state.map_view and not state.answer and self.lists.selected is not state.selected:
            self.lists.select()

    def on_virtual_list_moved(self, _: VirtualList.Moved) -> None:
        self.lists.select()

    def on_changed(self, _: Changed) -> None:
        if not self.state.journey_view:
            self.player.pause()
            self.map.look(None)
        self._show_everything()
        # A notice in the footer matters more.
        if (guessed := self.state.guesses_to_tell) and not self.message:
            names = tr(", ").join(map(tr, guessed))
            self.say(self.tr("Guessed from the text: {names}. {settings_key} shows them.", names=names))

    def on_decided(self, decided: Decided) -> None:
        self.state.decided()
        self.solver.advance(self.state.opened)
        if decided.constraint_id:
            self.lists.go_to(decided.constraint_id)
        self.say(decided.words)

    def on_row_keys_edited(self, _: RowKeys.Edited) -> None:
        self.solver.action_reload()

    def on_lists_selected(self, _: Lists.Selected) -> None:
        self.player.pause()
        self._show_selection(follow="selected")

    def on_lists_switched(self, _: Lists.Switched) -> None:
        self._grid.remove_class("-big-map")
        self._show_everything()

    def on_asker_answered(self, _: Asker.Answered) -> None:
        self._show_selection(follow="selected")

    def on_player_moved(self, _: Player.Moved) -> None:
        self.map.show(self.state.scene(), follow="traveller")

    def action_big_map(self) -> None:
        self._grid.toggle_class("-big-map")
        self.set_focus(self.map if self._grid.has_class("-big-map") else self.lists.current)

    def _show_everything(self) -> None:
        self.lists.fill()
        self._show_selection(follow="selected" if self.state.untouched else None)
        self.redraw_bars()

    def _show_selection(self, follow: str | None) -> None:
        self.why.show(self.state.account(self.key_for))
        # When the cursor moves, its row is the answer that the eye waits for. The map can follow.
        self.map.show(self.state.scene(), follow, at_once=not follow)

    def action_back(self) -> None:
        # An Esc meant for something else must not throw away the quick solve after a decision.
        view = self.state.journey_view
        if view and view.method.engine == "default" and not self.shows_progress():
            self.go_back()
        else:
            super().action_back()

    def stopped(self, names: Sequence[str]) -> None:
        if "open" in names or "solve" in names:
            self.solver.stopped()
        else:
            super().stopped(names)

    def go_back(self) -> None:
        if self.player.playing:
            self.player.pause()
        elif self._grid.has_class("-big-map"):
            self.action_big_map()
        elif self.state.list_name != MAIN_LIST:
            self.lists.switch_to(MAIN_LIST)
        else:
            self.lists.select()
