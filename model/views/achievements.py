"""What a learner has done: characters read, days in a row, words learned, and the known share over time."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import TYPE_CHECKING

from michiyomi.model.messages import tr, tr_count
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.profile.practice import Day

if TYPE_CHECKING:
    from michiyomi.model.reading.article import Article

WEEK = 7


def day_of(profile: Profile, article: "Article", characters: int) -> Day:
    """What reading so many characters of `article` adds to the day."""
    if article.document.language != "ja":
        return Day()
    knowledge = profile.knowledge
    return Day.of_reading(
        characters, article.known_as_written(knowledge.level) if knowledge.is_measured else None
    )


def days_in_a_row(days: Container[date], today: date) -> int:
    """A run that reaches yesterday is not broken yet."""
    last = today if today in days else today - timedelta(1)
    return next(length for length in count() if last - timedelta(length) not in days)


@dataclass(frozen=True)
class DayOfReading:
    date: str
    characters: int
    known_share: float | None
    reviews: int


@dataclass(frozen=True)
class Achievements:
    characters_read: int
    characters_this_week: int
    """In the seven days that end today."""
    days_in_a_row: int
    words_learned: int
    words_under_review: int
    words_due: int
    days: list[DayOfReading]

    @classmethod
    def of(cls, profile: Profile) -> "Achievements":
        diary, today = profile.diary, date.today()
        active = {day for day, done in diary.items() if done.characters or done.reviews}
        active |= {date.fromtimestamp(rating.time) for rating in profile.history().ratings}
        return cls(
            sum(done.characters for done in diary.values()),
            sum(done.characters for day, done in diary.items() if (today - day).days < WEEK),
            days_in_a_row(active, today),
            len(profile.learned),
            len(profile.vocabulary.unknown),
            len(profile.due()),
            [
                DayOfReading(
                    str(day),
                    done.characters,
                    round(done.known / done.measured, 3) if done.measured else None,
                    done.reviews,
                )
                for day, done in diary.items()
            ],
        )

    def headline(self) -> list[str]:
        """Only what there is something to say about."""
        days, read, learned = self.days_in_a_row, self.characters_read, self.words_learned
        counts = (
            (days > 1, tr_count(days, "{n} day in a row", "{n} days in a row")),
            (read, tr_count(read, "{n} character read", "{n} characters read")),
            (learned, tr_count(learned, "{n} word learned", "{n} words learned")),
        )
        return [text for worth_saying, text in counts if worth_saying]

    def facts(self) -> list[tuple[str, str]]:
        shares = [day.known_share for day in self.days if day.known_share is not None]
        known = tr("not measured yet")
        if shares:
            first, last = shares[0], shares[-1]
            known = tr("{last:.0%} of the words that you read last", last=last)
            if len(shares) > 1:
                known = tr("{last:.0%} of the words read last, {first:.0%} at first", last=last, first=first)
        total, week = self.characters_read, self.characters_this_week
        read = tr("{total:,}, with {week:,} in the last seven days", total=total, week=week)
        counts = {"learned": self.words_learned, "waiting": self.words_under_review, "due": self.words_due}
        words = tr("{learned:,}, with {waiting:,} under review and {due:,} due", **counts)
        return [
            (tr("Characters read"), read),
            (tr("Days in a row"), f"{self.days_in_a_row:,}"),
            (tr("Words learned"), words),
            (tr("Known share"), known),
        ]
