"""Train a language's tagger: python -m michiyomi.assets.scripts.tagger DATA LANGUAGE

DATA is the folder of texts that docs/figures.md describes. docs/tagger.md says what else it needs.
"""

import sys
from pathlib import Path

import torch

from michiyomi.assets import ASSETS
from michiyomi.assets.scripts.tagger.batches import Batches
from michiyomi.assets.scripts.tagger.examples import labelled_examples
from michiyomi.assets.scripts.tagger.fit import fit
from michiyomi.assets.scripts.tagger.model import Tagger, export
from michiyomi.model.journey.extract.language import language_of

_PASSES = 14
_DROPOUT = {"en": 0.22, "ja": 0.25}


def train(data: Path, code: str) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    examples = list(labelled_examples(language_of(code), data))
    batches = Batches(examples, code)
    model = Tagger(batches, code, _DROPOUT[code])
    fit(model, batches, examples, _PASSES)
    export(model, batches.features, ASSETS / "tagger" / f"{code}.npz")


if __name__ == "__main__":
    train(Path(sys.argv[1]), sys.argv[2])
