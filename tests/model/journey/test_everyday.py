"""Texts that no encyclopedia wrote: notices, forms, timelines, CVs and blogs."""

import pytest

from michiyomi.model.journey.check import check
from michiyomi.model.journey.dates import Context, find_dates
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.rules.dated import years_of
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document


def checked(text):
    journey = journey_of([Document("notes", text)])
    return check(journey, extract(journey))


def stops(text):
    return {(each.constraint.place.name, str(each.constraint.window)) for each in checked(text).verdicts}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (
            "Ruth Ann Kessler, 88, of Dayton, died on May 2, 2021. She was born in Akron in 1933.",
            "Ruth Ann Kessler",
        ),
        ("Nils Hovland: key dates\n\n1902 Born in Bergen\n\n1925 Moves to Oslo", "Nils Hovland"),
        ("OKAFOR, Samuel (1901-1970), printer, came to Leeds in 1925.", "Samuel Okafor"),
        (
            "My grandmother Ilse Brandt was born in Kiel in 1920. I loved her. She died in 1999.",
            "Ilse Brandt",
        ),
        ("3 May 2019 - Lisbon at last.\n\n5 May - Porto.\n\n9 May - bus to Vigo.", "the narrator"),
        ("Alfonso III, called the Liberal, took Majorca in 1285. He died in 1291.", "Alfonso III"),
        ("今日は朝から金沢へ。2024年5月3日、兼六園を歩いて、夜は寿司を食べました。", "筆者"),
        ("森川 静江（もりかわ・しずえ）さん　染色家。1931年、金沢生まれ。", "森川静江"),
        ("氏名　大西 健太\n\n2010年4月　仙台の会社に入社", "大西健太"),
        ("私は1950年に長崎で生まれた。1970年に東京へ出た。", "筆者"),
    ],
)
def test_a_short_text_is_about_whom_it_introduces(text, name):
    assert checked(text).journey.person.name == name


@pytest.mark.parametrize("saved", ["\n\n{}\n", "## {}", "**{}**  "])
def test_blank_lines_and_markdown_do_not_change_the_person(saved):
    text = saved.format("森川静江の歩み") + "\n\n1921年　金沢で誕生\n\n1976年　パリに移住"
    assert checked(text).journey.person.name == "森川静江"


@pytest.mark.parametrize(
    "text",
    [
        "Nils Hovland\n\n1902-1988\n\nHe moved to Oslo in 1925.",
        "== Nils Hovland (1902-1988) ==\nHe moved to Oslo in 1925.",
        "Every family has one. Ours is Nils Hovland (1902-1988), who moved to Oslo in 1925.",
        "Name: Nils Hovland\n\nBorn: 1902, Bergen\n\nDied: 1988\n\nHe moved to Oslo in 1925.",
        "Nils Hovland\n\nb. 1902 Bergen - d. 1988 Oslo\n\nHe moved to Oslo in 1925.",
        "氏名　大西 健太\n\n生年月日　1902年7月18日\n\n没年月日　1988年1月5日\n\n1925年に仙台へ移った。",
    ],
)
def test_the_dates_of_a_life_need_no_defining_sentence(text):
    coverage = checked(text).coverage
    assert (years_of(coverage.born)[0], years_of(coverage.died)[0]) == (1902, 1988)


def test_the_years_of_a_job_are_no_life():
    coverage = checked("Nils Hovland\n\n2015-2019\n\nHovland worked in Oslo from 2015.").coverage
    assert (coverage.born, coverage.died) == (None, None)


@pytest.mark.parametrize(
    ("text", "language", "dates"),
    [
        ("09/2016 – 02/2021 Nurse", "en", ["Sep 2016 - Feb 2021"]),
        ("Day 1 - 3 Feb 2020", "en", ["3 Feb 2020"]),
        ("1968年に上京し、74年には渡米した。", "ja", ["1968", "1974"]),
        ("昭和三十八年に上京し、四十五年には結婚した。", "ja", ["1963", "1970"]),
    ],
)
def test_dates_as_forms_and_newspapers_write_them(text, language, dates):
    assert [str(each.window) for each in find_dates(text, language, Context())] == dates


def test_a_year_with_an_age_in_brackets_still_dates_its_stop():
    text = "野村一郎　略年譜\n\n明治三十年（十七歳）　名古屋に移る。\n\n大正十二年（四十三歳）　沼津へ移る。"
    assert stops(text) == {("名古屋", "1897"), ("沼津", "1923")}


def test_a_title_that_looks_like_a_closing_section_hides_nothing():
    text = "ようこそ　野村一郎記念館へ\n\n野村一郎（1875－1953）は1910年に上海を訪れた。"
    assert ("上海", "1910") in stops(text)


def test_a_newspapers_honorific_is_no_family():
    assert ("福岡", "1998") in stops("新社長に相良義人氏\n\n相良氏は1998年に福岡へ赴任した。")


def test_an_old_year_that_a_diary_mentions_is_not_its_own():
    text = (
        "7 May 2019 - We reached Pamplona. Charlemagne came by in 778.\n\n14 May - We walked to Logroño."
        "\n\n20 May - We limped into Burgos.\n\n28 May - We got to León."
    )
    assert years_of(checked(text).journey.span) == (2019, 2019)


def test_the_age_beside_a_name_is_checked():
    text = "Ruth Kessler, 78, of Dayton, died on May 2, 2021. She was born on March 3, 1933, in Akron."
    assert [each.rule for each in checked(text).flags] == ["age"]


def timeline(*years):
    return "Nils Hovland: key dates\n\n" + "\n\n".join(f"{year} - a new post in Oslo" for year in years)


@pytest.mark.parametrize(
    ("years", "flagged"),
    [
        ((1950, 1955, 1961, 1986, 1968, 1972, 1990), ["1986"]),
        ((2021, 2016, 2012, 2009, 1999), []),
    ],
)
def test_a_timeline_keeps_its_order_and_a_cv_may_run_backward(years, flagged):
    assert [each.sentence.text[:4] for each in checked(timeline(*years)).flags] == flagged


def test_the_only_birth_in_a_short_text_is_held_against_its_deeds():
    text = (
        "Ida Vane knew. She was born in Salem in 1822. In 1814 she gave her first speech. Vane died in 1901."
    )
    assert [each.rule for each in checked(text).flags] == ["before-birth"]


@pytest.mark.parametrize(
    ("text", "alias"),
    [
        ("Frank Devlin was a welder. Dad was born in Derry in 1941. He left in 1959.", "Dad"),
        ("Rajiv Menon, CFO\n\nRaj joined us in 2019. Menon moved to Pune in 2020.", "Raj"),
        ("祖母の大城カマドの話。ばあちゃんは1920年に那覇で生まれた。", "ばあちゃん"),
        ("宮里ウシさんについて\n\nウシさんは1899年に糸満で生まれました。", "ウシ"),
    ],
)
def test_a_familiar_name_is_the_persons(text, alias):
    assert alias in checked(text).journey.person.aliases
