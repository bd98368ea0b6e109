from contextlib import asynccontextmanager

import pytest

from michiyomi.tui.app import Michiyomi
from tests import small_journey
from tests.tui.driving import settle


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a small journey that has one impossible claim."""
    small_journey.write(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def opened(folder):
    @asynccontextmanager
    async def opened(source="journey.toml", settings=None, size=(80, 24)):
        app = Michiyomi(seed=0, start=lambda app: app.open_journey(source, settings))
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            await settle(pilot)
            yield pilot, app.screen

    return opened
