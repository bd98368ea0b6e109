"""What to read today: what was left unfinished, the queue, and saved articles that suit the reader."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Literal

from michiyomi.model.learning.setting import RATES, Setting
from michiyomi.model.reading.sittings import pace_for, reading_time
from michiyomi.model.sources.samples import list_samples
from michiyomi.model.store.library import Library, SavedArticle
from michiyomi.model.store.recent import Recent, recall

Group = Literal["Carry on", "Queue", "Suggested", "Samples", "Journeys"]

_MOST_UNFINISHED = 4
_MOST_IN_A_GROUP = 5


@dataclass(frozen=True)
class Suggestion:
    group: Group
    title: str
    source: str
    detail: str = ""
    recent: Recent | None = None


def _saved(group: Group, entries: Iterable[SavedArticle], setting: Setting) -> Iterator[Suggestion]:
    pace = cache(pace_for)
    for entry in entries:
        minutes = pace(entry.language).minutes(entry.characters * setting.rate / RATES[-1])
        level = f"level {entry.level:.1f}, " if entry.language == "ja" else ""
        yield Suggestion(group, entry.title, entry.source, level + reading_time(minutes))


def _articles(user: str | None, setting: Setting) -> Iterator[Suggestion]:
    library, read = Library(user), recall(user, "article")
    unfinished = [recent for recent in read if not recent.finished][:_MOST_UNFINISHED]
    for recent in unfinished:
        detail = f"{recent.percent}% read, {reading_time(recent.minutes)} left"
        yield Suggestion("Carry on", recent.title, recent.source, detail, recent)
    begun, seen = {recent.source for recent in unfinished}, {recent.source for recent in read}
    queue = library.entries(queued=True, limit=_MOST_IN_A_GROUP + len(begun))
    yield from _saved(
        "Queue", [entry for entry in queue if entry.source not in begun][:_MOST_IN_A_GROUP], setting
    )
    suited = library.near(setting.level, _MOST_IN_A_GROUP, skip=seen)
    yield from _saved("Suggested", suited, setting)
    if not suited:
        for sample in list_samples():
            if not sample.is_journey and sample.source not in seen and not library.find(sample.source):
                yield Suggestion("Samples", sample.title, sample.source)


def agenda(user: str | None, setting: Setting) -> list[Suggestion]:
    """All that the Today screen lists, in its order."""
    journeys = [Suggestion("Journeys", r.title, r.source, recent=r) for r in recall(user, "journey")]
    samples = [Suggestion("Journeys", s.title, s.source, "sample") for s in list_samples() if s.is_journey]
    return [*_articles(user, setting), *(journeys[:_MOST_IN_A_GROUP] or samples)]


def next_article(user: str | None, setting: Setting, current: str) -> Suggestion | None:
    """Something new if there is anything, or else something unfinished; never the source `current`."""
    others = (suggestion for suggestion in _articles(user, setting) if suggestion.source != current)
    return min(others, key=lambda suggestion: suggestion.group == "Carry on", default=None)


def days_in_a_row(times: Iterable[int], today: date) -> int:
    """How many days running have a rating. A run that reaches yesterday is not broken yet."""
    days = {date.fromtimestamp(time) for time in times}
    last = today if today in days else today - timedelta(1)
    return next(count for count in range(len(days) + 1) if last - timedelta(count) not in days)
