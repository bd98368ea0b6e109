"""Fit the default ranker's weights: python -m michiyomi.assets.scripts.fit_ranker ARTICLES.jsonl OUT.json

Each line of ARTICLES is {"title", "text"}, a whole Japanese Wikipedia article. Its lead is taken as the
summary that people wrote of its body. tests/benchmarks/summaries.py cross-validates `fit`.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from michiyomi.assets.scripts.files import json_lines
from michiyomi.assets.scripts.logistic import Array, regress
from michiyomi.model.reading.summarize.default.terms import MARKS, MEASURES, Terms, terms_of
from michiyomi.model.reading.summarize.default.weights import Weights
from michiyomi.model.reading.summarize.prose import Prose
from michiyomi.model.text import Document

SHORTEST_LEAD = 50
FEWEST_ARTICLES = 12
"""A term in fewer articles than this gets no weight of its own."""
SHRINKAGE = 2.0
NEGLIGIBLE = 0.35
"""A term's own weight is dropped if it is smaller than this."""
LARGEST = 2.0
RIDGE = 1.0


@dataclass(frozen=True)
class Example:
    lead: Prose
    body: Prose


def examples(path: Path) -> Iterator[Example]:
    """The articles that have a lead, and a body at least twice as long."""
    for article in json_lines(path):
        opening, fence, rest = article["text"].partition("\n==")
        lead, body = (Prose(Document(article["title"], text)) for text in (opening, fence + rest))
        if SHORTEST_LEAD <= sum(lead.lengths) <= sum(body.lengths) / 2:
            yield Example(lead, body)


def _rows(example: Example) -> tuple[list[str], Array, Array]:
    """The body's terms, their features, and whether each is in the lead."""
    terms = Terms(example.body)
    measures, marks = terms.measures(), terms.marks()
    in_lead = set(terms_of(example.lead.document.original, "ja"))
    x = [(*row, *(term in marked for marked in marks)) for term, row in measures.items()]
    y = [term in in_lead for term in measures]
    return list(measures), np.array(x, dtype=float), np.array(y, dtype=float)


def fit(training: Sequence[Example]) -> Weights:
    terms, features, labels = zip(*map(_rows, training), strict=True)
    x, y, sizes = np.concatenate(features), np.concatenate(labels), list(map(len, terms))
    # So that a few very long articles do not decide everything.
    weight = np.repeat(np.sqrt(np.mean(sizes) / np.array(sizes)), sizes)
    beta = regress(x, y, RIDGE, weight)

    # One damped Newton step for each common term's own weight.
    names, which = np.unique([term for article in terms for term in article], return_inverse=True)
    mean = 1 / (1 + np.exp(-(x @ beta)))
    own = np.bincount(which, y - mean) / (np.bincount(which, mean * (1 - mean)) + SHRINKAGE)
    own = np.clip(own, -LARGEST, LARGEST)
    kept = (np.bincount(which) >= FEWEST_ARTICLES) & (abs(own) >= NEGLIGIBLE)
    return Weights(
        dict(zip((*MEASURES, *MARKS), np.round(beta, 3).tolist(), strict=True)),
        dict(zip(names[kept].tolist(), np.round(own[kept], 2).tolist(), strict=True)),
    )


if __name__ == "__main__":
    articles, out = map(Path, sys.argv[1:])
    weights = asdict(fit(list(examples(articles))))
    out.write_text(json.dumps(weights, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
