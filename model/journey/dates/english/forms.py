"""The forms that one date or time takes in English. Ranges and counts are english.py's business."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.dates import written as w
from michiyomi.model.journey.dates.english.lengths import LENGTH, NUMBER, length, number
from michiyomi.model.journey.dates.english.numeric import NUMERIC, numeric_date
from michiyomi.model.journey.dates.written import Phrase, Written
from michiyomi.model.journey.time import DAY, HOUR, MONTH_NAMES

_SEASONS = {"spring": w.SPRING, "summer": w.SUMMER, "autumn": w.AUTUMN, "fall": w.AUTUMN, "winter": w.WINTER}
_SHARES = {
    **dict.fromkeys(("early", "beginning", "start"), w.EARLY),
    **dict.fromkeys(("mid", "middle"), w.MIDDLE),
    **dict.fromkeys(("late", "later", "end", "close"), w.LATE),
    "first": w.FIRST_HALF,
    **dict.fromkeys(("second", "latter"), w.SECOND_HALF),
}
_STEPS = {
    **dict.fromkeys(("following", "next", "ensuing", "succeeding"), 1),
    **dict.fromkeys(("previous", "preceding"), -1),
    **dict.fromkeys(("same", "that", "this"), 0),
}
_DAY_PARTS = {
    **dict.fromkeys(("dawn", "daybreak", "sunrise", "daylight"), w.DAWN),
    **dict.fromkeys(("morning", "forenoon"), w.FORENOON),
    **dict.fromkeys(("midday", "lunchtime", "lunch"), w.MIDDAY),
    **dict.fromkeys(("dusk", "sunset", "nightfall"), w.DUSK),
    **dict.fromkeys(("evening", "dinner", "supper"), w.EVENING),
    "breakfast": w.MORNING,
    "noon": w.NOON,
    "afternoon": w.AFTERNOON,
    "night": w.NIGHT,
    "midnight": w.MIDNIGHT,
}
_ZONES = {
    "UTC": 0,
    "GMT": 0,
    "Z": 0,
    "JST": 9,
    "CET": 1,
    "CEST": 2,
    "EST": -5,
    "EDT": -4,
    "PST": -8,
    "PDT": -7,
}
_TO_NINTH = "first second third fourth fifth sixth seventh eighth ninth"
_TEENTHS = "eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
ORDINALS = f"{_TO_NINTH} tenth {_TEENTHS} twentieth".split()
ORDINALS += [*(f"twenty-{word}" for word in _TO_NINTH.split()), "thirtieth", "thirty-first"]

_S = r"\s{1,2}"
_STEP = "|".join(_STEPS)
_DAY_PART = "|".join(_DAY_PARTS)
_MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
_SHORT_MONTHS = "jan|feb|mar|apr|jun|jul|aug|sept|sep|oct|nov|dec"
MONTH = rf"(?:{_MONTHS}|(?:{_SHORT_MONTHS})\b(?:\.(?=\s\d))?)(?![a-zà-ÿ])"
_DAY = r"\d\d?(?:st|nd|rd|th)?(?![\w:]|[.,]\d)"
# "October 41" is a month of the year 41, where "October 41, 1832" is an impossible day.
_SHORT_YEAR = r"(?:3[2-9]|[4-9]\d)\b(?!,?\s\d)"
_OTHER_DAY = rf"(?:\s?[-–/]\s?|{_S}(?:or|to|and){_S}(?:the{_S})?)"
_ERA = r"(?:b\.?\s?c(?:\.?e)?|a\.?d|c\.?e)\b(?:(?<=\.\w)\.|(?<=\.\s\w)\.)?"
_YEAR = (
    rf"(?:(?P<era_first>{_ERA})\s?)?(?P<year>\d{{1,4}})(?P<decade>(?<=\d\d0)'?s\b)?"
    rf"(?:(?P<circa>\sc\.?)?\s?(?P<era>{_ERA})|(?![\w%°]|[.,:]\d|\s?(?:[ap]\.?m\b|o'clock)))"
)
# The same day in the other style, which may stand before the year or after it: [O.S. 25 October].
_OTHER_STYLE = (
    r"(?:\s?[\[(][^\[\]()]{0,24}?\b(?:[on]\.\s?s\b|(?-i:[ON]S)\b|(?:old|new)\sstyle|julian|gregorian)"
    r"[^\[\]()]{0,30}[\])])?"
)
_FORMS = {
    "numeric": NUMERIC,
    "month": r"(?<![\d/])(?P<of_month>0[1-9]|1[0-2])/(?P<of_year>(?:19|20)\d\d)(?![\d/])",
    "iso": r"(?P<iso_year>-?\d{4})[-/](?P<iso_month>\d\d?)[-/](?P<iso_day>\d\d?)(?!\d)",
    "counted": rf"{LENGTH}{_S}(?P<way>later|afterwards?|thereafter|earlier|previously"
    r"|(?:after|before)(?=[,.;]|$|\s(?:this|that),|\s(?:he|she|we|they)\shad))\b",
    "clock": rf"(?:(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::\d\d)?(?!\d)"
    r"|(?:\.(?P<dot_minute>\d\d))?(?=\s?[ap]\.?m\b))"
    rf"|(?P<oclock>{NUMBER})\so['’]clock)(?:\s?(?P<meridiem>[ap])(?:\.m\.|m\b)"
    r"|\s(?:in\sthe|at)\s(?P<half_day>morning|afternoon|evening|night))?"
    rf"(?:\s?(?P<zone>{'|'.join(_ZONES)})\b)?(?:(?<=[CT]|\d)(?P<zone_hours>[-+]\d\d?)"
    r"(?:(?<=\+\d\d):(?P<zone_minutes>\d\d))?(?![:\d]|\s?[ap]\.?m))?",
    "day": rf"(?:the{_S})?(?:(?P<day_step>{_STEP}){_S}(?P<step_part>day|{_DAY_PART})"
    rf"|day{_S}(?P<day_way>after|before)(?=[,.;]|$))\b",
    "day_part": rf"(?P<part>{_DAY_PART})\b",
    "date": rf"(?:the{_S})?(?:(?P<share>early|mid|later?|(?:beginning|start|middle|end|close"
    rf"|(?:first|second|latter)\s(?:half|part))(?=\sof))(?:{_S}(?:in|of))?[-\s](?:the{_S})?)?"
    rf"(?:(?P<step>{_STEP}){_S}(?:same{_S})?)?"
    rf"(?:(?P<unit_step>year|month|week)\b(?!\s\d)"
    rf"|(?:(?P<day>{_DAY}|(?:{'|'.join(ORDINALS)})(?=\s(?:day\s)?of\s))"
    rf"(?:{_OTHER_DAY}(?P<day_to>{_DAY}))?{_S}(?:(?:day\s)?of{_S})?)?"
    rf"(?P<month>{MONTH})"
    rf"(?(day)|(?:(?:{_S}(?:the{_S})?|(?=\d\d?,))(?!{_SHORT_YEAR})(?P<day_after>{_DAY})(?!\s?{_ERA})"
    rf"(?:{_OTHER_DAY}(?P<day_after_to>{_DAY})(?!{_S}(?:of{_S})?{MONTH}))?)?){_OTHER_STYLE}"
    rf"|(?P<season>{'|'.join(_SEASONS)})\b|(?P<lone_day>\d\d?(?:st|nd|rd|th))\b|(?:year{_S})?(?=\d|{_ERA}\s?\d))"
    rf"(?:(?:,?{_S}(?:of{_S}|in{_S})?(?:the{_S})?(?P<year_step>{_STEP}){_S}(?:same{_S})?year\b)"
    rf"|(?:(?<=[\w.\])])(?:,?{_S}|,)(?:of{_S}(?:the\syear\s)?)?)?{_YEAR}{_OTHER_STYLE})?",
}
_POINT = re.compile(
    r"(?<![\w$#])(?<!\d[.,:])(?!(?<=\bday )\d\d? ?[-–] ?\d)(?:"
    + "|".join(f"(?P<is_{name}>{form})" for name, form in _FORMS.items())
    + ")",
    re.IGNORECASE | re.ASCII,
)
# Every form holds a figure or one of these words, and most words are none of them.
_CLUES = frozenset(
    f"""{_MONTHS} {_SHORT_MONTHS} later earlier afterward afterwards thereafter previously clock
    year years month months week weeks day days""".replace("|", " ").split()
).union(_SEASONS, _DAY_PARTS, _STEPS.keys() - {"that", "this"})
_FIGURE_OR_WORD = re.compile(r"\b(?:(\d)|[a-z]{3,})")
_WORD = re.compile(r"(?=([a-z]{3})?)\w+\W?")
_BEGINNINGS = frozenset(re.findall(r"(?<![a-z])[a-z]{3}", _POINT.pattern)) | {"bce"}
"""The first three letters of every word that a form may start with."""
_LONGEST_LEAD = 45


def ordinal(words: str) -> int:
    return int(words.lower().rstrip("stndrh")) if words[0].isdigit() else ORDINALS.index(words.lower()) + 1


def _clock(match: re.Match[str]) -> Written | None:
    minute = match["minute"] or match["dot_minute"]
    half = (match["meridiem"] or match["half_day"] or "").lower()
    hour = int(number(match["hour"] or match["oclock"]))
    afternoon = half not in ("a", "morning") and not (half == "night" and hour % 12 < 5) if half else None
    clock = w.clock_time(hour, int(minute) if minute else None, afternoon)
    if clock and match["oclock"] and not half and hour <= 12:
        clock = (clock[0], min(clock[1] + 12 * HOUR, DAY))
    offset = _ZONES[match["zone"].upper()] * HOUR if match["zone"] else None
    if match["zone_hours"]:
        offset = int(match["zone_hours"]) * HOUR + int(match["zone_minutes"] or 0)
    return clock and Written(clock=clock, utc_offset=offset)


def _date(match: re.Match[str]) -> Written | None:
    era = (match["era"] or match["era_first"] or "").lower()
    day = match["day"] or match["day_after"] or match["lone_day"]
    step = _STEPS[match["step"].lower()] if match["step"] else None
    written = Written(
        year=int(match["year"]) if match["year"] else None,
        era=("bc" if era[0] == "b" else "ad") if era else None,
        month=MONTH_NAMES.index(match["month"][:3].title()) + 1 if match["month"] else None,
        day=ordinal(day) if day else None,
        season=_SEASONS[match["season"].lower()] if match["season"] else None,
        share=_SHARES[match["share"].lower().split()[0]] if match["share"] else None,
        years_long=10 if match["decade"] else 1,
        years_on=_STEPS[match["year_step"].lower()] if match["year_step"] else None,
        direction=step or 0,
    )
    if unit := (match["unit_step"] or "").lower():
        if step is None and not (unit == "year" and written.share):
            return None
        if unit == "week":
            return w.counted(step or 0, step or 0, w.UNITS[unit])
        share = None if (match["share"] or "").lower() == "later" else written.share
        return (
            Written(years_on=step or 0, share=share)
            if unit == "year"
            else Written(months_on=step, share=share)
        )
    return written if written.has_date else None


def _written(match: re.Match[str]) -> Written | None:
    if match["is_numeric"]:
        return numeric_date(match)
    if match["is_month"]:
        return Written(int(match["of_year"]), "ad", int(match["of_month"]))
    if match["is_iso"]:
        year = int(match["iso_year"])
        date = Written(year, "ad", int(match["iso_month"]), int(match["iso_day"]))
        return date if year > 0 else date._replace(year=1 - year, era="bc")
    if match["is_counted"]:
        least, most, unit = length(match)
        sign = -1 if match["way"].lower() in ("earlier", "previously", "before") else 1
        return w.counted(sign * least, sign * most, unit)
    if match["is_clock"]:
        return _clock(match)
    if match["is_day"]:
        days = (_STEPS | {"after": 1, "before": -1})[(match["day_step"] or match["day_way"]).lower()]
        return Written(
            shift=(days * DAY, days * DAY), clock=_DAY_PARTS.get((match["step_part"] or "").lower())
        )
    if match["is_day_part"]:
        return Written(clock=_DAY_PARTS[match["part"].lower()])
    return _date(match)


def _matches(text: str) -> Iterator[re.Match[str]]:
    # The full pattern is slow, so it is tried only at the words that lead up to a clue.
    lowered = text.lower() if text.isascii() else text.encode("ascii", "replace").decode().lower()
    position = 0
    for clue in (word for word in _FIGURE_OR_WORD.finditer(lowered) if word[1] or word[0] in _CLUES):
        position = max(position, clue.start() - _LONGEST_LEAD)
        while position <= clue.start():
            word = _WORD.match(lowered, position)
            may_start = not word or not word[1] or word[1] in _BEGINNINGS
            if may_start and (match := _POINT.match(text, position)) and match.end() > position:
                yield match
                position = match.end()
            else:
                # No form starts inside a word.
                position = word.end() if word else position + 1


def points(text: str) -> Iterator[Phrase]:
    """Everything in `text` that may be a date or a time, bare numbers included."""
    for match in _matches(text):
        if written := _written(match):
            other_day = match["day_to"] or match["day_after_to"]
            last = written._replace(day=ordinal(other_day)) if other_day else None
            hedged = bool(match["circa"]) or (last is not None and bool(re.search(r"/|\bor\b", match[0])))
            yield Phrase(*match.span(), written, last, hedged=hedged)
