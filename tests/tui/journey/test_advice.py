"""What the screen says of keys that clash, and of a text with no traveller."""

import pytest
from textual._context import active_app

from michiyomi.model.disk import config_path
from michiyomi.model.notices import listening
from tests.tui.driving import press, screen_text

FIRST_RELEASE = 'reject = "d"\nlater = "],."\nnext_page = "space,pgdn,ctrl+n"\njourney = "f2"\n'


def rebind(keys):
    config_path().parent.mkdir(exist_ok=True)
    config_path().write_text(f"[keys]\n{keys}")


@pytest.mark.parametrize(
    ("keys", "clashes"),
    [
        (FIRST_RELEASE, ['"d" to reject, but dismiss has']),
        (FIRST_RELEASE + 'dismiss = "x"', []),
        ('reject = "X"\npin = "X"', ['"X" to pin, but reject has']),
        ('reject = "q"', ['"q" to reject, but quit has']),
        ('map_west = "g"\nback = "esc,f3"', []),
    ],
)
async def test_a_key_that_two_actions_share_is_told_of(opened, keys, clashes):
    rebind(keys)
    told = []
    with listening(told.append):
        async with opened() as (pilot, _):
            await press(pilot, "4", "1")
    assert len(told) == len(clashes) and all(map(str.__contains__, told, clashes))


async def test_the_clash_stays_in_the_footer_and_the_chosen_action_has_the_key(opened, folder):
    rebind(FIRST_RELEASE)
    (folder / "berg.txt").write_text("Anna Berg (1820–1890) was a painter.\n\nIn 1845 she moved to Paris.")
    with listening(lambda notice: active_app.get().hear(notice)):
        async with opened("berg.txt") as (pilot, screen):
            assert "reject, but dismiss" in screen.message
            await press(pilot, "d")
            assert "Rejected" in screen.message


async def test_with_no_traveller_the_key_for_the_settings_is_named(opened, folder):
    rebind('settings = "f5"')
    (folder / "rain.txt").write_text("it rained all day.")
    async with opened("rain.txt") as (pilot, _):
        assert "press f5" in screen_text(pilot.app) and "--person" not in screen_text(pilot.app)
