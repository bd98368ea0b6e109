"""The experiment of the thesis's chapter 6: one article, rated again and again."""

import random
from collections.abc import Callable, Iterator
from functools import cache

from michiyomi.model.learning.history import Rating, ShownArticle, teach
from michiyomi.model.learning.learner import Learner
from michiyomi.model.learning.setting import Setting
from michiyomi.model.learning.simulation import Reader
from michiyomi.model.reading.article import Article

MEASURED_CHARACTERS = 10_000
"""More than for an everyday rating, so that sampling does not blur the plot of D(W)."""

Judge = Callable[[Article, int], int | None]
"""From the article as shown, and how many ratings came before, to a rating; None to stop."""


def simulated_judge(reader: Reader, seed: int) -> Judge:
    chance = random.Random(seed)
    return lambda article, done: reader.score(article.setting, done, chance)


def run_experiment(article: Article, learner: Learner, judge: Judge, episodes: int) -> Iterator[Rating]:
    """Whatever the learner, the first showing is at rate 100 and level 7, as in the thesis."""

    @cache
    def reading(setting: Setting) -> ShownArticle:
        return article.changed(setting).reading(MEASURED_CHARACTERS)

    for done in range(episodes):
        setting = learner.suggest() if done else Setting()
        score = judge(article.changed(setting), done)
        if score is None:
            return
        rating = Rating(reading(setting), score)
        teach(learner, rating)
        yield rating
