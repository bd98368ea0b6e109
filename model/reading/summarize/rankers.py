"""The rankers by name. Each gives the positions of all the prose's sentences, best first."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from michiyomi.model import progress
from michiyomi.model.messages import tr
from michiyomi.model.reading.summarize import basic_model, default, luhn, tfidf
from michiyomi.model.reading.summarize.content_words import japanese_words, spaced_words
from michiyomi.model.reading.summarize.prose import Prose


def _by_words(score: Callable[[Sequence[Sequence[str]]], list[float]], prose: Prose) -> list[int]:
    words_of = japanese_words if prose.document.language == "ja" else spaced_words
    words = []
    for done, sentence in enumerate(prose.sentences):
        progress.report(tr("Ranking sentences"), done, len(prose.sentences))
        words.append(words_of(sentence.text))
    scores = score(words)
    return sorted(range(len(scores)), key=lambda at: -scores[at])


RANKERS: dict[str, Callable[[Prose], Iterable[int]]] = {
    "default": default.rank,
    "thesis": partial(_by_words, basic_model.scores),
    "thesis-direct": partial(_by_words, partial(basic_model.scores, position=basic_model.direct)),
    "thesis-inverse": partial(_by_words, partial(basic_model.scores, position=basic_model.inverse)),
    "thesis-geometric": partial(_by_words, partial(basic_model.scores, position=basic_model.geometric)),
    "tfidf": partial(_by_words, tfidf.scores),
    "luhn": partial(_by_words, luhn.scores),
}
