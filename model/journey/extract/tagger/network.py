"""Summed embeddings under a bidirectional LSTM, in numpy."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, chain, repeat

import numpy as np
from numpy.typing import NDArray

from michiyomi.assets import ASSETS
from michiyomi.model.journey.extract.tagger.tokens import MOST_FEATURES, Token

Floats = NDArray[np.float32]
Order = NDArray[np.intp]
"""Shape (2, tokens): tokens as they are read step by step, forwards and backwards."""

ACTIONS = ("birth", "death", "move", "reside", "visit", "leave")
EVENTS = ("", "birth", "death", "marriage", "deed")
LINK_WIDTH = 32
OUTPUTS = {
    "span": 3,
    "sure": 2,
    "action": 6,
    "event": 5,
    "undated": 1,
    "stop": LINK_WIDTH,
    "date": LINK_WIDTH,
}
"""The columns of a token's scores. `span` is outside, first and later. `stop` and `date`
are for `Network.links`."""
COLUMNS = {
    name: slice(end - width, end)
    for (name, width), end in zip(OUTPUTS.items(), np.cumsum(list(OUTPUTS.values())).tolist(), strict=True)
}
_DISTANCES = (2, 4, 7, 12, 20)
"""In tokens, the edges between the classes of distance from a stop to a date."""
_MOST_BETWEEN, _OPENING_TOKENS = 2, 2
PAIRINGS = 4 * (_MOST_BETWEEN + 1) * (len(_DISTANCES) + 1)
_RUNS_AT_ONCE, _TOKENS_AT_ONCE = 48, 192
"""More would not fit in a core's cache."""


def pairing(stop: int, date: int, dates: Sequence[int]) -> int:
    """An index for where one of a sentence's `dates` stands, seen from a stop. All are positions in it."""
    between = min(sum(min(stop, date) < other < max(stop, date) for other in dates), _MOST_BETWEEN)
    apart = bisect_left(_DISTANCES, abs(date - stop)) * (_MOST_BETWEEN + 1) + between
    return 4 * apart + 2 * (date > stop) + (date <= _OPENING_TOKENS)


class Network:
    def __init__(self, weights: dict[str, NDArray[np.generic]]) -> None:
        features = weights.pop("features").tobytes().decode().split("\n")
        self._rows = dict(zip(features, range(len(features)), strict=True))
        self._table = weights.pop("table")
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}
        # The three gates' weights are stored halved, so times -2 they give what a sigmoid takes the exp of.
        # The fourth's tanh is worked out from the same exp, which takes half as long.
        for name in weights:
            if name.startswith(("inward", "onward", "bias")):
                self._weights[name] *= -2

    def _embedded(self, tokens: Sequence[Token]) -> tuple[Floats, NDArray[np.intp]]:
        """A vector for each kind of token, and each token's kind."""
        kinds: dict[tuple[str, ...], int] = {}
        which = [kinds.setdefault(token.features, len(kinds)) for token in tokens]
        counts = np.fromiter(map(len, kinds), np.intp)
        every = np.zeros((len(kinds), counts.max()), np.intp)
        numbers = map(self._rows.get, chain.from_iterable(kinds), repeat(0))
        every[np.arange(counts.max()) < counts[:, None]] = np.fromiter(numbers, np.intp)
        rows = every[:, :MOST_FEATURES]
        summed: Floats = self._weights["scales"][rows][:, None] @ self._table[rows].astype(np.float32)
        return summed[:, 0], np.array(which)

    def _inward(self, inputs: Floats, layer: int) -> Floats:
        """What inputs give the gates, with shape (2, inputs, gates)."""
        gates: Floats = inputs @ self._weights[f"inward{layer}"]
        gates += self._weights[f"bias{layer}"][:, None]
        return gates

    def _layer(
        self, inward: Callable[[Order], Floats], layer: int, order: Order, counts: list[int]
    ) -> Floats:
        """`counts` has the number of tokens at each step."""
        onward = self._weights[f"onward{layer}"]
        width, total = onward.shape[1], order.shape[1]
        states = np.empty((2, total, width), np.float32)
        hidden, cell = np.zeros((2, 2, counts[0], width), np.float32)
        ends, at, ready = list(accumulate(counts)), 0, 0
        for count in counts:
            if at == ready:
                first, ready = at, ends[bisect_right(ends, at + _TOKENS_AT_ONCE) - 1]
                steps = inward(order[:, at:ready])
            gates = hidden[:, :count] @ onward
            gates += steps[:, at - first : at - first + count]
            gates = np.ascontiguousarray(gates.reshape(2, count, 4, width).transpose(2, 0, 1, 3))
            np.exp(gates, out=gates)
            gates += 1
            let_in, kept, let_out, new = gates
            cell = cell[:, :count] / kept + (2 / new - 1) / let_in
            hidden = np.divide(np.tanh(cell), let_out, out=states[:, at : at + count])
            at += count
        outputs = np.empty((total, 2 * width), np.float32)
        outputs[order[0], :width], outputs[order[1], width:] = states
        return outputs

    def _batch(self, runs: Sequence[Sequence[Token]]) -> list[Floats]:
        """The longest run must be first."""
        lengths = np.array(list(map(len, runs)))
        ends = lengths.cumsum()
        step, run = np.nonzero(np.arange(lengths[0])[:, None] < lengths)
        order = np.stack([ends[run] - lengths[run] + step, ends[run] - 1 - step])
        vectors, kinds = self._embedded([token for each in runs for token in each])
        # Two tokens in three are like an earlier one.
        by_kind, counts = self._inward(vectors, 0), np.bincount(step).tolist()
        with np.errstate(over="ignore"):
            states = self._layer(lambda tokens: by_kind[[[0], [1]], kinds[tokens]], 0, order, counts)
            states += self._layer(lambda tokens: self._inward(states[tokens], 1), 1, order, counts)
        return np.split(states @ self._weights["out"] + self._weights["out_bias"], ends[:-1])

    def links(self, stop: Floats, at: int, scores: Floats, dates: Sequence[int]) -> Floats:
        """A stop's scores for no date, and for each of `dates`. `scores` are those of its sentence."""
        pairings = self._weights["pairings"][[pairing(at, date, dates) for date in dates]]
        hidden = np.maximum(stop[COLUMNS["stop"]] + scores[list(dates), COLUMNS["date"]] + pairings, 0)
        return np.concatenate([stop[COLUMNS["undated"]], hidden @ self._weights["linking"]])

    def scores(self, runs: Sequence[Sequence[Token]]) -> list[Floats]:
        """For each run, an array (tokens, the `OUTPUTS`)."""
        longest = sorted(range(len(runs)), key=lambda index: -len(runs[index]))
        found: dict[int, Floats] = {}
        for first in range(0, len(runs), _RUNS_AT_ONCE):
            batch = longest[first : first + _RUNS_AT_ONCE]
            found.update(zip(batch, self._batch([runs[index] for index in batch]), strict=True))
        return [found[index] for index in range(len(runs))]


@cache
def network(language: str) -> Network:
    with np.load(ASSETS / "tagger" / f"{language}.npz") as stored:
        return Network(dict(stored))
