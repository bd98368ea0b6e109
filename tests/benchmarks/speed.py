"""Wall-clock time of the commands, in multiples of the time that importing the usual libraries takes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from timeit import timeit
from unittest.mock import patch

import numpy as np

from michiyomi.model.journey.check import check
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.profile.file import open_database
from michiyomi.model.views.journey.view import JourneyView
from tests.benchmarks import workloads
from tests.benchmarks.figure import Figure, estimate

REPEATS = 5
ARTICLE_CHARACTERS = 5000
SHORT_ARTICLE_CHARACTERS = 200
"""The size of an abstract. Two thousand whole articles would take minutes to read."""
STORED_RATINGS = 10_000
FLOOR = ("-c", "import numpy, typer, rich.console, rich.table")
AT_LEVEL_3 = ("--level", "3", "--rate", "100")
ALEXANDER = ("--person", "Alexander the Great", "--alias", "Alexander", "--from", "334 BC", "--to", "323 BC")
DARWIN = ("--person", "Charles Darwin", "--from", "December 1831", "--to", "October 1836", "--travel", "sail")


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


def python(*arguments) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    # `check` exits with 1 when it flags something.
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def michiyomi(*arguments) -> Cost:
    return python("-c", "from michiyomi.tui.cli import main; main()", *arguments)


def over_floor(name: str, commands: Iterable[tuple], goal: float) -> Iterable[Figure]:
    pairs = [(michiyomi(*command), python(*FLOOR)) for command in commands]
    ratios = [ours.seconds / floor.seconds for ours, floor in pairs]
    yield estimate(f"{name}, x the floor", ratios, np.median, f"goal {goal}")
    ratios = [ours.cpu_seconds / floor.cpu_seconds for ours, floor in pairs]
    yield estimate(f"{name}, the same in CPU time", ratios, np.median)


def everyday(data: Path, home: Path) -> Iterable[Figure]:
    long_enough = [text for text in workloads.japanese_articles(data) if len(text) >= ARTICLE_CHARACTERS]
    warm_up, *articles = (
        workloads.write(home / f"article {number}.txt", text[:ARTICLE_CHARACTERS])
        for number, text in enumerate(long_enough[:: len(long_enough) // (REPEATS + 1)][: REPEATS + 1])
    )
    # The word lists and the gazetteer are built once, and are timed apart from the rest.
    michiyomi("read", warm_up, *AT_LEVEL_3)
    first = michiyomi("check", data / "other-journeys" / "Ibn_Battuta.txt")
    floor = np.median([python(*FLOOR).cpu_seconds for _ in range(REPEATS)])
    yield Figure("the first check, with no cache, x the floor in CPU time", first.cpu_seconds / floor)
    yield Figure("the first check, peak MB", first.megabytes, beside="goal 150")
    yield from over_floor("--help", [("--help",)] * REPEATS, 0.8)
    yield from over_floor("rate", [("rate", "-3")] * REPEATS, 1.5)
    yield from over_floor("read, 5,000 characters", [("read", each, *AT_LEVEL_3) for each in articles], 4)
    journey = data / "alexander" / "journey.toml"
    yield from over_floor("check, Alexander's 106 articles", [("check", journey)] * REPEATS, 5)


def many_ratings(home: Path) -> Iterable[Figure]:
    for user in ("new", "old"):
        michiyomi("read", "sample:tea", "--level", "3", "--user", user)
    old = Profile("old")
    old.rate(1, reading=replace(old.last_read, title="強化学習", source="wiki:強化学習"))
    database = open_database(old.path)
    ratings = database.table("ratings")
    ratings.insert_multiple([dict(ratings.all()[0])] * (STORED_RATINGS - 1))
    database.storage.save()
    for act, command in (("rate", ("rate", "-3")), ("start", ("user",))):
        ratios = [
            michiyomi(*command, "--user", "old").seconds / michiyomi(*command, "--user", "new").seconds
            for _ in range(REPEATS)
        ]
        yield estimate(
            f"to {act} with {STORED_RATINGS:,} ratings, x a new reader", ratios, np.median, "goal 2"
        )


def solving(data: Path) -> Iterable[Figure]:
    def timed(journey_view: JourneyView) -> tuple[JourneyView, float]:
        started = time.perf_counter()
        return journey_view.advanced(), time.perf_counter() - started

    journey = load_journey([str(data / "alexander" / "journey.toml")])
    journey_view = JourneyView.open(journey, None, None, 0).advanced()
    seconds = [timeit(lambda: check(journey, journey_view.extraction), number=1) for _ in range(REPEATS)]
    yield estimate("solving Alexander once the text is read, seconds", seconds, np.median, "goal 0.2")
    journey_view, pins, draws = journey_view.advanced(), [], []
    for entry in journey_view.entries[:: len(journey_view.entries) // REPEATS]:
        journey_view.decisions.pin(entry.constraint)
        journey_view, took = timed(journey_view.after_decision())
        pins.append(took)
        routed, took = timed(journey_view)
        draws.append(took + timed(routed)[1])
    yield estimate("a pin until new verdicts, seconds", pins, np.median, "goal 0.3")
    yield estimate("then the route and its episodes, seconds", draws, np.median)


def growth(name: str, command: str, inputs: list[Path], options: tuple) -> Iterable[Figure]:
    small, large = (michiyomi(command, each, *options) for each in inputs)
    beside = f"goal 12; {small.seconds:.1f} s and {large.seconds:.1f} s, {large.megabytes:.0f} MB"
    yield Figure(f"{command}, {name}, x the time", large.seconds / small.seconds, beside=beside)


def at_scale(data: Path, home: Path) -> Iterable[Figure]:
    english = workloads.english_articles(data)
    japanese = [text[:SHORT_ARTICLE_CHARACTERS] for text in workloads.japanese_articles(data)]
    voyage = (data / "beagle" / "texts" / "Darwin_Voyage_of_the_Beagle.txt").read_text(encoding="utf-8")
    own_places = ("--travel", "march", "--places", data / "alexander" / "places.csv")
    for command, texts, book, for_texts, for_book in (
        ("check", english, voyage, (*ALEXANDER, *own_places), DARWIN),
        ("read", japanese, workloads.japanese_book(data), AT_LEVEL_3, AT_LEVEL_3),
    ):
        folders = [workloads.corpus(home / f"{command} {count}", texts, count) for count in (200, 2000)]
        yield from growth("2,000 articles against 200", command, folders, for_texts)
        books = [workloads.write(home / str(size) / "book.txt", book, size) for size in (100_000, 1_000_000)]
        yield from growth("a 1 MB book against 100 KB", command, books, for_book)
    cost = michiyomi("check", workloads.long_journey(home / "long", 2000, 10_000, 3650))
    floor = np.median([python(*FLOOR).seconds for _ in range(REPEATS)])
    name = "check, 2,000 places, 10,000 constraints, 3,650 steps"
    yield Figure(f"{name}, x the floor", cost.seconds / floor, beside="goal 60")
    yield Figure(f"{name}, peak MB", cost.megabytes, beside="goal 1,000")


def figures(data: Path) -> Iterable[Figure]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MICHIYOMI_HOME=home):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield from everyday(data, Path(home))
        yield from many_ratings(Path(home))
        yield from solving(data)
        yield from at_scale(data, Path(home))
