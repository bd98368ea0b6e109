"""What a reader keeps between days, as the reading screen uses it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.history import ShownArticle
from michiyomi.model.learning.outcome import Outcome
from michiyomi.model.learning.setting import LEVELS, RATES, Setting
from michiyomi.model.reading.article import Article, open_article
from michiyomi.model.reading.sittings import Standing
from michiyomi.model.store.library import Library
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.profile.practice import Day
from michiyomi.model.store.recent import Recent, recall, remember
from michiyomi.model.text import Document
from michiyomi.model.views.achievements import day_of
from michiyomi.model.views.page.flow import TOP

RATE_STEP = 10


def stepped(setting: Setting, longer: int = 0, harder: int = 0) -> Setting:
    """One step by hand. A learned rate such as 43 goes to the next round one.

    >>> stepped(Setting(43, 3), longer=-1), stepped(Setting(43, 7), harder=1)
    (Setting(rate=40, level=3), Setting(rate=43, level=7))
    """
    rate = (setting.rate * longer // RATE_STEP + 1) * RATE_STEP * longer if longer else setting.rate
    return Setting(
        min(max(rate, RATES[0]), RATES[-1]), min(max(setting.level + harder, LEVELS[0]), LEVELS[-1])
    )


@dataclass(frozen=True)
class Opening:
    article: Article
    offset: int = TOP
    is_new_reader: bool = False
    note: str = ""
    problem: MichiyomiError | None = None
    """What is wrong with the reader's files. The article is shown with all that could be read of them."""


@dataclass(frozen=True)
class Measured:
    reading: ShownArticle
    known: float | None
    """The share of the words shown that this reader knows; None for a text that is not Japanese."""


def measure_article(article: Article, profile: Profile) -> Measured:
    if article.document.language != "ja":
        return Measured(article.reading(), None)
    try:
        level = profile.known_level
    except MichiyomiError:
        # A damaged profile is reported when the article opens.
        return Measured(article.reading(), None)
    return Measured(article.reading(), article.known_share(level))


class ReaderState:
    """What changes with every key is noted here, and reaches the disk together at the next `save`."""

    def __init__(self, user: str | None, seed: int | None) -> None:
        self.user = user
        self.profile = Profile(user, seed)
        self.library = Library(user)
        self._unsaved: dict[str, Callable[[], object]] = {}
        self._read: list[tuple[Article, int]] = []
        self._saving = threading.Lock()

    def open(self, document: Document) -> Opening:
        """At the reader's setting, and where they stopped."""
        profile, source = self.profile, document.provenance.source
        opening = Opening(open_article(document, Setting()))
        try:
            setting = profile.suggest()
            if document.is_read_whole:
                setting = replace(setting, rate=RATES[-1])
            article = opening.article.changed(setting, profile.vocabulary)
            opening = Opening(article, is_new_reader=profile.is_new)
            places = (r.offset for r in recall(self.user, "article") if r.source == source and not r.finished)
            opening = replace(opening, offset=next(places, TOP))
            preferred = article.changed(preferences=profile.preferences)
            # A method whose word lists are missing says so when its simplifier is made.
            return replace(opening, article=preferred, note=preferred.simplifier.note)
        except MichiyomiError as error:
            return replace(opening, problem=error)

    def note_place(self, document: Document, offset: int, standing: Standing, finished: bool) -> None:
        source = document.provenance.source
        percent = 100 if finished else min(standing.percent, 99)

        def write() -> None:
            remember(self.user, Recent("article", source, document.title, offset, percent, standing.minutes))
            if finished and source and (entry := self.library.find(source)) and entry.queued:
                self.library.set_queued(entry, False)

        self._unsaved[f"place {source}"] = write

    def note_choice(self, setting: Setting) -> None:
        self._unsaved["choice"] = lambda: self.profile.choose(setting)

    def note_reading(self, reading: ShownArticle) -> None:
        self._unsaved["reading"] = lambda: self.profile.note_reading(reading)

    def note_read(self, article: Article, characters: int) -> None:
        self._read.append((article, characters))
        self._unsaved["read"] = self._count_reading

    def _count_reading(self) -> None:
        pending, read = self._read[:], Day()
        for _, run in groupby(pending, lambda each: id(each[0])):
            articles, counts = zip(*run, strict=True)
            read += day_of(self.profile, articles[0], sum(counts))
        if pending:
            self.profile.count_reading(read)
            del self._read[: len(pending)]

    def save(self) -> None:
        """On any thread. One write that fails does not stop the others."""
        failure = None
        with self._saving:
            for name in list(self._unsaved):
                try:
                    self._unsaved.pop(name)()
                except MichiyomiError as error:
                    failure = error
        if failure:
            raise failure

    def rate(self, score: int, reason: str | None, reading: ShownArticle) -> Outcome:
        # A change by hand is a hint that belongs with this rating. Nothing else that waits may stop it.
        with self._saving:
            if choose := self._unsaved.pop("choice", None):
                choose()
            return self.profile.rate(score, reason, reading)
