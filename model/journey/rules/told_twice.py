"""A birth or a death that is told twice, with two dates."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import is_disputed, leeway, other_calendar
from michiyomi.model.journey.rules.life import SURE, Dated, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import duration_name
from michiyomi.model.text.normalise import is_japanese


def _differ(life: Life, kind: str, best: Dated) -> Iterator[Flag]:
    told = [
        each for each in life.tellings(kind) if each.event.confidence >= SURE and each.date.year == "stated"
    ]
    backers = [each for each in told if each.window.overlaps(best.window)]
    for each in told:
        if each.sentence == best.sentence or leeway(each).overlaps(leeway(best)):
            continue
        if any(backer.sentence == each.sentence for backer in backers):
            continue
        gap = duration_name(abs(each.window.middle - best.window.middle))
        calendars = other_calendar(each.window, best.window, is_japanese(each.sentence.text))
        is_note = bool(calendars) or is_disputed(each.sentence.text)
        is_even = len({backer.sentence for backer in backers}) == 1
        for one, other in ((each, best), (best, each))[: 1 + (is_even and not is_note)]:
            reason = f"The {kind} is dated {one.window} here and {other}, {gap} apart"
            reason += f", as {calendars} would have it" * bool(calendars)
            against = backers if one is each else [each]
            yield life.flag(
                "conflict", one, reason, *against, would_fit=other.window, even=is_even, is_note=is_note
            )


def find(life: Life) -> Iterator[Flag]:
    for kind, best in (("birth", life.birth), ("death", life.death)):
        if best:
            yield from _differ(life, kind, best)


RULE = Rule(
    "told-twice",
    "a birth or a death has two dates",
    "Hans Berg (3 May 1820 – 9 June 1890) was a German painter.\n\nBerg died in Paris on 9 June 1889.",
    find,
)
