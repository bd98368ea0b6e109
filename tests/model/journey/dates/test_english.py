import pytest

from michiyomi.model.journey.dates import Context, find_ages, find_dates, find_durations, parse_window
from michiyomi.model.journey.time import DAY, HOUR, MONTH, YEAR, Window


def read(text, after=None, span=None):
    context = Context(span and parse_window(span), after and parse_window(after))
    return find_dates(text, "en", context)


def windows(text, after=None, span=None):
    return [str(date.window) for date in read(text, after, span)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It fell in 44 BC.", "44 BC"),
        ("It fell in 218 B.C. to Rome.", "218 BC"),
        ("It fell in 218\xa0BCE.", "218 BC"),
        ("It fell in AD 79.", "AD 79"),
        ("It fell in 629 CE.", "629"),
        ("On 29 April 1770 he landed.", "29 Apr 1770"),
        ("On April 29th, 1770, he landed.", "29 Apr 1770"),
        ("On the twenty-ninth of April, 1770, he landed.", "29 Apr 1770"),
        ("On Sept. 3, 1770 he landed.", "3 Sep 1770"),
        ("On 1770-04-29 he landed.", "29 Apr 1770"),
        ("DECEMBER 17th, 1832.--We landed.", "17 Dec 1832"),
        ("In the spring of 218 BC he left.", "Mar-May 218 BC"),
        ("In the winter of 218/217 BC he rested.", "Dec 218 BC - Feb 217 BC"),
        ("In the winter of 1804–05 he rested.", "Dec 1804 - Feb 1805"),
        ("In early 1770 he left.", "Jan-Apr 1770"),
        ("In mid-June 1770 he left.", "11-20 Jun 1770"),
        ("At the end of 1770 he left.", "Sep-Dec 1770"),
        ("The war (218–201 BC) was long.", "218-201 BC"),
        ("In 218/7 BC he left.", "218-217 BC"),
        ("He lived 100–44 BC.", "100-44 BC"),
        ("He ruled from 27 BC to AD 14.", "27 BC-AD 14"),
        ("He sailed in 1799–04.", "1799-1804"),
        ("He stayed from November to March 1834.", "Nov 1833 - Mar 1834"),
        ("He stayed from 3 to 9 May 1834.", "3-9 May 1834"),
        ("He stayed between 1831 and 1836.", "1831-1836"),
        ("They fought on June 10–11, 1833.", "10-11 Jun 1833"),
        ("In the 1830s he left.", "1830-1839"),
        ("It rose from 19 in 1720 to 21.", "1720"),
        ("On the twenty-first day of July 1505 we saw land.", "21 Jul 1505"),
        ("In 1832 riots broke out.", "1832"),
        ("At 3:15 pm on 4 May 1990 he left.", "15:15 4 May 1990"),
        ("On the morning of 4 May 1990 he left.", "06:00-11:59 4 May 1990"),
    ],
)
def test_reads_a_stated_date(text, expected):
    assert [(str(date.window), date.year) for date in read(text)] == [(expected, "stated")]


@pytest.mark.parametrize(
    "text",
    [
        "He sailed with 331 ships.",
        "A fleet of 1200 men came in 331 ships.",
        "It lies 1500 km away, at 1200 feet.",
        "He had 48,100 soldiers and $1500.",
        "It dates from the 4th century.",
        "He may march on the fall of Tyre.",
        "Theresa May met the 4th Earl.",
        "On 30 February 1832 he left.",
        "On 32 May 1832, or on May 32, 1832, he left.",
        "See Daniel 8:14.",
        "There are about 800, and at night a forest seems to spring up.",
        "It was led by Maréchal Murat.",
        "Night fell on the Winter Palace.",
        "Two years after Waterloo he left.",
    ],
)
def test_finds_no_date(text):
    assert read(text, after="333 BC") == []


@pytest.mark.parametrize(
    ("after", "text", "expected"),
    [
        ("330 BC", "He had won a year earlier.", "331 BC"),
        ("Oct 331 BC", "The following spring he left.", "Mar-May 330 BC"),
        ("Dec 1831", "In January he left.", "Jan 1832"),
        ("Oct 1832", "In September he had left.", "Sep 1832"),
        ("1832", "In May of the following year he left.", "May 1833"),
        ("8 Apr 1832", "April 14th.--We rode on.", "14 Apr 1832"),
        ("29 Apr 1832", "2nd.--We rode on.", "2 May 1832"),
        ("8 Apr 1832", "Three days later he left.", "11 Apr 1832"),
        ("8 Apr 1832", "A few days later he left.", "10-14 Apr 1832"),
        ("8 Apr 1832", "The next morning he left.", "06:00-11:59 9 Apr 1832"),
        ("8 Apr 1832", "The next month he left.", "May 1832"),
        ("8 Apr 1832", "On 3 May 200 men left.", "3 May 1832"),
    ],
)
def test_takes_the_rest_from_the_context(after, text, expected):
    assert [(str(date.window), date.year) for date in read(text, after)] == [(expected, "carried")]


def test_a_bare_year_takes_its_era_from_what_is_near():
    assert windows("He won in 331.", after="333 BC") == ["331 BC"]
    assert windows("He won in 331.", span="334-323 BC") == ["331 BC"]
    assert windows("He won in 331 and died in 323 BC.") == ["331 BC", "323 BC"]
    assert windows("In October 41, he left.", after="42 BC") == ["Oct 41 BC"]
    assert windows("He took the town (357).", after="359 BC") == ["357 BC"]
    assert windows("It was dug up in 1887.", after="333 BC") == ["1887"]
    assert windows("He won in 331.") == ["AD 331"]


def test_looking_back_leaves_the_narrative_where_it_was():
    _, earlier = read("He came in 330 BC, having won a year earlier.")
    assert earlier.relative
    assert earlier.context.last == parse_window("330 BC")


@pytest.mark.parametrize("text", ["c. 331 BC", "around 1347", "on 10 or 11 June 323 BC", "in 332 or 331 BC"])
def test_hedges(text):
    (date,) = read(f"He died {text}.")
    assert date.hedged and not date.is_range


@pytest.mark.parametrize("word", ["in", "by", "before", "after", "until", "since", "from"])
def test_governing_word(word):
    assert [date.governor for date in read(f"He was there {word} 1832.")] == [word]


def test_a_text_with_no_year_and_its_question_agree():
    (told,) = read("On the morning of the 21st, Taro was in France.")
    lunch, day = read("Did Taro have lunch in Tokyo on the 21st?")
    assert (told.year, day.window) == ("assumed", Window.of(2025, 1, 21))
    assert told.window.overlaps(day.window) and lunch.window.overlaps(day.window)
    assert windows("He left on 3 May.", span="Dec 1831 - Oct 1832") == ["3 May 1832"]


def test_only_clock_times_move_to_utc():
    day, local, zoned = read("On 4 May 1990 he left, then ate at 13:00 and slept at 22:00 UTC.")
    assert day.in_utc(9 * HOUR) == day.window
    assert local.in_utc(9 * HOUR).iso()[0] == "1990-05-04T04:00"
    assert str(zoned.in_utc(9 * HOUR)) == "22:00 4 May 1990"


def test_durations():
    text = "He stayed eight months, a year and a half, or two or three days, and left two weeks later."
    assert [(found.least, found.most) for found in find_durations(text)] == [
        (8 * MONTH, 8 * MONTH),
        (round(1.5 * YEAR), round(1.5 * YEAR)),
        (2 * DAY, 3 * DAY),
    ]


def test_ages():
    ages = find_ages("At 22, he left; he died at the age of sixty-four, at 9 o'clock, at 300 feet.")
    assert [age.years for age in ages] == [22, 64]
    assert ages[0].window(Window.of(1809, 2, 12)).iso() == ("1831-02-12", "1832-02-12")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In Meiji 12 he left.", ["1879"]),
        ("He left (Showa 7).", ["1932"]),
        ("In Taishou 3 he left, and in Tempō 6 his father had.", ["1914", "1835"]),
        ("In the first year of the Reiwa era he left.", ["2019"]),
        ("In 1932 (Shōwa 7) he left.", ["1932"]),
        ("In Meiji 12 (1873) he left.", ["1873"]),
        ("On 3 May 1879 (Meiji 12) he left.", ["3 May 1879"]),
        ("On May 3, Meiji 12, he left.", ["3 May 1879"]),
        ("On March 3, Ansei 7 (1860), he fell.", ["24 Mar 1860"]),
        ("He taught from Meiji 12 (1879) to Taishō 2 (1913).", ["1879-1913"]),
        ("He taught in Meiji 12–15.", ["1879-1882"]),
        ("In Shōwa 2 (1313) he left.", ["1313"]),
        ("He met Emperor Meiji 3 November 1880.", ["3 Nov 1880"]),
        ("He met Emperor Shōwa 12 times.", []),
        ("He gave Anna 3, Kenji 2 and Genji 54.", []),
    ],
)
def test_years_of_japanese_eras(text, expected):
    assert windows(text) == expected
