"""The rankers by name. Each gives the positions of all the prose's sentences, best first."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from michiyomi.model.reading.summarize import basic_model, default, luhn, tfidf
from michiyomi.model.reading.summarize.content_words import sentence_words
from michiyomi.model.reading.summarize.prose import Prose

Ranker = Callable[[Prose], Iterable[int]]


def _by_words(score: Callable[[Sequence[Sequence[str]]], list[float]]) -> Ranker:
    def rank(prose: Prose) -> Iterable[int]:
        scores = score(sentence_words(prose))
        return sorted(range(len(scores)), key=lambda at: -scores[at])

    return rank


RANKERS: dict[str, Ranker] = {
    "default": default.rank,
    "thesis": _by_words(basic_model.scores),
    "thesis-direct": _by_words(partial(basic_model.scores, position=basic_model.direct)),
    "thesis-inverse": _by_words(partial(basic_model.scores, position=basic_model.inverse)),
    "thesis-geometric": _by_words(partial(basic_model.scores, position=basic_model.geometric)),
    "tfidf": _by_words(tfidf.scores),
    "luhn": _by_words(luhn.scores),
}
