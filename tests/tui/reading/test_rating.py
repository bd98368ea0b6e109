import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.history import ShownArticle
from michiyomi.model.learning.setting import REASONS, Setting
from michiyomi.model.store.profile import Profile
from tests.tui.driving import choose, press
from tests.tui.readers import cursor_row, reader_at, reading, seen


async def test_an_untouched_slider_sends_nothing_but_one_moved_back_sends_zero():
    profile = reader_at()
    async with reading() as pilot:
        await press(pilot, "enter", "H", "enter", "right", "escape", "enter")
        assert profile.rating_count == 0
        await press(pilot, "l", "h", "enter", "enter")
    assert [(rating.score, rating.reason) for rating in profile.history().ratings] == [(0, None)]


async def test_the_slider_stops_at_its_ends():
    profile = reader_at(level=7)
    async with reading() as pilot:
        await press(pilot, *["left"] * 12, "enter", *["right"] * 12, "enter")
    assert [rating.score for rating in profile.history().ratings] == [-10, 10]


async def test_each_reason_has_a_key():
    profile = reader_at(level=7)
    async with reading() as pilot:
        for key in "HELST":
            await press(pilot, "left", key, "enter")
    assert tuple(rating.reason for rating in profile.history().ratings) == REASONS


async def test_a_rating_is_saved_explained_and_followed_by_an_offer():
    profile = reader_at(70, 4)
    async with reading() as pilot:
        await press(pilot, "j", "left", "left", "left", "H", "enter")
        [rating] = profile.history().ratings
        assert (rating.score, rating.reading.setting, rating.reading.title) == (-3, Setting(70, 4), "灯台")
        assert rating.reading.reduction > 0
        assert "Rated -3. Next:" in seen(pilot) and "read next:" in seen(pilot)
        assert f"length {profile.suggest().rate}%" in seen(pilot)
        assert "灯台" in cursor_row(pilot) and "船" in cursor_row(pilot)
        offered = seen(pilot).partition("read next:")[2].split()[0]
        await press(pilot, "a")
        assert offered in seen(pilot).splitlines()[0]


async def test_undo_takes_back_the_rating_just_made_and_asks_about_an_older_one():
    profile = reader_at()
    profile.rate(5, reading=ShownArticle(Setting(50, 3), "昨日"))
    async with reading() as pilot:
        before = profile.suggest()
        await press(pilot, "left", "L", "enter", "u")
        assert (profile.rating_count, profile.suggest()) == (1, before)
        await press(pilot, "u", "enter")
        assert profile.rating_count == 1
        await press(pilot, "u")
        await choose(pilot, "Undo +5 for 昨日")
        await press(pilot, "u")
        assert profile.rating_count == 0 and "no rating to undo" in seen(pilot)


async def test_a_rating_that_cannot_be_saved_is_not_acknowledged(monkeypatch):
    def full(*arguments):
        raise MichiyomiError("could not be saved: No space left on device")

    profile = reader_at(level=7)
    async with reading() as pilot:
        with monkeypatch.context() as patch:
            patch.setattr(Profile, "rate", full)
            await press(pilot, "right", "enter")
        assert "No space left" in seen(pilot) and "Rated" not in seen(pilot)
        await press(pilot, "enter")
    assert [rating.score for rating in profile.history().ratings] == [1]


async def test_a_change_by_hand_is_kept_and_goes_with_the_next_rating():
    profile = reader_at(43, 3)
    async with reading() as pilot:
        await press(pilot, "-", "-", "<", "<", "<")
        assert "length 30%  level 1 (N5)" in seen(pilot) and "easiest" in seen(pilot)
    assert profile.suggest() == Setting(30, 1) and profile._read().last_read.setting == Setting(30, 1)
    async with reading() as pilot:
        await press(pilot, "+", ">", "right", "enter")
    assert profile.history().ratings[0].move[1] == Setting(40, 2)


@pytest.mark.parametrize(
    ("keys", "told"), [(("down", "enter"), 2), (("G", "enter"), None), (("escape",), None)]
)
async def test_a_new_reader_is_asked_their_level_once(keys, told):
    async with reading() as pilot:
        assert "JLPT level" in seen(pilot)
        await press(pilot, *keys)
        assert f"level {Profile().suggest().level} " in seen(pilot)
    assert Profile().told_level == told
    async with reading() as pilot:
        assert "JLPT level" not in seen(pilot)


async def test_progress_shows_the_plots_and_the_q_table():
    reader_at(level=7)
    async with reading() as pilot:
        await press(pilot, "right", "enter", "p")
        assert all(name in seen(pilot) for name in ("mean of the last five", "-10 |", "D(W)"))
        await press(pilot, "space", "space")
        assert "Q-table" in seen(pilot)
        await press(pilot, "pageup", "pageup", "j", "k")
        assert "mean of the last five" in seen(pilot)


async def test_options_change_the_methods_and_the_learner():
    profile = reader_at(50)
    async with reading() as pilot:
        for option, value in (("Shortening", "luhn"), ("Learner", "thesis"), ("JLPT", "N1")):
            await press(pilot, "O")
            await choose(pilot, option)
            await choose(pilot, value)
        assert pilot.app.screen.view.cursor.flow.article.preferences.ranker == "luhn"
    assert (profile.preferences.ranker, profile.learner_name, profile.told_level) == ("luhn", "thesis", 5)
