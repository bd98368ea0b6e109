"""The loss, and the passes over the examples."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from michiyomi.assets.scripts.tagger.batches import Batch, Batches
from michiyomi.assets.scripts.tagger.examples import Example
from michiyomi.assets.scripts.tagger.model import Tagger
from michiyomi.model.journey.extract.tagger.network import COLUMNS

_TOKENS_A_BATCH = 800
_WARM_UP = 0.04
_LOSS_WEIGHTS = {"span": 1.0, "event": 1.0, "action": 0.4, "sure": 0.4}
_LINK_WEIGHT, _NO_ANSWER = 0.6, -100
_EMPTY_RUNS_KEPT, _ANOTHERS_KEPT, _WRITTEN_REPEATS = 0.5, 0.4, 2


def link_scores(model: Tagger, examples: Sequence[Example], scores: Tensor) -> tuple[Tensor, Tensor]:
    """For each token of a stop, its scores for no date and for each date of its sentence, and the
    right one."""
    links: list[Any] = [(run, *link) for run, each in enumerate(examples) for link in each.links]
    links = links or [(0, 0, [0], [0], _NO_ANSWER)]
    most = max(len(link[2]) for link in links)
    runs, stops, answers = (torch.tensor([link[column] for link in links]) for column in (0, 1, 4))
    dates, pairings = (
        torch.tensor([link[column] + [-1] * (most - len(link[2])) for link in links]) for column in (2, 3)
    )
    own = scores[runs, stops]
    hidden = own[:, None, COLUMNS["stop"]] + scores[..., COLUMNS["date"]][runs[:, None], dates]
    dated = ((hidden + model.pairings[pairings]).relu() @ model.linking).masked_fill(dates < 0, -1e4)
    return torch.cat([own[:, COLUMNS["undated"]], dated], 1), answers


def _loss(model: Tagger, batch: Batch) -> Tensor:
    scores = model(batch)
    loss = _LINK_WEIGHT * cross_entropy(*link_scores(model, batch.examples, scores), reduction="sum")
    for name, weight in _LOSS_WEIGHTS.items():
        loss -= weight * (batch.targets[..., COLUMNS[name]] * scores[..., COLUMNS[name]].log_softmax(2)).sum()
    return loss / 100


@torch.no_grad()  # type: ignore[untyped-decorator,unused-ignore]
def score(model: Tagger, batches: Batches, examples: Sequence[Example]) -> str:
    """By token. Recall is of the stops that are stated outright."""
    count, figures = Counter[str](), []
    for batch in batches.of(examples, 4 * _TOKENS_A_BATCH, training=False):
        scores = model.eval()(batch)
        said = {name: scores[..., COLUMNS[name]].softmax(2) for name in _LOSS_WEIGHTS}
        true = {name: batch.targets[..., COLUMNS[name]] for name in _LOSS_WEIGHTS}
        is_stop, is_event = (true[name][..., 1:].sum(2) > 0 for name in ("span", "event"))
        said_stop, said_event = (
            (said[name][..., 0] < 0.5) & (true[name].sum(2) > 0) for name in ("span", "event")
        )
        links, answers = link_scores(model, batch.examples, scores)
        shares = {
            "precision": is_stop[said_stop],
            "recall": said_stop[true["sure"][..., 1] > 0],
            "action": (said["action"].argmax(2) == true["action"].argmax(2))[is_stop],
            "date": (links.argmax(1) == answers)[answers >= 0],
            "event precision": is_event[said_event],
            "event recall": said_event[is_event],
        }
        figures = list(shares)
        for name, right in shares.items():
            count.update({name: int(right.sum()), f"all {name}": len(right)})
    return ", ".join(f"{name} {count[name] / max(count[f'all {name}'], 1):.3f}" for name in figures)


def _drawn(examples: Sequence[Example], rng: np.random.Generator) -> list[Example]:
    """Half of the runs have no stop, and teach less."""
    training = [each for each in examples if not each.held_out]

    def chance(each: Example) -> float:
        return _ANOTHERS_KEPT if each.anothers else 1 if each.has_a_stop or each.written else _EMPTY_RUNS_KEPT

    drawn = [each for each in training if rng.random() < chance(each)]
    return drawn + [each for each in training if each.written] * (_WRITTEN_REPEATS - 1)


def fit(model: Tagger, batches: Batches, examples: Sequence[Example], passes: int) -> None:
    """Prints the scores of the examples that are held out after each pass."""
    optimisers = model.optimisers()
    rates = [(group, group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]
    drawn = [_drawn(examples, batches.rng) for _ in range(passes)]
    held_out = [each for each in examples if each.held_out]
    seen, total = 0, sum(map(len, drawn))
    for number, chosen in enumerate(drawn):
        for batch in batches.of(chosen, _TOKENS_A_BATCH, training=True):
            seen += len(batch.examples)
            for group, rate in rates:
                group["lr"] = rate * min(seen / total / _WARM_UP, 1.01 - seen / total)
            _loss(model.train(), batch).backward()
            dense = [each for each in model.parameters() if each.grad is not None and not each.grad.is_sparse]
            nn.utils.clip_grad_norm_(dense, 2.0)
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
        print(f"Pass {number + 1}: {score(model, batches, held_out)}", flush=True)
