"""The keys that rate an article, and those that change its length and level by hand."""

from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.learning.history import Rating
from michiyomi.model.learning.setting import REASONS, Reason, Setting, signed
from michiyomi.model.views.reader_state import stepped
from michiyomi.model.views.suggestions import next_article
from michiyomi.tui.reading.frame import ReadingFrame
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.pane import fit, line
from michiyomi.tui.widgets.styles import KEY

_REASON_KEYS = dict(zip(REASONS, "HELST", strict=True))
_REASON_HELP = {"topic": "Give the reason: just the topic (not learned from)"}
_OFFER_TITLE_CELLS = 40


def _reason_id(reason: Reason) -> str:
    return reason.replace(" ", "_")


class RatingKeys(ReadingFrame):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left,h", "slide(-1)", "Move the slider towards worse", id="worse"),
        key("right,l", "slide(1)", "Move the slider towards better", id="better"),
        key("enter", "send", "Send the rating", id="send_rating"),
        *(
            key(
                name,
                f"reason('{reason}')",
                _REASON_HELP.get(reason, f"Give the reason: {reason}"),
                id=_reason_id(reason),
            )
            for reason, name in _REASON_KEYS.items()
        ),
        key("u", "undo_rating", "Undo the last rating"),
        key("minus", "step(-1, 0)", "Shorter", "shorter", id="shorter"),
        key("plus,equals_sign", "step(1, 0)", "Longer", "longer", id="longer"),
        key("less_than_sign,comma", "step(0, -1)", "Easier words", "easier", id="easier"),
        key("greater_than_sign,full_stop", "step(0, 1)", "Harder words", "harder", id="harder"),
    ]

    _just_rated: Rating | None = None

    def _explain_slider(self) -> None:
        if self.slider.score is None:
            self.say(f"Move the slider with {self.key_for('worse')} or {self.key_for('better')}, then send.")
            return
        reasons = ", ".join(f"{self.key_for(_reason_id(r))} {r}" for r in REASONS)
        self.say(f"{self.key_for('send_rating')} sends. Why? {reasons}")

    def action_slide(self, direction: int) -> None:
        self.slider.step(direction)
        self._explain_slider()

    def action_reason(self, reason: Reason) -> None:
        self.slider.reason = None if reason == self.slider.reason else reason
        self.slider.redraw()
        self._explain_slider()

    def action_send(self) -> None:
        if self.slider.score is None:
            self._explain_slider()
            return
        # Saved here and not on a thread, so that quitting with the very next key cannot lose it.
        reading = self.measured.reading if self.measured else self.cursor.flow.article.reading()
        outcome = self.reader_state.rate(self.slider.score, self.slider.reason, reading)
        self._just_rated = outcome.rating
        self.slider.clear()
        self.keep_place(done=True)
        self._follow(outcome.next, str(outcome))
        self._offer_next(outcome.next)

    def _follow(self, setting: Setting, notice: str) -> None:
        self.strip.notice, self.strip.offer = notice, ""
        if setting != self.article.setting:
            self.present(self.article.changed(setting))
        self.redraw()

    def _offer_next(self, setting: Setting) -> None:
        offer = line("   ", (self.key_for("undo_rating"), KEY), " undo  ")
        if coming := next_article(self.app.user, setting, self.article.document.provenance.source):
            title = fit(coming.title, _OFFER_TITLE_CELLS).rstrip()
            offer += line((self.key_for("next_article"), KEY), f" read next: {title}")
        else:
            offer += line((self.key_for("open"), KEY), " open another article")
        self.strip.offer = offer
        self.strip.redraw()

    def action_undo_rating(self) -> None:
        last = self.reader_state.profile.history().ratings[-1:]
        if not last or last[0] == self._just_rated:
            self._undo()
            return
        # An older rating is not in the reader's mind, and a slip of the finger must not cost it.
        undo = f"Undo {signed(last[0].score)} for {last[0].reading.title}"
        self.menu("Undo an earlier rating?", {"Keep it": lambda: None, undo: self._undo})

    def _undo(self) -> None:
        self.reader_state.save()
        rating, self._just_rated = self.reader_state.profile.undo(), None
        setting = self.reader_state.profile.suggest()
        undone = f"The rating of {signed(rating.score)} for {rating.reading.title} is undone."
        self._follow(setting, f"{undone} Now {setting}.")

    def action_step(self, longer: int, harder: int) -> None:
        setting = stepped(self.article.setting, longer, harder)
        if harder and self.article.document.language != "ja":
            self.say("Only Japanese is simplified.")
        elif setting == self.article.setting:
            extreme = {(1, 0): "longest", (-1, 0): "shortest", (0, 1): "hardest", (0, -1): "easiest"}
            self.say(f"This is the {extreme[longer, harder]} it goes.")
        else:
            self.choose_setting(setting)

    def choose_setting(self, setting: Setting) -> None:
        self.strip.notice = ""
        self.reader_state.note_choice(setting)
        self.present(self.article.changed(setting))
        self.save_soon()
