from michiyomi.model.learning.setting import Setting
from michiyomi.model.store.profile import Profile
from michiyomi.model.text import Document, Provenance
from tests.tui.driving import choose, press, settle
from tests.tui.readers import reader_at, reading, seen

WAR = Document(
    "乱", "王は1587年（天正15年）に兵を南へ送り、敵は長く戦ったが、5月に負けた。", Provenance("war.txt")
)


def text(pilot):
    return "".join(line.text for line in pilot.app.screen.view.cursor.in_view() if line.kind == "prose")


async def test_a_key_opens_the_asides_of_this_article_and_folds_them_again():
    profile = reader_at(level=2)
    async with reading(WAR) as pilot:
        assert "15年" not in text(pilot)
        await press(pilot, "z")
        assert "15年" in text(pilot) and profile.preferences.fold == "auto"
        await press(pilot, "z")
        assert "15年" not in text(pilot)


async def test_a_switch_is_set_in_the_options_and_kept():
    profile = reader_at(level=2)
    async with reading(WAR) as pilot:
        assert "しかし" in text(pilot)
        await press(pilot, "O")
        for answer in ("Sentences", "Split long", "never"):
            await choose(pilot, answer)
        assert "しかし" not in text(pilot) and profile.preferences.split == "off"


async def test_too_hard_at_the_lowest_level_offers_an_easier_article():
    reader_at(rate=100, level=1)
    async with reading(WAR) as pilot:
        await press(pilot, "left", "H", "enter")
        await settle(pilot)
        assert "this article is too hard" in " ".join(seen(pilot).split()) and "an easier one" in seen(pilot)
        assert Profile().suggest() == Setting(100, 1)
        await press(pilot, "a")
        await settle(pilot)
        assert pilot.app.screen.view.article.document.provenance.source.startswith("sample:n5")


async def test_choosing_easier_does_not_lower_what_is_known():
    reader_at(level=3).tell_level(3)
    async with reading() as pilot:
        view = pilot.app.screen.view
        before = view.measured.known
        await press(pilot, "less_than_sign", "less_than_sign")
        await settle(pilot)
        assert view.article.setting.level == 1 and view.measured.known >= before
