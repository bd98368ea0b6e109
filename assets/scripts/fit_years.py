"""Fit the networks in assets/rules/years.npz.

    python -m michiyomi.assets.scripts.fit_years BIOGRAPHIES.jsonl[.gz]...

No labels are needed. Nearly every year in a real biography is right, so each network learns to tell the year
that a date has from the years that it could be mistyped as (conditional noise-contrastive estimation: Ceylan
and Gutmann, 2018).
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from michiyomi.assets.scripts.biographies import documents_in, life_of
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.years.network import WEIGHTS, layers
from michiyomi.model.journey.rules.years.signs import Ends, Floats, signs
from michiyomi.model.journey.rules.years.typos import typos

FOLDS = 4
_RIVALS, _TOLD_ELSEWHERE = 16, 4
_WIDE, _NARROW = 96, 32
_EPOCHS, _BATCH, _RATE, _DECAY, _DROPPED = 8, 128, 0.004, 0.3, 0.15


class Example(NamedTuple):
    life: int
    setting: Floats
    fits: NDArray[np.float16]
    """For the true year, and then for each rival."""
    weights: Floats
    """Of each rival."""


def examples(life: Life, number: int) -> Iterator[Example]:
    rng, line = np.random.default_rng(number), life.timeline
    told = {mark.year for mark in line.marks}
    for mark in line.marks:
        if mark.told.event.in_opening:
            continue
        rivals = list(typos(mark.year))
        # A rival that the text gives elsewhere teaches most, so it is drawn more often and weighs less.
        chances = np.array(list(typos(mark.year).values()))
        drawn = np.sqrt(chances) * [_TOLD_ELSEWHERE if each in told else 1 for each in rivals]
        picks = rng.choice(len(rivals), _RIVALS, p=drawn / drawn.sum())
        years = [mark.year, *(rivals[at] for at in picks)]
        setting, fits = signs(line, mark, Ends(life.birth, life.death), years)
        weights = chances[picks] * drawn.sum() / drawn[picks] / _RIVALS
        yield Example(number, setting, fits.astype(np.float16), weights.astype(np.float32))


def _gradients(
    weights: dict[str, Floats], settings: Floats, fits: Floats, shares: Floats
) -> dict[str, Floats]:
    first, second, scores = layers(weights, settings, fits)
    wrong = shares * (1 + np.tanh((scores[:, 1:] - scores[:, :1]) / 2)) / 2 / len(scores)
    at_out = np.hstack([-wrong.sum(1, keepdims=True), wrong]).ravel()
    at_second = np.outer(at_out, weights["out"]) * (second > 0)
    at_first = at_second @ weights["second"].T * (first > 0)
    by_date = at_first.reshape(*scores.shape, -1).sum(1)
    return {
        "setting": settings.T @ by_date,
        "fit": fits.reshape(len(first), -1).T @ at_first,
        "bias": by_date.sum(0),
        "second": first.T @ at_second,
        "second_bias": at_second.sum(0),
        "out": second.T @ at_out,
    }


def fitted(rows: list[Example], seed: int) -> dict[str, Floats]:
    """By AdamW, at a rate that falls to nothing."""
    rng = np.random.default_rng(seed)
    settings, fits, shares = (np.stack([row[column] for row in rows]) for column in (1, 2, 3))
    shapes = {
        "setting": (settings.shape[1], _WIDE),
        "fit": (fits.shape[2], _WIDE),
        "bias": (_WIDE,),
        "second": (_WIDE, _NARROW),
        "second_bias": (_NARROW,),
        "out": (_NARROW,),
    }
    weights = {
        name: rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for name, shape in shapes.items()
    }
    means, squares = ({name: np.zeros_like(each) for name, each in weights.items()} for _ in range(2))
    orders = (rng.permutation(len(rows)) for _ in range(_EPOCHS))
    batches = [batch for order in orders for batch in np.array_split(order, len(rows) // _BATCH + 1)]
    usual = settings.mean(0)
    for step, batch in enumerate(batches):
        is_dropped = rng.random(settings[batch].shape) < _DROPPED
        noisy = np.where(is_dropped, usual, usual + (settings[batch] - usual) / (1 - _DROPPED))
        rate = _RATE * min((step + 1) / 100, 1 - step / len(batches))
        for name, gradient in _gradients(
            weights, noisy, fits[batch].astype(np.float32), shares[batch]
        ).items():
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.005 * (gradient**2 - squares[name])
            weights[name] -= rate * (means[name] / (np.sqrt(squares[name]) + 1e-6) + _DECAY * weights[name])
    return weights


def write(members: list[dict[str, Floats]]) -> None:
    stacked = {name: np.stack([each[name] for each in members]).astype(np.float16) for name in members[0]}
    np.savez_compressed(WEIGHTS, allow_pickle=False, **stacked)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    lives = filter(None, map(life_of, documents_in(parser.parse_args().files)))
    found = [each for at, life in enumerate(lives) for each in examples(life, at)]
    write([fitted([each for each in found if each.life % FOLDS != fold], fold) for fold in range(FOLDS)])
