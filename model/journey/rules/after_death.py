"""A deed after the death."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import leeway
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.deeds import deeds_of, outside
from michiyomi.model.journey.rules.life import LONGEST_LIFE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import YEAR, duration_name
from michiyomi.model.messages import tr


def is_too_late(life: Life, deed: Dated) -> bool:
    if not life.death:
        return bool(life.birth and leeway(deed).start > leeway(life.birth).end + LONGEST_LIFE)
    # "Later in 1978" is no part of that year, and of "from 1816 to 1829" it is the end that must fit.
    is_lasting = deed.date.is_range and deed.date.governor == "throughout" and "0s" not in deed.words
    start = (
        deed.window.end - YEAR if is_lasting else leeway(deed).start - YEAR * ("later" in deed.words.lower())
    )
    return start >= leeway(life.death).end


def find(life: Life) -> Iterator[Flag]:
    death = life.death
    if not (end := death or life.birth):
        return

    def why(deed: Dated) -> str:
        if not death:
            return tr(
                "Born {cited}, {person} would be {year} {on}",
                cited=end.cited,
                person=life.person,
                year=deed.year - end.year,
                on=deed.on,
            )
        if deed.window.start < death.window.end:
            return tr("{when} runs on past the death {cited}", when=deed.when, cited=death.cited)
        return tr(
            "{when} is {gap} after the death {cited}",
            when=deed.when,
            gap=duration_name(deed.window.middle - death.window.middle),
            cited=death.cited,
        )

    yield from outside(life, end, [each for each in deeds_of(life) if is_too_late(life, each)], why)


RULE = Rule(
    "after-death",
    "a deed is dated after the death, or at an age that nobody reaches",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn 1895 she visited Rome.",
    find,
)
