"""Summaries of Japanese Wikipedia articles without their leads, scored against those leads.

The score is ROUGE-1 F on janome's content words, times 100. The default's is cross-validated.
"""

import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from michiyomi.assets.scripts.fit_ranker import examples, fit
from michiyomi.model.learning.setting import RATES
from michiyomi.model.reading.summarize import RANKERS, Ranking, default
from michiyomi.model.reading.summarize.content_words import japanese_words
from michiyomi.model.text import Document
from tests.benchmarks.figure import Figure, estimate

FOLDS = 5
LEXRANK_EVERY = 5
"""LexRank is quadratic, so it gets a fifth of the articles."""


def rouge(summary, lead, words):
    found, wanted = (Counter(word for each in side for word in words[each.text]) for side in (summary, lead))
    return 200 * (found & wanted).total() / max(found.total() + wanted.total(), 1)


def prefix(order, characters):
    lengths = np.cumsum([len(sentence.text) for sentence in order])
    return order[: max(1, np.searchsorted(lengths, characters, side="right"))]


def scores(example, order, words):
    """At the lead's length, and at the nearest rate that `read` allows."""
    lead, total = sum(example.lead.lengths), sum(example.body.lengths)
    rate = max(round(100 * lead / total), RATES[0])
    return [rouge(prefix(order, size), example.lead.sentences, words) for size in (lead, total * rate // 100)]


def lexrank(prose, words):
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lex_rank import LexRankSummarizer

    tokenizer = SimpleNamespace(to_words=words.__getitem__)
    sentences = {sentence.text: sentence for sentence in prose.sentences}
    document = ObjectDocumentModel([Paragraph([Sentence(text, tokenizer) for text in sentences])])
    order = []
    # sumy hands its best-first list to whatever is passed as the count.
    LexRankSummarizer()(document, lambda infos: order.extend(infos) or infos)
    return [sentences[str(info.sentence).strip()] for info in order]


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def figures(data: Path) -> Iterable[Figure]:
    cases = list(examples(data / "jawiki" / "articles.jsonl"))
    words, tokenizing, orders = {}, [], {"thesis": [], "tfidf": [], "luhn": []}
    for case in cases:
        words |= {sentence.text: japanese_words(sentence.text) for sentence in case.lead.sentences}
        found, seconds = timed(lambda c=case: {s.text: japanese_words(s.text) for s in c.body.sentences})
        words |= found
        tokenizing.append(seconds)
        for name, made in orders.items():
            made.append(Ranking(case.body.document, name).order)

    folds = [fit([case for at, case in enumerate(cases) if at % FOLDS != fold]) for fold in range(FOLDS)]
    orders["default"], ranking = [], []
    for at, case in enumerate(cases):
        # A new Document, so that the time includes splitting it into sentences.
        document = Document(case.body.document.title, case.body.document.original)
        with patch.dict(RANKERS, default=lambda prose, at=at: default.rank(prose, folds[at % FOLDS])):
            order, seconds = timed(lambda document=document: Ranking(document).order)
        orders["default"].append(order)
        ranking.append(seconds)

    first = np.array([scores(case, case.body.sentences, words) for case in cases])
    yield estimate(
        f"first sentences, at the lead's length ({len(cases)} articles)", first[:, 0], beside="17.1"
    )
    beside = {"default": "goal 4.0", "thesis": "2.0"}
    for name, made in orders.items():
        gain = np.array([scores(*pair, words) for pair in zip(cases, made, strict=True)]) - first
        yield estimate(f"{name}: gain at the lead's length", gain[:, 0], beside=beside.get(name, ""))
        yield estimate(f"{name}: gain at the nearest rate", gain[:, 1])

    some = slice(None, None, LEXRANK_EVERY)
    peers, seconds = zip(*(timed(lambda c=case: lexrank(c.body, words)) for case in cases[some]), strict=True)
    gain = np.array([scores(*pair, words) for pair in zip(cases[some], peers, strict=True)]) - first[some]
    yield estimate(
        f"sumy's LexRank: gain at the lead's length ({len(peers)} articles)", gain[:, 0], beside="0.4"
    )
    ours = sum(ranking[some])
    yield Figure(
        "default's time over LexRank's", ours / (sum(seconds) + sum(tokenizing[some])), beside="goal 0.1"
    )
    yield Figure("the same, with LexRank's tokenizing left out", ours / sum(seconds))
