"""A date that breaks a plainly chronological run. Only that date is blamed."""

import math
from collections.abc import Iterator
from itertools import pairwise

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.deeds import is_deed
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import is_told_plainly, log_odds
from michiyomi.model.journey.time import MONTH, YEAR, Window, duration_name
from michiyomi.model.messages import tr

LEAST_YEARS = 4
_ORDERLY = 0.8
_WORTH_A_NOTE = -1.5
# A journey this short is told month by month, so that a single year is a long way out.
_LONGEST_EXPEDITION = 15 * YEAR


def breaks_the_story(life: Life, told: Dated) -> bool:
    """Whether it is years before both of its neighbours, or years after both."""
    before, after = life.neighbours(told, 1)
    gaps = [told.year - each.year for each in (*before, *after)]
    is_early = bool(before) and max(gaps) <= -LEAST_YEARS
    is_late = bool(after) and min(gaps) >= LEAST_YEARS
    is_point = told.date.governor not in ("until", "since", "by", "before") and "0s" not in told.words
    return (is_early or is_late) and is_point and is_deed(told) and life.holds(told.window)


def _breaks_a_plain_run(life: Life, told: Dated) -> bool:
    """Far from four dates that are close and in order, it need not look like a slip of the finger."""
    before, after = life.neighbours(told, 2)
    years = [each.year for each in (*before, *after)]
    if len(years) < 4 or years != sorted(years) or before[-1].event.section != told.event.section:
        return False
    is_far = min(abs(year - told.year) for year in years) >= 2 * LEAST_YEARS
    return (
        is_far
        and life.orderliness >= _ORDERLY
        and years[2] - years[1] <= LEAST_YEARS
        and is_told_plainly(life, told)
    )


def _flag(life: Life, told: Dated, others: list[Dated], is_note: bool) -> Flag:
    first, last = others[0], others[-1]
    gap = duration_name(min(abs(told.window.middle - each.window.middle) for each in others))
    side = "after" if first.sentence.start < told.sentence.start else "before"
    where = (
        tr("between {first} and {last}", first=first, last=last)
        if len(others) > 1
        else tr("{side} {first}", side=tr(side), first=first)
    )
    reason = tr("{when} is told {where}, {gap} out of turn", when=told.when, where=where, gap=gap)
    is_between = len(others) > 1 and first.window.start < last.window.end
    fit = Window(first.window.start, last.window.end, told.window.precision) if is_between else None
    return life.flag("doubtful", told, reason, *others, would_fit=fit, is_note=is_note)


def _is_told_again(life: Life, told: Dated) -> bool:
    """Whether another sentence gives one of its stops the same date."""
    stops = [each for each in life.constraints if each.places and each.window.overlaps(told.window)]
    places = {each.place for each in stops if each.sentence == told.sentence}
    return any(
        each.place in places and each.sentence != told.sentence and not each.inferred for each in stops
    )


def _on_an_expedition(life: Life) -> Iterator[Flag]:
    told = [each for each in life.dated if each.event.thread is not None and not each.date.relative]
    told = [each for each in told if each.event.confidence >= 0.5 and not each.date.is_range]
    for index in range(2, len(told) - 2):
        *earlier, date = told[index - 2 : index + 1]
        run = [*earlier, *told[index + 1 : index + 3]]
        is_one_story = len({(each.sentence.file, each.event.thread) for each in (*run, date)}) == 1
        if is_one_story and all(a.window.start < b.window.end for a, b in pairwise(run)):
            out = max(run[1].window.start - date.window.end, date.window.start - run[2].window.end)
            years = min(abs(date.window.middle - each.window.middle) for each in run[1:3])
            if out >= 0 and years > MONTH and date.date.year == "stated" and life.holds(date.window):
                is_plain = (
                    years > YEAR - 2 * MONTH
                    and life.prose.subject_at(date.sentence, date.date.start) != "other"
                )
                yield _flag(life, date, run[1:3], is_note=not is_plain or _is_told_again(life, date))


def find(life: Life) -> Iterator[Flag]:
    if life.span and life.span.minutes <= _LONGEST_EXPEDITION:
        yield from _on_an_expedition(life)
        return
    for told in life.story:
        if not breaks_the_story(life, told):
            continue
        odds = math.inf if _breaks_a_plain_run(life, told) else log_odds("order", life, told)
        if odds > _WORTH_A_NOTE:
            before, after = life.neighbours(told, 1)
            yield _flag(life, told, [*before, *after], is_note=odds <= 0)


RULE = Rule(
    "order",
    "one date is years out of turn in a story that is otherwise told in order",
    "Anna Berg (1820–1890) was a Swedish painter.\n\n== Life ==\nIn"
    " 1845 she moved to Paris. In 1851 she won a medal."
    " In 1858 she opened a studio. In 1862 she visited Rome. In 1844 she was elected to the Academy."
    " In 1866 she moved to Vienna. In 1870 she painted the emperor. In 1875 she retired.",
    find,
)
