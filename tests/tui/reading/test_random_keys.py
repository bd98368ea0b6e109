import pytest

from michiyomi.model.disk import config_path
from michiyomi.model.learning import new_learner
from michiyomi.model.learning.history import replay
from michiyomi.model.store.library import Library
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.recent import recall
from tests.tui.driving import mash
from tests.tui.readers import LIGHTHOUSE, reading

# No q, which quits, and no 2, which leads to the journey screen.
LETTERS = [*"jkhlgGHELSTuvcCtnNwbWdyxBUeOoafsipQIm1334"]
NAMED = [
    "minus",
    "plus",
    "less_than_sign",
    "greater_than_sign",
    "left_square_bracket",
    "right_square_bracket",
]
NAMED += ["z", "question_mark", "space", "pageup", "tab", "backspace"]
KEYS = [*LETTERS, *NAMED, *["enter", "escape", "escape", "down", "up", "left", "right", "3"] * 3]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.filterwarnings("ignore:config.toml gives")
async def test_random_keys_crash_nothing_and_leave_the_store_valid(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A slash typed into a prompt would name the root of the disk, so searching is given another key.
    config_path().parent.mkdir(exist_ok=True)
    config_path().write_text('[network]\noffline = true\n[keys]\nsearch = "z"\nfilter = "z"\n')
    Library().save(LIGHTHOUSE, queue=True)
    async with reading() as pilot:
        monkeypatch.setattr(pilot.app, "open_journey", lambda source: None)
        await mash(pilot, KEYS, 500, seed)
    profile = Profile()
    replayed = replay(profile.history(), new_learner(profile.learner_name, profile.seed))
    assert replayed.suggest() == profile.learner.suggest()
    assert recall(None, "article")
    assert all(Library().open(entry).original for entry in Library().entries())
