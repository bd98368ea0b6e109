"""The network that ships, in torch for training, and its export to the arrays that the product runs on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from michiyomi.assets.scripts.tagger.batches import Batch, Batches
from michiyomi.assets.scripts.tagger.vectors import word_vectors
from michiyomi.model.journey.extract.tagger.network import LINK_WIDTH, OUTPUTS, PAIRINGS

WIDTH, STATE, _PRETRAINED = 96, 96, 192
_FIRST_SIZE = 0.4
_RATE, _EMBEDDING_RATE, _WEIGHT_DECAY = 4e-3, 6e-3, 0.05


class Tagger(nn.Module):  # type: ignore[misc,unused-ignore]
    """Called with a `Batch`, it gives the scores (runs, tokens, `OUTPUTS`)."""

    def __init__(self, batches: Batches, language: str, dropout: float) -> None:
        super().__init__()
        self.out = nn.Linear(2 * STATE, sum(OUTPUTS.values()))
        self.pairings = nn.Parameter(torch.randn(PAIRINGS, LINK_WIDTH) * 0.3)
        self.linking = nn.Parameter(torch.randn(LINK_WIDTH) * 0.3)
        self.dropout = dropout
        words = [name[2:] for name, is_word in zip(batches.features, batches.is_word, strict=True) if is_word]
        self.vectors = torch.zeros(len(batches.features), _PRETRAINED)
        self.vectors[batches.is_word] = torch.from_numpy(word_vectors(language, words, _PRETRAINED))
        self.projection = nn.Linear(_PRETRAINED, WIDTH, bias=False)
        self.learned = nn.Embedding(len(self.vectors), WIDTH, padding_idx=0, sparse=True)
        self.learned.weight.data *= _FIRST_SIZE * torch.from_numpy(batches.is_mark)[:, None]
        self.layers = nn.ModuleList(
            nn.LSTM(inputs, STATE, bidirectional=True, batch_first=True) for inputs in (WIDTH, 2 * STATE)
        )
        for layer in self.layers:
            for forgetting in (layer.bias_ih_l0, layer.bias_ih_l0_reverse):
                forgetting.data[STATE : 2 * STATE] += 1

    def optimisers(self) -> list[torch.optim.Optimizer]:
        dense = [each for each in self.parameters() if each is not self.learned.weight]
        return [
            torch.optim.AdamW(dense, _RATE, weight_decay=_WEIGHT_DECAY, fused=True),
            torch.optim.SparseAdam([self.learned.weight], _EMBEDDING_RATE),
        ]

    def _dropped(self, states: Tensor) -> Tensor:
        """The same units for every token of a run, which costs little and suits an LSTM."""
        if not self.training:
            return states
        return states * (torch.rand(len(states), 1, states.shape[2]) > self.dropout) / (1 - self.dropout)

    def forward(self, batch: Batch) -> Tensor:
        used, which = batch.rows.unique(return_inverse=True)
        summed = nn.functional.embedding_bag(which.flatten(0, 1), self.learned(used), mode="sum")
        states = summed.view(*batch.words.shape, -1) + self.projection(self.vectors[batch.words])
        first = self.layers[0](self._dropped(states))[0]
        return self.out(self._dropped(first + self.layers[1](self._dropped(first))[0]))


def export(model: Tagger, features: Sequence[str], path: Path) -> None:
    def gates(weights: Tensor) -> Tensor:
        entry, forget, candidate, output = weights.chunk(4)
        return torch.cat([entry / 2, forget / 2, output / 2, candidate])

    with torch.no_grad():
        table = model.learned.weight + model.projection(model.vectors)
        scales = table.abs().amax(1).clamp(min=1e-6) / 127
        weights = {
            "scales": scales,
            "out": model.out.weight.T,
            "out_bias": model.out.bias,
            "pairings": model.pairings,
            "linking": model.linking,
        }
        for number, layer in enumerate(model.layers):
            ways = layer.all_weights
            weights[f"inward{number}"] = torch.stack([gates(way[0]).T for way in ways])
            weights[f"onward{number}"] = torch.stack([gates(way[1]).T for way in ways])
            weights[f"bias{number}"] = torch.stack([gates(way[2] + way[3]) for way in ways])
        arrays: dict[str, Any] = {
            name: each.contiguous().half().numpy(force=True) for name, each in weights.items()
        }
        arrays["table"] = (table / scales[:, None]).round().to(torch.int8).numpy()
    # Not compressed, since every check loads it.
    np.savez(path, features=np.frombuffer("\n".join(features).encode(), np.uint8), **arrays)
