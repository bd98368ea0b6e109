"""The lists of constraints, and how one row of them looks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.style import Style

from michiyomi.model.messages import tr
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.styles import BAD, FAINT, GOOD, KEY, PLAIN, WARNING
from michiyomi.tui.widgets.virtual_list import VirtualList

if TYPE_CHECKING:
    from michiyomi.model.views.journey.listing import Item, ListedConstraint

_STATUS_STYLES: dict[str, Style] = {
    **dict.fromkeys(("supported", "agrees"), GOOD),
    "doubtful": WARNING,
    **dict.fromkeys(("unsatisfiable", "impossible", "conflict", "differs"), BAD),
}

_MARK_CELLS, _PROBABILITY_CELLS = 4, 4
_LONGEST_DATE = 26


def _probability(entry: ListedConstraint) -> str:
    return f"{entry.verdict.probability:.2f}".replace("1.00", "1.0").lstrip("0") if entry.verdict else ""


class ItemList(VirtualList["Item"]):
    """Nothing here imports the model before there are items, which keeps the first frame quick."""

    def __init__(self, title: str, *, id: str) -> None:
        super().__init__(title, self._cached_row, self._words_of, empty="", id=id)
        self.people: dict[str, int] = {}
        """Each person's number, if there are several."""
        self.order, self.label, self.remark = "time", "", ""
        self._drawn_rows: dict[tuple[int, int], Line] = {}

    def show(self, items: Sequence[Item], keep: Callable[[Item], bool] | None = None) -> None:
        self._drawn_rows.clear()
        super().show(items, keep)

    def heading(self) -> str:
        return self.label if self.label and not self.pattern else super().heading()

    def note(self) -> str:
        return self.remark if self.order == "time" else tr("by {order}", order=tr(self.order))

    def _words_of(self, item: Item) -> str:
        from michiyomi.model.views.journey.listing import summary

        return summary(item)

    def _cached_row(self, item: Item, width: int) -> Line:
        if (id(item), width) not in self._drawn_rows:
            self._drawn_rows[id(item), width] = self._draw_item(item, width)
        return self._drawn_rows[id(item), width]

    def _draw_item(self, item: Item, width: int) -> Line:
        from michiyomi.model.journey.constraint import Skip
        from michiyomi.model.views.journey.listing import ListedConstraint

        if isinstance(item, ListedConstraint):
            return self._draw_entry(item, width)
        if not isinstance(item, Skip):
            words = fit(f"{item}: {item.sentence.text if item.sentence else ''}", width - _MARK_CELLS)
            body = WARNING if item.flagged else FAINT if item.status == "note" else PLAIN
            return line((item.mark, _STATUS_STYLES.get(item.status, FAINT)), "  ", (words, body))
        first = min(width // 2, 24)
        return line(
            f"{fit(item.unplaced or item.why, first)} ", (fit(item.sentence.text, width - first - 1), FAINT)
        )

    def _draw_entry(self, entry: ListedConstraint, width: int) -> Line:
        constraint = entry.constraint
        number = f"{self.people.get(constraint.person, '')} " if self.people else ""
        room = width - _MARK_CELLS - _PROBABILITY_CELLS - len(number)
        date_cells = min(room * 11 // 20, _LONGEST_DATE)
        body = FAINT if entry.rejected or constraint.inferred else PLAIN
        return line(
            (entry.mark, _STATUS_STYLES.get(entry.status, FAINT)),
            ("^" if constraint.pinned else " ", KEY),
            ("?" if constraint.inferred else " ", body),
            (f"{fit(entry.window_name(date_cells - 1), date_cells - 1)} {number}", body),
            (fit(entry.place.name, room - date_cells), WARNING if entry.flagged else body),
            (_probability(entry).rjust(_PROBABILITY_CELLS), FAINT),
        )
