"""The program in Japanese. tests/test_messages.py checks that the catalogue is whole."""

import json
import re

import pytest
from textual import events

from michiyomi.model import sources
from michiyomi.model.disk import config_path
from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.in_japanese import JapaneseGazetteer
from michiyomi.model.journey.places.world import region_of
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.messages import speak
from michiyomi.model.store.library import Library
from michiyomi.model.store.profile import Profile
from michiyomi.model.text.cells import cells
from michiyomi.model.views.journey import settings_form
from tests.tui.driving import choose, press
from tests.tui.readers import LIGHTHOUSE, reader_at, reading, running, seen

NAMES = {"esc", "enter", "tab", "space", "left", "right", "michiyomi", "Anki", "Wikipedia", "default", "wiki"}
NAMES |= {"JLPT", "URL", "RSS", "Atom", "html", "epub", "Alexander", "Basho", "auto", "hard", "above"}
KEYS = "1 r space 3 escape p escape F escape 4 x escape 3 left H enter escape w X escape t escape O"


def english(text):
    return set(re.findall("[A-Za-z]{3,}", re.sub(r"\S*[/:]\S*", "", text))) - NAMES


@pytest.fixture
def japanese(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    speak("ja")


def test_the_locale_chooses_and_the_configuration_overrides_it(run, monkeypatch):
    monkeypatch.delenv("LC_ALL")
    monkeypatch.setenv("LANG", "ja_JP.eucJP")
    assert "評価するものがまだありません" in run("rate", 3).err
    config_path().parent.mkdir()
    config_path().write_text('[terminal]\nlanguage = "en"')
    assert "nothing to rate" in run("rate", 3).err
    config_path().write_text('[terminal]\nlanguage = "fr"')
    assert "どれかです" in run("rate", 3).err


@pytest.mark.parametrize(
    "command", [("check", "sample:basho"), ("read", "sample:n4-wallet", "--seed", 1), ("stats",)]
)
def test_json_is_the_same_in_both_languages(run, monkeypatch, command):
    before = run(*command, "--json", "--seed", 1)
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert run(*command, "--json", "--seed", 1) == before


@pytest.mark.parametrize("command", ["", "read", "check", "library", "feed add", "user set"])
def test_help_is_japanese_and_fits(run, japanese, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    outcome = run(*command.split(), "--help")
    assert (
        outcome.status == 0
        and outcome.out.startswith("使い方: michiyomi")
        and "この説明を表示" in outcome.out
    )
    assert max(map(cells, outcome.out.splitlines())) < 80


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("read", "がありません"),
        ("read x --nope", "というオプション"),
        ("nope", "というコマンド"),
        ("review --limit x", "この値は"),
    ],
)
def test_the_parsers_errors(run, japanese, arguments, words):
    outcome = run(*arguments.split())
    assert outcome.status == 2 and words in outcome.err


async def test_the_screens_for_reading_have_no_english(japanese, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader_at(rate=50).change_vocabulary(lambda words: words.not_knowing("分析", "光を分析した。"))
    Library().save(LIGHTHOUSE, queue=True)
    async with reading() as pilot:
        for key in KEYS.split():
            await press(pilot, key)
            assert not english(seen(pilot)), key


def test_a_school_year_decides_which_kanji_get_readings(run):
    def read(year):
        assert run("user", "set", "year", year).status == 0
        return run("read", "-", "--rate", 100, stdin="山の近くに病院がある。").out

    assert "山(やま)" in read(1)
    assert "山の近(ちか)くに病院(びょういん)" in read(2)
    assert "山の近くに病院(びょういん)" in read(3) and "病院が" in read(4)
    assert json.loads(run("user", "--json").out)["year"] == 4 and run("user", "set", "year", 13).status == 2
    run("user", "set", "jlpt", "N3")
    assert json.loads(run("user", "--json").out)["year"] is None


async def test_a_pupil_gives_a_year_at_the_first_question(japanese):
    async with reading() as pilot:
        await choose(pilot, "学校")
        await choose(pilot, "小学 2 年")
        assert (
            Profile().preferences.school_year == pilot.app.screen.view.article.preferences.school_year == "2"
        )


@pytest.mark.parametrize("character", "ｊあ？\u3000")
async def test_a_full_width_key_gets_a_hint_but_is_text_in_a_prompt(character):
    reader_at(level=7)
    async with reading() as pilot:
        pilot.app.post_message(events.Key(character, character))
        await pilot.pause()
        assert "input method is on" in seen(pilot)
        await press(pilot, "/", "猫")
        assert "/ 猫" in seen(pilot) and "input method" not in seen(pilot)


@pytest.mark.parametrize("sample", ["sample:alexander", "sample:basho"])
def test_the_language_changes_the_reasons_and_nothing_that_is_found_or_stored(sample):
    def found():
        findings = check(*read_journey(load_journey([sample])))
        verdicts = [(each.constraint.id, each.status, str(each.window)) for each in findings.verdicts]
        return verdicts, [flag.id for flag in findings.flags], [flag.reason for flag in findings.flags]

    *before, _ = found()
    speak("ja")
    *after, reasons = found()
    assert before == after and reasons and all(reason.endswith("。") for reason in reasons)


async def test_the_journey_screen_has_no_english(japanese):
    async with running(lambda app: app.open_journey(("sample:basho",))) as pilot:
        for key in ("f", "c", "escape", "v", "escape", "e", "x", "u"):
            await press(pilot, key)
            assert not english(seen(pilot)) - {"txt"}, key


@pytest.mark.parametrize("section", "1234")
async def test_no_line_of_the_help_is_cut_off(japanese, section):
    reader_at(rate=50)
    async with reading() as pilot:
        await press(pilot, section, "question_mark")
        for _ in range(4):
            assert "~" not in seen(pilot)
            await press(pilot, "pagedown")


def test_a_range_of_ages_is_given_in_japanese(run, japanese):
    text = "山田太郎（1850年3月4日 - 1910年5月6日）は、日本の政治家。\n\n1880年、25歳で大阪に赴任した。"
    assert "29 歳から 31 歳" in run("check", "-", stdin=text).out


async def test_a_story_stays_whole_when_the_year_is_given(japanese):
    async with reading(sources.load("sample:n3-forest")[0]) as pilot:
        await choose(pilot, "学校")
        await choose(pilot, "小学 3 年")
        assert pilot.app.screen.view.article.setting.rate == 100


async def test_a_sample_is_not_opened_in_an_editor(japanese, monkeypatch):
    monkeypatch.setenv("VISUAL", "true")
    async with running(lambda app: app.open_journey(("sample:basho",))) as pilot:
        await press(pilot, "i")
        assert "編集できません" in seen(pilot)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("ja", ["日本", "日本", "コロラド, 米国", "ドミニカ共和国"]),
        ("en", ["Japan", "Japan", "Colorado, US", "Dominican Republic"]),
    ],
)
def test_every_kind_of_place_has_its_country_in_the_programs_language(japanese, language, expected):
    speak(language)
    for gazetteer in (Gazetteer(world=True), JapaneseGazetteer(world=True)):
        places = map(gazetteer.locate, ("花巻", "早稲田大学", "Denver", "Santo Domingo"))
        assert list(map(region_of, places)) == expected


@pytest.mark.parametrize(
    ("day", "month"), [("31 April 1857", "1857年4月は"), ("31 April, a year after 1856", "4月は")]
)
def test_a_month_that_lacks_a_day_is_named_in_japanese(run, japanese, day, month):
    text = f"Anna Berg (1820–1890) was a Swedish painter.\n\nShe arrived in Paris on {day}."
    assert month in run("check", "-", stdin=text).out


def test_yes_and_no_are_shown_in_japanese_and_typed_in_either_language(japanese):
    for typed, shown in [("yes", "はい"), ("はい", "はい"), ("No", "いいえ"), ("いいえ", "いいえ")]:
        assert settings_form.fields(settings_form.parsed("world", typed))[-1].value == shown
