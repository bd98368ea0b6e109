"""The schedule of each word under review, and what was done on each day, as they are stored."""

import math
from collections.abc import Mapping
from dataclasses import astuple, dataclass, replace
from datetime import date
from typing import Any

from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.review import Schedule


@dataclass(frozen=True)
class Day:
    characters: int = 0
    """Of Japanese read."""
    measured: int = 0
    """How many of those were in texts whose known share was measured."""
    known: int = 0
    """The same, each weighted by its text's share."""
    reviews: int = 0

    def __add__(self, other: "Day") -> "Day":
        return Day(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @classmethod
    def of_reading(cls, characters: int, share: float | None) -> "Day":
        return cls(characters) if share is None else cls(characters, characters, round(characters * share))


class Practice:
    """The records stay as they were read, so that a change to one of 10,000 words converts only that one.

    A schedule outlives its word's mark: it shows that the word was learned, and lets a mark be undone.
    """

    def __init__(self, reviews: Mapping[str, Any], days: Mapping[str, Any]) -> None:
        """Raises TypeError or ValueError for what `put` and `add` would not have written."""
        self.reviews, self.days = dict(reviews), dict(days)
        for due, source, *memory in self.reviews.values():
            date.fromisoformat(due)
            if memory:
                reviewed, stability, difficulty = memory
                date.fromisoformat(reviewed)
            if type(source) is not str or (
                memory and not (0 < stability < math.inf and 1 <= difficulty <= 10)
            ):
                raise ValueError("a review is out of range")
        if any(type(count) is not int for day in self.diary().values() for count in vars(day).values()):
            raise ValueError("a day's count is not a number")

    def schedule(self, lemma: str) -> Schedule:
        due, source, *memory = self.reviews[lemma]
        reviewed = date.fromisoformat(memory[0]) if memory else None
        return Schedule(date.fromisoformat(due), source, reviewed, *memory[1:])

    def put(self, lemma: str, schedule: Schedule) -> None:
        self.reviews[lemma] = [str(schedule.due), schedule.source]
        if schedule.reviewed:
            self.reviews[lemma] += (str(schedule.reviewed), schedule.stability, schedule.difficulty)

    def follow(self, before: Vocabulary, after: Vocabulary, today: date, source: str = "") -> None:
        """A word that has just been marked unknown is due at once, unless its reviews have begun."""
        for lemma in after.unknown.keys() - before.unknown.keys():
            if lemma not in self.reviews or self.schedule(lemma).is_learned:
                self.put(lemma, Schedule(today, source))
        for lemma, sentence in after.unknown.items():
            if before.unknown.get(lemma, sentence) != sentence:
                self.put(lemma, replace(self.schedule(lemma), source=source))
        for lemma in before.unknown.keys() - after.unknown.keys() - after.known:
            if not self.schedule(lemma).reviewed:
                del self.reviews[lemma]

    def due(self, vocabulary: Vocabulary, by: date) -> list[str]:
        """Those that have waited longest come first."""
        last, reviews = str(by), self.reviews
        waiting = (lemma for lemma in vocabulary.unknown if reviews[lemma][0] <= last)
        return sorted(waiting, key=lambda lemma: reviews[lemma][0])

    def diary(self) -> dict[date, Day]:
        return {date.fromisoformat(day): Day(*counts) for day, counts in sorted(self.days.items())}

    def add(self, day: date, done: Day) -> None:
        self.days[str(day)] = list(astuple(Day(*self.days.get(str(day), ())) + done))
