"""How fast the reading screen answers, beside a one-widget Textual program, and how much it sends."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from michiyomi.model.learning.setting import Setting
from michiyomi.model.store.profile import Profile
from tests.benchmarks import workloads
from tests.benchmarks.costs import new_home
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.terminal import Terminal

STARTS = 3
PRESSES = 10
ARTICLE_CHARACTERS = 20_000
BOOK_BYTES = 1_000_000
RIGHT, LEFT = b"\x1b[C", b"\x1b[D"
# The keys to press in turn, and the most bytes that a press should send.
KEYS = {
    "slider step": ([RIGHT] * 5 + [LEFT] * 5, "goal 1,000"),
    "next line": ([b"j"], ""),
    "page down": ([b" "], "goal 10,000"),
    "next hard word": ([b"w"], ""),
    "length": ([b"-", b"+"], ""),
    "level": ([b"<", b">"], ""),
}


def write_texts(data: Path, folder: Path) -> tuple[Path, Path]:
    """An article, and a book made of many."""
    text = min(workloads.japanese_articles(data), key=lambda text: abs(len(text) - ARTICLE_CHARACTERS))
    book = workloads.write(folder / "book.txt", workloads.japanese_book(data), BOOK_BYTES)
    return workloads.write(folder / "article.txt", text), book


def starts(arguments: list[object], text: bytes) -> Iterable[float]:
    for _ in range(STARTS):
        with Terminal.baseline() as plain:
            floor = plain.wait_for(b"ready")
        with Terminal(arguments) as ours:
            yield ours.wait_for(text) / floor


def key_figures(path: Path, size: tuple[int, int]) -> Iterable[Figure]:
    where = "{}, {}x{}".format(path.stem, *size)
    with Terminal.baseline(size) as plain, Terminal(["open", path], size) as ours:
        plain.wait_for(b"ready")
        ours.wait_for(b"D(W)")
        plain.press(b"", quiet=1)
        ours.press(b"g", quiet=1.5)
        yield Figure(
            f"{where}: bytes sent in two idle seconds", ours.press(b"", quiet=2).bytes, beside="goal 0"
        )
        for name, (keys, goal) in KEYS.items():
            ours.press(b"g")
            # The pause is a quick reader's, in which the neighbouring pages and settings are made ready.
            quiet = 0.15 if name in ("slider step", "next hard word") else 0.4
            pairs = [(ours.press(key, quiet), plain.press(b"j", 0.05)) for key in (keys * PRESSES)[:PRESSES]]
            floor = np.median([reply.seconds for _, reply in pairs])
            replies = [reply for reply, _ in pairs if reply.bytes]
            ratios = [reply.seconds / floor for reply in replies]
            yield estimate(f"{where}: {name}, x the one-widget program", ratios, np.median, "goal 2")
            rests = [reply.last_seconds / floor for reply in replies]
            whole = "goal 10" * (name in ("length", "level"))
            yield estimate(f"{where}: {name}, until the last byte, x the same", rests, np.median, whole)
            yield Figure(f"{where}: {name}, most bytes", max(reply.bytes for reply in replies), beside=goal)


def figures(data: Path) -> Iterable[Figure]:
    with new_home() as home:
        article, book = write_texts(data, home)
        profile = Profile(seed=0)
        profile.tell_level(3)
        profile.choose(Setting(60, 3))
        # The word lists are built once, and that is not what is timed.
        with Terminal(["open", article]) as first:
            first.wait_for(b"D(W)")
            first.press(b"j", quiet=2)
        yield estimate(
            "Today, first frame, x the one-widget program", list(starts([], b"Today")), np.median, "goal 1.5"
        )
        for name, path in (("article", article), ("book", book)):
            yield estimate(
                f"{name}: first frame, x the same", list(starts(["open", path], b"Reading")), np.median
            )
            yield estimate(
                f"{name}: text shown, x the same", list(starts(["open", path], b"left")), np.median
            )
        for path, size in ((article, (80, 24)), (article, (200, 60)), (book, (80, 24))):
            yield from key_figures(path, size)
