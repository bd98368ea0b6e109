"""What to do today: the words that are due, what was left unfinished, the queue, and what suits them."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from michiyomi.model.disk import built_once
from michiyomi.model.learning.setting import RATES
from michiyomi.model.messages import later, tr, tr_count
from michiyomi.model.reading.known_share import word_codes
from michiyomi.model.reading.sittings import pace_for, reading_time
from michiyomi.model.sources.samples import Sample, list_samples
from michiyomi.model.store.library import Library, SavedArticle
from michiyomi.model.store.library.ranking import RankedLibrary
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.recent import Recent, recall
from michiyomi.model.text import Document

REVIEW, CARRY_ON, QUEUE = later("Review"), later("Carry on"), later("Queue")
FEEDS, SUGGESTED, JOURNEYS = later("From feeds"), later("Suggested"), later("Journeys")

_MOST_UNFINISHED = 4
_MOST_IN_A_GROUP = 5
_MOST_SAMPLES = 3
_WORDS_NAMED = 6


@dataclass(frozen=True)
class Suggestion:
    group: str
    title: str
    source: str
    detail: str = ""
    recent: Recent | None = None
    known: float | None = None
    """The share of its words, as they are written, that this reader knows."""


def _sample_codes(sample: Sample, text: str) -> bytes:
    """Kept in the cache, so that Today need not load a tokenizer."""

    def count(path: Path) -> None:
        path.write_bytes(word_codes(Document(sample.title, text, language="ja")))

    return built_once(f"word-codes-{sample.name}-{zlib.crc32(text.encode()):x}.bin", count).read_bytes()


def _best_first(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    return sorted(suggestions, key=lambda suggestion: -(suggestion.known or 0))


class Agenda:
    """One reader's day, as their files stand when it is made."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._library = profile, Library(profile.name)
        self._rate, self._knowledge = profile.suggest().rate, profile.knowledge
        read = recall(profile.name, "article")
        self._seen = {recent.source for recent in read}
        self._unfinished = [recent for recent in read if not recent.finished][:_MOST_UNFINISHED]
        self._pace = cache(pace_for)

    @cached_property
    def ranked(self) -> RankedLibrary:
        return RankedLibrary(self._library, self._knowledge)

    def _new(self, group: str, title: str, source: str, minutes: int, known: float | None) -> Suggestion:
        time = reading_time(minutes)
        detail = time if known is None else tr("known {share:.0%}, {time}", share=known, time=time)
        return Suggestion(group, title, source, detail, known=known)

    def _minutes(self, characters: int, language: str = "ja") -> int:
        return self._pace(language).minutes(characters * self._rate / RATES[-1])

    def _saved(self, group: str, entries: Iterable[SavedArticle]) -> list[Suggestion]:
        def new(entry: SavedArticle) -> Suggestion:
            minutes = self._minutes(entry.characters, entry.language)
            return self._new(group, entry.title, entry.source, minutes, self.ranked.shares.get(entry.id))

        return list(map(new, islice(entries, _MOST_IN_A_GROUP)))

    def _unread(self, group: str, ids: set[int]) -> list[Suggestion]:
        unread = (e for e in self.ranked.best(ids) if not e.queued and e.source not in self._seen)
        return self._saved(group, unread)

    def _samples(self, has_library: bool) -> Iterator[Suggestion]:
        """The graded texts of the reader's level or next to it. The others stand in for an empty library."""
        level = self._knowledge.level

        def distance(sample: Sample) -> float:
            return abs(sample.level - level + 0.1) if sample.level else 2

        unread = (s for s in list_samples() if not s.is_journey and s.source not in self._seen)
        near = [s for s in sorted(unread, key=distance) if distance(s) < 1.5 or not (has_library or s.level)]
        unsaved = (sample for sample in near if not self._library.find(sample.source))
        return map(self._sample, islice(unsaved, _MOST_SAMPLES + (not has_library)))

    def _sample(self, sample: Sample) -> Suggestion:
        text = sample.path.read_text(encoding="utf-8")
        codes, characters = _sample_codes(sample, text) if self._knowledge.is_measured else b"", len(text)
        minutes = self._pace("ja").minutes(characters) if sample.level else self._minutes(characters)
        [known] = self._knowledge.shares([codes])
        return self._new(SUGGESTED, sample.title, sample.source, minutes, known)

    def _carry_on(self) -> Iterator[Suggestion]:
        for recent in self._unfinished:
            time = reading_time(recent.minutes)
            detail = tr("{percent}% read, {time} left", percent=recent.percent, time=time)
            yield Suggestion(CARRY_ON, recent.title, recent.source, detail, recent)

    def _queue(self) -> list[Suggestion]:
        begun = {recent.source for recent in self._unfinished}
        queue = self._library.entries(queued=True, limit=_MOST_IN_A_GROUP + len(begun))
        return self._saved(QUEUE, (entry for entry in queue if entry.source not in begun))

    def _fresh(self) -> list[Suggestion]:
        posts = self._unread(FEEDS, self.ranked.from_feeds)
        saved = self._unread(SUGGESTED, self.ranked.shares.keys() - self.ranked.from_feeds)
        return [*posts, *_best_first((*saved, *self._samples(bool(saved or posts))))]

    def _review(self) -> Iterator[Suggestion]:
        if due := self._profile.due():
            words = "、".join(due[:_WORDS_NAMED]) + "..." * (len(due) > _WORDS_NAMED)
            yield Suggestion(REVIEW, words, "", tr_count(len(due), "{n} word is due", "{n} words are due"))

    def _journeys(self) -> list[Suggestion]:
        if recent := recall(self._profile.name, "journey")[:_MOST_IN_A_GROUP]:
            return [Suggestion(JOURNEYS, each.title, each.source, recent=each) for each in recent]
        return [Suggestion(JOURNEYS, s.title, s.source, tr("sample")) for s in list_samples() if s.is_journey]

    def rows(self) -> list[Suggestion]:
        """All that the Today screen lists, in its order."""
        return [*self._review(), *self._carry_on(), *self._queue(), *self._fresh(), *self._journeys()]

    def easier_article(self, current: str) -> Suggestion | None:
        """The best known of what is new and of the easiest graded texts; never `current`."""
        graded = (sample for sample in list_samples() if sample.level)
        easiest = sorted(graded, key=lambda sample: (sample.source in self._seen, sample.level))
        found = _best_first((*map(self._sample, easiest[:_MOST_SAMPLES]), *self._fresh()))
        return next((each for each in found if each.source != current), None)

    def next_article(self, current: str) -> Suggestion | None:
        """The queue, or the best known of what is new, or else something unfinished; never `current`."""
        for find in (self._queue, lambda: _best_first(self._fresh()), self._carry_on):
            if found := next((each for each in find() if each.source != current), None):
                return found
        return None
