"""How the commands' time grows with ten times the input, and what the largest inputs take."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from michiyomi.model.store.profile import Profile
from michiyomi.model.store.profile.file import open_database
from tests.benchmarks import workloads
from tests.benchmarks.costs import AT_LEVEL_3, FLOOR, REPEATS, michiyomi, new_home, python
from tests.benchmarks.figure import Figure, estimate

SHORT_ARTICLE_CHARACTERS = 200
"""The size of an abstract. Two thousand whole articles would take minutes to read."""
STORED_RATINGS = 10_000
ALEXANDER = ("--person", "Alexander the Great", "--alias", "Alexander", "--from", "334 BC", "--to", "323 BC")
DARWIN = ("--person", "Charles Darwin", "--from", "December 1831", "--to", "October 1836", "--travel", "sail")


def many_ratings(home: Path) -> Iterable[Figure]:
    for user in ("new", "old"):
        michiyomi("read", "sample:tea", "--level", "3", "--user", user)
    old = Profile("old")
    old.rate(1, reading=replace(old._read().last_read, title="強化学習", source="wiki:強化学習"))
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
    with new_home() as home:
        michiyomi("--build-caches")
        yield from many_ratings(home)
        yield from at_scale(data, home)
