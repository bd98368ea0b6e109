"""Dates in figures alone, such as 25/12/1850, whose order of day and month the text has to settle."""

import re

from michiyomi.model.journey.dates.written import Written
from michiyomi.model.journey.time import MONTH_NAMES
from michiyomi.model.text.lazy import lazy_regex

_MONTH = "|".join(MONTH_NAMES)
NUMERIC = (
    rf"(?P<one>[0-3]?\d)(?P<mark>[-/.])(?P<two>[0-3]?\d|(?i:{_MONTH})[a-z]{{0,6}})(?P=mark)"
    r"(?P<numeric_year>[12]\d{3})(?!\d|[-/.]\d)"
)
_NUMERIC = lazy_regex(rf"(?<![\w./-]){NUMERIC}")
_DAY_FIRST = lazy_regex(rf"\d (?:{_MONTH})[a-z]* \d{{4}}")
_MONTH_FIRST = lazy_regex(rf"(?:{_MONTH})[a-z]* \d\d?, \d{{4}}")
# A pattern that starts with one letter is searched for much more quickly than one with a choice.
_MAY_HAVE_ONE = [re.compile(rf"{mark}\d\d?[-/][12]\d{{3}}") for mark in "-/"]


def numeric_date(match: re.Match[str]) -> Written:
    """With the day first, unless only the other order gives a date. Dots always have the day first."""
    year, one = int(match["numeric_year"]), int(match["one"])
    if not match["two"].isdigit():
        return Written(year, "ad", MONTH_NAMES.index(match["two"][:3].title()) + 1, one)
    if (two := int(match["two"])) > 12:
        return Written(year, "ad", one, two)
    return Written(year, "ad", two, one, either_order=one <= 12 and one != two and match["mark"] != ".")


def is_day_first(text: str) -> bool | None:
    """The order that all the other dates of a text keep, in figures or else in words. None if none does."""
    if not any(each.search(text) for each in _MAY_HAVE_ONE):
        return None
    plain = (match for match in _NUMERIC.finditer(text) if match["two"].isdigit() and match["mark"] != ".")
    orders = {int(match["one"]) > 12 for match in plain if max(int(match["one"]), int(match["two"])) > 12}
    orders = orders or {form is _DAY_FIRST for form in (_DAY_FIRST, _MONTH_FIRST) if form.search(text)}
    return orders.pop() if len(orders) == 1 else None


def in_order(date: Written, day_first: bool | None) -> Written:
    """Where nothing settles the order, only the year is kept, and `either_order` stays set."""
    if not date.either_order:
        return date
    if day_first is None:
        return date._replace(month=None, day=None, clock=None)
    month, day = (date.month, date.day) if day_first else (date.day, date.month)
    return date._replace(month=month, day=day, either_order=False)
