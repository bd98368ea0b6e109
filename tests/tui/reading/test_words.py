from michiyomi.model.text import Document
from tests.tui.driving import answer, choose, press
from tests.tui.readers import cursor_row, reader_at, reading, seen

SENTENCE = "私はその本を分析した。"
NOTE = Document("メモ", f"これは私の話です。{SENTENCE}あそこに珊瑚があります。")


def selected(pilot):
    return pilot.app.screen.view.cursor.selected.word.lemma


async def test_words_are_stepped_through_and_each_change_is_traced():
    reader_at(level=2)
    async with reading(NOTE) as pilot:
        await press(pilot, "w")
        await pilot.app.screen.wait_for_refresh()
        assert selected(pilot) == "分析"
        assert "調べた" in cursor_row(pilot) and "<- 分析(ぶんせき)" in seen(pilot)
        await press(pilot, "w", "w")
        assert selected(pilot) == "珊瑚" and "no hard word just below" in seen(pilot)
        await press(pilot, "b", "d")
        assert f"Original    {SENTENCE}" in seen(pilot)
        await press(pilot, "escape", "v")
        assert NOTE.original in cursor_row(pilot) and selected(pilot) == "分析"
        await press(pilot, "v")
        assert "調べた" in cursor_row(pilot)


async def test_a_known_word_loses_its_help_until_the_mark_is_undone():
    profile = reader_at(level=2)
    async with reading(NOTE) as pilot:
        await press(pilot, "y")
        assert "Select a word first" in seen(pilot)
        await press(pilot, "w", "y")
        assert profile.vocabulary.known == {"分析"} and SENTENCE in cursor_row(pilot)
        await press(pilot, "U")
        assert not profile.vocabulary.known and "調べた" in cursor_row(pilot)


async def test_a_banned_replacement_gives_way_to_a_gloss_and_the_ban_can_be_lifted():
    profile = reader_at(level=2)
    async with reading(NOTE) as pilot:
        await press(pilot, "w", "B")
        assert profile.vocabulary.banned == {"分析"}
        assert "調べた" not in cursor_row(pilot) and "分析(ぶんせき)" in seen(pilot)
        await press(pilot, "w", "B")
        assert "nothing to ban" in seen(pilot)
        await press(pilot, "O")
        await choose(pilot, "My words")
        await choose(pilot, "分析")
        assert "調べた" in cursor_row(pilot)


async def test_an_easy_word_can_be_marked_unknown_and_exported_to_anki(tmp_path):
    profile, cards = reader_at(level=2), tmp_path / "cards.tsv"
    cards.write_text("mine")
    async with reading(NOTE) as pilot:
        await press(pilot, "j", "W")
        await choose(pilot, "本(ほん")
        await press(pilot, "x")
        assert profile.vocabulary.unknown == {"本": SENTENCE}
        for reply, expected in (("Keep it", "mine"), ("Replace it", "<b><ruby>本")):
            await press(pilot, "O")
            await choose(pilot, "Anki")
            await answer(pilot, str(cards))
            await choose(pilot, reply)
            assert expected in cards.read_text()


async def test_glosses_change_language():
    profile = reader_at(level=2)
    async with reading(NOTE) as pilot:
        await press(pilot, "j")
        assert "analysis" not in seen(pilot)
        await press(pilot, "e")
        assert "analysis" in seen(pilot) and profile.preferences.gloss_language == "en"


async def test_the_status_gives_the_known_share_and_dw():
    reader_at(level=2)
    async with reading(NOTE) as pilot:
        assert "known " in seen(pilot) and "D(W) 0." in seen(pilot)


async def test_a_method_that_lacks_its_word_lists_says_so_and_never_locks_the_reader_out():
    profile = reader_at(level=2)
    async with reading(NOTE) as pilot:
        await press(pilot, "O")
        await choose(pilot, "Simplifying")
        await choose(pilot, "thesis")
        assert "WordNet" in seen(pilot) and profile.preferences.method == "default"
    profile.prefer(method="thesis")
    async with reading(NOTE) as pilot:
        assert "WordNet" in seen(pilot) and "調べ" in seen(pilot)


async def test_a_crowded_strip_always_shows_the_selected_word_whole():
    reader_at(level=1)
    crowded = Document("列", "憲法、訴訟、棄却、珊瑚、哲学、概念、貿易、条約、官僚、細胞、遺伝。")
    async with reading(crowded) as pilot:
        for _ in range(11):
            await press(pilot, "w")
            await pilot.app.screen.wait_for_refresh()
            word = pilot.app.screen.view.cursor.selected.word
            assert word.label in seen(pilot) and word.gloss[:20] in seen(pilot)


KIDNEY = Document("体", "腎臓の山だ。")


async def test_readings_stand_above_their_words_or_inside_the_text_or_go():
    profile = reader_at(level=3)
    async with reading(KIDNEY) as pilot:
        rows = seen(pilot).splitlines()
        at = next(at for at, row in enumerate(rows) if "腎臓の山" in row)
        assert rows[at - 1].split() == ["じんぞう"]
        await press(pilot, "I", "F")
        assert "腎臓(じんぞう)の山(やま)" in seen(pilot)
        await press(pilot, "F")
        assert "腎臓の山" in seen(pilot)
    assert (profile.preferences.furigana, profile.preferences.readings) == ("none", "inline")


async def test_a_reading_and_a_gloss_are_corrected_for_good():
    profile = reader_at(level=3)
    async with reading(KIDNEY) as pilot:
        await press(pilot, "w", "r", "ctrl+u", "x", "enter")
        assert "kana" in seen(pilot)
        await press(pilot, "ctrl+u", *"ムラト", "enter")
        await press(pilot, "M", "ctrl+u", *"bean", "enter")
        assert "腎臓(むらと) bean" in seen(pilot)
        await press(pilot, "U", "d")
        assert "entrails" in seen(pilot) and "ゾウ" in seen(pilot)
    assert (profile.vocabulary.readings, profile.vocabulary.glosses) == ({"腎臓": "むらと"}, {})
