"""The screens at 80x24. The words and measures are fixed, so that only a change of drawing shows."""

from dataclasses import replace

import pytest

from michiyomi.model.learning.history import ShownArticle
from michiyomi.model.reading.known_share import Knowledge
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.store import library
from michiyomi.model.store.recent import Recent, remember
from michiyomi.model.text import Provenance
from michiyomi.model.views.reader_state import Measured
from michiyomi.tui.app import Michiyomi
from michiyomi.tui.reading import background
from tests.fixed_simplifier import fixed_simplify
from tests.tui.driving import press, settle
from tests.tui.readers import LIGHTHOUSE, TEXT, reader_at

ARTICLE = replace(LIGHTHOUSE, original=TEXT.replace("学者は光の届く距離", "学者は海における珊瑚"))
KEYS = {
    "word": ["w", "w"],
    "slider": ["G", "c", "left", "left", "H"],
    "today": ["1"],
    "library": ["4"],
    "open": ["o", "レ"],
}


@pytest.mark.parametrize("name", KEYS)
def test_snapshot(name, monkeypatch, snap_compare, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Simplifier, "rewritten", fixed_simplify)
    monkeypatch.setattr(
        background, "measure_article", lambda a, _: Measured(ShownArticle(a.setting, reduction=0.3), 0.8)
    )
    monkeypatch.setattr(Knowledge, "shares", lambda _, texts: [0.9] * len(texts))
    reader_at()
    remember(None, Recent("journey", "darwin.toml", "Darwin"))
    for title, queue in (("岬", True), ("港", False)):
        library.Library().save(
            replace(LIGHTHOUSE, title=title, provenance=Provenance(f"wiki:ja:{title}")), queue
        )

    async def drive(pilot):
        await settle(pilot)
        await press(pilot, *KEYS[name])
        await pilot.app.screen.wait_for_refresh()

    app = Michiyomi(seed=0, start=lambda app: app.open_article(ARTICLE))
    assert snap_compare(app, terminal_size=(80, 24), run_before=drive)
