"""The rating that the reader is making, and the one just made."""

from michiyomi.model.learning.history import Rating
from michiyomi.model.learning.outcome import Outcome
from michiyomi.model.learning.setting import SCORES, Reason, Setting, signed
from michiyomi.model.messages import tr
from michiyomi.model.views.reading.view import ReadingView


class RatingForm:
    def __init__(self, view: ReadingView) -> None:
        self.score: int | None = None
        """None until the slider is moved, so that 0 can be told from no answer."""
        self.reason: Reason | None = None
        self._view = view
        self._just_rated: Rating | None = None

    @property
    def is_begun(self) -> bool:
        return self.score is not None or self.reason is not None

    def slide(self, direction: int) -> None:
        self.score = min(max((self.score or 0) + direction, SCORES[0]), SCORES[-1])

    def toggle(self, reason: Reason) -> None:
        self.reason = None if reason == self.reason else reason

    def clear(self) -> None:
        self.score = self.reason = None

    def send(self) -> Outcome:
        """Saved at once and not on a thread, so that quitting with the very next key cannot lose it."""
        assert self.score is not None
        view = self._view
        reading = view.measured.reading if view.measured else view.cursor.flow.article.reading()
        outcome = view.reader.rate(self.score, self.reason, reading)
        self._just_rated, view.is_too_hard = outcome.rating, outcome.is_too_hard
        self.clear()
        view.keep_place(done=True)
        self._follow(outcome.next, str(outcome))
        return outcome

    def earlier(self) -> Rating | None:
        """The rating that `undo` would take back, unless it is the one just made."""
        last = self._view.reader.profile.history().ratings[-1:]
        return last[0] if last and last[0] != self._just_rated else None

    def undo(self) -> None:
        reader = self._view.reader
        reader.save()
        self._view.is_too_hard = False
        rating, self._just_rated = reader.profile.undo(), None
        setting = reader.profile.suggest()
        score, title = signed(rating.score), rating.reading.title
        undone = tr("The rating of {score} for {title} is undone.", score=score, title=title)
        self._follow(setting, tr("{undone} Now {setting}.", undone=undone, setting=setting))

    def _follow(self, setting: Setting, notice: str) -> None:
        self._view.notice = notice
        if (setting := self._view.suited(setting)) != self._view.article.setting:
            self._view.adjust(setting)
