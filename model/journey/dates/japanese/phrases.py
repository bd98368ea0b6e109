"""Dates in running Japanese: which candidates are dates, which join into ranges, and what governs them."""

from collections.abc import Sequence
from functools import lru_cache

from michiyomi.model.journey.dates.found import Context, Governor
from michiyomi.model.journey.dates.japanese.forms import points
from michiyomi.model.journey.dates.japanese.lengths import narrow
from michiyomi.model.journey.dates.resolve import known_years
from michiyomi.model.journey.dates.written import REMEMBERED_SENTENCES, Phrase, complete_year
from michiyomi.model.journey.time import DAY
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

_GOVERNORS: dict[str, Governor] = {
    "までに": "by",
    **dict.fromkeys(("までの間", "にかけて", "に", "は", "、", "で"), "in"),
    **dict.fromkeys(("まで", "迄"), "until"),
    **dict.fromkeys(("以前", "より前"), "before"),
    **dict.fromkeys(("以後", "以降", "より後"), "after"),
    "以来": "since",
    **dict.fromkeys(("から", "より"), "from"),
    "を通じ": "throughout",
    "の": "of",
}
_TAIL = lazy_regex(rf"(?P<hedge>頃|ごろ|ころ|前後|あたり)?(?=(?P<governor>{'|'.join(_GOVERNORS)})?)")
_RANGE = lazy_regex(r"(?:頃|ごろ)?(?:から、?|より|\s?[-–—〜~]\s?|\.\.)")
_EITHER = lazy_regex(r"、?(?:または|又は|もしくは|あるいは|ないし|か)")
_IN_A_WORD = lazy_regex(f"[{KANJI}ァ-ヶ]")
_NOT_A_DAY = lazy_regex(
    r"[でにをもの]?(?:かか|経|過|滞在|逗留|行程|距離|[0-9一二三四五六七八九]+[回度]|あたり|一日|中)|[でも]"
)
_SETS_A_TIME = lazy_regex(r"(?:頃|ごろ)?(?:[に、は ]|の[朝昼夜]|から|まで|$)")
_SHORT_YEARS = range(10, 100)
_SAYS_WHEN = lazy_regex("に(?![一1も]|なる|わた|渡|及)|から|、|生まれ|の[春夏秋冬]")
_MEAL = lazy_regex("[飯食]|ごはん|ランチ")
# Below this, a number of years with no era is a length of time, unless the story is set about then.
_LEAST_BARE_YEAR = 100
_MODERN = 1800
_NEAR_YEARS, _NEXT_IN_AN_ERA = 30, 10
# The first years of the Chinese eras whose names Japan used too.
CHINESE_ERAS = {
    "建武": 25,
    "永和": 345,
    "神亀": 518,
    "大同": 535,
    "天保": 550,
    "仁寿": 601,
    "貞観": 627,
    "天授": 690,
    "至徳": 756,
    "乾元": 758,
    "貞元": 785,
    "元和": 806,
    "天福": 936,
    "天徳": 1149,
    "弘治": 1488,
    "正徳": 1506,
    "永暦": 1647,
    "嘉慶": 1796,
}
_DYNASTY = lazy_regex("(?:[漢晋魏梁隋唐宋明清]|中国)[代朝]?[の・]?$")


def _is_date(text: str, phrase: Phrase, known: Sequence[int]) -> bool:
    date, words = phrase.first, text[phrase.start : phrase.end]
    before = text[max(phrase.start - 1, 0) : phrase.start]
    in_a_word = bool(_IN_A_WORD.match(before))
    if date.year is not None:
        if date.era == "bc" and words[0] == "前" and before in ("以", "直", "生", "戦"):
            return False
        if date.era is None and (date.year < _LEAST_BARE_YEAR or before in ("約", "数")):
            return not in_a_word and any(abs(date.year - abs(year)) <= _NEAR_YEARS for year in known)
        return not text.startswith(("の歴史", "もの"), phrase.end)
    if before in ("毎", "約"):
        return False
    if date.month is not None and not words[0].isdigit() and len(words) <= 3 and not date.has_year:
        # 弥生 and 如月 are names as well.
        return not in_a_word and bool(_SETS_A_TIME.match(text, phrase.end))
    if date.has_year or date.month is not None or date.months_on is not None or date.shift or date.direction:
        return True
    if date.day is not None:
        # 八日市 and 三日月 are words.
        begins_a_word = not words[0].isdigit() and _IN_A_WORD.match(text, phrase.end)
        is_count = words == "一日" or begins_a_word or _NOT_A_DAY.match(text, phrase.end)
        return date.clock is not None or not (in_a_word or is_count)
    if _MEAL.search(words) or ":" in words or "時" in words:
        return not in_a_word
    is_some_day = text.endswith(("ある", "ある年の", "ある日の"), 0, phrase.start)
    return not in_a_word and not is_some_day and bool(_SETS_A_TIME.match(text, phrase.end))


def _in_its_country(text: str, phrase: Phrase, known: Sequence[int]) -> Phrase:
    """貞観3年 is 629 after 唐の, or in a story of that time, and otherwise 861."""
    date, start = phrase.first, CHINESE_ERAS.get(text[phrase.start : phrase.start + 2])
    if not (start and date.era_start and date.year) or date.converted or phrase.last:
        return phrase
    year = date.year - date.era_start + start
    is_near = [any(abs(each - near) <= 2 * _NEAR_YEARS for near in known) for each in (year, date.year)]
    if _DYNASTY.search(text, max(phrase.start - 4, 0), phrase.start) or is_near == [True, False]:
        return phrase._replace(first=date._replace(year=year, era_start=start))
    return phrase


def _as_range(text: str, left: Phrase, right: Phrase) -> Phrase | None:
    either = bool(_EITHER.fullmatch(text, left.end, right.start))
    if left.last or not (either or _RANGE.fullmatch(text, left.end, right.start)):
        return None
    first, last = left.first, right.first
    if last.shift and not last.clock and last.shift[0] > 2 * DAY:
        return None  # 5月1日から3日後 counts from the first date.
    if last.year is not None and last.era is None:
        if first.era_start and last.year < _LEAST_BARE_YEAR:
            last = last._replace(year=None, era_year=last.year)
        else:
            last = last._replace(era=first.era)
            last = complete_year(first, last) if (last.year or 0) < _LEAST_BARE_YEAR else last
    return Phrase(left.start, right.end, first, last, hedged=either)


def _as_one(text: str, left: Phrase, right: Phrase) -> Phrase | None:
    """A relative date and what spells it out: 3年後の1766年, 2年後の3月, 翌日の5月3日."""
    step, date = left.first, right.first
    if (
        text[left.end : right.start] != "の"
        or left.last
        or (step.years_on, step.months_on, step.shift) == (None,) * 3
    ):
        return None
    if date.year is None:
        date = date._replace(years_on=step.years_on, shift=None if date.has_date else step.shift)
    return Phrase(left.start, right.end, date)


def _in_the_era(earlier: Sequence[Phrase], phrase: Phrase) -> Phrase:
    """In 明治20年に卒業し、22年に赴任した, the era goes without saying."""
    date, last = phrase.first, next((each.first for each in earlier[::-1] if each.first.era_start), None)
    if not (last and last.era_start and last.year and date.year) or date.era:
        return phrase
    year = last.era_start + date.year - 1
    return (
        phrase._replace(first=date._replace(year=None, era_year=date.year))
        if 0 < year - last.year <= _NEXT_IN_AN_ERA
        else phrase
    )


def _as_short(text: str, phrase: Phrase) -> Phrase:
    """Newspapers and memoirs give a year in full once, and then write 74年に or 四十五年には."""
    date, before = phrase.first, text[max(phrase.start - 1, 0) : phrase.start]
    is_bare = (date.year in _SHORT_YEARS or text.startswith("0", phrase.start)) and not (
        date.era or phrase.last or date.years_long > 1
    )
    is_when = date.month or date.season is not None or _SAYS_WHEN.match(text, phrase.end)
    if is_bare and is_when and date.year is not None and not _IN_A_WORD.match(before):
        return phrase._replace(first=date._replace(year=None, era_year=date.year, is_short=True))
    return phrase


def _governed(text: str, phrase: Phrase) -> Phrase:
    tail = _TAIL.match(text, phrase.end)
    assert tail, "every part of the pattern is optional"
    governor = _GOVERNORS.get(tail["governor"], "")
    if phrase.last and governor == "until":
        governor = "throughout"
    return phrase._replace(end=tail.end(), governor=governor, hedged=phrase.hedged or bool(tail["hedge"]))


@lru_cache(REMEMBERED_SENTENCES)
def candidates(text: str) -> tuple[Phrase, ...]:
    """Every phrase that would be a date if a user typed it as one."""
    text = narrow(text)
    found: list[Phrase] = []
    for phrase in points(text):
        if found and (both := _as_range(text, found[-1], phrase) or _as_one(text, found[-1], phrase)):
            found[-1] = both
        else:
            found.append(_in_the_era(found, phrase))
    return tuple(_governed(text, phrase) for phrase in found)


def phrases(text: str, context: Context) -> list[Phrase]:
    if not (found := candidates(text)):
        return []
    text, known = narrow(text), known_years(found, context)
    around = known_years((), context)
    if min(known, default=_MODERN) >= _MODERN:
        found = tuple(_as_short(text, phrase) for phrase in found)
    return [_in_its_country(text, phrase, around) for phrase in found if _is_date(text, phrase, known)]
