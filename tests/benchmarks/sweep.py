"""``check --each``: its speed, and how its time and memory grow."""

import gzip
import random
from pathlib import Path

from tests.benchmarks.costs import michiyomi, new_home, over_floor
from tests.benchmarks.figure import Figure

SAMPLE, SWEEPS = 200, 3
ENGLISH_BIOGRAPHIES = 2_000_000


def sweep_of(lines, path):
    """A new name each time, or the results of the last sweep would be used."""
    path.write_text("".join(lines), encoding="utf-8")
    return "check", path, "--each", "--json"


def figures(data: Path):
    ordinary = (data / "lives" / "en-train.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)[:60]
    with gzip.open(data / "lives" / "en-unlabelled.jsonl.gz", "rt", encoding="utf-8") as file:
        sample = random.Random(0).sample(list(file), SAMPLE)
    # The middle one of each ten by length, so that the two sweeps differ only in number.
    tenth = sorted(sorted(sample, key=len)[5::10], key=sample.index)
    with new_home() as home:
        michiyomi(*sweep_of(ordinary[:1], home / "warm.jsonl"))
        sixties = [sweep_of(ordinary, home / f"sixty {number}.jsonl") for number in range(SWEEPS)]
        yield from over_floor("60 biographies", sixties, 20)
        few = michiyomi(*sweep_of(tenth, home / "few.jsonl"))
        many = michiyomi(*(whole := sweep_of(sample, home / "many.jsonl")))
        yield Figure(f"articles a second, of {SAMPLE} long ones", SAMPLE / many.seconds)
        yield Figure("the same for each second of CPU", SAMPLE / many.cpu_seconds)
        yield Figure("hours for two million such", ENGLISH_BIOGRAPHIES * many.seconds / SAMPLE / 3600)
        yield Figure("ten times the articles, x the time", many.seconds / few.seconds, beside="goal 11")
        yield Figure("the same in CPU time", many.cpu_seconds / few.cpu_seconds)
        memory = f"goal 1; {few.megabytes:.0f} MB and {many.megabytes:.0f} MB"
        yield Figure("and x the memory of the largest process", many.megabytes / few.megabytes, beside=memory)
        yield Figure("the same sweep again, seconds", michiyomi(*whole).seconds)
