"""Examples as tensors, varied a little each time that they are drawn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from michiyomi.assets.scripts.tagger.examples import CHOICES, Example
from michiyomi.assets.scripts.tagger.vectors import common_words
from michiyomi.model.journey.extract.tagger.tokens import END, MOST_FEATURES

_FEWEST_USES = 4
_SPELLINGS = ("w:", "s:", "a:", "h:")
# A spelling's own weights are hidden with a chance of this over this plus its uses, so rare ones
# stay general.
_RARE_USES = 6
_UNKNOWN_WORDS, _UNKNOWN_PLACES = 0.03, 0.12
_TOLD_IN_PASSING, _TOLD_AS_A_DIARY, _WITHOUT_HEADING = 0.3, 0.06, 0.3

Rows = NDArray[np.int32]


class Batch(NamedTuple):
    examples: Sequence[Example]
    rows: Tensor
    """(runs, tokens, features): the row of each feature, or 0."""
    words: Tensor
    """(runs, tokens): the row of each token's word, or 0."""
    targets: Tensor
    """(runs, tokens, `CHOICES`)."""


class Batches:
    def __init__(self, examples: Sequence[Example], language: str) -> None:
        uses = Counter(name for each in examples for token in each.features for name in token)
        names = {name for name, count in uses.items() if count >= _FEWEST_USES}
        self.features = ["", *sorted(names | {"t:diary"} | {f"w:{word}" for word in common_words(language)})]
        self.row = {name: row for row, name in enumerate(self.features)}
        is_spelling = np.array([name[:2] in _SPELLINGS and name[2:3] != "<" for name in self.features])
        self.is_word = is_spelling & np.array([name.startswith("w:") for name in self.features])
        self.is_mark = ~is_spelling & np.array(list(map(bool, self.features)))
        """A feature that rules gave, such as that of a date."""
        self.rng = np.random.default_rng(0)
        self._is_place = np.array([name.startswith("g:") for name in self.features])
        self._hidden = (
            is_spelling * _RARE_USES / (_RARE_USES + np.array([uses[name] for name in self.features]))
        )
        self._rows = {id(each): self._rows_of(each.features) for each in examples}

    def _rows_of(self, features: Sequence[tuple[str, ...]]) -> Rows:
        padded = ((*token, *[""] * MOST_FEATURES)[:MOST_FEATURES] for token in features)
        return np.array([[self.row.get(name, 0) for name in token] for token in padded], np.int32)

    def _varied(self, example: Example) -> Rows:
        """A biography's sentences also teach the other tellings, which have few labels of their own."""
        rows, row, draw = self._rows[id(example)].copy(), self.row, self.rng.random()
        first_sentence = rows[1 : [*example.starts, len(rows)][1], 0].tolist()
        subjects = [each for each in first_sentence if each in (row["w:<person>"], row["w:<own pronoun>"])]
        if draw < _TOLD_IN_PASSING and subjects[:1] == [row["w:<person>"]]:
            rows[rows == row["t:own"]] = row["t:other"]
        elif draw > 1 - _TOLD_AS_A_DIARY and row["w:<person>"] not in rows:
            rows[rows == row["t:own"]] = row["t:diary"]
        if row["t:own"] not in rows or self.rng.random() < _WITHOUT_HEADING:
            rows[0, 1:] = 0
        if self.rng.random() < _UNKNOWN_PLACES:
            rows[self._is_place[rows]] = 0
        rows[self.is_word[rows[:, 0]] & (self.rng.random(len(rows)) < _UNKNOWN_WORDS), 0] = 0
        return rows

    def of(self, examples: Sequence[Example], tokens: int, training: bool) -> Iterator[Batch]:
        """Runs of about one length together, about `tokens` tokens at a time."""
        groups: list[list[Example]] = [[]]
        for each in sorted(examples, key=lambda each: (len(each.features), self.rng.random())):
            if len(groups[-1]) * len(each.features) > tokens:
                groups.append([])
            groups[-1].append(each)
        for group in map(groups.__getitem__, self.rng.permutation(len(groups))):
            rows = np.tile(self._rows_of([END.features]), (len(group), len(group[-1].features), 1))
            targets = np.zeros((*rows.shape[:2], CHOICES), np.float32)
            for index, each in enumerate(group):
                rows[index, : len(each.features)] = self._varied(each) if training else self._rows[id(each)]
                targets[index, : len(each.features)] = each.targets
            words = rows[..., 0].copy()
            if training:
                rows[self.rng.random(rows.shape) < self._hidden[rows]] = 0
            yield Batch(
                group,
                torch.from_numpy(rows).long(),
                torch.from_numpy(words).long(),
                torch.from_numpy(targets),
            )
