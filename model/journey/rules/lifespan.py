"""A record's dates of birth and death against each other. In prose, such a pair is more often misread."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import leeway
from michiyomi.model.journey.rules.life import LONGEST_LIFE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import duration_name
from michiyomi.model.messages import tr


def find(life: Life) -> Iterator[Flag]:
    birth, death = (
        next((each for each in life.tellings(kind) if each.sentence not in life.prose), None)
        for kind in ("birth", "death")
    )
    if not (birth and death):
        return
    years = duration_name(abs(death.window.middle - birth.window.middle))
    if leeway(death).end <= leeway(birth).start:
        reason = tr(
            "{person}'s death, {window}, is {years} before the birth, {birth}",
            person=life.person,
            window=death.window,
            years=years,
            birth=birth,
        )
    elif leeway(death).start > leeway(birth).end + LONGEST_LIFE:
        reason = tr(
            "{person}'s death, {window}, is {years} after the birth, {birth}",
            person=life.person,
            window=death.window,
            years=years,
            birth=birth,
        )
    else:
        return
    yield life.flag("impossible", death, reason, birth, even=True)


RULE = Rule(
    "lifespan",
    "an infobox, a tree or a table has a death before the birth, or over 122 years after it",
    "0 HEAD\n0 @I1@ INDI\n1 NAME Anna /Berg/\n1 BIRT\n2 DATE 1720\n1 DEAT\n2 DATE 1890\n0 TRLR",
    find,
)
