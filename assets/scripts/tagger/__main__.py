"""Train a language's tagger: python -m michiyomi.assets.scripts.tagger DATA LANGUAGE

DATA is the folder of texts that docs/figures.md describes. It needs torch and transformers.
"""

import sys
from pathlib import Path

import torch

from michiyomi.assets import ASSETS
from michiyomi.assets.scripts.tagger.batches import Batches
from michiyomi.assets.scripts.tagger.examples import labelled_examples, unlabelled_examples
from michiyomi.assets.scripts.tagger.fit import fit
from michiyomi.assets.scripts.tagger.student import Student, export
from michiyomi.assets.scripts.tagger.teacher import Teacher, teach
from michiyomi.model.journey.extract.language import language_of

_TEACHER_PASSES, _TAUGHT_PASSES, _LAST_PASSES = 3, 5, 2
_PASSES_ALONE = 14
_DROPOUT_TAUGHT, _DROPOUT_ALONE = 0.15, 0.25


def train(data: Path, code: str) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    language = language_of(code)
    labelled = list(labelled_examples(language, data))
    # The Japanese labels cover most of the texts that there are, which leaves a teacher little to label.
    unlabelled = list(unlabelled_examples(language, data)) if code == "en" else []
    batches = Batches([*labelled, *unlabelled], code)
    if unlabelled:
        teacher = Teacher(batches)
        fit(teacher, batches, [labelled] * _TEACHER_PASSES)
        teach(teacher, batches, unlabelled)
        student = Student(batches, code, _DROPOUT_TAUGHT)
        fit(student, batches, [[*labelled, *unlabelled]] * _TAUGHT_PASSES + [labelled] * _LAST_PASSES)
    else:
        student = Student(batches, code, _DROPOUT_ALONE)
        fit(student, batches, [labelled] * _PASSES_ALONE)
    export(student, batches.features, ASSETS / "tagger" / f"{code}.npz")


if __name__ == "__main__":
    train(Path(sys.argv[1]), sys.argv[2])
