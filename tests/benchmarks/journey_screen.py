"""How fast the journey screen answers, beside a one-widget Textual program, and how much it sends."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from tests.benchmarks.costs import new_home
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.terminal import Terminal

STARTS = 5
PRESSES = 10
KEYS = {
    "next row": b"j",
    "time step": b"]",
    "next episode": b"e",
    "pan": b"LH",
    "page down": [b"\x1b[6~", b"\x1b[5~"],
}


def first_frames() -> Iterable[float]:
    for _ in range(STARTS):
        with Terminal.baseline() as plain:
            floor = plain.wait_for(b"ready")
        with Terminal(["open", "sample:alexander"]) as ours:
            yield ours.wait_for(b"Flags") / floor


def key_figures(journey: Path, size: tuple[int, int]) -> Iterable[Figure]:
    where = "{}x{}".format(*size)
    with Terminal.baseline(size) as plain, Terminal(["open", journey, "--seed", 0], size) as ours:
        plain.wait_for(b"ready")
        ours.wait_for(b"50 episodes")
        plain.press(b"", quiet=1)
        ours.press(b"g", quiet=1)
        yield Figure(
            f"{where}: bytes sent in two idle seconds", ours.press(b"", quiet=2).bytes, beside="goal 0"
        )
        for name, keys in KEYS.items():
            keys = keys if isinstance(keys, list) else [bytes([key]) for key in keys]
            pairs = [(ours.press(keys[n % len(keys)]), plain.press(b"j", 0.05)) for n in range(PRESSES)]
            floor = np.median([reply.seconds for _, reply in pairs])
            ratios = [reply.seconds / floor for reply, _ in pairs if reply.bytes]
            yield estimate(f"{where}: {name}, x the one-widget program", ratios, np.median, "goal 2")
            drawn = [reply.last_seconds / floor for reply, _ in pairs if reply.bytes]
            yield estimate(f"{where}: {name}, the same until every pane is drawn", drawn, np.median)
            yield estimate(f"{where}: {name}, bytes", [reply.bytes for reply, _ in pairs], np.median)
        ours.press(b"0f")
        pins = [ours.press(b" ", quiet=1.5).last_seconds for _ in range(4)]
        yield estimate(
            f"{where}: a pin until new verdicts and episodes, seconds", pins, np.median, "goal 0.3"
        )


def figures(data: Path) -> Iterable[Figure]:
    with new_home():
        yield estimate("first frame, x the one-widget program", list(first_frames()), np.median, "goal 1.5")
        for size in ((80, 24), (200, 60)):
            yield from key_figures(data / "alexander" / "journey.toml", size)
