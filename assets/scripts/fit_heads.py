"""Fit the model of where clauses join: python -m michiyomi.assets.scripts.fit_heads CORPUS ARTICLES OUT.json

Each line of CORPUS has a sentence's `text`, its `tokens` as [text, reading], and its `phrases` as
[first token, head phrase]. Each of ARTICLES is {"title", "text"}; only every other one is used, and
tests/benchmarks/sentences.py measures on the rest.
"""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.assets.scripts.files import json_lines
from michiyomi.model.reading.simplify.sentences.heads import Clause, clauses, features
from michiyomi.model.reading.simplify.sentences.skeleton import skeleton
from michiyomi.model.text import Document

Example = tuple[list[list[str]], int]
"""Each candidate's features, and which is right."""

LABELS = ASSETS / "sentences" / "labels.tsv"
"""Model-labelled: a sentence's CRC-32, the offset at which a clause ends, and that of its head."""
FEWEST = 3
RIDGE = 12.0
STEPS = 200
STEP_SIZE = 0.3
NEGLIGIBLE = 0.02


@dataclass(frozen=True)
class Parse:
    text: str
    heads: Mapping[int, range]
    """From the offset at which a clause ends, to the offsets of the phrase that it is joined to."""

    def true_heads(self, found: list[Clause]) -> dict[int, int]:
        """For each clause with a joint, the clause that it is joined to, where that is one of ours."""
        heads = {}
        for at, clause in enumerate(found):
            head = self.heads.get(clause.end.last.end, range(0))
            later = (
                index
                for index, other in enumerate(found[at + 1 :], at + 1)
                if other.predicate.tokens[0].start < head.stop and head.start < other.end.last.end
            )
            if clause.joint and head and (index := next(later, None)):
                heads[at] = index
        return heads


def corpus_parses(path: Path) -> Iterator[Parse]:
    for row in json_lines(path):
        starts = [0, *accumulate(len(text) for text, _ in row["tokens"])]
        edges = [*(starts[first] for first, _ in row["phrases"]), starts[-1]]
        spans = [range(*pair) for pair in pairwise(edges)]
        pairs = zip(spans, row["phrases"], strict=True)
        heads = {at + 1: spans[head] for span, (_, head) in pairs if 0 <= head < len(spans) for at in span}
        yield Parse(row["text"], heads)


def labelled_parses(articles: Path) -> Iterator[Parse]:
    """The corpus has only leads, which mostly define. LABELS adds hard joints from the bodies of articles."""
    heads: dict[int, dict[int, range]] = {}
    for line in LABELS.read_text(encoding="utf-8").splitlines()[1:]:
        checksum, end, head = line.split("\t")
        heads.setdefault(int(checksum, 16), {})[int(end)] = range(int(head), int(head) + 1)
    for article in json_lines(articles)[::2]:
        for sentence in Document(article["title"], article["text"]).sentences:
            if found := heads.pop(zlib.crc32(sentence.text.encode()), None):
                yield Parse(sentence.text, found)


def examples(parses: Iterable[Parse]) -> Iterator[Example]:
    for parse in parses:
        found = clauses(skeleton(parse.text))
        for at, head in parse.true_heads(found).items():
            candidates = list(features(found, at))
            if len(candidates) > max(head - at - 1, 1):
                yield candidates, head - at - 1


def fit(cases: Sequence[Example]) -> dict[str, float]:
    """Conditional logistic regression, by AdaGrad on the whole batch."""
    candidates = [each for group, _ in cases for each in group]
    counts = Counter(name for each in candidates for name in each)
    names = sorted(name for name, count in counts.items() if count >= FEWEST)
    index = {name: at for at, name in enumerate(names)}
    cells = [(at, index[name]) for at, each in enumerate(candidates) for name in each if name in index]
    row, column = np.array(cells).T
    group = np.repeat(np.arange(len(cases)), [len(each) for each, _ in cases])
    truth = np.array([at == head for each, head in cases for at in range(len(each))])
    weights, squares = np.zeros(len(names)), np.full(len(names), 1e-8)
    for _ in range(STEPS):
        odds = np.exp(np.bincount(row, weights[column], len(candidates)))
        errors = odds / np.bincount(group, odds)[group] - truth
        slope = np.bincount(column, errors[row], len(names)) + RIDGE * weights
        squares += slope**2
        weights -= STEP_SIZE * slope / np.sqrt(squares)
    named = zip(names, weights.tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in named if abs(weight) >= NEGLIGIBLE}


if __name__ == "__main__":
    corpus, articles, out = map(Path, sys.argv[1:])
    fitted = fit(list(examples([*corpus_parses(corpus), *labelled_parses(articles)])))
    out.write_text(json.dumps(fitted, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
