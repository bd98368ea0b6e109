"""When a word comes back, by the FSRS scheduler. It counts in whole days of the reader's own calendar."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Literal, get_args

Grade = Literal["again", "hard", "good", "easy"]
GRADES: tuple[Grade, ...] = get_args(Grade)
LEARNED_DAYS = 21
"""A word that should be remembered for this long is learned. Anki calls such a card mature."""


@dataclass(frozen=True, slots=True)
class Schedule:
    due: date
    source: str = ""
    """Where the word was met."""
    reviewed: date | None = None
    stability: float = 0
    """The days for which the word should be remembered, nine times out of ten."""
    difficulty: float = 0

    @property
    def is_learned(self) -> bool:
        return self.stability >= LEARNED_DAYS

    def after(self, grade: Grade, today: date) -> "Schedule":
        from fsrs import Card, Rating, Scheduler, State

        def moment(day: date) -> datetime:
            return datetime(day.year, day.month, day.day, tzinfo=UTC)

        card = Card(0)
        if self.reviewed:
            # The clock may have been put back since.
            last = moment(min(self.reviewed, today))
            card = Card(0, State.Review, None, self.stability, self.difficulty, moment(self.due), last)
        scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
        card, _ = scheduler.review_card(card, Rating[grade.title()], moment(today))
        memory = round(card.stability or 0, 3), round(card.difficulty or 0, 3)
        return Schedule(card.due.date(), self.source, today, *memory)
