"""The list of constraints and the list of flags, which share one selection."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType
from textual.message import Message

from michiyomi.model.messages import tr
from michiyomi.model.text.cells import padded
from michiyomi.model.views.journey.state import COMPARED, MAIN_LIST, JourneyState
from michiyomi.tui.journey.control import Changed, JourneyControl
from michiyomi.tui.journey.rows import ItemList
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.keys import key

if TYPE_CHECKING:
    from michiyomi.model.views.journey.listing import Item


class Lists(JourneyControl):
    """Put `items` and `flags` in the screen's body."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("f", "flag(1)", "Next flag", "flag", id="next_flag"),
        key("F", "flag(-1)", "Previous flag", id="previous_flag"),
        key("v", "list", "List the rejected, unplaced or skipped"),
        key("s", "sort", "Sort by time, probability, place or source"),
    ]

    class Selected(Message):
        """The user has moved the cursor."""

    class Switched(Message):
        """The upper pane is to show another of the lists."""

    def __init__(self, state: JourneyState) -> None:
        super().__init__(state)
        self.items = ItemList(tr(MAIN_LIST), id="items")
        self.flags = ItemList(tr("Flags"), id="flags")
        self._current = self.items

    @property
    def current(self) -> ItemList:
        """The list that has the focus, or had it last."""
        if isinstance(focused := self.host.focused, ItemList):
            self._current = focused
        return self._current

    @property
    def selected(self) -> Item | None:
        return self.current.selected

    def fill(self) -> None:
        """Take the rows from the state again."""
        state, view = self.state, self.state.journey_view
        self.items.title = tr(state.list_name)
        for each in (self.items, self.flags):
            each.people, each.order = state.numbers, state.order
            each.empty = tr("None.") if view and view.findings else ""
            each.pattern = each.pattern if view else ""
            each.show(state.rows(flags_only=each is self.flags), state.successor(each.selected))
        self.flags.label = self.flags.remark = ""
        if view and (findings := view.findings):
            if notes := len(findings.notes):
                count = len(self.flags.items) - notes
                self.flags.label = tr("Flags {count}, notes {notes}", count=count, notes=notes)
            checked, dated = findings.coverage.checked, findings.coverage.dated
            self.flags.remark = tr("checked {checked}/{dated}", checked=checked, dated=dated)
        if self.current is self.flags and self.items.shown and not self.flags.items:
            self._current = self.items
            self.host.set_focus(self.items)
        if state.first_flag and state.first_flag is not self.items.selected and self.current is self.items:
            # It has no place, so only the lower list has it.
            self._current = self.flags
            self.host.set_focus(self.flags)
        self._match_other_list()
        state.reselect(self.selected)

    def select(self) -> None:
        """Take the row under the cursor as the user's choice, and find it in the other list too."""
        self._match_other_list()
        self.state.select(self.selected)
        self.announce(self.Selected())

    def _match_other_list(self) -> None:
        selected = self.selected
        (self.items if self.current is self.flags else self.flags).select(lambda item: item is selected)

    def go_to(self, constraint_id: str) -> None:
        from michiyomi.model.views.journey.listing import identity

        if self.items.select(lambda item: identity(item) == constraint_id):
            self.host.set_focus(self.items)
            self.select()

    def switch_to(self, name: str) -> None:
        self.state.show_list(name)
        self.items.pattern, self.items.index = "", 0
        self.host.set_focus(self.items)
        self.announce(self.Switched())

    def action_list(self) -> None:
        from michiyomi.model.views.journey.listing import LISTS

        view = self.state.opened
        counts = {name: len(rows(view.entries, view.extraction.skipped)) for name, rows in LISTS.items()}
        counts |= {COMPARED: len(self.state.compared)} if self.state.compared else {}

        def label(name: str) -> str:
            return f"{padded(tr(name), 22)}{counts[name]:>6}"

        choose(self.host, tr("List"), list(counts), self.switch_to, label, current=self.state.list_name)

    def action_sort(self) -> None:
        if self.state.journey_view:
            self.state.next_order()
            self.announce(Changed())
            self.host.say(tr("Sorted by {order}.", order=tr(self.state.order)))

    def action_flag(self, by: int) -> None:
        from michiyomi.model.views.journey.listing import ListedFlag

        # The flags with no place come after the upper list's, in the lower one.
        has_loose = self.state.list_name == MAIN_LIST and not self.items.pattern
        loose = (n for n, row in enumerate(self.flags.shown) if has_loose and isinstance(row, ListedFlag))
        stops = [*((self.items, n) for n in range(len(self.items.shown))), *((self.flags, n) for n in loose)]
        current = self.flags if isinstance(self.selected, ListedFlag) else self.items
        here = stops.index((current, current.index)) if (current, current.index) in stops else 0
        for step in range(1, len(stops) + 1):
            rows, index = stops[(here + by * step) % len(stops)]
            if getattr(rows.shown[index], "flagged", False):
                self.host.set_focus(rows)
                rows.move_to(index)
                return
        self.host.say(tr("Nothing in this list is flagged."))
