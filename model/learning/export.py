"""A history as rows, for JSON and CSV, and as a picture."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from michiyomi.model.disk.exports import exporting
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.curves import Curve, mean_rewards
from michiyomi.model.learning.history import Rating
from michiyomi.model.learning.thesis import reward
from michiyomi.model.messages import tr

COLUMNS = (
    "episode",
    "time",
    "title",
    "source",
    "rate",
    "level",
    "score",
    "reason",
    "reward",
    "mean_reward",
    "dw",
    "sentence_length",
)


def rating_row(rating: Rating) -> dict[str, object]:
    reading = rating.reading
    return {
        "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(rating.time)) if rating.time else None,
        "title": reading.title,
        "source": reading.source,
        "rate": reading.setting.rate,
        "level": reading.setting.level,
        "score": rating.score,
        "reason": rating.reason,
        "reward": reward(rating.score),
        "dw": reading.difficulty,
        "sentence_length": reading.sentence_length,
    }


def rating_rows(ratings: Sequence[Rating]) -> list[dict[str, object]]:
    """A row for each rating, with all of COLUMNS."""
    return [
        {"episode": episode, **rating_row(rating), "mean_reward": round(mean, 3)}
        for episode, (rating, mean) in enumerate(zip(ratings, mean_rewards(ratings), strict=True), 1)
    ]


def write_png(runs: Mapping[str, Sequence[Curve]], path: Path) -> None:
    """A plot for each curve, with a line for each run."""
    try:
        from matplotlib.figure import Figure
        from matplotlib.ticker import MaxNLocator
    except ImportError as error:
        raise MichiyomiError(tr("drawing a PNG needs matplotlib: install michiyomi[png]")) from error

    rows = max(map(len, runs.values())) // 2
    figure = Figure(figsize=(10, 3.5 * rows), layout="constrained")
    panels = list(figure.subplots(rows, 2).flat)
    for name, curves in runs.items():
        for panel, curve in zip(panels, curves, strict=True):
            panel.plot(range(1, len(curve.values) + 1), curve.values, marker=".", label=name)
            if curve.scale:
                panel.set_ylim(curve.scale[0] - 0.5, curve.scale[-1] + 0.5)
            panel.set(title=curve.name, xlabel="episode")
            panel.xaxis.set_major_locator(MaxNLocator(integer=True))
    panels[0].legend()
    with exporting(path) as temporary:
        figure.savefig(temporary, format="png")
