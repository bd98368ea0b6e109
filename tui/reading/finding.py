"""The keys that find a place in the article: headings, search, and what was cut."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.reading.sittings import reading_time
from michiyomi.model.views.page.flow import View
from michiyomi.model.views.page.search import Search
from michiyomi.tui.reading.frame import ReadingFrame
from michiyomi.tui.reading.outline import indented
from michiyomi.tui.widgets.keys import key


class FindingKeys(ReadingFrame):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("v", "original", "Show the original words, or the easier ones", "original"),
        key("c", "cut", "Open or close the nearest cut, marked [+N]"),
        key("C", "all_cuts", "Open or close every cut"),
        key("right_square_bracket", "heading(1)", "Next heading", id="next_heading"),
        key("left_square_bracket", "heading(-1)", "Previous heading", id="previous_heading"),
        key("t", "contents", "Choose a heading or a sitting"),
        key("slash", "search", "Search the article, cuts and all"),
        key("n", "match(1)", "Next match", id="next_match"),
        key("N", "match(-1)", "Previous match", id="previous_match"),
    ]

    def action_original(self) -> None:
        view = self.cursor.flow.view
        if not (view.original or self.cursor.flow.is_simplified):
            self.say("These are the original words.")
            return
        self.cursor.change_view(replace(view, original=not view.original))
        self.redraw()

    def action_cut(self) -> None:
        if not self.cursor.toggle_cut():
            self.say("Nothing was cut from what is in view.")
        self.redraw()

    def action_all_cuts(self) -> None:
        view = self.cursor.flow.view
        self.cursor.change_view(View(view.original, all_open=not view.all_open))
        self.say(
            "Every cut is closed." if view.all_open else "Every cut is open, and marked : in the margin."
        )
        self.redraw()

    def action_heading(self, direction: int) -> None:
        if not self.cursor.step_heading(direction):
            self.say(f"There is no heading {'below' if direction > 0 else 'above'}.")
        self.moved()

    def action_contents(self) -> None:
        flow = self.cursor.flow
        sittings = {block: number for number, block in enumerate(flow.sittings.starts, 1)}
        blocks = sorted({*flow.headings, *sittings})

        def label(block: int) -> str:
            name = indented(flow.blocks[block]) if flow.blocks[block].heading else "..."
            if len(sittings) > 1 and block in sittings:
                minutes = reading_time(flow.sittings.standing(block).minutes_in_sitting)
                return f"{name}  (sitting {sittings[block]}, {minutes})"
            return name

        def go(block: int) -> None:
            # By offset, since the text may have been shown another way while the list was open.
            self.cursor.go_to_block(self.cursor.flow.block_at(flow.blocks[block].start))
            self.moved()

        self.choose(
            "Contents", blocks, go, label, current=blocks[bisect_right(blocks, self.cursor.spot.block) - 1]
        )

    def action_search(self) -> None:
        def light_up(text: str) -> None:
            self.text.search = Search(text) if text else None
            self.text.redraw()

        def answered(text: str) -> None:
            light_up(text)
            if text:
                self._go_to_match(0)

        self.ask("/", answered, typing=light_up, cancelled=lambda: light_up(""))

    def action_match(self, direction: int) -> None:
        if self.text.search:
            self._go_to_match(direction)
        else:
            self.say(f"Search with {self.key_for('search')} first.")

    def _go_to_match(self, direction: int) -> None:
        """The next match, the one before, or with 0 the first from the cursor on."""
        search, cursor = self.text.search, self.cursor
        assert search
        offsets = search.offsets(self.article.document, cursor.flow.seen)
        if not offsets:
            self.say(f"{search.text} is not in this article.")
            return
        after = bisect_right if direction > 0 else bisect_left
        at = (after(offsets, cursor.offset) + min(direction, 0)) % len(offsets)
        cursor.go_to(offsets[at])
        self.moved()
        keys = f"{self.key_for('next_match')} next, {self.key_for('previous_match')} previous"
        self.say(f"{search.text}: {at + 1} of {len(offsets)} ({keys})")
