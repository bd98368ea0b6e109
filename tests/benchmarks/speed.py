"""Wall-clock time of the commands, in multiples of the time that importing the usual libraries takes."""

import time
from collections.abc import Iterable
from pathlib import Path
from timeit import timeit

import numpy as np

from michiyomi.model.journey.check import check
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.views.journey.view import JourneyView
from tests.benchmarks import workloads
from tests.benchmarks.costs import AT_LEVEL_3, FLOOR, REPEATS, michiyomi, new_home, over_floor, python
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.truth import json_lines

ARTICLE_CHARACTERS = 5000
BIOGRAPHY_WORDS = 1000


def first_time(name: str, command: tuple, goals: tuple[str, str] = ("", "")) -> Iterable[Figure]:
    """It builds the caches that it needs."""
    first, floor = michiyomi(*command), np.median([python(*FLOOR).cpu_seconds for _ in range(REPEATS)])
    yield Figure(f"the first {name}, with no cache, seconds of CPU", first.cpu_seconds, beside=goals[0])
    yield Figure(f"the first {name}, x the floor in CPU time", first.cpu_seconds / floor)
    yield Figure(f"the first {name}, peak MB", first.megabytes, beside=goals[1])


def everyday(data: Path, home: Path) -> Iterable[Figure]:
    long_enough = [text for text in workloads.japanese_articles(data) if len(text) >= ARTICLE_CHARACTERS]
    warm_up, *articles = (
        workloads.write(home / f"article {number}.txt", text[:ARTICLE_CHARACTERS])
        for number, text in enumerate(long_enough[:: len(long_enough) // (REPEATS + 1)][: REPEATS + 1])
    )
    lives = json_lines(data / "lives" / "en-train.jsonl")
    lives = sorted(lives, key=lambda life: abs(len(life["text"].split()) - BIOGRAPHY_WORDS))[:REPEATS]
    biographies = [workloads.write(home / f"{life['title']}.txt", life["text"]) for life in lives]
    battuta = data / "other-journeys" / "Ibn_Battuta.txt"
    yield from first_time("check", ("check", battuta), ("goal 2.3", "goal 150"))
    yield from first_time("read", ("read", warm_up, *AT_LEVEL_3))
    yield from over_floor("--help", [("--help",)] * REPEATS, 0.8)
    yield from over_floor("rate", [("rate", "-3")] * REPEATS, 1.5)
    yield from over_floor("read, 5,000 characters", [("read", each, *AT_LEVEL_3) for each in articles], 5)
    yield from over_floor("check, a biography of 1,000 words", [("check", each) for each in biographies], 3)
    journey = data / "alexander" / "journey.toml"
    yield from over_floor("check, Alexander's 106 articles", [("check", journey)] * REPEATS, 5)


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


def figures(data: Path) -> Iterable[Figure]:
    with new_home() as home:
        yield from everyday(data, home)
        yield from solving(data)
