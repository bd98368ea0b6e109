"""The journey screen: constraints, flags, the reason for the selected one, and the map."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid
from textual.timer import Timer

from michiyomi.model.errors import MichiyomiError
from michiyomi.tui.journey.keys import KEYS
from michiyomi.tui.journey.rows import ItemList
from michiyomi.tui.journey.solving import SolvingScreen
from michiyomi.tui.journey.why_pane import Account, WhyPane, account_of
from michiyomi.tui.widgets.styles import BAD, FAINT

if TYPE_CHECKING:
    from michiyomi.model.journey.constraint import Constraint
    from michiyomi.model.journey.places.place import Place
    from michiyomi.model.views.journey.listing import Item
    from michiyomi.model.views.journey.map_view import MapView
    from michiyomi.model.views.journey.view import JourneyView
    from michiyomi.tui.journey.deciding import Deciding

_FRAME_SECONDS = 0.15


class JourneyScreen(SolvingScreen):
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
    BINDINGS: ClassVar[list[BindingType]] = KEYS

    def __init__(self) -> None:
        super().__init__()
        self.items = ItemList("Constraints", self._selection_moved, id="items")
        self.flags = ItemList("Unsatisfiable / doubtful", self._selection_moved, id="flags")
        self.why = WhyPane()
        self._grid = Grid(self.items, self.map, self.flags, self.why)
        self._list = self.items
        self.map_view: MapView | None = None
        self._answer: Account | None = None
        self._player: Timer | None = None
        self._untouched = True

    def body(self) -> ComposeResult:
        yield self._grid

    def caption(self) -> str:
        if not self.journey_view:
            return ""
        journey, method = self.journey_view.journey, self.journey_view.method
        methods = (name for name in (method.extractor, method.engine) if name != "default")
        return "  ".join((journey.person.name, str(journey.span), *methods))

    @property
    def selected(self) -> Item | None:
        """The row of the list that has the focus, or had it last."""
        if isinstance(self.focused, ItemList):
            self._list = self.focused
        return self._list.selected

    def changed(self) -> None:
        if self.journey_view:
            self._fill_lists(self.journey_view)
        else:
            self._pause()
            self.map_view, self._answer, self._untouched = None, None, True
            self.map.look(None)
            for each in (self.items, self.flags):
                each.pattern, each.empty = "", ""
                each.show(())
            self.items.title = "Constraints"
        self._look_at_selection(keep_time=not self._untouched)
        self.redraw_bars()

    def _fill_lists(self, journey_view: JourneyView) -> None:
        from michiyomi.model.views.journey.listing import identity, listed

        people, flags = journey_view.journey.people, journey_view.flags
        for each, name, entries in (
            (self.items, self.items.title, journey_view.entries),
            (self.flags, "Constraints", flags),
        ):
            each.people = {person.name: n for n, person in enumerate(people, 1)} if len(people) > 1 else {}
            each.empty = "None." if journey_view.findings else ""
            was = identity(flags[0] if self._untouched and flags else each.selected)
            rows = listed(name, entries, journey_view.extraction.skipped, each.order)
            each.show(rows, lambda item, was=was: identity(item) == was)  # type: ignore[misc]
        if self._untouched and journey_view.due == "read" and journey_view.journey.guessed:
            guessed = ", ".join(sorted(journey_view.journey.guessed))
            self.say(f"Guessed from the text: {guessed}. {self.key_for('settings')} shows them.")

    def on_descendant_focus(self) -> None:
        if self.map_view and not self._answer and self.selected is not self.map_view.selected:
            self._selection_moved()

    def _selection_moved(self) -> None:
        self._untouched, self._answer = False, None
        self._pause()
        selected = self.selected
        if self._list is self.flags:
            self.items.select(lambda item: item is selected)
        else:
            self.flags.select(lambda item: item is selected)
        self._look_at_selection(keep_time=False)

    def _look_at_selection(self, keep_time: bool) -> None:
        if self.journey_view and not self._answer:
            from michiyomi.model.views.journey.map_view import MapView

            self.map_view = (self.map_view or MapView()).on(self.selected, self.journey_view, keep_time)
        self.why.show(self._account())
        self._show_map(follow=None if keep_time else "selected")

    def _account(self) -> Account:
        trouble = self.trouble or (self.journey_view and self.journey_view.trouble)
        if trouble and (not self.selected or self.items.title == "Constraints"):
            keys = (self.key_for(name) for name in ("settings", "list", "undo", "reload", "open"))
            advice = "{} settings, {} what was skipped, {} undo, {} reload, {} open another".format(*keys)
            return Account("Nothing was checked", ((str(trouble), BAD), (advice, FAINT)))
        if not self.selected and not (self._answer or (self.journey_view and self.journey_view.findings)):
            return Account("Working", (("The claims appear here as soon as the texts are read.", FAINT),))
        return self._answer or (account_of(self.selected) if self.selected else Account())

    def _show_map(self, follow: str | None = None) -> None:
        scene = self.map_view.scene(self.journey_view) if self.map_view and self.journey_view else None
        mark = next((mark for mark in scene.marks if mark.kind == follow), None) if scene else None
        # When the cursor moves, its row is the answer that the eye waits for. The map can follow.
        self.map.show(scene, mark, at_once=follow != "selected")

    def _look(self, map_view: MapView) -> None:
        self.map_view, self._untouched = map_view, False
        self._show_map(follow="traveller")

    def show_answer(
        self, account: Account, places: Sequence[Place], evidence: Sequence[Constraint], minute: int | None
    ) -> None:
        """Put an answer in the Why pane, and its places and evidence on the map, until the cursor moves."""
        if self.map_view:
            self._answer, self._untouched = account, False
            self.map_view = replace(
                self.map_view, selected=None, answers=tuple(places), evidence=tuple(evidence), minute=minute
            )
            self._look_at_selection(keep_time=False)

    def show_list(self, name: str) -> None:
        self.items.title, self.items.pattern, self.items.index = name, "", 0
        self._untouched = False
        self._grid.remove_class("-big-map")
        self.set_focus(self.items)
        self.changed()

    def decided(self, message: str, constraint_id: str | None = None) -> None:
        """A decision has been saved. The cursor goes to the constraint, if one is named."""
        from michiyomi.model.views.journey.listing import identity

        self._untouched, self._answer = False, None
        self.solve_again()
        if constraint_id and self.items.select(lambda item: identity(item) == constraint_id):
            self.set_focus(self.items)
            self._selection_moved()
        self.say(message)

    def go_back(self) -> None:
        if self._player:
            self._pause()
        elif self._grid.has_class("-big-map"):
            self.action_big_map()
        elif self.items.title != "Constraints":
            self.show_list("Constraints")
        else:
            self._selection_moved()

    @property
    def _open_study(self) -> JourneyView:
        if not self.journey_view:
            raise MichiyomiError("no journey is open yet")
        return self.journey_view

    @property
    def _deciding(self) -> Deciding:
        from michiyomi.tui.journey.deciding import Deciding

        # Verdicts that arrive while a dialog is open must not move the cursor off what it is about.
        self._untouched = False
        return Deciding(self, self._open_study)

    def action_pin(self) -> None:
        self._deciding.pin(self.selected)

    def action_reject(self) -> None:
        self._deciding.reject(self.selected)

    def action_correct(self) -> None:
        self._deciding.correct(self.selected)

    def action_add(self) -> None:
        self._deciding.add()

    def action_undo(self) -> None:
        self._deciding.undo()

    def action_menu(self, name: str) -> None:
        from michiyomi.tui.journey import menus

        if name == "settings":
            menus.settings(self)
        else:
            getattr(menus, name)(self, self._open_study)

    def action_question(self) -> None:
        from michiyomi.tui.journey.asking import ask_question

        ask_question(self, self._open_study)

    def action_quiz(self) -> None:
        from michiyomi.tui.journey.quiz.menu import offer_quiz

        offer_quiz(self, self._open_study)

    def action_source(self) -> None:
        if not (self.selected and (sentence := self.selected.sentence)):
            raise MichiyomiError("no sentence is selected")
        self.app.open_article(self._open_study.document_of(sentence), at=sentence)

    def action_copy(self) -> None:
        if self.selected:
            from michiyomi.model.views.journey.listing import summary

            self.app.copy_to_clipboard(summary(self.selected))
            self.say("Sent to your terminal's clipboard.")

    def action_flag(self, by: int) -> None:
        rows, here = self.items.shown, self.items.index
        onwards = ((here + by * step) % len(rows) for step in range(1, len(rows) + 1))
        index = next((index for index in onwards if getattr(rows[index], "flagged", False)), None)
        if index is None:
            self.say("Nothing in this list is flagged.")
        else:
            self.set_focus(self.items)
            self.items.move_to(index)

    def action_sort(self) -> None:
        if self.journey_view:
            from michiyomi.model.views.journey.listing import ORDERS

            orders = list(ORDERS)
            order = orders[(orders.index(self.items.order) + 1) % len(orders)]
            self.items.order = self.flags.order = order
            self._untouched = False
            self.changed()
            self.say(f"Sorted by {order}.")

    def action_time(self, steps: int) -> None:
        if self.map_view:
            self._look(self.map_view.later(steps, self._open_study.journey))

    def action_episode(self, by: int) -> None:
        if self.map_view:
            self._look(self.map_view.next_episode(by, self._open_study))

    def action_person(self) -> None:
        if self.map_view:
            self._look(self.map_view.next_person(self._open_study))
            self.say(f"Following {self.map_view.person}.")

    def action_play(self) -> None:
        if self._player:
            self._pause()
        elif self.map_view:
            if self._untouched or self._at_the_end():
                self._look(replace(self.map_view, minute=self._open_study.journey.span.start))
            self._player = self.set_interval(_FRAME_SECONDS, self.play_frame)

    @property
    def playing(self) -> bool:
        return self._player is not None

    def play_frame(self) -> None:
        self.action_time(1)
        if self._at_the_end():
            self._pause()

    def _at_the_end(self) -> bool:
        return (
            not (self.map_view and self.journey_view)
            or self.map_view.minute == self.journey_view.journey.span.end - 1
        )

    def _pause(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None

    def on_screen_suspend(self) -> None:
        self._pause()

    def action_big_map(self) -> None:
        self._grid.toggle_class("-big-map")
        self.set_focus(self.map if self._grid.has_class("-big-map") else self._list)

    def action_open(self) -> None:
        from michiyomi.tui.dialogs.open_dialog import ask_to_open

        ask_to_open(
            self,
            lambda opened: self.open(opened.documents[0] if len(opened.documents) == 1 else opened.source),
        )
