"""The samples: NAME.txt is an article, graded/NAME.txt is one for learners, and NAME/ is a journey."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from michiyomi.assets import ASSETS
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources import files
from michiyomi.model.text import Document, Provenance

SAMPLES = ASSETS / "samples"


@dataclass(frozen=True)
class Sample:
    name: str
    title: str
    path: Path
    is_journey: bool

    @property
    def source(self) -> str:
        return f"sample:{self.name}"

    @property
    def level(self) -> int:
        """Of a graded text, such as n4-moving: 1 for N5 and so on. 0 for any other sample."""
        grade = re.match(r"n([1-5])-", self.name)
        return 6 - int(grade[1]) if grade else 0


def list_samples() -> list[Sample]:
    found = [
        Sample(path.parent.name, path.parent.name.title(), path.parent, True)
        for path in sorted(SAMPLES.glob("*/journey.toml"))
    ]
    for path in [*sorted(SAMPLES.glob("*.txt")), *sorted(SAMPLES.glob("graded/*.txt"), reverse=True)]:
        with path.open(encoding="utf-8") as lines:
            found.append(Sample(path.stem, lines.readline().strip("= \n"), path, False))
    return found


def find_sample(name: str) -> Sample:
    samples = list_samples()
    for sample in samples:
        if name.casefold() in (sample.name, sample.title.casefold()):
            return sample
    names = ", ".join(sample.name for sample in samples)
    raise MichiyomiError(tr("there is no sample:{name}; there are {names}", name=name, names=names))


def load(name: str) -> list[Document]:
    sample = find_sample(name)
    if sample.is_journey:
        return list(files.each(sample.path / "texts"))
    [document] = files.each(sample.path)
    # A graded text is too short to shorten, so it opens whole, as a book does.
    genre = "book" if sample.level else document.genre
    return [replace(document, provenance=Provenance(sample.source, sample.source), genre=genre)]
