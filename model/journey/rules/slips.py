"""The odds that a date which does not fit is a slip, and not one that was misread or told out of turn.

A mistyped year stands in a plain sentence about the person, among dates that a small change would put it
between. The weights of these signs are a logistic regression's, fitted by ``assets/scripts/fit_slips.py``.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import Literal

from michiyomi.assets import ASSETS
from michiyomi.model.journey.rules.allowances import is_disputed, is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.time import civil
from michiyomi.model.text import is_japanese

Test = Literal["outside", "twice", "order"]
WEIGHTS = ASSETS / "rules" / "slips.json"

_NEIGHBOURS = 3
_OPENING_LETTERS = 24
_CUES = {
    "posthumous": r"\b(?:posthum\w+|after h(?:is|er) death|(?:re)?buri\w+"
    r"|(?:re-?)?interr\w+|exhum\w+|funeral|remains"
    r"|ashes|grave|tomb|(?:canoni[sz]|beatifi|commemorat|memoriali[sz]|rehabilitat|exonerat|venerat|deifi)\w+"
    r"|memorial|statue|monument|plaque|stamp|centen\w+|anniversary|retrospective|of Fame|induct\w+|portray\w+"
    r"|depict\w+|in (?:his |her )?(?:honou?r|memory)|named (?:after|for)|tribute|reissued?|biograph\w+|widow"
    r"|birthplace|documentary)\b|贈|追[号善悼諡]|諡|[死没歿]後|[回周]忌|葬|祀|墓|碑|像|顕彰|記念|遺[骨体骸品作稿]"
    r"|列[福聖]|生誕|[大国禅]師号|殿堂|再評価|指定|発見|子孫|[再復]刊|刊行され|出版され|襲名|文庫|周年",
    "honoured": r"\b(?:was|were|been|is) (?:\w+ly |also |later |again )?(?:(?:award|honou?r|nam|rank|vot|list"
    r"|announc|declar|select|recogni[sz]|pardon|featur|includ|publish|releas|play|cit|mention|describ)ed|chosen)\b",
    "present tense": r"\b(?:is|are|has|have|appears|says|writes)\b|[てで]いる|である",
    "looks away": r"\b(?:had|having|earlier|previously|already|formerly"
    r"|since|later|would|eventually|ago|until"
    r"|meanwhile|first|also|again)\b|かつて|以前|すでに|既に|先立|後[にのも年]|のち|なお|また|一方|遡",
    "family": r"\b(?:(?:grand)?(?:father|mother|son|daughter)s?|parents|children|brother|sister|wife|husband"
    r"|marri\w+|divorc\w+)\b|[父母兄弟姉妹妻娘]|[嫡長次三][男女子]|結婚",
    "work": r'["“『《]|\b(?:book|novel|film|interview|wrote|published|essay|article)\b|著',
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _CUES.items()}
_NO_DEED = ("posthumous", "honoured", "present tense")
_ENDS_A_STRETCH = re.compile(
    r"\b(?:until|till|throughout|rest of|remain\w*|retain\w*|continu\w*)\b|以[後降来]|累進"
)
_RUNS_UNTIL = re.compile("まで|に至")
_IN_BRACKETS = re.compile(r"[(（][^()（）]*$")
_IN_QUOTES = re.compile(r"[“『「《][^”』」》]*$")


def typo_chance(true: int, typed: int) -> float:
    """That a year which is mistyped comes out as `typed`. The shares are a guess at how fingers slip.

    >>> typo_chance(1924, 1942) > typo_chance(1924, 1934) > typo_chance(1924, 1937)
    True
    """
    one, other = (f"{abs(year if year > 0 else year - 1):04}" for year in (true, typed))
    wrong = [place for place in range(4) if one[place] != other[place]]
    if len(wrong) == 2 and sorted(one) == sorted(other):
        return 0.1
    if abs(true - typed) in (10, 100):
        return 0.1
    return {(2,): 0.03, (3,): 0.01, (1,): 0.005}.get(tuple(wrong), 0.0003)  # type: ignore[arg-type]


def likeliest_year(year: int, low: int, high: int) -> tuple[int, float]:
    """The true year between two others that `year` is likeliest a slip for, and the chance of that slip."""
    low, high = sorted((low, high))
    near = {
        each: math.exp(-max(low - each, each - high, 0) / 2)
        for each in range(low - 5, min(high, low + 150) + 6)
    }
    chances = {each: share * typo_chance(each, year) for each, share in near.items() if each != year}
    return max(chances, key=chances.__getitem__), sum(chances.values()) / sum(near.values())


def _in_order(years: Sequence[int]) -> int:
    """How many of the steps from the first on never go back."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] <= pair[1], pairwise(years)))


def is_told_plainly(life: Life, told: Dated) -> bool:
    """As the next step of the person's story: "In 1850 she moved", with no word that looks back or ahead."""
    words = told.before[-80:]
    is_aside = (
        _PATTERNS["looks away"].search(words) or _ENDS_A_STRETCH.search(words) or _IN_BRACKETS.search(words)
    )
    is_step = told.date.governor == "in" and not told.date.is_range and told.event.thread == 0
    return (
        is_step
        and not is_aside
        and life.is_plainly_own(told)
        and len(life.prose.dates_in(told.sentence)) == 1
    )


def _wording(life: Life, told: Dated) -> Iterator[tuple[str, float]]:
    text, date = told.sentence.text, told.date
    sureness = min(max(told.event.confidence, 0.05), 0.995)
    yield "tagger", math.log(sureness / (1 - sureness))
    yield f"subject {life.prose.subject_at(told.sentence, date.start)}", 1
    yield "Japanese", is_japanese(text)
    is_bare = (
        date.governor == "in"
        and not date.is_range
        and not any(_PATTERNS[cue].search(text) for cue in _NO_DEED)
    )
    yield "plainly a deed", is_bare and life.is_plainly_own(told)
    yield "opens its sentence", date.end > 0 and date.start <= _OPENING_LETTERS
    yield "letters before it", math.log(1 + date.start / _OPENING_LETTERS)
    yield "in or on", date.governor == "in" or date.start == 0
    yield "range", date.is_range or date.window.minutes > 2 * 366 * 1440
    yield "has its month", date.window.precision != "year"
    yield "ends something long", bool(_ENDS_A_STRETCH.search(told.before) or _RUNS_UNTIL.search(told.after))
    yield "hedged", is_hedged(told)
    yield "disputed", is_disputed(text)
    yield "in brackets", bool(_IN_BRACKETS.search(told.before))
    yield "in quotes", bool(told.before.count('"') % 2 or _IN_QUOTES.search(told.before))
    yield "out of the story", told.event.thread is None
    yield "on a topic", (told.event.thread or 0) < -1
    yield from ((name, bool(pattern.search(text))) for name, pattern in _PATTERNS.items())
    yield "dates in the life", math.log(min(max(len(life.story), 15), 60) / 15)
    yield "year told elsewhere", life.prose.gives_elsewhere(told.year, told.sentence)


def _setting(life: Life, told: Dated) -> Iterator[tuple[str, float]]:
    year = told.year
    beside = [
        each.window
        for each in life.prose.dates_in(told.sentence)
        if each.start != told.date.start and told.date.end
    ]
    around = life.prose.around(told.sentence)
    for name, windows in (("its sentence", beside), ("the dates around", around)):
        yield f"close to {name}", any(abs(civil(each.middle)[0] - year) <= 3 for each in windows)
        yield f"{name} outside the life", sum(not life.holds(each) for each in windows[:2])
    yield "other dates in its sentence", bool(beside)
    stated = [
        each.window.start for each in life.prose.dates_in(told.sentence) if each.start < told.date.start
    ]
    yield "follows on in its sentence", bool(stated) and stated[-1] <= told.window.start
    before, after = life.neighbours(told, _NEIGHBOURS)
    yield "first of the story", not before
    yield "last of the story", not after
    if not (nearest := [*before[-1:], *after[:1]]):
        return
    low, high = nearest[0].year, nearest[-1].year
    yield "a slip would explain it", math.log(likeliest_year(year, low, high)[1] / 0.0003)
    yield "years from its neighbours", math.log(1 + min(abs(year - low), abs(year - high), 30))
    yield "years between its neighbours", math.log(1 + abs(high - low))
    yield "neighbours out of order", low > high
    yield "too early", year < min(low, high)
    yield "too late, with a next", year > max(low, high) and bool(after)
    yield (
        "in turn with the next but one",
        any(year <= e.year for e in after[1:2]) and any(year >= e.year for e in before[-2:-1]),
    )
    years = [each.year for each in (*before, *after)]
    yield "steps in order before", _in_order([-each.year for each in reversed(before)])
    yield "steps in order after", _in_order([each.year for each in after])
    yield "all in order", len(years) > 3 and years == sorted(years)
    is_tight = len(nearest) == 2 and 0 <= high - low <= 4 and min(abs(year - low), abs(year - high)) >= 8
    is_tight = is_tight and all(each.event.section == told.event.section for each in nearest[:1])
    yield "far from a tight run", is_tight
    yield "plainly far from a tight run", is_tight and is_told_plainly(life, told)
    yield "close to another neighbour", any(abs(each - year) <= 3 for each in years)
    for side, others in (("before", before[-1:]), ("after", after[:1])):
        yield f"same paragraph {side}", any(e.sentence.paragraph == told.sentence.paragraph for e in others)
        yield f"same section {side}", any(e.event.section == told.event.section for e in others)
    yield "share of the story in order", life.orderliness
    if life.birth:
        yield "a child then", 0 <= year - life.birth.year < 16
        yield "far from any life", not -130 < year - life.birth.year < 230


def _against(life: Life, told: Dated, best: Dated) -> Iterator[tuple[str, float]]:
    ours, theirs = (civil(each.window.start) for each in (told, best))
    has_days = told.window.precision == best.window.precision == "day"
    yield "same day and month", has_days and ours[1:] == theirs[1:]
    yield "same year", told.year == best.year
    yield "nothing in common", has_days and all(a != b for a, b in zip(ours, theirs, strict=True))
    yield "a slip for the other", math.log(typo_chance(best.year, told.year) / 0.0003)
    yield "years from the other", math.log(1 + abs(told.year - best.year))
    says = SAYS_SO[best.event.kind].search(told.sentence.text)
    yield "says so", bool(says)
    yield f"subject of that {life.prose.subject_at(told.sentence, says.start() if says else 0)}", 1
    agreeing = [each for each in life.versions(best.event.kind) if each.window.overlaps(best.window)]
    yield (
        "told rightly elsewhere",
        any(each.sentence not in (told.sentence, best.sentence) for each in agreeing),
    )
    before, after = life.neighbours(told, 1)
    yield (
        "years from the story to the other",
        math.log(1 + min((abs(e.year - best.year) for e in (*before, *after)), default=0)),
    )


def may_be_posthumous(told: Dated) -> bool:
    """Whether the sentence tells of what may befall the dead: a burial, an honour, a new edition."""
    return any(_PATTERNS[cue].search(told.sentence.text) for cue in ("posthumous", "honoured"))


def signs(life: Life, told: Dated, best: Dated | None = None) -> dict[str, float]:
    """`best` is the other telling, for an event that is told twice."""
    found = (*_wording(life, told), *_setting(life, told), *(_against(life, told, best) if best else ()))
    return {name: float(value) for name, value in found if value} | {"always": 1.0}


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))


def log_odds(test: Test, life: Life, told: Dated, best: Dated | None = None) -> float:
    """Above 0 is worth a flag. A record, such as an infobox, cannot be misread."""
    if told.sentence not in life.prose:
        return math.inf
    weights = _weights()[test]
    return sum(weights.get(name, 0) * value for name, value in signs(life, told, best).items())


WORTH_A_NOTE = -1.5
