"""A deed before the birth."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import leeway
from michiyomi.model.journey.rules.life import SURE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import duration_name


def find(life: Life) -> Iterator[Flag]:
    if not (birth := life.birth):
        return
    for deed in life.dated:
        if deed.event.kind in ("deed", "marriage") and leeway(deed).end <= leeway(birth).start:
            gap = duration_name(birth.window.middle - deed.window.middle)
            reason = f"{deed.window} is {gap} before the birth in {birth}"
            yield life.flag("impossible", deed, reason, birth, is_note=deed.event.confidence < SURE)


RULE = Rule(
    "before-birth",
    "a deed is dated before the birth",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn 1815 she moved to Paris.",
    find,
)
