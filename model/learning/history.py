"""All that a reader has told us, in a form that any learner can be taught from again."""

from collections.abc import Iterator
from dataclasses import dataclass

from michiyomi.model import progress
from michiyomi.model.learning.learner import Learner
from michiyomi.model.learning.setting import Reason, Setting
from michiyomi.model.messages import tr

EASY_SENTENCE = 20
_CHARACTERS_FOR_A_POINT = 100
"""So that Wikipedia's sentences, of 45 characters, weigh about half as much as its kanji."""


def difficulty(reduction: float, sentence_length: float) -> float:
    """D(W): the thesis's measure of kanji, and more for each character over an `EASY_SENTENCE`.

    >>> difficulty(0.4, 45), difficulty(0.4, 15)
    (0.65, 0.4)
    """
    return round(reduction + max(sentence_length - EASY_SENTENCE, 0) / _CHARACTERS_FOR_A_POINT, 3)


@dataclass(frozen=True)
class ShownArticle:
    """An article, as it was really shown."""

    setting: Setting
    title: str = ""
    source: str = ""
    reduction: float | None = None
    """Formula 6.1 on what was shown; None if it was not Japanese."""
    sentence_length: float | None = None
    """The mean, in characters; None also in a rating from before it was measured."""
    is_whole: bool = False
    """Whether it was a story, shown whole whatever the reader's length."""

    @property
    def difficulty(self) -> float | None:
        """D(W)."""
        return None if self.reduction is None else difficulty(self.reduction, self.sentence_length or 0)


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
    setting = rating.reading.setting
    if rating.reading.is_whole:
        # A story's length says nothing of how long the reader likes an article.
        setting = Setting((rating.move[1] if rating.move else learner.suggest()).rate, setting.level)
    learner.observe(setting, rating.score, rating.reason)


def replaying(history: History, learner: Learner) -> Iterator[Rating]:
    """Teach `learner` the whole history, yielding each rating just before it is learned from."""
    for done in range(len(history.ratings) + 1):
        for told in history.told:
            if told.after == done:
                learner.tell_level(told.level)
        if done < len(history.ratings):
            progress.report(tr("Replaying ratings"), done, len(history.ratings))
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
