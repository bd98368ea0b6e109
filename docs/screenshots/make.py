"""Photograph the real screens, on the bundled samples: ./run python docs/screenshots/make.py"""

import asyncio
import html
import os
import random
import re
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

from rich.cells import cell_len
from textual.pilot import Pilot

from michiyomi.model.disk import cache_dir
from michiyomi.model.learning.setting import Setting
from michiyomi.model.learning.simulation import SHAPES
from michiyomi.model.reading.article import open_article
from michiyomi.model.sources import load
from michiyomi.model.store.profile import Profile
from michiyomi.tui.app import Michiyomi

COLUMNS = 100
RATINGS = 20
ARTICLES = ("sample:fuji", "sample:tea", "sample:cat", "sample:reinforcement-learning")
_POLL_SECONDS = 0.5
_CELL_PIXELS = 12.2
_TEXT = re.compile(r'<text (class="[^"]*") x="([\d.]+)" (y="[^"]*") textLength="[^"]*" [^>]*>([^<]*)</text>')
_REMOTE_FONT = re.compile(r"@font-face \{[^}]*\}")


def _on_the_grid(text: re.Match[str]) -> str:
    """Rich gives every character one cell in an SVG, which would squeeze Japanese to half its width."""
    style, left, top, content = text.groups()
    x, pieces = float(left), []
    for run in re.findall(r"[!-~]+|.", html.unescape(content)):
        width = cell_len(run) * _CELL_PIXELS
        if run.strip():
            pieces.append(
                f'<text {style} x="{x:.1f}" {top} textLength="{width:.1f}">{html.escape(run)}</text>'
            )
        x += width
    return "".join(pieces)


async def _settle(pilot: Pilot[None]) -> None:
    await pilot.pause(_POLL_SECONDS)
    while any(not worker.is_finished for worker in pilot.app.workers):
        await pilot.pause(_POLL_SECONDS)


async def _photograph(name: str, start: Callable[[Michiyomi], object], key: str, rows: int = 30) -> None:
    app = Michiyomi(seed=0, start=start)
    async with app.run_test(size=(COLUMNS, rows)) as pilot:
        await _settle(pilot)
        await pilot.press(key)
        await _settle(pilot)
        picture = _TEXT.sub(_on_the_grid, _REMOTE_FONT.sub("", app.export_screenshot()))
    Path(__file__).with_name(f"{name}.svg").write_text(picture, encoding="utf-8")


def _rate_as_a_simulated_reader(profile: Profile) -> None:
    reader, chance = SHAPES["peaked"], random.Random(0)
    for done, source in enumerate(islice(cycle(ARTICLES), RATINGS)):
        [document] = load(source)
        article = open_article(document, profile.suggest())
        profile.rate(reader.score(article.setting, done, chance), reading=article.reading())


def main() -> None:
    cache = cache_dir()
    with tempfile.TemporaryDirectory() as home:
        # Nobody's own profile is touched, and the caches need not be built again.
        Path(home, "cache").symlink_to(cache)
        os.environ["MICHIYOMI_HOME"] = home
        profile = Profile(seed=0)
        profile.tell_level(3)
        profile.choose(Setting(60, 3))
        asyncio.run(_photograph("journey", lambda app: app.open_journey("sample:alexander"), "f"))
        asyncio.run(_photograph("reading", lambda app: app.open_article(*load(ARTICLES[0])), "w"))
        _rate_as_a_simulated_reader(profile)
        asyncio.run(_photograph("progress", lambda app: app.show("today"), "p", rows=35))


if __name__ == "__main__":
    main()
