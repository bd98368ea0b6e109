"""An age against the date of birth and the date that goes with it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from michiyomi.model.journey.dates import FoundAge
from michiyomi.model.journey.dates.calendars import date_of
from michiyomi.model.journey.dates.english import lengths as english
from michiyomi.model.journey.dates.japanese import lengths as japanese
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import ROUGHLY, is_disputed, is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import LIKELY, SURE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.time import DAY, Calendar, Window, civil
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

_OLDEST, _A_FEW_YEARS, _FAR_OUT = 125, 10, 15
# Forms that the tagger is not shown as ages.
_AGE_AT_DEATH = re.compile(
    rf"(?:享年|行年|宝算|世寿)[は、 ]?(?:数え年?で?|満)?({japanese.NUMBER})(?![0-9年月])"
)
_DYING = re.compile("survived by|享年|永眠|生涯を")
_OWN_DEATH = re.compile(r"\b(?:h(?:is|er) death,? (?:in [^,]{3,25},? )?)$")
_ANOTHERS_DEATH = re.compile(r"\bdeaths? of\b(?!.*\b(?:s?he)\b)[^,]*$")
_OWN_AGE = re.compile(r"\bwhen s?he was (?:only |just )?[\w-]+(?: years? old)?$")
_OTHER_FORMS = re.compile(
    rf"\b(?:(?:turn(?:ed|ing)|, now|[Aa]ged?) ({english.NUMBER})(?=[,.;)]|$| in\b| on\b)"
    r"|h(?:is|er) (\d\d?)(?:st|nd|rd|th) birthday)"
)
_WHOSE_DEATH = re.compile(r"\b([A-Z]\w+)['’]s death\b[^;]{0,30}$")
_OF_ANOTHER = re.compile(
    r"(?:[a-z,] (?:[A-Z]\w+ )*[A-Z]\w+(?:,| \(then)|\b(?:an?|the|h(?:is|er)|their)) \(?$"
)
_OF_THE_OBJECT = re.compile(r"\b(?:met|married|wed|dated|dating|with|[A-Z]\w+['’]s) $")
_ONLY_A_BOUND = re.compile(
    r"\b(?:[Bb]y|[Bb]efore|[Aa]fter|[Uu]ntil|till|to|[Ff]rom|[Ss]ince|than|over|under|[Bb]etween"
    r"|past|been|be)"
    r"(?: (?:the|s?he|was|had|reach\w+))* ?$"
)
_GOES_ON = re.compile(
    r"\s?(?:[-–]|to\b|or\b|and \d|(?:month|week|day)s\b)|から|より|まで|以[上下降来]"
    r"|[年の]?[上下]|[違差]|の(?![時と頃こ年若高春夏秋冬生長0-9])|にな[っる]た?[^、。ぁ-ん]"
)
_ANOTHER_CLAUSE = re.compile(
    r"[;:]|\b(?:and|but|before|after|until|till|then|later|earlier|since|having|who|whom|which"
    r"|where|while|however"
    r"|although|though|eventually|finally|subsequently|\w+ing(?<=, \w{4}ing))\b|, (?:[a-z]+ly )?[a-z]+ing\b"
    r"|[しりてみきびちえけめれがせ]、|後|のち|翌"
)
_AGE_COMES_FIRST = re.compile(r"(?:(?:When|While) (?:[\w'’]+ ){1,2}(?:was )?|[A-Z]\w+, )?")


class _Told(NamedTuple):
    sentence: Sentence
    age: FoundAge
    is_at_death: bool
    is_sure: bool


def _is_anothers(life: Life, text: str, age: FoundAge) -> bool:
    """As in "until Eva's death, aged 95" and "he met 28-year-old Eva"."""
    if (whose := _WHOSE_DEATH.search(text, 0, age.start)) and whose[1] not in life.prose.subjects.words:
        return True
    is_of_the_object = text.endswith("-old", 0, age.end) and _OF_THE_OBJECT.search(text, 0, age.start)
    return bool(is_of_the_object or _ANOTHERS_DEATH.search(text, 0, age.start))


def _ages(life: Life) -> Iterator[_Told]:
    tagged = {}
    for event in life.events:
        text, age = event.sentence.text, event.age
        if not age or (event.kind == "birth" and SAYS_SO["birth"].search(text)):
            continue
        is_said = _OWN_AGE.search(text, 0, age.end)
        if (event.confidence >= LIKELY or is_said) and not _is_anothers(life, text, age):
            tagged[event.sentence] = True
            whom = life.prose.subject_at(event.sentence, age.start)
            is_sure = whom != "other" and (whom != "unclear" or event.confidence >= SURE)
            is_sure = is_sure or bool(_OWN_DEATH.search(text, 0, age.start))
            is_apposed = re.match(r"aged? |.*-old", text[age.start : age.end]) and _OF_ANOTHER.search(
                text, 0, age.start
            )
            is_sure = (
                is_sure
                and not (is_apposed and event.kind != "death")
                and not life.prose.subjects.is_of_the_other_sex(text[: age.start][-40:])
            )
            words = "".join(each.text for each in life.prose.earlier(event.sentence, 1)) + text
            is_at_death = event.kind == "death" and bool(
                _DYING.search(words) or SAYS_SO["death"].search(words)
            )
            is_at_death = is_at_death or "survived by" in text[age.end : age.end + 25]
            if text[max(age.start - 2, 0) : age.start] != "勝宝":  # That era counted its years in 歳.
                yield _Told(event.sentence, age, is_at_death, is_sure)
    dying = {each.sentence for each in life.events if each.kind == "death" and not each.in_opening}
    doing = {each.sentence for each in life.dated if each.event.confidence >= SURE}
    at_death = [(each, match) for each in life.prose for match in _AGE_AT_DEATH.finditer(each.text)]
    for worded, match in at_death:
        near = [each.sentence for each in (worded, *life.prose.earlier(worded.sentence, 1))]
        is_only = len(at_death) == 1 and life.prose.subject_at(worded.sentence, match.start()) != "other"
        is_own = is_only or not dying.isdisjoint(near)
        if is_own and worded.sentence not in tagged:
            yield _Told(worded.sentence, FoundAge(*match.span(), japanese.number(match[1])), True, True)
    for sentence in doing - tagged.keys():
        for match in _OTHER_FORMS.finditer(sentence.text):
            if life.prose.subjects.is_of_the_other_sex(sentence.text[: match.end()][-50:]):
                continue
            if life.prose.subject_at(sentence, match.start()) != "other" and not (
                match[0][0] in "aA" and _OF_ANOTHER.search(sentence.text, 0, match.start())
            ):
                age = FoundAge(*match.span(), int(english.number(match[1] or match[2])))
                yield _Told(sentence, age, False, True)


def possible_ages(born: Window, then: Window, counts_from_one: bool) -> range:
    """
    >>> possible_ages(Window.of(1820, 5, 3), Window.of(1855), False)
    range(34, 36)
    """

    def age(birth: int, now: int) -> int:
        (year, *day), (now_year, *today) = civil(birth), civil(now)
        return now_year - year - (today < day)

    least, most = age(born.end - DAY, then.start), age(born.start, then.end - DAY)
    if counts_from_one:
        # 数え年: one at birth, and one more at each new year, of either calendar.
        calendars: tuple[Calendar, ...] = ("western", "lunisolar")
        firsts, lasts = ([date_of(c, at)[0] for c in calendars] for at in (born.start, then.end - DAY))
        if born.precision == "year":
            firsts = [date_of(born.calendar, born.middle)[0]]
        if then.precision == "year":
            lasts = [date_of(then.calendar, then.middle)[0]]
        most = max(lasts) - min(firsts) + 1
    return range(least, most + 1)


def _date_of(life: Life, told: _Told) -> Dated | None:
    """The date at which the person is said to have been that old."""
    text, age = told.sentence.text, told.age
    dates = [
        each
        for each in life.dated_in(told.sentence)
        if each.date.year == "stated" and not each.event.in_opening
    ]
    if not dates and _OWN_AGE.search(text, 0, age.end) and not told.is_at_death:
        dates = life.unread(told.sentence)
    if told.is_at_death:
        died = next((each for each in dates if each.event.kind == "death"), life.death)
        # At another date, it is another's death, or else that date is the slip.
        if carried := [
            e for e in life.dated_in(told.sentence) if e.event.kind == "death" and e.date.relative
        ]:
            died = died if died and abs(carried[0].year - died.year) <= 1 else None
        return died if died and (not life.death or died.window.overlaps(life.death.window)) else None
    for each in sorted(dates, key=lambda each: max(each.date.start - age.end, age.start - each.date.end)):
        if not each.date.end:
            # A record gives its age and its date together.
            return each if not age.end else None
        between = text[min(each.date.end, age.end) : max(each.date.start, age.start)]
        leads = age.start < each.date.start and not _AGE_COMES_FIRST.fullmatch(text, 0, age.start)
        is_apart = _ANOTHER_CLAUSE.search(between) or (
            leads and re.search(r"^,? ?\w*, |^, (?!in |on )", between)
        )
        # "At 12 he went up to college (graduating in 1800)".
        is_apart = is_apart or (age.start < each.date.start and re.search(r"\([^()]{6,}$", between))
        is_the_birth = each.event.kind == "birth" or SAYS_SO["birth"].search(each.before[-40:])
        is_birthday = re.fullmatch(r",? \w+ days? (?:after|before) ", between)
        if each.date.governor in ("", "in", "of") and not is_the_birth and (is_birthday or not is_apart):
            return each
        break
    return None


def find(life: Life) -> Iterator[Flag]:
    if not (birth := life.birth):
        return
    counts_from_one = life.prose.is_east_asian
    ages = list(_ages(life))
    at_death = possible_ages(birth.window, life.death.window, counts_from_one) if life.death else range(0)
    is_told_rightly = any(each.is_at_death and each.age.years in at_death for each in ages)
    for told in ages:
        text, age = told.sentence.text, told.age
        is_bound = age.end and (_ONLY_A_BOUND.search(text, 0, age.start) or _GOES_ON.match(text, age.end))
        is_birthday = "birthday" in text[age.start : age.end]
        if (is_bound and not is_birthday) or not (then := _date_of(life, told)):
            continue
        allowed = possible_ages(birth.window, then.window, counts_from_one)
        # It may go with another date of its sentence, unless it stands right after this one.
        is_joined = then.sentence == told.sentence and 0 <= age.start - then.date.end <= 1
        others = (
            possible_ages(birth.window, date.window, counts_from_one)
            for date in life.prose.dates_in(told.sentence)
            if not is_joined
        )
        if age.years in allowed or allowed.start > _OLDEST or any(age.years in each for each in others):
            continue
        out = max(allowed.start - age.years, age.years - allowed[-1]) if allowed else _OLDEST
        is_rough = ROUGHLY.search(text, max(age.start - 15, 0), age.end + 3)
        out -= is_birthday
        slack = 5 if is_hedged(birth) or is_hedged(then) else 1 + age.years // 15 if is_rough else 0
        if out <= slack or not allowed:
            continue
        youngest, oldest = max(allowed.start, 0), max(allowed[-1], 0)
        fits = {1: str(youngest), 2: tr("{youngest} or {oldest}", youngest=youngest, oldest=oldest)}.get(
            oldest - youngest + 1, tr("{youngest} to {oldest}", youngest=youngest, oldest=oldest)
        )
        reason = tr(
            "Born {cited}, {person} was {fits} {what}{on}",
            cited=birth.cited,
            person=life.person,
            fits=fits,
            what=tr("at the death ") * told.is_at_death,
            on=then.on,
        )
        reason += tr(
            "{what}, not {years}", what=tr(", by either way of counting") * counts_from_one, years=age.years
        )
        # An age at the very day of the death is the person's, whoever seems to be the subject.
        is_sure = told.is_sure or (
            told.is_at_death and then.sentence == told.sentence and out <= _A_FEW_YEARS
        )
        if (not is_sure or (told.is_at_death and is_told_rightly)) and out > _A_FEW_YEARS:
            continue
        # A sentence may give two people's ages, and one far out is seldom the person's.
        if any(e.sentence == told.sentence and e.age.years in allowed for e in ages):
            continue
        is_swapped = int(str(age.years)[::-1]) in allowed
        is_sure = is_sure and (out <= _FAR_OUT or is_swapped or "享年" in text)
        is_told_of = is_disputed(text[max(age.start - 60, 0) : age.end + 20])
        is_note = not is_sure or is_told_of or not life.is_plainly_own(birth)
        window = then.window if then.sentence == told.sentence else None
        yield life.flag(
            "conflict", told.sentence, reason, birth, then, window=window, even=True, is_note=is_note
        )


RULE = Rule(
    "age",
    "an age, or a 享年, does not fit the dates",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn"
    " 1855, at the age of 23, she moved to Paris.",
    find,
)
