"""A deed before the birth."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import leeway
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.deeds import deeds_of, outside
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import YEAR, duration_name
from michiyomi.model.messages import tr


def is_too_early(life: Life, deed: Dated) -> bool:
    is_lasting = deed.date.is_range and deed.date.governor == "throughout" and "0s" not in deed.words
    end = deed.window.start + YEAR if is_lasting else leeway(deed).end
    return bool(life.birth and end <= leeway(life.birth).start)


def find(life: Life) -> Iterator[Flag]:
    if not (birth := life.birth):
        return

    def why(deed: Dated) -> str:
        if deed.window.end > birth.window.start:
            return tr("{when} starts before the birth {cited}", when=deed.when, cited=birth.cited)
        return tr(
            "{when} is {gap} before the birth {cited}",
            when=deed.when,
            gap=duration_name(birth.window.middle - deed.window.middle),
            cited=birth.cited,
        )

    yield from outside(life, birth, [each for each in deeds_of(life) if is_too_early(life, each)], why)


RULE = Rule(
    "before-birth",
    "a deed is dated before the birth",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn 1815 she moved to Paris.",
    find,
)
