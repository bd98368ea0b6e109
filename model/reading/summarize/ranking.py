"""One order of a document's sentences, and the summary that each rate cuts from it."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from michiyomi.model.learning.setting import RATES, check_choice, check_range
from michiyomi.model.reading.summarize.cohesion import leans_on_next
from michiyomi.model.reading.summarize.prose import Prose
from michiyomi.model.reading.summarize.rankers import RANKERS
from michiyomi.model.reading.summarize.summary import Summary
from michiyomi.model.text import Document, Sentence


class Ranking:
    """Nothing is ranked until a rate under 100 is asked for, and then only once."""

    def __init__(self, document: Document, ranker: str = "default") -> None:
        check_choice("ranker", ranker, RANKERS)
        self.prose = Prose(document)
        self._rank = RANKERS[ranker]
        self._summaries: dict[int, Summary] = {}

    @cached_property
    def _positions(self) -> list[int]:
        if not self.prose.sentences:
            return []
        order: list[int] = []
        kept: set[int] = set()
        for at in (*self.prose.opening, *self._rank(self.prose)):
            # A label enters with the sentence under it.
            if at not in kept and at not in self.prose.labels:
                run = self.prose.with_antecedents(at, kept)
                order += run
                kept.update(run)
        return order

    @cached_property
    def order(self) -> tuple[Sentence, ...]:
        """Best first. The defining first sentence leads, and none comes before one that it leans on."""
        return tuple(self.prose.sentences[at] for at in self._positions)

    @cached_property
    def _characters(self) -> list[int]:
        return list(accumulate(len(sentence.text) for sentence in self.order))

    def summary(self, rate: int) -> Summary:
        """At most `rate` per cent of the prose's characters, but at least the defining sentence."""
        check_range("rate", rate, RATES)
        if rate not in self._summaries:
            self._summaries[rate] = self._cut(rate)
        return self._summaries[rate]

    def _promises_next(self, count: int) -> bool:
        """Whether the last of so many sentences announces one that would just be cut off."""
        last, *coming = self._positions[count - 1 : count + 1]
        is_parted = count > len(self.prose.opening) and coming == [last + 1]
        return is_parted and leans_on_next(self.prose.sentences[last].text)

    def _cut(self, rate: int) -> Summary:
        if rate == RATES[-1] or not self.order:
            return Summary(self.prose)
        count = bisect_right(self._characters, self._characters[-1] * rate // 100)
        count = max(count, len(self.prose.opening))
        if self._positions[count - 1] in self.prose.labels or self._promises_next(count):
            count -= 1
        return Summary(self.prose, frozenset(self.order[:count]))
