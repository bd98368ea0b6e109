"""A deed after the death."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import leeway
from michiyomi.model.journey.rules.life import SURE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import duration_name


def find(life: Life) -> Iterator[Flag]:
    if not (death := life.death):
        return
    for deed in life.dated:
        if deed.event.kind in ("deed", "marriage") and leeway(deed).start >= leeway(death).end:
            gap = duration_name(deed.window.middle - death.window.middle)
            reason = f"{deed.window} is {gap} after the death in {death}"
            yield life.flag("impossible", deed, reason, death, is_note=deed.event.confidence < SURE)


RULE = Rule(
    "after-death",
    "a deed is dated after the death",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn 1895 she visited Rome.",
    find,
)
