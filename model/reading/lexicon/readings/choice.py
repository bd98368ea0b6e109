"""Choose among a word's readings with a linear model. assets/scripts/fit_readings.py fits its weights."""

import json
import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from typing import Any

from michiyomi.model.reading.lexicon.jmdict import REMEMBERED_WORDS
from michiyomi.model.reading.lexicon.readings.lattice import Edge
from michiyomi.model.reading.lexicon.sorted_table import SortedTable

WEIGHTS = SortedTable("readings.tsv")
GENERAL = "*"
"""Stands for the word and for the reading in the row of weights that hold for any word."""
TAUGHT = "+"
"""In a word's row, lists the readings that training had to add to the dictionaries'."""
_BEAM = 6

_Path = tuple[float, float, tuple[Edge, ...]]
"""For some kana: the summed odds of all the cuts that give them, and the odds and edges of the best."""
_START: dict[str, _Path] = {"": (1.0, 1.0, ())}


@lru_cache(REMEMBERED_WORDS)
def weights(word: str) -> dict[str, Any]:
    """For each reading of the word that training met, the weight of each feature."""
    return next((dict(json.loads(row)) for (row,) in WEIGHTS.rows(word)), {})


def taught(word: str) -> list[str]:
    return list(weights(word).get(TAUGHT, ()))


def score(edge: Edge) -> float:
    general = weights(GENERAL)[GENERAL]
    total: float = sum(map(general.get, edge.general, repeat(0.0)))
    if particular := weights(edge.text).get(edge.kana):
        total += sum(map(particular.get, edge.particular, repeat(0.0)))
    return total


def likeliest(scored: Iterable[tuple[Edge, float]]) -> tuple[tuple[Edge, ...], float]:
    """The pieces of the likeliest reading, and its probability. The edges come in order of their starts."""
    reached: dict[int, dict[str, _Path]] = {}
    for edge, points in scored:
        paths = reached.setdefault(edge.start, _START)
        onward, factor = reached.setdefault(edge.end, {}), math.exp(points)
        if len(paths) > _BEAM:
            paths = reached[edge.start] = dict(sorted(paths.items(), key=lambda item: -item[1][0])[:_BEAM])
        for kana, (mass_before, best_before, before) in paths.items():
            mass, best, edges = onward.get(kana + edge.kana, (0.0, 0.0, ()))
            if best_before * factor > best:
                best, edges = best_before * factor, (*before, edge)
            onward[kana + edge.kana] = mass + mass_before * factor, best, edges
    whole = reached[max(reached)].values()
    mass, _, edges = max(whole, key=lambda path: path[0])
    return edges, mass / sum(path[0] for path in whole)
