"""A document's terms, found without a tokenizer, and what hints that each belongs in a summary."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from michiyomi.model import progress
from michiyomi.model.messages import tr
from michiyomi.model.reading.summarize.content_words import spaced_words
from michiyomi.model.reading.summarize.prose import Prose
from michiyomi.model.text.lazy import lazy_regex

_RUN = lazy_regex(r"[一-鿿々]+|[ァ-ヺ][ァ-ヺー]+|[A-Za-z]{2,}|\d{3,}")
_DEFINING = lazy_regex("とは|をいう|を指す|である。|総称|知られ|呼ばれ|有名|代表| is an? | was an? |known ")
_REPORT_EVERY = 500

MARKS = (
    *("in the title", "in a heading", "in the first section", "opens a section", "beside the title"),
    *("in a defining sentence", "katakana", "latin", "number", "shares a kanji with the title"),
)
"""What is either true of a term or not."""
MEASURES = (
    *("constant", "log sentences in all", "log sentences with it", "in one sentence"),
    *("log sections with it", "log first position"),
)


def terms_of(text: str, language: str) -> list[str]:
    """In Japanese: overlapping pairs of kanji, lone kanji, runs of katakana, Latin words and long numbers.

    >>> terms_of("強化学習はゲームで使う。", "ja")
    ['強化', '化学', '学習', 'ゲーム', '使']
    """
    if language != "ja":
        return spaced_words(text)
    terms = []
    for run in _RUN.findall(text):
        if len(run) > 2 and _is_kanji(run[0]):
            terms += [run[at : at + 2] for at in range(len(run) - 1)]
        else:
            terms.append(run)
    return terms


def _is_kanji(character: str) -> bool:
    return "一" <= character <= "鿿" or character == "々"


@dataclass(frozen=True)
class Terms:
    prose: Prose

    @cached_property
    def by_sentence(self) -> list[tuple[str, ...]]:
        """Each sentence's terms, without repeats."""
        found = []
        for done, sentence in enumerate(self.prose.sentences):
            if done % _REPORT_EVERY == 0:
                progress.report(tr("Reading sentences"), done, len(self.prose.sentences))
            found.append(tuple(dict.fromkeys(terms_of(sentence.text, self.prose.document.language))))
        return found

    @cached_property
    def spread(self) -> Counter[str]:
        """Every term, with the number of sentences that have it."""
        return Counter(chain.from_iterable(self.by_sentence))

    def _in(self, sentences: Iterable[int]) -> set[str]:
        return set(chain.from_iterable(map(self.by_sentence.__getitem__, sentences)))

    def measures(self) -> dict[str, tuple[float, ...]]:
        """MEASURES for each term."""
        sections = Counter(chain.from_iterable(self._in(members) for _, members in self.prose.sections))
        count = len(self.by_sentence)
        first = {term: at for at in reversed(range(count)) for term in self.by_sentence[at]}
        log = [0, *map(math.log, range(1, count + 2))]
        return {
            term: (1, log[count], log[times], times == 1, log[sections[term]], log[first[term] + 2])
            for term, times in self.spread.items()
        }

    def marks(self) -> tuple[set[str], ...]:
        """For each of MARKS, the terms that have it."""
        document, sections, terms = self.prose.document, self.prose.sections, self.spread.keys()
        texts = [sentence.text for sentence in self.prose.sentences]
        title = terms & terms_of(document.title, document.language)
        title_kanji = set(filter(_is_kanji, document.title))
        return (
            title,
            terms & terms_of("\n".join(heading.text for heading in document.headings), document.language),
            self._in(sections[0][1]),
            self._in(members[0] for _, members in sections),
            self._in(at for at, text in enumerate(texts) if document.title in text),
            self._in(at for at, text in enumerate(texts) if _DEFINING.search(text)),
            {term for term in terms if "ァ" <= term <= "ヺ"},
            {term for term in terms if "A" <= term <= "~"},
            set(filter(str.isdecimal, terms)),
            {term for term in terms if not title_kanji.isdisjoint(term)},
        )
