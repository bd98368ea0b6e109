"""The -10..10 slider, and the keys that rate an article."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.learning.setting import REASONS, SCORES, Reason, signed
from michiyomi.model.messages import tr
from michiyomi.model.views.reading.rating import RatingForm
from michiyomi.model.views.reading.view import ReadingView
from michiyomi.model.views.suggestions import Suggestion
from michiyomi.tui.reading.control import Adjusted, Changed, ReadingControl
from michiyomi.tui.widgets.chooser import confirm
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.styles import FAINT, KEY, PLAIN, STRONG

_OFFER_TITLE_CELLS = 40
_ROOMY = 72
"""From this width each step is two cells, which is easier to follow."""


class Slider(ReadingControl):
    DEFAULT_CSS = "Slider { height: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left,h", "slide(-1)", "Move the slider towards worse", id="worse"),
        key("right,l", "slide(1)", "Move the slider towards better", id="better"),
        key("enter", "send", "Send the rating", id="send_rating"),
        key("H", "reason('too hard')", "Give the reason: too hard", id="too_hard"),
        key("E", "reason('too easy')", "Give the reason: too easy", id="too_easy"),
        key("L", "reason('too long')", "Give the reason: too long", id="too_long"),
        key("S", "reason('too short')", "Give the reason: too short", id="too_short"),
        key("T", "reason('topic')", "Give the reason: just the topic (not learned from)", id="topic"),
        key("u", "undo_rating", "Undo the last rating"),
    ]

    def __init__(self, view: ReadingView) -> None:
        super().__init__(view)
        self.form = RatingForm(view)
        self.offer: Line = ""
        """What to do next, for the row under the notice of a rating."""
        self._hint = ""

    def start(self) -> None:
        """Another article is on the screen."""
        self.display = not self.view.quoted
        self._hint = f"{self.host.key_for('worse')}/{self.host.key_for('better')}"
        self.form.clear()
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        # Looking up a quotation is not reading, so there is nothing to rate.
        return not self.view.quoted and super().check_action(action, parameters)

    def lines(self, width: int, height: int) -> Sequence[Line]:
        step = 2 if width >= _ROOMY else 1
        half = "-" * (SCORES[-1] * step)
        track, at = f"{half}|{half}", SCORES.index(self.form.score or 0) * step
        worse, better, reason = tr("worse"), tr("better"), tr(self.form.reason or "")
        if self.form.score is None:
            return [line((f"   {worse} -10 {track} +10 {better}  {reason or self._hint}", FAINT))]
        knob = (track[:at], PLAIN), ("o", KEY), (track[at + 1 :], PLAIN)
        score = signed(self.form.score)
        return [line(f"   {worse} -10 ", *knob, f" +10 {better} ", (f"{score:>3} {reason}", STRONG))]

    def _explain(self) -> None:
        host = self.host
        self.redraw()
        if self.form.score is None:
            host.say(host.tr("Move the slider with {worse_key} or {better_key}, then send."))
        else:
            reasons = tr(", ").join(f"{host.key_for(each.replace(' ', '_'))} {tr(each)}" for each in REASONS)
            host.say(host.tr("{send_rating_key} sends. Why? {reasons}", reasons=reasons))

    def action_slide(self, direction: int) -> None:
        self.form.slide(direction)
        self._explain()

    def action_reason(self, reason: Reason) -> None:
        self.form.toggle(reason)
        self._explain()

    def action_send(self) -> None:
        if self.form.score is None:
            self._explain()
            return
        self.form.send()
        self._rated()
        self.host.work("offer", self.view.coming, self._offer)

    def _offer(self, coming: Suggestion | None) -> None:
        key_for = self.host.key_for
        self.offer = line("   ", (key_for("undo_rating"), KEY), tr(" undo  "))
        if coming:
            title = fit(coming.title, _OFFER_TITLE_CELLS).rstrip()
            is_too_hard = self.view.is_too_hard
            offer = tr(" an easier one: {title}" if is_too_hard else " read next: {title}", title=title)
            self.offer += line((key_for("next_article"), KEY), offer)
        else:
            self.offer += line((key_for("open"), KEY), tr(" open another article"))
        self.announce(Changed())

    def action_undo_rating(self) -> None:
        def undo() -> None:
            self.form.undo()
            self._rated()

        if earlier := self.form.earlier():
            # An older rating is not in the reader's mind, and a slip of the finger must not cost it.
            label = tr("Undo {score} for {title}", score=signed(earlier.score), title=earlier.reading.title)
            confirm(self.host, tr("Undo an earlier rating?"), label, undo)
        else:
            undo()

    def _rated(self) -> None:
        self.offer = ""
        self.host.stop_work("offer")
        self.announce(Adjusted())
        self.announce(Changed())
