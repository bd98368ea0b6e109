"""All that a reader has told us, in a form that any learner can be taught from again."""

from collections.abc import Iterator
from dataclasses import dataclass

from michiyomi.model import progress
from michiyomi.model.learning.learner import Learner
from michiyomi.model.learning.setting import Reason, Setting


@dataclass(frozen=True)
class ShownArticle:
    """An article, as it was really shown."""

    setting: Setting
    title: str = ""
    source: str = ""
    reduction: float | None = None
    """D(W) of what was shown; None if it was not Japanese."""


@dataclass(frozen=True)
class Rating:
    reading: ShownArticle
    score: int
    reason: Reason | None = None
    time: int = 0
    """Seconds since 1970."""
    move: tuple[Setting, Setting] | None = None
    """From where to where the reader changed the setting by hand since the rating before."""


@dataclass(frozen=True)
class ToldLevel:
    level: int
    after: int
    """How many ratings there were when the reader said so."""


@dataclass(frozen=True)
class History:
    ratings: tuple[Rating, ...] = ()
    told: tuple[ToldLevel, ...] = ()


def teach(learner: Learner, rating: Rating) -> None:
    if rating.move:
        learner.move(*rating.move)
    learner.observe(rating.reading.setting, rating.score, rating.reason)


def replaying(history: History, learner: Learner) -> Iterator[Rating]:
    """Teach `learner` the whole history, yielding each rating just before it is learned from."""
    for done in range(len(history.ratings) + 1):
        for told in history.told:
            if told.after == done:
                learner.tell_level(told.level)
        if done < len(history.ratings):
            progress.report("Replaying ratings", done, len(history.ratings))
            yield history.ratings[done]
            teach(learner, history.ratings[done])


def replay(history: History, learner: Learner) -> Learner:
    for _ in replaying(history, learner):
        pass
    return learner


def suggestions(history: History, learner: Learner, latest: int) -> list[Setting]:
    """Replay `history`, and give what `learner` would have suggested for each of the `latest` ratings."""
    skipped = len(history.ratings) - latest
    return [learner.suggest() for done, _ in enumerate(replaying(history, learner)) if done >= skipped]
