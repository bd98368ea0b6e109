"""The share of a text's words that a reader knows, quick enough to rank a whole library by.

A text is reduced once to a code for each word of a sample. Any reader's share is then a few array look-ups.
"""

import re
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from michiyomi.model.learning.setting import LEVELS
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.text import Document
from michiyomi.model.text.normalise import normalise

_SLICES, _SLICE_CHARACTERS = 12, 80
_PAUSE = re.compile("[。、\n]")
_LEVEL_BITS = 8
_PART = 1 << 7
"""Set in the code of each part of a compound, which follow that of the whole."""
_HASHES = 1 << 24
"""With 20,000 marks, one word in 800 is taken for a marked one."""


def _sample(text: str) -> str:
    """Slices from all over a long text. Each starts after punctuation if there is some near."""
    if len(text) <= _SLICES * _SLICE_CHARACTERS:
        return text
    stride, slices = len(text) // _SLICES, []
    for start in range(0, stride * _SLICES, stride):
        pause = _PAUSE.search(text, start, start + _SLICE_CHARACTERS // 2) if start else None
        first = pause.end() if pause else start
        slices.append(text[first : first + _SLICE_CHARACTERS])
    return "\n".join(slices)


def _hash(lemma: str) -> int:
    return zlib.crc32(lemma.encode(errors="replace")) % _HASHES


@lru_cache(200_000)
def _code(lemma: str) -> int:
    from michiyomi.model.reading.lexicon import content_words, levels

    level = levels.word_level(lemma)
    # As on the reading screen, a compound is no harder than its hardest part.
    if level > 2 and len(lemma) > 2 and not levels.listed_level(lemma):
        level = min(level, max(map(levels.word_level, content_words.parts(lemma)), default=level))
    return _hash(lemma) << _LEVEL_BITS | level


def word_codes(document: Document) -> bytes:
    """Empty for a text that is not Japanese. Names and numbers are left out."""
    if document.language != "ja":
        return b""
    from michiyomi.model.reading.lexicon import content_words, levels

    codes = array("I")
    for lemmas in content_words.words(normalise(_sample(document.original)).text):
        if len(lemmas) == 1:
            codes.append(_code(lemmas[0]))
        else:
            whole = "".join(lemmas)
            codes.append(_hash(whole) << _LEVEL_BITS | levels.word_level(whole))
            codes.extend(_code(lemma) | _PART for lemma in lemmas)
    return codes.tobytes()


@dataclass(frozen=True)
class Knowledge:
    """The words up to a level, with the reader's own marks."""

    level: int
    vocabulary: Vocabulary

    @property
    def is_measured(self) -> bool:
        """At the top level every word is known, which is not worth building the lexicon to say."""
        return self.level < LEVELS[-1] or bool(self.vocabulary.unknown)

    def shares(self, texts: Sequence[bytes]) -> list[float | None]:
        """From 0 to 1 for each text's `word_codes`; None if it has no words.

        A compound is known if it or all its parts are, unless one of them is marked unknown.
        """
        import numpy as np

        codes = np.frombuffer(b"".join(texts), np.uint32)
        # The level up to which each word is known.
        reach = np.full(_HASHES, self.level, np.uint8)
        reach[list(map(_hash, self.vocabulary.known))] = LEVELS[-1]
        reach[list(map(_hash, self.vocabulary.unknown))] = 0
        reached, is_word = reach[codes >> _LEVEL_BITS], codes.astype(np.uint8) < _PART
        is_known = codes.astype(np.uint8) % _PART <= reached
        # Counted from 1, so that a text's words are those after the last of the text before it.
        word = np.cumsum(is_word, dtype=np.int32)
        known = np.concatenate(([False], is_known[is_word]))
        by_parts = np.zeros_like(known)
        by_parts[word[~is_word]] = True
        by_parts[word[~(is_word | is_known)]] = False
        known |= by_parts
        known[word[reached == 0]] = False
        edges = np.concatenate(([0], word))[np.cumsum([0, *map(len, texts)]) // codes.itemsize]
        counts, sizes = np.diff(np.cumsum(known, dtype=np.int32)[edges]).tolist(), np.diff(edges).tolist()
        return [count / size if size else None for count, size in zip(counts, sizes, strict=True)]
