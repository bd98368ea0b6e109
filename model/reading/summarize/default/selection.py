"""Greedy selection: next comes the sentence that adds the most that is important and new, for its length."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from michiyomi.model import progress
from michiyomi.model.learning.setting import RATES
from michiyomi.model.messages import tr
from michiyomi.model.reading.summarize.default.needs import needs
from michiyomi.model.reading.summarize.default.story import LONGEST_EPISODE, Story
from michiyomi.model.reading.summarize.prose import Prose

OVERHEAD = 12
"""Characters added to each sentence's cost, so that a summary is not a string of scraps."""
REPEAT = 0.4
"""What is left of a term's importance each time that it is said."""
SPENT = 1e-4
"""Importance falls no further, or a term in every sentence would have every offer refreshed each time."""
STORY_FROM = 15
"""In a text with no lead, this much goes to saying what its subject is, before any story is told."""
LONGEST_RUN = 4
"""A sentence and the missing ones that it needs are offered once they are this few: the work stays linear."""
FILLED_RATES = (10, STORY_FROM, *RATES[10::10])
"""At these rates, room that the best offer would overflow goes to a shorter one that is good enough."""
GOOD_ENOUGH = 0.55
GOOD_ENOUGH_IN_A_STORY = 0.15
"""Less, since half an episode misleads."""
STILL_BEST = 0.9
"""An offer that has kept this much of its value is taken, or a book's would be refreshed without end."""
_REPORT_EVERY = 200


class _Offer(NamedTuple):
    run: list[int]
    """A sentence with those that it needs and are not yet kept, in order."""
    terms: list[str]
    length: int
    scale: float
    """The run's value for each unit of its terms' importance."""


class Selection:
    def __init__(
        self, prose: Prose, terms: list[tuple[str, ...]], importance: dict[str, float], merits: list[float]
    ) -> None:
        """`importance` is of each term, and `merits` multiply each sentence's value."""
        self._prose, self._terms = prose, terms
        self._importance, self._merits = dict(importance), merits
        self._needs, self._longest = needs(self._prose), LONGEST_RUN
        self._story: Story | None = None
        self._kept: set[int] = set()
        self._used = self._first_missing = 0
        self._offers: dict[int, _Offer] = {}
        self._waiting: dict[int, set[int]] = defaultdict(set)
        """For each sentence, those whose offers change once it is kept."""
        self._heap: list[tuple[float, int]] = []
        """The offers' values, negated. Those only fall as terms are said, so just the top is refreshed."""

    def _missing(self, at: int) -> list[int]:
        """It stops looking once the run is too long."""
        run = [at]
        for member in run:
            if len(run) > self._longest:
                break
            run += self._needs[member].difference(self._kept, run)
        return sorted(set(run) - self._kept)

    def _offer(self, at: int) -> None:
        if at in self._kept:
            return
        run, merit = self._missing(at), self._merits[at]
        for member in run:
            self._waiting[member].add(at)
        if self._story:
            merit *= self._story.worth(at, self._kept)
            self._waiting[self._story.follows.get(at, at)].add(at)
        # With nothing before it left out, it is offered however long, or the order might never be finished.
        if len(run) <= self._longest or at == self._first_missing:
            terms = list(dict.fromkeys(term for member in run for term in self._terms[member]))
            length = sum(self._prose.lengths[member] for member in run)
            self._offers[at] = _Offer(run, terms, length, merit / (length + OVERHEAD * len(run)))
            heapq.heappush(self._heap, (-self._value(at), at))

    def _offer_all(self) -> None:
        self._heap.clear()
        self._offers.clear()
        for at in range(len(self._terms)):
            self._offer(at)

    def _value(self, at: int) -> float:
        offer = self._offers[at]
        return offer.scale * sum(map(self._importance.__getitem__, offer.terms))

    def _best(self) -> int:
        while True:
            promised, at = self._heap[0]
            if at in self._kept:
                heapq.heappop(self._heap)
            elif (value := self._value(at)) >= -promised * STILL_BEST:
                return at
            else:
                heapq.heapreplace(self._heap, (-value, at))

    def _next(self, room: int) -> int:
        """The best sentence that fits `room`, or else the best."""
        best = self._best()
        if self._offers[best].length <= room:
            return best
        fitting = (at for at, offer in self._offers.items() if offer.length <= room)
        filler = max(fitting, key=self._value, default=best)
        enough = GOOD_ENOUGH_IN_A_STORY if self._story else GOOD_ENOUGH
        return filler if self._value(filler) > enough * self._value(best) else best

    def _keep(self, run: list[int]) -> list[int]:
        self._kept.update(run)
        for at in run:
            self._offers.pop(at, None)
            self._used += self._prose.lengths[at]
            for term in self._terms[at]:
                if self._importance[term] > SPENT:
                    self._importance[term] *= REPEAT
        for other in sorted({other for at in run for other in self._waiting.pop(at, ())}):
            self._offer(other)
        if self._first_missing in self._kept:
            while self._first_missing in self._kept:
                self._first_missing += 1
            if self._first_missing < len(self._terms):
                self._offer(self._first_missing)
        return run

    def _begin_story(self) -> Iterator[int]:
        """What is already kept gets all that it now needs, first."""
        self._story, self._longest = Story(self._prose), LONGEST_EPISODE + LONGEST_RUN
        for needed, more in zip(self._needs, self._story.needs, strict=True):
            needed |= more
        self._waiting.clear()
        for at in sorted(self._kept):
            if len(run := self._missing(at)) < self._longest:
                yield from self._keep(run)
        self._offer_all()

    def order(self) -> Iterator[int]:
        prose, total = self._prose, sum(self._prose.lengths)
        yield from self._keep(list(prose.opening))
        if not prose.has_lead:
            self._offer_all()
        for rate in FILLED_RATES:
            if not self._story and (prose.has_lead or rate > STORY_FROM):
                yield from self._begin_story()
            if prose.has_lead and rate == STORY_FROM:
                continue
            while (room := total * rate // 100 - self._used) > 0:
                if len(self._kept) % _REPORT_EVERY < self._longest:
                    progress.report(tr("Ranking sentences"), len(self._kept), len(self._terms))
                yield from self._keep(self._offers[self._next(room)].run)
