import pytest

from michiyomi.model.journey.dates import Context, find_ages, find_dates, find_durations
from michiyomi.model.journey.time import DAY, MONTH, YEAR


def narrative(*sentences):
    """The dates of the last sentence, read after the others."""
    context = Context()
    for sentence in sentences:
        dates = find_dates(sentence, "ja", context)
        context = dates[-1].context if dates else context
    return dates


def windows(*sentences):
    return [str(date.window) for date in narrative(*sentences)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("紀元前218年に", "218 BC"),
        ("前218年から201年まで", "218-201 BC"),
        ("紀元前二百十八年の春", "Mar-May 218 BC"),
        ("１８７１年１２月２３日", "23 Dec 1871"),
        ("一八七一年十二月廿三日", "23 Dec 1871"),
        ("1871年12月上旬", "1-10 Dec 1871"),
        ("1830年代後半", "1835-1839"),
        ("令和元年5月1日", "1 May 2019"),
        ("明治5年12月2日", "31 Dec 1872"),
        ("明治6年1月1日", "1 Jan 1873"),
        ("元禄2年3月27日", "16 May 1689"),
        ("元禄2年閏正月朔日", "20 Feb 1689"),
        ("元禄2年春", "21 Jan - 18 May 1689"),
        ("元禄15年12月14日", "30 Jan 1703"),
        ("旧暦1689年3月27日", "16 May 1689"),
        ("慶長5年(1600年)9月15日", "21 Oct 1600"),
        ("慶長5(1600)年9月15日", "21 Oct 1600"),
        ("1600年（慶長5年）9月15日", "21 Oct 1600"),
        ("1600年10月21日（慶長5年9月15日）", "21 Oct 1600"),
        ("12月14日（1703年1月30日）", "30 Jan 1703"),
        ("応安元年/正平23年（1368年）2月1日", "27 Feb 1368"),
        ("1689年3月27日 (旧暦)", "16 May 1689"),
        ("貞観3年(629年)8月", "Aug 629"),
        ("3年後の1766年に", "1766"),
        ("2024年5月4日午後3時半", "15:30 4 May 2024"),
        ("2024年5月4日の夜1時", "01:00-01:59 5 May 2024"),
        ("2024年5月4日9時から17時まで", "09:00-17:59 4 May 2024"),
    ],
)
def test_reads_a_stated_date(text, expected):
    assert [(str(date.window), date.year) for date in narrative(text)] == [(expected, "stated")]


@pytest.mark.parametrize(
    "text",
    [
        "10年に及ぶ遠征で、150日間歩いた。",
        "春日部と八日市と秋田で三日月を見た。",
        "一時帰国して十分な休みを取った。",
        "アケメネス朝に、ある夜、毎朝。",
        "3日かかった。祭の2日目だった。",
        "約300年の歴史がある。",
        "元禄2年閏3月1日",
        "1832年2月30日",
    ],
)
def test_finds_no_date(text):
    assert narrative("1689年5月16日", text) == []


@pytest.mark.parametrize(
    ("before", "text", "expected"),
    [
        ("元禄2年3月27日", "4月1日　日光", "19 May 1689"),
        ("元禄2年3月27日", "翌日、", "17 May 1689"),
        ("元禄2年3月27日", "翌朝、", "06:00-09:59 17 May 1689"),
        ("元禄2年3月27日", "29日に", "18 May 1689"),
        ("元禄2年3月27日", "翌月3日に", "21 May 1689"),
        ("元禄2年3月27日", "同3年1月1日に", "9 Feb 1690"),
        ("元禄2年3月27日", "新暦6月1日に", "1 Jun 1689"),
        ("元禄2年3月27日", "1689年6月1日に", "1 Jun 1689"),
        ("元禄2年3月27日", "7月15日（陽暦では8月29日）から24日", "29 Aug - 7 Sep 1689"),
        ("元禄元年12月1日", "正月1日に", "21 Jan 1689"),
        ("1689年（元禄2年）", "3月27日に", "16 May 1689"),
        ("1689年", "3月27日に", "27 Mar 1689"),
        ("1689年", "旧暦3月27日に", "16 May 1689"),
        ("紀元前331年", "翌年、", "330 BC"),
        ("紀元前331年", "2年後の3月に", "Mar 329 BC"),
        ("紀元前331年", "330年に", "330 BC"),
    ],
)
def test_carries_the_year_and_the_calendar(before, text, expected):
    assert windows(before, text) == [expected]


def test_a_bare_western_year_keeps_the_lunisolar_months():
    assert windows("貞享4年10月", "1689年のことである。", "3月27日に") == ["16 May 1689"]


def test_governors_and_hedges():
    dates = narrative("1801年までに、1802年以降、1803年頃に、1804年から1805年まで")
    assert [(date.governor, date.hedged) for date in dates] == [
        ("by", False),
        ("after", False),
        ("in", True),
        ("throughout", False),
    ]


def test_a_text_with_no_year_and_its_question_agree():
    assert windows("21日の朝、太郎はフランスにいた。") == ["06:00-09:59 21 Jan 2025"]
    assert windows("21日に太郎は東京で昼ご飯を食べたか？") == ["21 Jan 2025", "11:00-13:59 21 Jan 2025"]


def test_durations_and_ages():
    text = "5月3日から3か月、半年間、八泊、150日間いて、2年後に三十二歳で19歳年下の師と別れた。"
    assert [found.least for found in find_durations(text, "ja")] == [3 * MONTH, YEAR // 2, 8 * DAY, 150 * DAY]
    assert [age.years for age in find_ages(text, "ja")] == [32]


def test_an_era_goes_without_saying_later_in_its_sentence():
    assert windows("明治20年に卒業し、22年に赴任した。") == ["1887", "1889"]
    assert windows("明治20年に卒業し、3年勤めた。") == ["1887"]


@pytest.mark.parametrize("words", ["229年振りの上洛", "開坑200年祭", "300年忌"])
def test_an_anniversary_is_no_year(words):
    assert windows(f"1863年に{words}があった。") == ["1863"]
