"""Share a word's reading out among its runs of kanji."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.text.script import KANJI, RADICALS, SELECTORS
from michiyomi.model.text.tokens import hiragana

Run = tuple[int, int, str]
"""A start and an end in the word, and the kana that go over them."""

# A number is read with its counter (20日), and ヶ is a kanji in all but looks (関ヶ原).
_READ = f"{KANJI}{RADICALS}{SELECTORS}0-9０-９"
_RUN = re.compile(f"[{_READ}]+(?:[ヶヵ][{_READ}]+|(?<=[^0-9０-９])[ケノ][{KANJI}]+)*")
_NEVER_FIRST = tuple("ぁぃぅぇぉっゃゅょんー")
_MOST_WAYS = 20


def _ways(text: str, kana: str, at: int) -> Iterator[tuple[Run, ...]]:
    """Every way to read `text[at:]` as `kana`, with the kana of the text standing for themselves."""
    run = _RUN.search(text, at)
    written = hiragana(text[at : run.start() if run else None])
    if not run or not kana.startswith(written):
        yield from [()] * (kana == written)
        return
    rest = kana[len(written) :]
    if not rest.startswith(_NEVER_FIRST):
        for length in range(1, len(rest) + 1):
            for later in _ways(text, rest[length:], run.end()):
                yield (*run.span(), rest[:length]), *later


def _likeness(text: str, way: tuple[Run, ...]) -> int:
    """物の怪 is もの-の-け, and not も-の-のけ."""
    return sum(
        kana in jmdict.readings(text[start:end]) or kana in jmdict.kanji(text[start]).sounds
        for start, end, kana in way
    )


@lru_cache(jmdict.REMEMBERED_WORDS)
def runs(text: str, kana: str) -> tuple[Run, ...]:
    """Where the kana of the word are not in the reading, the whole reading goes over all its kanji.

    >>> runs("お好み焼き", "おこのみやき")
    ((1, 2, 'この'), (3, 4, 'や'))
    """
    spans = [run.span() for run in _RUN.finditer(text)]
    if not spans or not kana:
        return ()
    ways = list(islice(_ways(text, kana, 0), _MOST_WAYS))
    if len(ways) > 1:
        return max(ways, key=lambda way: _likeness(text, way))
    if ways:
        return ways[0]
    start, end = spans[0][0], spans[-1][1]
    inner = kana.removeprefix(hiragana(text[:start])).removesuffix(hiragana(text[end:]))
    return ((start, end, inner or kana),)
