"""Dates in running English: which candidates are dates, which join into ranges, and what governs them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import digits

from michiyomi.model.journey.dates.english.eras import with_eras
from michiyomi.model.journey.dates.english.forms import points
from michiyomi.model.journey.dates.english.lengths import plain_spaces
from michiyomi.model.journey.dates.english.numeric import in_order
from michiyomi.model.journey.dates.found import Context, Governor
from michiyomi.model.journey.dates.resolve import known_years
from michiyomi.model.journey.dates.written import REMEMBERED_SENTENCES, WINTER, Phrase, Written, complete_year
from michiyomi.model.text.lazy import lazy_regex

_GOVERNORS: dict[str, Governor] = {
    **dict.fromkeys(("in", "on", "at", "during", "between", "as early as", "as late as"), "in"),
    **dict.fromkeys(("until", "till", "to", "through"), "until"),
    **dict.fromkeys(("before", "prior to"), "before"),
    **dict.fromkeys(("by", "no later than"), "by"),
    "of": "of",
    "after": "after",
    "since": "since",
    "from": "from",
    "throughout": "throughout",
}
_HEDGE = (
    r"c\.?|ca\.?|circa|abt\.?|about|(?:or\s)?around|approximately|roughly|probably|perhaps|possibly|towards?"
)
_LEAD = re.compile(
    rf"(?:\b(?P<doubt>probably|perhaps|possibly)\s)?(?:\b(?P<governor>{'|'.join(_GOVERNORS)})\s{{1,2}})?"
    rf"(?:either\s|the\s(?:years?\s)?)?(?:\"?\b(?P<hedge>{_HEDGE})\"?\s?)?$",
)
_LONGEST_LEAD = 40
_RANGE = re.compile(r"\s?(?:[-–—]|\.\.)\s?|\s(?:to|through)\s|,?\s(?:until|till)\s")
_EITHER = re.compile(r"/|,?\s\(?or\s(?:(?:in|on|possibly|perhaps)\s){0,2}")
_TIME_THEN_DAY = lazy_regex(r",?\s(?:(?:of|on)\s)?(?:\w{3,6}day,?\s)?", re.IGNORECASE)
_DAY_THEN_TIME = lazy_regex(
    r"(?:,|\.-{1,2}|\.—)?\s?(?:(?:at|early\sin|late\sin|in)\s(?:the\s|about\s)?)?", re.I
)
_ISO_T = re.compile(r"T(?<=\dT)(?=\d\d:)")
_NEXT_WORD = re.compile(r"[-\s]([A-Za-z]{1,20})")
_NOT_PLURAL = lazy_regex(
    r"was|his|as|is|has|its|this|thus|us|does|perhaps|whereas|always|afterwards|onwards|towards|across|\w*ss"
)
_UNIT = re.compile(
    r"k?m|mi|ft|kg|lb|sq|feet|foot|(?:mile|metre|meter|kilometre|kilometer|year|month|day|ton|tonne|yard|acre"
    r"|league|talent|fathom|pound|degree|hour)s?|per|percent|million|thousand|hundred|strong|AH"
)
_COUNTED = lazy_regex(
    r"men|women|people|children|cavalry|infantry|horse|sail|cattle|sheep|dead|of|more|other"
)
_FOLLOWS_A_DAY = lazy_regex(r"\s?(?:[,.;:?)–—]|$)|\s(?:I|[A-Z]\w|(?:he|she|we|they|the|and|at|in|to|it|a)\b)")
_NOT_A_DAY = lazy_regex(r"\s(?:Century|Dynasty|Army|Regiment|Division|Corps|Earl|Duke|Baron|Congress|Fleet)")
_NOT_A_SEASON = lazy_regex(r"\s(?:of|quarters|palace|capital)\b", re.IGNORECASE)
_ALSO_A_WORD = re.compile(r"\b(?:may|march|august|mar)\b")
_WITH_A_DAY = re.compile(r"\d(?:st|nd|rd|th)|^\d")
_OPENS_AN_ENTRY = lazy_regex(r"\.?(?:--|—|:)")
_DIGITS_ONLY = re.compile(r"[\d:–-]+")
_STREET = re.compile(
    r"[A-Za-z]?(?:\s(?:[A-Z][\w.'’]*|\d+(?:st|nd|rd|th))){1,3}"
    r"\s(?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Drive|Place|Square|Terrace|Way|Court|Parkway)\b"
    r"|\sBroadway(?=[,.]|\sin\b)|,?\s[Rr]ue\s"
)
_NUMBERED = re.compile(
    r"(?:\b(?:[Ff]light|[Rr]oom|[Ss]uite|[Tt]rain|Route|Highway|Box|[Nn]o\.|[Nn]umber|Op\.|BWV|Resolution"
    r"|Order|Unit|pp?\.)\s|\bU-)$"
)
_AN_ERA_ALONE = re.compile(r"[A-Z][a-zōū]\D+ \d\d?")
_NEW_YEAR_IN_MARCH = range(1100, 1753)
_MEALS = ("breakfast", "lunch", "dinner", "supper")
_MODERN_YEARS = range(1000, 2100)
# A number this near to a known year is taken for a year on weak evidence.
_NEAR_YEARS = 60
_MOST_DAYS = 31
_ENDS_A_LIFE = lazy_regex(r"\)(?:,? was (?:an?|the) |$)")
_LENGTHS_OF_LIFE = range(15, 105)


@lru_cache(64)
def _lead(text: str, start: int) -> re.Match[str]:
    match = _LEAD.search(text[max(start - _LONGEST_LEAD, 0) : start].lower())
    assert match, "every part of the pattern is optional"
    return match


def _is_number(written: Written) -> bool:
    return written.year is not None and not written.month and written == Written(written.year)


def _with_time(text: str, left: Phrase, right: Phrase) -> Phrase | None:
    """A day and its time, in either order, as one phrase."""
    for day, time, gap in ((left, right, _DAY_THEN_TIME), (right, left, _TIME_THEN_DAY)):
        end = day.last or day.first
        names_day = end.day is not None or end.shift is not None
        if names_day and not time.first.has_date and gap.fullmatch(text, left.end, right.start):
            timed = end._replace(clock=time.first.clock, utc_offset=time.first.utc_offset)
            if day.last is None:
                return Phrase(left.start, right.end, timed, time.last)
            if day is left:
                return day._replace(end=right.end, last=timed)
            # "The night of 10/11 June" starts on the first.
            return Phrase(left.start, right.end, timed._replace(day=day.first.day))
    return None


def _in_two_calendars(text: str, left: Phrase, right: Phrase) -> Phrase | None:
    """11 February 1731/2 is in the later year, and 726/1326 is a year of the Hijra with its Western one."""
    one, other = left.first, right.first
    if text[left.end : right.start] != "/" or left.last or one.year is None or not _is_number(other):
        return None
    year = complete_year(one, other).year
    if one.month in (1, 2, 3) and one.year in _NEW_YEAR_IN_MARCH and year == one.year + 1:
        return Phrase(left.start, right.end, one._replace(year=year))
    hijri, western = sorted((one.year, other.year or 0))
    if _is_number(one) and abs(621.6 + 0.9702 * hijri - western) < 2:
        return Phrase(left.start, right.end, Written(western, "ad"))
    return None


def _as_range(text: str, left: Phrase, right: Phrase) -> Phrase | None:
    gap = text[left.end : min(right.start, left.end + _LONGEST_LEAD)]
    either = bool(_EITHER.fullmatch(gap))
    between = gap == " and " and _lead(text, left.start)["governor"] == "between"
    if not (either or between or _RANGE.fullmatch(gap)):
        return None
    first, last = left.first, right.last or right.first
    if left.last and not left.hedged and left.last.has_date:
        return None
    if not first.has_date:
        first = last._replace(clock=first.clock)
    elif _is_number(first) and first.year and first.year <= 31 and last.day is not None:
        first = last._replace(day=first.year)
    elif first.month is None and first.day is not None:
        first = first._replace(month=last.month)
    elif _is_number(first) and last.year is None:
        return None
    if gap == " to " and _is_number(last) and (last.year or 0) * 10 < (first.year or 0):
        return None  # It rose from 19 in 1720 to 21 in 1750.
    if len(gap) == 1 and last == Written(last.year, last.era):
        last = complete_year(first, last)
    if first.year is not None and first.era is None:
        first = first._replace(era=last.era)
    if last.year is not None and last.era is None:
        last = last._replace(era=first.era)
    return Phrase(left.start, right.end, first, last, hedged=either and first.season != WINTER)


def _joined(text: str, found: Iterable[Phrase]) -> list[Phrase]:
    phrases = list(found)
    for join in (_in_two_calendars, _with_time, _as_range):
        apart, phrases = phrases, []
        for phrase in apart:
            if phrases and (both := join(text, phrases[-1], phrase)):
                phrases[-1] = both
            else:
                phrases.append(phrase)
    return phrases


def _is_count(text: str, end: int) -> bool:
    following = _NEXT_WORD.match(text, end)
    word = following[1] if following else ""
    plural = word.islower() and word.endswith("s") and not _NOT_PLURAL.fullmatch(word)
    return plural or bool(_COUNTED.fullmatch(word) or _UNIT.fullmatch(word))


def _without_count(text: str, phrase: Phrase) -> Phrase:
    """In "on 3 May 200 men left", the date ends at "May"."""
    date = phrase.first
    if phrase.last or date.era or date.year is None or date.year in _MODERN_YEARS or _is_number(date):
        return phrase
    if date.years_long > 1 or date.share or not _is_count(text, phrase.end):
        return phrase
    words = text[phrase.start : phrase.end].rstrip(digits).rstrip(", ")
    return phrase._replace(end=phrase.start + len(words), first=date._replace(year=None))


def _is_year(text: str, phrase: Phrase, known: Sequence[int]) -> bool:
    """Whether a bare number, or a range of them, is a year and not a count."""
    years = [written.year or 0 for written in (phrase.first, phrase.last) if written]
    modern = all(year in _MODERN_YEARS for year in years)
    near = all(any(abs(year - abs(other)) <= _NEAR_YEARS for other in known) for year in years)
    lead = _lead(text, phrase.start)
    is_an_address = _STREET.match(text, phrase.end) and lead["governor"] != "in"
    if is_an_address or _NUMBERED.search(text, max(phrase.start - _LONGEST_LEAD, 0), phrase.start):
        return False
    if following := _NEXT_WORD.match(text, phrase.end):
        if following[0][0] == "-" or _UNIT.fullmatch(following[1]):
            return False
        # "In 1832 riots broke out" opens with a date, whatever follows.
        opens = text.endswith("In ", 0, phrase.start) or (lead["governor"] == "in" and following[1] == "of")
        if _is_count(text, phrase.end) and not (opens and (modern or near)):
            return False
    if modern or text[phrase.start : phrase.end].lower().startswith("the year"):
        return True
    if phrase.last and text.endswith("(", 0, phrase.start) and _ENDS_A_LIFE.match(text, phrase.end):
        return abs(years[0] - years[1]) in _LENGTHS_OF_LIFE
    if max(years) < 100:
        is_dated = lead["governor"] == "in" or lead["hedge"] in ("around", "circa", "c.", "ca.")
        return near and (is_dated or (phrase.governor == "throughout" and years[0] > _MOST_DAYS))
    if max(years) >= _MODERN_YEARS.stop:
        return False
    if lead["governor"] in ("in", "since", "until", "till") or (lead["hedge"] or "").startswith("c"):
        return True
    stands_alone = text[phrase.start - 1 : phrase.start] in ("", "(") and not following
    return near and (stands_alone or bool(phrase.governor))


def _is_time(phrase: Phrase, words: str) -> bool:
    """ "Night fell" names no time, "at night" is a habit, and 8:14 may be a verse."""
    if words in _MEALS or not (words.isalpha() or _DIGITS_ONLY.fullmatch(words)):
        return True
    return phrase.governor not in ("", "of") and words != "night"


def _is_month(text: str, phrase: Phrase, words: str) -> bool:
    if _ALSO_A_WORD.search(words) and not _WITH_A_DAY.search(words):
        return False
    following = _NEXT_WORD.match(text, phrase.end)
    in_a_name = following and following[1].istitle() and phrase.governor != "in"
    return not words.isalpha() or (bool(phrase.governor) and not in_a_name) or words == text.strip(" .")


def _is_season(text: str, phrase: Phrase, words: str) -> bool:
    if _NOT_A_SEASON.match(text, phrase.end):
        return False
    if not words.lower().removeprefix("the ").isalpha():
        return True
    governor = _lead(text, phrase.start)["governor"]
    return governor not in (None, "of", "to") and (phrase.governor == "in" or "fall" not in words)


def _is_day(text: str, phrase: Phrase, words: str) -> bool:
    if phrase.start == 0 and _OPENS_AN_ENTRY.match(text, phrase.end):
        return True
    is_placed = phrase.first.clock is not None or (phrase.governor != "" and words.lower().startswith("the"))
    return (
        is_placed and bool(_FOLLOWS_A_DAY.match(text, phrase.end)) and not _NOT_A_DAY.match(text, phrase.end)
    )


def _is_date(text: str, phrase: Phrase, known: Sequence[int]) -> bool:
    first, last = phrase.first, phrase.last or phrase.first
    words = text[phrase.start : phrase.end]
    if _is_number(first) and _is_number(last):
        return _is_year(text, phrase, known)
    if _AN_ERA_ALONE.fullmatch(words) and first.era and not first.month:
        return not _is_count(text, phrase.end) or phrase.governor == "in"
    if first.years_long > 1 and not first.era and (first.year or 0) not in _MODERN_YEARS:
        return any(abs((first.year or 0) - abs(year)) <= _NEAR_YEARS for year in known) or not known
    if not first.has_date:
        return _is_time(phrase, words)
    if first.has_year or last.has_year or first.shift or first.months_on is not None:
        return words != "this day"
    check = _is_month if first.month is not None else _is_season if first.season is not None else _is_day
    return check(text, phrase, words)


def _governed(text: str, phrase: Phrase) -> Phrase:
    lead = _lead(text, phrase.start)
    governor = _GOVERNORS.get(lead["governor"], "")
    if governor == "from" and phrase.last and not phrase.hedged:
        governor = "throughout"
    hedged = bool(lead["hedge"] or lead["doubt"])
    return phrase._replace(governor=governor or ("in" if hedged else ""), hedged=phrase.hedged or hedged)


def _ordered(phrase: Phrase, day_first: bool | None) -> Phrase:
    if not (phrase.first.either_order or (phrase.last and phrase.last.either_order)):
        return phrase
    last = phrase.last and in_order(phrase.last, day_first)
    return phrase._replace(first=in_order(phrase.first, day_first), last=last)


@lru_cache(REMEMBERED_SENTENCES)
def candidates(text: str) -> tuple[Phrase, ...]:
    """Every phrase that would be a date if a user typed it as one."""
    text = _ISO_T.sub(" ", plain_spaces(text))
    return tuple(_governed(text, phrase) for phrase in _joined(text, with_eras(text, list(points(text)))))


def phrases(text: str, context: Context) -> list[Phrase]:
    if not (possible := candidates(text)):
        return []
    text, known = plain_spaces(text), known_years(possible, context)
    found = [_ordered(_without_count(text, phrase), context.day_first) for phrase in possible]
    return [phrase for phrase in found if _is_date(text, phrase, known)]
