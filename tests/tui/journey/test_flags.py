"""From a flag to a fix: the editor, dismissing, comparing and the work list."""

import pytest

from tests.tui.driving import answer, choose, press, screen_text

OPENING = "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\n== Life ==\n"
LIFE = OPENING + "In 1845 she moved to Paris.\nIn 1895 she won a medal.\n"


@pytest.fixture
def life(folder):
    (folder / "berg.txt").write_text(LIFE)
    return "berg.txt"


def marks(screen):
    return [row.mark for row in screen.lists.flags.shown]


async def test_a_flag_with_no_place_is_selected_and_explained(opened, life):
    async with opened(life) as (pilot, screen):
        assert str(screen.lists.selected) == "after-death, 1895"
        assert "1895 is 5 years after the death" in screen_text(pilot.app)
        assert "checked 3/3" in screen_text(pilot.app)
        await press(pilot, "shift+tab", "shift+tab", "f")
        assert screen.lists.selected.flag.rule == "after-death"


async def test_the_editor_opens_at_the_line_and_the_text_is_checked_again(opened, life, folder, monkeypatch):
    editor = folder / "editor.sh"
    editor.write_text('sed "${1#+}s/1895/1855/" "$2" > edited && mv edited "$2"')
    monkeypatch.delenv("VISUAL", raising=False)
    async with opened(life) as (pilot, screen):
        monkeypatch.setenv("EDITOR", "no-such-editor")
        await press(pilot, "i")
        assert "could not run no-such-editor" in screen.message
        monkeypatch.setenv("EDITOR", f"sh {editor}")
        await press(pilot, "i")
        assert marks(screen) == []


async def test_a_dismissal_lasts_until_it_is_undone(opened, life):
    async with opened(life) as (pilot, screen):
        await press(pilot, "d")
        assert marks(screen) == []
    async with opened(life) as (pilot, screen):
        assert (marks(screen), screen.state.opened.findings.coverage.dismissed) == ([], 1)
        await press(pilot, "u")
        assert marks(screen) == ["XX"]


async def test_both_lists_point_at_a_flag_that_an_undo_brings_back(opened, folder):
    (folder / "berg.txt").write_text(OPENING + "Berg died in Paris on 9 June 1889. In 1895 she visited Rome.")
    async with opened("berg.txt") as (pilot, screen):
        await press(pilot, "d", "u")
        assert screen.lists.flags.selected is screen.lists.items.selected


async def test_dismissing_one_side_of_a_clash_dismisses_the_other(opened, folder):
    (folder / "berg.txt").write_text(OPENING + "Berg died in Paris on 9 June 1889.")
    async with opened("berg.txt") as (pilot, screen):
        assert len(marks(screen)) == 2
        await press(pilot, "d")
        assert marks(screen) == []
        assert not any(each.flagged for each in screen.state.opened.findings.verdicts)


async def test_the_sentence_opens_in_the_whole_article_with_no_rating(opened, life):
    async with opened(life) as (pilot, _):
        await press(pilot, "enter")
        text = screen_text(pilot.app)
        assert "length 100%" in text
        assert "worse" not in text


async def test_the_list_of_keys_explains_the_words(opened):
    async with opened() as (pilot, _):
        await press(pilot, "question_mark")
        assert all(word in screen_text(pilot.app) for word in ("constraint", "episode", "unsatisfiable:"))


async def test_a_wide_journey_is_framed_on_the_selection_until_all_is_asked_for(opened, folder):
    trips = "In 1845 she moved to Paris. In 1850 she visited Tokyo. In 1860 she visited San Francisco."
    (folder / "berg.txt").write_text(OPENING + trips)
    async with opened("berg.txt") as (pilot, screen):
        await press(pilot, "down")
        assert screen.map.heading() == "Tokyo, 1850"
        close = screen.map.view.km_across
        await press(pilot, "0")
        assert screen.map.view.km_across > 2 * close


async def test_comparing_lists_each_claim(opened, life, folder):
    (folder / "source.txt").write_text(OPENING.replace("9 June", "9 July") + "In 1845 she moved to Paris.")
    async with opened(life) as (pilot, screen):
        await press(pilot, "C")
        await answer(pilot, "source.txt")
        assert [row.status for row in screen.lists.items.shown] == [
            "agrees",
            "differs",
            "agrees",
            "unsourced",
        ]
        await press(pilot, "f")
        assert "9 Jul 1890" in screen_text(pilot.app)
        await press(pilot, "r")
        assert not screen.state.compared and "Compared with sources" not in screen_text(pilot.app)


async def test_the_work_list_opens_each_life_and_follows_what_is_dismissed(opened, folder):
    (folder / "lives").mkdir()
    (folder / "lives" / "Anna Berg.txt").write_text(LIFE)
    (folder / "lives" / "Eva Lind.txt").write_text(LIFE.replace("Anna Berg", "Eva Lind").replace("95", "55"))
    async with opened() as (pilot, screen):
        await press(pilot, "W")
        await answer(pilot, "lives")
        assert "Eva Lind" not in screen_text(pilot.app)
        await choose(pilot, "Anna Berg")
        assert screen.state.opened.journey.person.name == "Anna Berg"
        await press(pilot, "d", "W")
        assert "Work list: 0 flagged" in screen_text(pilot.app)
