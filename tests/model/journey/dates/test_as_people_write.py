"""Figures, double dates and other calendars."""

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.dates import Context, find_dates, parse_window
from michiyomi.model.journey.dates.english.numeric import is_day_first
from michiyomi.model.journey.time import Window


def read(text, language="en", **context):
    return "; ".join(str(date.window) for date in find_dates(text, language, Context(**context)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on 25/12/1850.", "25 Dec 1850"),
        ("on 3/28/1851, at last", "28 Mar 1851"),
        ("on 04.02.1851.", "4 Feb 1851"),
        ("on 14-Feb-1851", "14 Feb 1851"),
        ("from 14/02/1851 to 20/03/1851", "14 Feb - 20 Mar 1851"),
        ("on 20 November [O.S. 7 November] 1910", "20 Nov 1910"),
        ("on November 7 [O.S. October 25], 1917", "7 Nov 1917"),
        ("on 20 November (7 November Old Style) 1910", "20 Nov 1910"),
        ("on 4 January 1643 [O.S. 25 December 1642] in", "4 Jan 1643"),
        ("on 11 February 1731/2", "11 Feb 1732"),
        ("on 2 March 1699/1700", "2 Mar 1700"),
        ("in 1731/2", "1731-1732"),
        ("in 726/1326", "1326"),
        ("She lived at 1912 Walnut Street in 1920.", "1920"),
        ("She moved to 1350 West 57th Street.", ""),
        ("He boarded Flight 1549 in 2009.", "2009"),
        ("In 1929 Wall Street crashed.", "1929"),
    ],
)
def test_english(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("25/12/1850", "3 Apr 1851"),
        ("12/25/1850", "4 Mar 1851"),
        ("25 December 1850", "3 Apr 1851"),
        ("25/12/1850 and 12/25/1850", "1851"),
        ("1850", "1851"),
    ],
)
def test_the_texts_other_dates_settle_the_order(other, expected):
    assert read("on 03/04/1851", day_first=is_day_first(f"{other}, and then 03/04/1851")) == expected


def test_an_unsettled_order_is_marked_in_a_text_and_refused_when_typed():
    assert find_dates("on 03/04/1851")[0].either_order
    with pytest.raises(MichiyomiError, match="day or the month first"):
        parse_window("03/04/1851")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S45.4.1に入社", "1 Apr 1970"),
        ("平成3.4.1", "1 Apr 1991"),
        ("1990年から96年まで", "1990-1996"),
        ("1689年（元禄2）3月27日", "16 May 1689"),
        ("H3年4月", "Apr 1991"),
        ("慶應3年11月15日", "10 Dec 1867"),
        ("天正10年6月2日（1582年6月21日）", "21 Jun 1582"),
        ("元禄2年3月27日（1689年5月16日）に発ち、4月1日に着く", "16 May 1689; 19 May 1689"),
    ],
)
def test_japanese(text, expected):
    assert read(text, "ja") == expected


def test_an_era_that_two_countries_used_is_that_of_the_story():
    tang, heian = (Window(Window.of(start).start, Window.of(start + 60).end) for start in (602, 845))
    assert read("唐の貞観3年8月", "ja").endswith(" 629")
    assert read("貞観3年8月", "ja", span=tang).endswith(" 629")
    assert read("貞観3年8月", "ja", span=heian).endswith(" 861")
