"""A Japanese era's year against the Western year that the text gives for it."""

import re
from collections.abc import Iterator
from functools import cache

from michiyomi.model.journey.dates.calendars import LUNISOLAR_YEARS, era_starts, window_of
from michiyomi.model.journey.dates.english.eras import EraYear, era_years, may_name_an_era
from michiyomi.model.journey.dates.english.forms import points
from michiyomi.model.journey.dates.english.lengths import plain_spaces
from michiyomi.model.journey.dates.japanese.lengths import NUMBER, number
from michiyomi.model.journey.dates.japanese.phrases import CHINESE_ERAS
from michiyomi.model.journey.flag import Flag, counted
from michiyomi.model.journey.rules.allowances import julian_lag
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.time import DAY, Window, minute_of
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex

_YEARS_END = lazy_regex("(?<![0-9])1[12]月|十[一二]月|師走|年?[末暮]|冬")
_YEARS_END_IN_ENGLISH = lazy_regex(r"(?:1[12]th|eleventh|twelfth) (?:lunar )?month|December|winter|end of")
_A_MONTH = lazy_regex(r"\)、?閏?(?:[0-9]+|正)月")
_YEARS_START = lazy_regex(r"\)[12]月(?![0-9]*日? ?\(旧暦)")
# However carelessly it was converted, a lunisolar date is this many days behind its Western one.
_BEHIND = range(-5, 100)
_A_NEAR_MISS = 10


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    names = "|".join(sorted(era_starts(), key=len, reverse=True))
    note = r"(?:[ _]?\((?:旧暦|日本|元号)\))?"
    era = rf"(?P<era>{names}|同){note}(?P<count>{NUMBER}|元)"
    day = rf"(?:(?P<leap>閏)?(?P<month>{NUMBER})月(?:(?P<day>{NUMBER})日)?{note})?"
    western = r"(?<![0-9前])(?P<year>[0-9]{3,4})"
    western_day = "(?:(?P<western_month>[0-9]{1,2})月(?:(?P<western_day>[0-9]{1,2})日)?)?"
    forms = (
        rf"{era}年?{day} ?\((?:西暦|ユリウス暦|グレゴリオ暦)?{western}(?:年{western_day})?(?=\)|、)",
        rf"{western}年?{western_day} ?\({era}年?{day}(?=\))",
    )
    return *map(re.compile, forms), re.compile(rf"({names}){note}(?:{NUMBER}|元)[年(]")


def _day(life: Life, worded: Worded, match: re.Match[str], year: int) -> Iterator[Flag]:
    """The two days, where both are given."""
    month, day = number(match["month"]), number(match["day"])
    given = window_of("western", int(match["year"]), int(match["western_month"]), int(match["western_day"]))
    true = window_of("lunisolar", year, month, day, bool(match["leap"]))
    if given and true and (days := (true.start - given.start) // DAY) not in (0, julian_lag(year)):
        # Almanacs differ by a day, and a leap month is easily left out, so only the gross is flagged.
        behind = (given.start - minute_of(year, month + bool(match["leap"]), day)) // DAY
        is_gross = year not in LUNISOLAR_YEARS or behind not in _BEHIND
        reason = tr(
            "{era}{year}年{leap}{month}月{day}日 is {true} (Gregorian)",
            era=match["era"],
            year=match["count"],
            leap=match["leap"] or "",
            month=month,
            day=day,
            true=true,
        )
        reason += tr(
            ", {counted} from the {given} given for it", counted=counted(abs(days), "day"), given=given
        )
        yield life.flag("conflict", worded.sentence, reason, would_fit=true, even=True, is_note=not is_gross)


def _fits(life: Life, year: int, given: int, runs_over: bool) -> bool:
    """A lunisolar year's last weeks are in the next Western year."""
    ends = [end.window for end in (life.birth, life.death) if end and end.window.precision != "year"]
    last_weeks = window_of("lunisolar", year)
    is_an_end = last_weeks and any(
        end.overlaps(last_weeks) and end.overlaps(Window.of(given)) for end in ends
    )
    return given == year or (given == year + 1 and bool(runs_over or is_an_end) and year in LUNISOLAR_YEARS)


def _misfit(life: Life, worded: Worded, pair: EraYear, said: str, given: int, has_month: bool) -> Flag:
    year = pair.year
    reason = tr(
        "{said} is {year} ({era} began in {first}), not {given}",
        said=said,
        era=pair.era,
        year=year,
        first=pair.first,
        given=given,
    )
    told = next(
        (date.window for date in worded.dates if date.start < pair.end and pair.start < date.end), None
    )
    may_run_over = given == year + 1 and year in LUNISOLAR_YEARS and not has_month
    reason += tr(", unless its last weeks are meant") * may_run_over
    fit = Window.of(year if told and told.overlaps(Window.of(given)) else given)
    # A year too late is no commoner in stories than one too early, so few mean the last weeks.
    is_note = may_run_over and any(
        end and end.sentence == worded.sentence for end in (life.birth, life.death)
    )
    more = {"window": told, "would_fit": fit, "even": True, "is_note": is_note}
    return life.flag("doubtful" if may_run_over else "conflict", worded.sentence, reason, **more)


def _pair(life: Life, worded: Worded, match: re.Match[str], era: str) -> Iterator[Flag]:
    count, given = number(match["count"]), int(match["year"])
    pair = EraYear(*match.span(), era, era_starts()[era], count)
    year = pair.year
    is_foreign = given == CHINESE_ERAS.get(era, 0) + count - 1 or worded.text.endswith(
        "太平", 0, match.start()
    )
    if match["western_month"]:
        runs_over = int(match["western_month"]) <= 2 and (not match["month"] or number(match["month"]) > 10)
    else:
        runs_over = bool(
            _YEARS_END.search(worded.text, match.start()) or _YEARS_START.match(worded.text, match.end())
        )
    if _fits(life, year, given, runs_over):
        # After 1872, a date that is marked as lunisolar is past the end of our table.
        if match["day"] and match["western_day"] and (year in LUNISOLAR_YEARS or "旧暦" not in match[0]):
            yield from _day(life, worded, match, year)
    elif not is_foreign:
        has_month = match["month"] or match["western_month"] or _A_MONTH.match(worded.text, match.end())
        yield _misfit(life, worded, pair, f"{era}{match['count']}年", given, bool(has_month))


def _in_english(life: Life, worded: Worded) -> Iterator[Flag]:
    if not may_name_an_era(text := plain_spaces(worded.text)):
        return
    for pair in era_years(text, list(points(text))):
        if pair.western and (given := pair.western.year) and not pair.last_number:
            month = pair.western.month
            runs_over = month <= 2 if month else bool(_YEARS_END_IN_ENGLISH.search(text))
            if not _fits(life, pair.year, given, runs_over):
                yield _misfit(life, worded, pair, f"{pair.era} {pair.number}", given, bool(month))


def find(life: Life) -> Iterator[Flag]:
    last = ""
    for worded in life.wording:
        if worded.language == "en":
            yield from _in_english(life, worded)
        if worded.language != "ja" or "年" not in worded.text:
            continue
        *pairs, named = _patterns()
        for match in (match for pattern in pairs for match in pattern.finditer(worded.text)):
            era = match["era"]
            if era == "同":
                era = [last, *named.findall(worded.text, 0, match.start())][-1]
            year = era_starts().get(era, 0) + number(match["count"]) - 1
            # Writers lose track of which era 同 stands for, so only a near miss is held against them.
            if era and (match["era"] != "同" or abs(year - int(match["year"])) <= _A_NEAR_MISS):
                yield from _pair(life, worded, match, era)
        last = [last, *named.findall(worded.text)][-1]


RULE = Rule(
    "era-year",
    "a Japanese era's year or day is not the Western one given for it",
    "山田 太郎（1836年1月3日 - 1890年12月10日）は、幕末の志士。\n\n1866年（安政3年）に長崎に移った。",
    find,
)
