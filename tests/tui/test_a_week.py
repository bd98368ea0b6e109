"""A learner's week, on a clock that the test turns: follow a feed, read, mark, rate, review and export."""

import json

from michiyomi.model.store.profile import Profile
from tests.feeds import item, news_site, rss
from tests.tui.driving import answer, choose, press
from tests.tui.readers import cursor_row, reader_at, running, section, seen

WORDS = ("珊瑚", "灯台", "腎臓", "憲法", "官僚", "哲学", "細胞")


async def test_a_week_of_use(run, next_day, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    profile, posts, read = reader_at(level=2), [], 0
    with news_site() as site:
        for day, word in enumerate(WORDS):
            text = f"私は{word}の本を読みました。" + "今日は学校へ行きます。" * (day + 1)
            posts.insert(0, item(day, f"第{day}号", text))
            site.feed, read = rss(*posts), read + len(text)
            async with section("today") as pilot:
                await press(pilot, "f")
                if not day:
                    await answer(pilot, site.url)
                else:
                    # Yesterday's word is back, in its sentence, and its meaning waits for a key.
                    assert "Review" in cursor_row(pilot) and WORDS[day - 1] in cursor_row(pilot)
                    await press(pilot, "enter")
                    while waiting := pilot.app.screen.focused.sitting.waiting:
                        assert f"私は[{waiting[0]}]の本" in seen(pilot) and "How well" not in seen(pilot)
                        await press(pilot, "3", "space", "3")
                    await press(pilot, "escape")
                assert "From feeds" in cursor_row(pilot) and f"第{day}号" in cursor_row(pilot)
                assert "known " in cursor_row(pilot)
                await press(pilot, "enter", "w", "x", "right", "T", "enter")
                assert word in profile.vocabulary.unknown
            next_day()
        assert len(site.asked) == len(WORDS)

    stats = json.loads(run("stats", "--json").out)
    assert (stats["characters_read"], stats["days_in_a_row"], stats["ratings"]) == (read, 7, 7)
    assert stats["days"][0]["known_share"] < stats["days"][-1]["known_share"] < 1
    # 珊瑚 was remembered on the second and fourth days, so it is not due for over a week.
    assert str(Profile().schedule("珊瑚").reviewed) == "2027-03-04" and "珊瑚" not in Profile().due()
    run("lexicon", "known", "珊瑚")
    assert "さんご" not in run("read", "library:1").out and "とうだい" in run("read", "library:2").out

    async with running(None) as pilot:
        assert "8 days in a row" in seen(pilot) and "1 word learned" in seen(pilot)
        await press(pilot, "p")
        assert "Characters read" in seen(pilot) and "known share (%)" in seen(pilot)
        await press(pilot, "escape", "4", "s", "enter", "X", "enter", "O")
        await choose(pilot, "Anki")
        await press(pilot, "enter")
        assert "Wrote 6 cards" in seen(pilot)
    assert "<rt>さいぼう</rt>" in (tmp_path / "第6号.html").read_text()


async def test_after_an_import_the_program_opens_on_today(run):
    run("library", "import", "sample:cat")
    async with running(None) as pilot:
        assert pilot.app.section == "today" and "ネコ" in seen(pilot)
