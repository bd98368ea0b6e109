from dataclasses import replace

from michiyomi.model.store.profile import Profile
from michiyomi.model.store.recent import recall, recent_path
from michiyomi.model.text import Document, Provenance
from tests.tui.driving import answer, choose, press, settle
from tests.tui.readers import LIGHTHOUSE, TEXT, URL, cursor_row, reader_at, reading, section, seen


async def test_lines_pages_and_ends():
    reader_at(level=7)
    async with reading() as pilot:
        await press(pilot, "j")
        assert "灯台は、船に" in cursor_row(pilot)
        await press(pilot, "down", "down", "k", "up", "up", "up")
        assert cursor_row(pilot).split() == [">", "灯台"]
        assert "End." not in seen(pilot)
        await press(pilot, "space")
        assert "End." in seen(pilot)
        await press(pilot, "pageup", "pageup")
        assert cursor_row(pilot).split() == [">", "灯台"]
        await press(pilot, "G")
        assert "End." in cursor_row(pilot)
        await press(pilot, "g")
        assert cursor_row(pilot).split() == [">", "灯台"]


async def test_headings_and_contents():
    reader_at(level=7)
    async with reading() as pilot:
        await press(pilot, "]", "]")
        assert "仕組み" in cursor_row(pilot)
        await press(pilot, "[")
        assert "歴史" in cursor_row(pilot)
        await press(pilot, "t")
        await choose(pilot, "暮らし")
        assert "暮らし" in cursor_row(pilot)
        await press(pilot, "]")
        assert "no heading below" in seen(pilot)


async def test_a_cut_opens_and_closes():
    reader_at(rate=10, level=7)
    async with reading() as pilot:
        short = seen(pilot)
        assert "[+" in short
        await press(pilot, "c")
        assert seen(pilot).count("。") > short.count("。") and "\n: " in seen(pilot)
        await press(pilot, "c")
        assert seen(pilot) == short
        await press(pilot, "C", "G")
        assert "この文は脚注にある" in seen(pilot) and "[+" not in seen(pilot)


async def test_search_reaches_into_cuts_and_wraps_round():
    reader_at(rate=10, level=7)
    async with reading() as pilot:
        await press(pilot, "n")
        assert "Search with / first" in seen(pilot)
        await press(pilot, "/")
        await answer(pilot, "電気")
        assert "電気で動く" in cursor_row(pilot) and "1 of 2" in seen(pilot)
        for key, count in (("n", "2 of 2"), ("n", "1 of 2"), ("N", "2 of 2")):
            await press(pilot, key)
            assert count in seen(pilot)
        await press(pilot, "/")
        await answer(pilot, "[/b](")
        assert "[/b]( is not in this article" in seen(pilot)


async def test_the_place_survives_length_level_and_size():
    reader_at(level=7)
    async with reading() as pilot:
        await press(pilot, "]", "]", "j", *"-" * 9, "<", "<", "<", *"+" * 9, ">", ">", ">")
        assert "灯台の上には" in cursor_row(pilot)
        for size in ((30, 10), (200, 60), (3, 3), (80, 24)):
            await pilot.resize_terminal(*size)
            await settle(pilot)
        assert "灯台の上には" in cursor_row(pilot)


async def test_the_place_is_kept_for_tomorrow_and_a_finished_article_starts_again():
    reader_at(level=7)
    async with reading() as pilot:
        await press(pilot, "]", "j")
    async with reading() as pilot:
        assert "昔の人は" in cursor_row(pilot)
        await press(pilot, "G")
    assert [recent.finished for recent in recall(None, "article")] == [True]
    async with reading() as pilot:
        assert cursor_row(pilot).split() == [">", "灯台"]


async def test_a_quoted_sentence_is_shown_though_the_summary_cuts_it():
    reader_at(rate=10)
    text = "\n".join(f"The army marched on day {day}. It rested at well {day}." for day in range(60))
    document = Document("March", text, Provenance("march.txt"))
    async with reading(document, document.sentences[81]) as pilot:
        assert cursor_row(pilot).startswith("*>") and "well 40." in cursor_row(pilot)
        await press(pilot, "<")
        assert "Only Japanese is simplified" in seen(pilot)
    assert recall(None, "article") == []


async def test_a_quoted_sentence_comes_with_the_rest_of_its_paragraph():
    reader_at(rate=10)
    text = "\n".join(f"We left on day {n}. Rain hit camp {n}. Oxen died at well {n}." for n in range(60))
    document = Document("March", text, Provenance("march.txt"))
    async with reading(document, document.sentences[120]) as pilot:
        assert "camp 40." in seen(pilot) and "well 40." in seen(pilot)


async def test_a_book_is_simplified_only_where_it_is_seen():
    reader_at()
    book = Document("本", TEXT.partition("== 脚注")[0] * 500)
    async with reading(book) as pilot:
        await press(pilot, "space", "G")
        assert len(pilot.app.screen.view.cursor.flow.seen) < 200
        await press(pilot, "g")
        assert "sitting 1/" in seen(pilot)


async def test_the_credit_says_what_was_done():
    reader_at(rate=50)
    async with reading() as pilot:
        await press(pilot, "G")
        assert URL in seen(pilot)
        await press(pilot, "g", "i")
        shown = " ".join(seen(pilot).replace("|", "").split())
        assert "revision 77" in shown and "Shortened" in shown and "changed" in shown


async def test_escapes_and_markup_stay_text():
    reader_at()
    hostile = "[/b]\x1b[2J\x1b]0;x\x07"
    document = replace(
        LIGHTHOUSE,
        title=f"題{hostile}",
        original=f"== 見出し{hostile} ==\n本文{hostile}である。",
        provenance=Provenance(hostile, hostile, hostile),
    )
    async with reading(document) as pilot:
        for keys in ((), ("t",), ("escape", "i"), ("escape", "s", "o"), ("escape", "1"), ("4",)):
            await press(pilot, *keys)
            assert "題[/b]" in seen(pilot) and "\x1b" not in seen(pilot)


async def test_damaged_files_are_reported_and_kept_and_the_article_still_opens():
    for path in (Profile().path, recent_path(None)):
        path.write_text("{")
        async with reading() as pilot:
            assert "は、船に" in seen(pilot) and " ! " in seen(pilot)
            await press(pilot, "j", "-")
        assert path.read_text() == "{"
        path.unlink()


async def test_with_nothing_open_the_screen_says_how_to_begin():
    reader_at()
    async with section("reading") as pilot:
        await press(pilot, "j", "right", "enter", "w", "m")
        assert "Nothing is open" in seen(pilot)
        await press(pilot, "a")
        assert "length 100%" in seen(pilot)


async def test_one_key_maps_the_journey(monkeypatch):
    reader_at(level=7)
    async with reading() as pilot:
        mapped = []
        monkeypatch.setattr(pilot.app, "open_journey", mapped.append)
        await press(pilot, "m")
        assert mapped == [LIGHTHOUSE]


async def test_an_article_with_no_text_says_so():
    async with reading(Document("題", "== 見出し ==")) as pilot:
        assert "no text to read" in seen(pilot) and "Nothing is open" in seen(pilot)


async def test_a_terminal_too_small_for_anything():
    reader_at()
    async with reading(size=(4, 3)) as pilot:
        await press(pilot, "j", "space", "w", "-", "right", "enter")
    assert Profile().rating_count == 1
