"""``check --each``: its speed, and how its time and memory grow."""

import gzip
import os
import random
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

from tests.benchmarks.figure import Figure
from tests.benchmarks.speed import FLOOR, REPEATS, michiyomi, python

SAMPLE = 200
ENGLISH_BIOGRAPHIES = 2_000_000


def swept(lines, path):
    """A new name each time, or the results of the last sweep would be used."""
    path.write_text("".join(lines), encoding="utf-8")
    return michiyomi("check", path, "--each", "--json")


def figures(data: Path):
    ordinary = (data / "lives" / "en-train.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)[:60]
    with gzip.open(data / "lives" / "en-unlabelled.jsonl.gz", "rt", encoding="utf-8") as file:
        sample = random.Random(0).sample(list(file), SAMPLE)
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ, MICHIYOMI_HOME=name):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        home = Path(name)
        swept(ordinary[:1], home / "warm.jsonl")
        sixty, floors = swept(ordinary, home / "sixty.jsonl"), [python(*FLOOR) for _ in range(REPEATS)]
        yield Figure(
            "60 biographies, x the floor",
            sixty.seconds / np.median([e.seconds for e in floors]),
            beside="goal 20",
        )
        yield Figure("the same in CPU time", sixty.cpu_seconds / np.median([e.cpu_seconds for e in floors]))
        few, many = swept(sample[: SAMPLE // 10], home / "few.jsonl"), swept(sample, home / "many.jsonl")
        yield Figure(f"articles a second, of {SAMPLE} long ones", SAMPLE / many.seconds)
        yield Figure("the same for each second of CPU", SAMPLE / many.cpu_seconds)
        yield Figure(
            "hours of CPU for two million such", ENGLISH_BIOGRAPHIES * many.cpu_seconds / SAMPLE / 3600
        )
        yield Figure(
            "ten times the articles, x the CPU time", many.cpu_seconds / few.cpu_seconds, beside="goal 11"
        )
        yield Figure("and x the memory", many.megabytes / few.megabytes, beside=f"{many.megabytes:.0f} MB")
        again = michiyomi("check", home / "many.jsonl", "--each", "--json")
        yield Figure("the same sweep again, seconds of CPU", again.cpu_seconds)
