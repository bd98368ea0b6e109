"""Fit the weights of word difficulty by ridge regression, and write assets/words/difficulty.json.

python -m michiyomi.assets.scripts.fit_difficulty complexity.jsonl

Each line of the input has a "word", its "sentence" and its mean "complexity", as in MultiLS-Japanese.
"""

import json
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from michiyomi.assets.scripts.files import json_lines
from michiyomi.model.reading.lexicon.difficulty import WEIGHTS_PATH, features
from michiyomi.model.reading.lookup import content_words

PENALTY = 10.0
Array = NDArray[np.float64]


def load(path: Path) -> tuple[list[str], Array, Array, list[str]]:
    """The features' names, their values (words x features), the ratings, and each word's sentence."""
    items = json_lines(path)
    rows = [
        features(item["word"], content_words(item["word"], item["sentence"]), item["sentence"])
        for item in items
    ]
    values = np.array([list(row.values()) for row in rows], dtype=float)
    ratings = np.array([item["complexity"] for item in items])
    return list(rows[0]), values, ratings, [item["sentence"] for item in items]


def fit(values: Array, ratings: Array) -> Array:
    """The first feature is the constant, which is not penalised. The others are, by their spread."""
    penalty = PENALTY * np.diag(values.var(axis=0) + 1e-9)
    return np.linalg.solve(values.T @ values + penalty, values.T @ ratings).astype(np.float64)


if __name__ == "__main__":
    names, values, ratings, _ = load(Path(sys.argv[1]))
    weights = dict(zip(names, fit(values, ratings).round(4).tolist(), strict=True))
    WEIGHTS_PATH.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
