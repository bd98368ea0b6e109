"""What a command costs, and the floor that it is compared with."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np

from tests.benchmarks.figure import Figure, estimate

REPEATS = 5
FLOOR = ("-c", "import numpy, typer, rich.console, rich.table")
AT_LEVEL_3 = ("--level", "3", "--rate", "100")
# A small process starts the command, since a child's peak memory is never less than its parent's was.
_METER = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, flush=True)
# `check` exits with 1 when it flags something.
os._exit(os.waitstatus_to_exitcode(status) not in (0, 1))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    """Of all its processes."""
    megabytes: float
    """The peak of its largest process, with the pages of files that it has mapped."""


def python(*arguments) -> Cost:
    command = [sys.executable, "-S", "-c", _METER, sys.executable, *map(str, arguments)]
    return Cost(*map(float, subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split()))


def michiyomi(*arguments) -> Cost:
    return python("-c", "from michiyomi.tui.cli import main; main()", *arguments)


def over_floor(name: str, commands: Iterable[tuple], goal: float) -> Iterable[Figure]:
    pairs = [(python(*FLOOR), michiyomi(*command), python(*FLOOR)) for command in commands]
    ratios = [2 * ours.seconds / (before.seconds + after.seconds) for before, ours, after in pairs]
    seconds = np.median([ours.seconds for _, ours, _ in pairs])
    yield estimate(f"{name}, x the floor", ratios, np.median, f"goal {goal}; {seconds:.2f} s")
    ratios = [
        2 * ours.cpu_seconds / (before.cpu_seconds + after.cpu_seconds) for before, ours, after in pairs
    ]
    yield estimate(f"{name}, the same in CPU time", ratios, np.median)


@contextmanager
def new_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MICHIYOMI_HOME=home):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield Path(home)
