"""Fit the judges in assets/rules/ties.npz, for ``fit_slips``. It needs torch.

No labels are needed: whether two numbers of a real biography agree is the label.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.ties import ages, ends, stages
from michiyomi.model.journey.rules.ties.judge import OUTCOMES, WEIGHTS, Kind

_WIDE, _MOST_SIGNS, _FEWEST_LIVES = 24, 6000, 6
_STEPS, _BATCH, _RATE, _DECAY, _DROPPED = 3000, 256, 0.004, 250, 0.3


class Example(NamedTuple):
    life: int
    signs: set[str]
    outcome: int


def _ties(life: Life) -> Iterator[tuple[Kind, Any, int]]:
    if birth := life.birth:
        found = (ages.ties(life, each, age, birth) for each in life.prose for age in ages.ages_in(each))
        yield from (("ages", tie.signs, tie.outcome) for ties in found for tie in ties)
    for end in filter(None, (life.birth, life.death)):
        yield from (("ends", tie.signs, tie.outcome) for tie in ends.ties(life, end))
    for mark in life.timeline.marks if life.birth or life.death else ():
        if not mark.told.event.in_opening:
            yield "stages", stages.signs(life, mark), stages.stage(life, mark.year)


def examples(life: Life, number: int) -> Iterator[tuple[Kind, Example]]:
    return ((kind, Example(number, set(signs), outcome)) for kind, signs, outcome in _ties(life))


def _commonest(rows: list[Example]) -> list[str]:
    """By the number of biographies, so that no one's own words are learned."""
    by_life: dict[int, set[str]] = defaultdict(set)
    for row in rows:
        by_life[row.life] |= row.signs
    counts = Counter(sign for signs in by_life.values() for sign in sorted(signs))
    return sorted(sign for sign, count in counts.most_common(_MOST_SIGNS) if count >= _FEWEST_LIVES)


def fitted(rows: list[Example]) -> dict[str, NDArray[Any]]:
    import torch

    torch.manual_seed(0)
    signs, rng = _commonest(rows), np.random.default_rng(0)
    numbers = {sign: at for at, sign in enumerate(signs)}
    bags = [np.array(sorted(numbers[sign] for sign in row.signs if sign in numbers)) for row in rows]
    outcomes = torch.tensor([row.outcome for row in rows])
    vectors, out = torch.nn.EmbeddingBag(len(signs), _WIDE, mode="sum"), torch.nn.Linear(_WIDE, OUTCOMES)
    torch.nn.init.normal_(vectors.weight, std=0.02)
    bias = torch.nn.Parameter(torch.zeros(_WIDE))
    decay = _DECAY / len(rows) ** 0.5
    optimizer = torch.optim.AdamW([vectors.weight, bias, *out.parameters()], _RATE, weight_decay=decay)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _STEPS)
    for _ in range(_STEPS):
        batch = rng.integers(len(rows), size=_BATCH)
        flat = torch.from_numpy(np.concatenate([bags[at] for at in batch]))
        starts = torch.from_numpy(np.cumsum([0, *(len(bags[at]) for at in batch[:-1])]))
        kept = torch.nn.functional.dropout(torch.ones(len(flat)), _DROPPED)
        scores = out(torch.relu(vectors(flat, starts, kept) + bias))
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(scores, outcomes[batch]).backward()
        optimizer.step()
        schedule.step()
    weights = {"vectors": vectors.weight.half(), "bias": bias, "out": out.weight.T, "out_bias": out.bias}
    names = np.frombuffer("\n".join(signs).encode(), np.uint8)
    return {"signs": names} | {name: each.detach().numpy() for name, each in weights.items()}


def write(judges: dict[Kind, dict[str, NDArray[Any]]]) -> None:
    arrays = {f"{kind} {name}": each for kind, judge in judges.items() for name, each in judge.items()}
    np.savez(WEIGHTS, allow_pickle=False, **arrays)
