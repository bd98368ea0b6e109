"""The sentences about one person, in the order told, with every date that they state."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.rules.subjects import Subjects, Whom
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.rules.words import Words
from michiyomi.model.text import Sentence
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, may_be_east_asian

_EAST_ASIAN = lazy_regex(f"[{KANJI}가-힣]")


class Prose:
    def __init__(self, sentences: Sequence[Worded] = (), names: Sequence[str] = ()) -> None:
        self._all, self.subjects = sentences, Subjects(names, sentences)
        self._indexes = {each.sentence: index for index, each in enumerate(sentences)}

    def __iter__(self) -> Iterator[Worded]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __contains__(self, sentence: Sentence) -> bool:
        return sentence in self._indexes

    def index(self, sentence: Sentence) -> int:
        return self._indexes[sentence]

    def worded(self, sentence: Sentence) -> Worded:
        return self._all[self.index(sentence)]

    def earlier(self, sentence: Sentence, count: int) -> Sequence[Worded]:
        """The sentences just before it."""
        index = self._indexes.get(sentence, 0)
        return self._all[max(index - count, 0) : index]

    def later(self, sentence: Sentence, count: int) -> Sequence[Worded]:
        index = self.index(sentence) + 1
        return self._all[index : index + count]

    @cached_property
    def _words(self) -> dict[Sentence, Words]:
        return {}

    def words(self, worded: Worded) -> Words:
        if worded.sentence not in self._words:
            self._words[worded.sentence] = Words(worded, self.subjects)
        return self._words[worded.sentence]

    def dates_in(self, sentence: Sentence) -> list[FoundDate]:
        """Those whose year it states, whoever they are about."""
        return self.worded(sentence).dates if sentence in self else []

    def subject_at(self, sentence: Sentence, offset: int) -> Whom:
        """A record has no subject but its own person."""
        return self.subjects.at(self.index(sentence), offset) if sentence in self else "named"

    def is_about_them(self, sentence: Sentence, offset: int) -> bool:
        return self.subject_at(sentence, offset) in ("named", "pronoun")

    @cached_property
    def is_east_asian(self) -> bool:
        """Whether dates may be lunisolar, and ages counted from one, to go by the opening's script."""
        return any(may_be_east_asian(each.text) and _EAST_ASIAN.search(each.text) for each in self._all[:1])
