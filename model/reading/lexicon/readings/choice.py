"""Choose among a word's readings with a linear model. assets/scripts/fit_readings.py fits its weights."""

import json
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from michiyomi.model.reading.lexicon.jmdict import REMEMBERED_WORDS
from michiyomi.model.reading.lexicon.readings.lattice import Edge
from michiyomi.model.reading.lexicon.sorted_table import SortedTable

WEIGHTS = SortedTable("readings.tsv")
GENERAL = "*"
"""Stands for the word and for the reading in the row of weights that hold for any word."""
TAUGHT = "+"
"""In a word's row, lists the readings that training had to add to the dictionaries'."""
_BEAM = 6


class _Path(NamedTuple):
    mass: float
    """Summed over every way of cutting the word that gives these kana."""
    best: float
    edges: tuple[Edge, ...]


@lru_cache(REMEMBERED_WORDS)
def weights(word: str) -> dict[str, Any]:
    """For each reading of the word that training met, the weight of each feature."""
    return next((dict(json.loads(row)) for (row,) in WEIGHTS.rows(word)), {})


def taught(word: str) -> list[str]:
    return list(weights(word).get(TAUGHT, ()))


def score(edge: Edge) -> float:
    general = weights(GENERAL)[GENERAL]
    total: float = sum(general.get(feature, 0.0) for feature in edge.general)
    if particular := weights(edge.text).get(edge.kana):
        total += sum(particular.get(feature, 0.0) for feature in edge.particular)
    return total


def likeliest(scored: Iterable[tuple[Edge, float]]) -> tuple[tuple[Edge, ...], float]:
    """The pieces of the likeliest reading, and its probability. The edges come in order of their starts."""
    reached: dict[int, dict[str, _Path]] = {}
    for edge, points in scored:
        paths = reached.setdefault(edge.start, {"": _Path(1.0, 1.0, ())})
        onward, factor = reached.setdefault(edge.end, {}), math.exp(points)
        if len(paths) > _BEAM:
            paths = reached[edge.start] = dict(sorted(paths.items(), key=lambda item: -item[1].mass)[:_BEAM])
        for kana, path in paths.items():
            mass, best, edges = onward.get(kana + edge.kana, (0.0, 0.0, ()))
            if path.best * factor > best:
                best, edges = path.best * factor, (*path.edges, edge)
            onward[kana + edge.kana] = _Path(mass + path.mass * factor, best, edges)
    whole = reached[max(reached)].values()
    chosen = max(whole, key=lambda path: path.mass)
    return chosen.edges, chosen.mass / sum(path.mass for path in whole)
