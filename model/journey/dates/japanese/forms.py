"""The forms that one date or time takes in Japanese. Ranges and brackets are japanese.py's business."""

import re
from collections.abc import Iterable, Iterator

from michiyomi.model.journey.dates import written as w
from michiyomi.model.journey.dates.calendars import era_starts
from michiyomi.model.journey.dates.japanese.lengths import LENGTH, NUMBER, NUMERALS, ROUGHLY, length, number
from michiyomi.model.journey.dates.written import Phrase, Written
from michiyomi.model.journey.time import DAY, HOUR, Calendar
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

_CALENDARS: dict[str, Calendar] = {
    **dict.fromkeys(("旧暦", "陰暦", "太陰暦", "和暦", "旧"), "lunisolar"),
    **dict.fromkeys(("新暦", "陽暦", "太陽暦", "西暦", "グレゴリオ暦", "ユリウス暦"), "western"),
}
_YEAR_STEPS = {
    **dict.fromkeys(("同年", "同じ年", "その年", "この年"), 0),
    **dict.fromkeys(("翌年", "次の年", "明くる年", "あくる年"), 1),
    **dict.fromkeys(("前年", "前の年"), -1),
    **dict.fromkeys(("翌々年", "翌翌年"), 2),
    "前々年": -2,
}
_MONTH_STEPS = {"同月": 0, "同じ月": 0, "その月": 0, "翌月": 1, "次の月": 1, "翌々月": 2, "前月": -1}
_DAY_STEPS = {
    **dict.fromkeys(("同日", "同じ日", "その日", "この日", "当日"), 0),
    **dict.fromkeys(("翌日", "次の日", "明くる日", "あくる日"), 1),
    "翌々日": 2,
    "前日": -1,
}
_SEASONS = {"春": w.SPRING, "夏": w.SUMMER, "秋": w.AUTUMN, "冬": w.WINTER}
_SEASON_SHARES = {"初": w.EARLY, "早": w.EARLY, "仲": w.MIDDLE, "盛": w.MIDDLE, "真": w.MIDDLE, "晩": w.LATE}
_SHARES = {
    **dict.fromkeys(("上旬", "初旬", "初頭", "初め", "始め", "はじめ"), w.EARLY),
    **dict.fromkeys(("中旬", "半ば", "なかば", "中頃", "中ごろ"), w.MIDDLE),
    **dict.fromkeys(("下旬", "末", "暮れ", "終わり"), w.LATE),
    "前半": w.FIRST_HALF,
    "後半": w.SECOND_HALF,
}
_NAMED_MONTHS = {"正月": 1, "睦月": 1, "如月": 2, "弥生": 3, "卯月": 4, "皐月": 5, "水無月": 6, "文月": 7}
_NAMED_MONTHS |= {"葉月": 8, "長月": 9, "神無月": 10, "霜月": 11, "師走": 12}
_NAMED_DAYS = {"朔日": 1, "晦日": -1, "末日": -1}
_DAY_PARTS = {
    **dict.fromkeys(("明け方", "夜明け", "早朝", "払暁"), w.DAWN),
    **dict.fromkeys(("朝ご飯", "朝ごはん", "朝御飯", "朝食", "朝飯", "朝"), w.MORNING),
    **dict.fromkeys(("午前中", "午前"), w.FORENOON),
    **dict.fromkeys(("昼ご飯", "昼ごはん", "昼御飯", "昼食", "昼飯", "ランチ", "昼"), w.MIDDAY),
    **dict.fromkeys(("昼過ぎ", "昼下がり", "午後"), w.AFTERNOON),
    **dict.fromkeys(("昼間", "日中"), (w.FORENOON[0], w.AFTERNOON[1])),
    **dict.fromkeys(("夕方", "夕刻", "夕暮れ", "日没"), w.DUSK),
    **dict.fromkeys(("夕ご飯", "夕ごはん", "晩ご飯", "晩ごはん", "晩御飯", "夕食", "夕飯"), w.EVENING),
    **dict.fromkeys(("深夜", "真夜中", "夜中", "夜半"), w.MIDNIGHT),
    **dict.fromkeys(("夜", "晩"), w.NIGHT),
    "正午": w.NOON,
    "未明": w.SMALL_HOURS,
}
_INITIALS = {"M": "明治", "T": "大正", "S": "昭和", "H": "平成", "R": "令和"}
_ZONES = {"日本時間": 9 * HOUR, "協定世界時": 0, "世界時": 0}


def _any(*tables: Iterable[str]) -> str:
    return "|".join(sorted((word for table in tables for word in table), key=len, reverse=True))


# Straight after a day, a name may follow with no comma: 21日の朝太郎は. Elsewhere a kanji makes another word.
_DAY_PART_ENDS = f"(?:(?![{KANJI}](?<![頃以{NUMERALS}]))|(?<=日.)|(?<=日..)|(?<=日の..)|(?<=日の...))"
_NOT_A_DAY_PART = (
    "朝(?:[廷鮮刊議会礼貢見敵倉政臣市]|比奈|日(?![本光]))|昼[夜寝休]|夜[行間襲戦会景討学勤]|晩[餐年春夏秋冬]"
    "|日中(?![にはのもを、])"
)
_GLOSS = r"(?:\s?\((?P<gloss_%d>[^()]{1,40})\))?"
_CALENDAR = rf"(?:{_any(_CALENDARS)})(?:では?|の)?\s?"
_JOIN = r"(?:[の ]|、(?=[0-9閏]))?"
_POINT = lazy_regex(
    rf"(?<![{NUMERALS}第])(?<![0-9][,.])(?:"
    rf"(?:(?P<iso_year>[0-9]{{4}})|(?<![A-Za-z])(?P<iso_era>{_any(_INITIALS, _INITIALS.values())})"
    r"(?P<iso_era_year>[0-9]{1,2}|元))[-/.](?P<iso_month>[0-9]{1,2})[-/.](?P<iso_day>[0-9]{1,2})(?![0-9])"
    r"|^(?P<entry_month>1[0-2]|0?[1-9])/(?P<entry_day>[0-3]?[0-9])(?=[ (:])"
    rf"|{LENGTH}(?:{ROUGHLY})?(?:(?P<later>の?後(?!半)|のち)|前(?![半後]))"
    rf"|(?:(?P<zone>{_any(_ZONES)})[のでは ]{{0,2}})?(?P<calendar>{_CALENDAR})?"
    rf"(?:(?P<onward>翌|明くる)(?![年月日々翌])|(?P<same>同)(?![年月日じ]))?"
    rf"(?:(?:(?P<era>{_any(era_starts())}|(?<![A-Za-z])[MTSHR](?=[0-9]))(?: \(\w{{2}}\))?"
    r"|(?P<bc>紀元前|前|B\.?C\.?\s?)|(?P<ad>紀元後?|A\.?D\.?\s?))?"
    rf"(?P<year>{NUMBER}|元)(?:\((?P<gloss_0>[^()]{{1,12}})\))?年(?P<decade>代)?"
    rf"(?![間目生半分余忌]|祭(?![主酒司官])|[続後前](?!半)|[ぶ振]り|ほど|あまり|以上|近く|にわた|に渡[りる]|に及|を?かけ)"
    rf"(?:[/・](?:{_any(era_starts())})(?:{NUMBER}|元)年)?"
    rf"|(?P<year_step>{_any(_YEAR_STEPS)}))?{_GLOSS % 1}"
    rf"(?:{_JOIN}(?P<month_calendar>{_CALENDAR})?"
    rf"(?:(?P<leap>閏)?(?:(?P<month>{NUMBER})月|(?P<named_month>{_any(_NAMED_MONTHS)}))"
    rf"|(?P<month_step>{_any(_MONTH_STEPS)})"
    rf"|(?P<season_share>{_any(_SEASON_SHARES)})?(?P<season>{_any(_SEASONS)})(?![{KANJI}](?<![頃以]))))?"
    rf"(?:{_JOIN}(?:(?P<day>{NUMBER})日(?![間目後前分本]|[ぶ振]り|ほど|あまり|余|以上|にわた|を?かけ)"
    rf"|(?P<named_day>{_any(_NAMED_DAYS)})|(?P<day_step>{_any(_DAY_STEPS)})"
    rf"|(?<=[年月代春夏秋冬)の])(?P<share>{_any(_SHARES)})))?"
    rf"(?: ?\((?P<calendar_after>{_any(_CALENDARS)})\))?{_GLOSS % 2}"
    rf"(?:(?:[の、 ]|は)?(?!{_NOT_A_DAY_PART})(?P<part>{_any(_DAY_PARTS)}){_DAY_PART_ENDS})?"
    rf"(?:[の、 ]?(?!一時(?![にか頃ご半{NUMERALS}]))(?P<hour>{NUMBER})"
    rf"(?:時(?![間代期的点])(?:(?P<minute>{NUMBER})分|(?P<half_hour>半))?"
    r"|:(?P<colon_minute>[0-9]{2})))?"
    ")"
)
# The pattern is slow and may match nothing, so it is tried only where one of its words begins.
_START = lazy_regex(
    rf"[{NUMERALS}]+|[BAMTSHR同翌閏]|紀元|前|明くる|[初早仲盛真晩]?[春夏秋冬]|"
    + _any(era_starts(), _CALENDARS, _YEAR_STEPS, _MONTH_STEPS, _DAY_STEPS, _NAMED_MONTHS, _DAY_PARTS, _ZONES)
)
_ENDS_IN_A_NUMBER = lazy_regex(f"[{NUMERALS}元]$")


def _clock(match: re.Match[str]) -> w.Minutes | None:
    part = _DAY_PARTS.get(match["part"])
    if not match["hour"]:
        return part
    hour, written_minute = number(match["hour"]), match["minute"] or match["colon_minute"]
    minute = 30 if match["half_hour"] else number(written_minute) if written_minute else None
    if part is None or hour > 12:
        return w.clock_time(hour, minute, None)
    # 夜の10時 is 22:00 and 夜の1時 is 01:00 of the next day: the reading nearest that part of the day.
    clock = w.clock_time(hour % 12, minute, None)
    readings = (
        [(clock[0] + half * DAY // 2, clock[1] + half * DAY // 2) for half in range(3)] if clock else []
    )
    return min(readings, key=lambda time: abs(sum(time) - sum(part)), default=None)


def _era_start(name: str) -> int:
    return era_starts()[_INITIALS.get(name, name)]


def _year(match: re.Match[str]) -> Written:
    if not match["year"]:
        return Written(years_on=_YEAR_STEPS.get(match["year_step"]))
    year, years_long = number(match["year"]), 10 if match["decade"] else 1
    if match["era"]:
        start = _era_start(match["era"])
        return Written(
            start + year - 1 if year else 0,
            "ad",
            calendar="lunisolar",
            era_start=start,
            years_long=years_long,
        )
    if (match["same"] or match["onward"]) and year < 65 and not match["bc"]:
        return Written(era_year=year)
    era = match["ad"] or "西暦" in (match["calendar"] or "")
    return Written(year, "bc" if match["bc"] else "ad" if era else None, years_long=years_long)


def _date(match: re.Match[str]) -> Written:
    year = _year(match)
    named = (match["calendar_after"] or match["month_calendar"] or match["calendar"] or "").rstrip(" のはで")
    day_step = _DAY_STEPS.get(match["day_step"])
    date = year._replace(
        month=number(match["month"]) if match["month"] else _NAMED_MONTHS.get(match["named_month"]),
        day=number(match["day"]) if match["day"] else _NAMED_DAYS.get(match["named_day"]),
        leap=bool(match["leap"]),
        season=_SEASONS.get(match["season"]),
        share=_SHARES.get(match["share"]) or _SEASON_SHARES.get(match["season_share"]),
        calendar="lunisolar" if match["leap"] else _CALENDARS.get(named, year.calendar),
        months_on=_MONTH_STEPS.get(match["month_step"]),
        shift=None if day_step is None else (day_step * DAY, day_step * DAY),
        clock=_clock(match),
        utc_offset=_ZONES.get(match["zone"]),
    )
    if not match["onward"] or year.has_year:
        return date
    return date._replace(direction=1) if date.has_date else date._replace(shift=(DAY, DAY))


def _with_gloss(date: Written, gloss: Written) -> Written:
    """A date in the light of its bracketed equivalent."""
    if gloss.year is None:
        return date
    if gloss.era_start and date.year is not None and not date.era_start:
        # In 1689年(元禄2年)3月 the month is the era's; in 1689年5月(元禄2年3月) it is not.
        follows = gloss.month is None and (date.month, date.season) != (None, None)
        calendar: Calendar = "lunisolar" if follows else "western"
        return date._replace(era="ad", era_start=gloss.era_start, calendar=date.calendar or calendar)
    if (
        gloss.month
        and gloss.day
        and date.day
        and not gloss.era_start
        and (date.era_start or not date.has_year)
    ):
        # 天正10年6月2日(1582年6月21日). The text's own conversion wins, though it may be Julian.
        if not date.month:
            return gloss
        year = gloss.year - (gloss.month < date.month)
        converted = gloss.year, gloss.month, gloss.day
        return date._replace(year=year, era="ad", calendar="lunisolar", converted=converted)
    if date.has_year and (date.year is None or abs(date.year - gloss.year) > 1) and not gloss.era_start:
        # 翌年(1690年), or a foreign era, whose name may even be one of Japan's: 貞観3年(629年).
        kept: Calendar | None = "lunisolar" if date.era_year else None
        return date._replace(year=gloss.year, era=gloss.era, era_year=None, years_on=None, calendar=kept)
    return date


def _written(match: re.Match[str], glossed: bool = True) -> Written:
    if match["iso_day"]:
        year = int(match["iso_year"] or _era_start(match["iso_era"]) + number(match["iso_era_year"]) - 1)
        return Written(year, "ad", int(match["iso_month"]), int(match["iso_day"]), calendar="western")
    if match["entry_day"]:
        return Written(month=int(match["entry_month"]), day=int(match["entry_day"]), calendar="western")
    if match["unit"]:
        least, most, unit = length(match)
        sign = 1 if match["later"] else -1
        return w.counted(sign * least, sign * most, unit)
    date = _date(match)
    for index in range(3 * glossed):
        words = match[f"gloss_{index}"] or ""
        if gloss := _POINT.match(words + "年" * bool(_ENDS_IN_A_NUMBER.search(words))):
            date = _with_gloss(date, _written(gloss, glossed=False))
    return date


def points(text: str) -> Iterator[Phrase]:
    """Everything in narrowed `text` that may be a date or a time."""
    position = 0
    while start := _START.search(text, position):
        position = start.end()
        if (match := _POINT.match(text, start.start())) and match[0]:
            written = _written(match)
            if written.has_date or written.clock:
                yield Phrase(*match.span(), written)
                position = match.end()
