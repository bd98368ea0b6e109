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

TEACHER_PASSES, TAUGHT_PASSES, LAST_PASSES = 3, 6, 2


def train(data: Path, code: str) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    language = language_of(code)
    labelled, unlabelled = list(labelled_examples(language, data)), list(unlabelled_examples(language, data))
    batches = Batches([*labelled, *unlabelled], code)
    teacher = Teacher(batches, code)
    fit(teacher, batches, [labelled] * TEACHER_PASSES)
    teach(teacher, batches, unlabelled)
    student = Student(batches, code)
    fit(student, batches, [[*labelled, *unlabelled]] * TAUGHT_PASSES + [labelled] * LAST_PASSES)
    export(student, batches.features, ASSETS / "tagger" / f"{code}.npz")


if __name__ == "__main__":
    train(Path(sys.argv[1]), sys.argv[2])
