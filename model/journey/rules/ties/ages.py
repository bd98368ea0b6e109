"""An age, and each date at which the person may be said to have been that old."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from michiyomi.model.journey.dates import FoundAge, find_ages
from michiyomi.model.journey.dates.calendars import date_of
from michiyomi.model.journey.dates.english import lengths as english
from michiyomi.model.journey.dates.japanese import lengths as japanese
from michiyomi.model.journey.rules.allowances import is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.ties.anchors import Anchor, anchors
from michiyomi.model.journey.rules.ties.judge import log_chances, outcome
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.rules.words import size
from michiyomi.model.journey.time import DAY, Calendar, Window, civil
from michiyomi.model.text.lazy import lazy_regex

OLDEST = 125
_WIDTHS = np.log([2, 2, 2, 20, 80])
"""About how many ages give each outcome."""
_OF_A_SLIP = np.log([1, 0.5, 0.4, 1, 0.4])
"""How often a slip gives each, beside the commonest."""
# Forms that the tagger is not shown as ages.
_OTHER_FORMS = {
    "ja": lazy_regex(rf"(?:享年|行年|宝算|世寿)[は、 ]?(?:数え年?で?|満)?({japanese.NUMBER})(?![0-9年月])"),
    "en": lazy_regex(
        rf"(?:\b(?:turn(?:ed|ing)|[Aa]ged?)|, (?:now|then)|\bwas(?: only| just)?) ({english.NUMBER})"
        r"(?=[.;)]|,\D|$| (?:in|on|and|at|when|s?he)\b)(?!\.\d)"
        rf"|(?<=\bh(?:is|er) )({english.ORDINAL}) birthday"
        r"|(?<=[a-z.]), (\d\d|10\d)(?=, (?:of [A-Z]|died|passed|was))"
    ),
}
_NO_AGE = lazy_regex(r"\s?(?:(?:to|or) \d|(?:month|week|day)s\b)|[年の]?[上下]|[違差余]")
_MAY_HAVE_ONE = lazy_regex(r"[Aa]ge|old\b|[Aa]t |was |turn|, now|, then|birthday|, \d+, |[歳才算寿]|[享行]年")


class Tie(NamedTuple):
    anchor: Anchor
    allowed: range
    """The ages that fit the date."""
    out: int
    """Years."""
    signs: list[str]

    @property
    def outcome(self) -> int:
        return outcome(self.out)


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
    return range(least, max(least, most) + 1)


def _years(match: re.Match[str], language: str) -> int:
    words = match[match.lastindex or 0]
    return japanese.number(words) if language == "ja" else round(english.number(words))


def ages_in(worded: Worded) -> list[FoundAge]:
    if not _MAY_HAVE_ONE.search(worded.text):
        return []
    plain = list(find_ages(worded.text, worded.language))
    others = (
        FoundAge(*match.span(), _years(match, worded.language))
        for match in _OTHER_FORMS[worded.language].finditer(worded.text)
    )
    found = [*plain, *(e for e in others if not any(e.start < p.end and p.start < e.end for p in plain))]
    found = [each for each in found if each.years <= OLDEST and not _NO_AGE.match(worded.text, each.end)]
    # The era 天平勝宝 counted its years in 歳.
    return [each for each in found if not worded.text.endswith("勝宝", 0, each.start)]


def _of_the_age(life: Life, worded: Worded, age: FoundAge, birth: Dated) -> Iterator[str]:
    words, sentence = life.prose.words(worded), worded.sentence
    yield f"form {' '.join(words.within(age.start, age.end))}"
    yield from words.around(age.start, age.end, "age")
    yield f"subject {life.prose.subject_at(sentence, age.start)}"
    events = life.events_in(sentence)
    yield from (f"tagged {each.kind} {int(5 * each.confidence)}" for each in events if each.age == age)
    yield from (f"told {each.kind} {int(3 * each.confidence)}" for each in events)
    yield f"born {birth.window.precision} {is_hedged(birth)} {life.prose.is_east_asian}"
    yield f"other sex {life.prose.subjects.is_of_the_other_sex(worded.text[: age.end])}"
    yield f"dates {size(len(worded.dates))}"
    yield f"ages {min(len(ages_in(worded)), 3)}"


def ties(life: Life, worded: Worded, age: FoundAge, birth: Dated) -> Iterator[Tie]:
    common = list(_of_the_age(life, worded, age, birth))
    span = (age.start, age.end)
    is_birthday = "birthday" in worded.text[slice(*span)]
    for anchor in anchors(life, worded, span):
        is_the_death = False
        if life.death and life.death.window.overlaps(anchor.window):
            is_the_death = True
            if anchor.told.event.kind == "death" and life.death.window.minutes < anchor.window.minutes:
                anchor = anchor._replace(told=life.death, window=life.death.window)
        allowed = possible_ages(birth.window, anchor.window, life.prose.is_east_asian)
        out = max(allowed.start - age.years, age.years - allowed[-1] - is_birthday, 0)
        # What speaks for the death speaks against another date, so each role learns the words anew too.
        role = "death" if is_the_death else anchor.role
        own = [f"{role} {each}" for each in (anchor.role, *common)]
        yield Tie(anchor, allowed, out, [*common, *own, *anchor.signs])


def broken(ties: Iterable[Tie]) -> tuple[float, Tie] | None:
    """Of the ties of one age, the one whose failure is most surprising, with the log odds of a slip.

    Another tie that holds counts against that, by how unlikely it was to hold by chance.
    """
    judged = [(log_chances("ages", each.signs), each) for each in ties]
    failed = [(float(c[0] - c[e.outcome] + _OF_A_SLIP[e.outcome]), e) for c, e in judged if e.outcome]
    if not failed:
        return None
    odds, worst = max(failed, key=lambda each: each[0])
    held = [(chances - _WIDTHS, e.outcome) for chances, e in judged if e.outcome <= (worst.outcome > 2)]
    return odds - max([0.0, *(float(each[found] - each[3:].max()) for each, found in held)]), worst
