"""A library of 10,000 real articles: opening, searching and ranking it, and its estimates."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from timeit import repeat
from unittest import mock

import numpy as np

from michiyomi.model.disk import cache_dir
from michiyomi.model.reading.known_share import Knowledge, word_codes
from michiyomi.model.reading.lexicon import content_words
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.readability import measure
from michiyomi.model.sources import load
from michiyomi.model.store.library import Library
from michiyomi.model.store.library.level import estimate_level
from michiyomi.model.store.library.ranking import RankedLibrary
from michiyomi.model.store.profile import Profile
from michiyomi.model.text import Document, Provenance
from michiyomi.tui.today.screen import gather
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.terminal import Terminal

KNOWN_SHARE = 0.7
ARTICLES = 10_000
QUERIES = ("芭蕉", "日本", "の", "である", "京都 寺院", "強化学習", "uni", "a")
OPENING = 1500


def _seconds(work):
    return median(repeat(work, number=1, repeat=5))


def measured_level(document):
    """The level at which a reader knows KNOWN_SHARE of the words at the start of an article."""
    opening = [sentence.text for sentence in document.sentences if sentence.start < OPENING]
    levels = range(1, 8)
    return float(np.interp(KNOWN_SHARE, [measure(opening, level).known for level in levels], levels))


def _busy_reader(articles):
    sentences = (sentence.text for article in articles for sentence in article.sentences)
    unknown = {}
    while len(unknown) < ARTICLES:
        unknown |= dict.fromkeys(
            map("".join, content_words.words(sentence := next(sentences)[:200])), sentence
        )
    profile = Profile("benchmark")
    profile.change_vocabulary(
        lambda words: replace(words, unknown=unknown), "記事 https://ja.wikipedia.org/wiki/記事"
    )
    return profile


def _open_today(user, mark):
    with Terminal(["--user", user]) as terminal:
        terminal.wait_for(mark)


def _shares(articles):
    """Against the reading screen's own count over the first 3,000 characters of each article."""
    pairs = {level: [] for level in (1, 3, 5)}
    for article in articles:
        opening = Document("", article.original[:3000], language="ja")
        sentences = [sentence.text for sentence in opening.sentences]
        for level, found in pairs.items():
            found.append(
                (
                    Knowledge(level, Vocabulary()).shares([word_codes(opening)])[0] or 0,
                    measure(sentences, level).known,
                )
            )
    for level, found in pairs.items():
        mean = np.mean([measured for _, measured in found])
        plain = f"{100 * np.mean([abs(measured - mean) for _, measured in found]):.1f} for one share for all"
        yield estimate(
            f"known share at level {level}, mean error in points",
            [100 * abs(a - b) for a, b in found],
            beside=plain,
        )
        yield estimate(f"known share at level {level}, Pearson r", found, lambda v: np.corrcoef(v.T)[0, 1])
    by_level = [
        (-estimate_level(each.original[:3000]), pair[1])
        for each, pair in zip(articles, pairs[3], strict=True)
    ]
    yield estimate(
        "the level estimate against the share at level 3, r", by_level, lambda v: np.corrcoef(v.T)[0, 1]
    )


def _speeds(articles):
    floor = _seconds(
        lambda: subprocess.run([sys.executable, "-c", "import numpy, typer, rich.console, rich.table"])
    )

    def timed(name, work):
        seconds = _seconds(work)
        return Figure(f"{name}, x the import floor", seconds / floor, beside=f"{seconds * 1000:.0f} ms")

    copies = [
        replace(articles[n % len(articles)], provenance=Provenance(f"wiki:ja:{n}")) for n in range(ARTICLES)
    ]
    library, start = Library("benchmark"), time.perf_counter()
    library.save_all(copies)
    seconds = time.perf_counter() - start
    size = f"{seconds:.0f} s, {library.path.stat().st_size >> 20} MB"
    yield Figure(f"import {ARTICLES:,}, x the import floor", seconds / floor, beside=size)
    yield timed("count, and list the first page", lambda: (library.count(), library.entries()))
    yield timed("list the last page", lambda: library.entries(offset=ARTICLES - 50))
    profile = _busy_reader(articles)
    yield timed("rank by the known share", lambda: RankedLibrary(library, profile.knowledge))
    yield timed("gather Today, with 10,000 words under review", lambda: gather(Profile(profile.name)))
    yield timed("save one review", lambda: profile.review(profile.due()[0], "good"))
    for name, user in (("an empty library", "empty"), (f"{ARTICLES:,} articles and words", profile.name)):
        Profile(user).tell_level(2)
        for mark, what in ((b"Today", "first frame"), (b"Suggested", "list shown")):
            yield timed(f"Today with {name}: {what}", partial(_open_today, user, mark))
    yield timed("open an article", lambda: library.open(library.find("wiki:ja:5000")))
    for query in QUERIES:
        yield timed(f"search {query} ({library.count(query)} found)", lambda q=query: library.entries(q))


def figures(data: Path) -> Iterable[Figure]:
    articles = load("jawiki/articles.jsonl", data)
    # The estimate's weights were fitted on the articles at even positions.
    levels = [(estimate_level(each.original), measured_level(each)) for each in articles[1::4]]
    yield estimate("estimated level against measured, Pearson r", levels, lambda v: np.corrcoef(v.T)[0, 1])
    yield estimate("estimated level, mean error in levels", [abs(a - b) for a, b in levels])
    yield from _shares(articles[3::12])
    cache = cache_dir()
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MICHIYOMI_HOME=home):
        Path(home, "cache").symlink_to(cache)
        yield from _speeds(articles)
