"""A deed at an age at which nobody does it."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.deeds import MOST_WEIGHED, deeds_of, is_certain, is_grown_up, weighed
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.odds import WORTH_A_NOTE
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.ties.ages import possible_ages
from michiyomi.model.journey.rules.ties.stages import CHILD, INFANT
from michiyomi.model.journey.rules.years.cues import IN_A_CLAUSE
from michiyomi.model.journey.rules.years.timeline import Mark
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex

_LAST_CHILD_BRIDES = 1800
_WITH_OTHERS = lazy_regex(r"\b(?:[Tt]hey|family|parents)\b|一家|家族|両親")


def _is_carried_along(mark: Mark) -> bool:
    is_a_move = IN_A_CLAUSE["move"].search(mark.words) and _WITH_OTHERS.search(mark.words)
    return bool(is_a_move) and not is_grown_up(mark)


def _verdict(life: Life, told: Dated, birth: Dated, age: int) -> tuple[bool, bool] | None:
    """Whether it is worth a flag, and whether it cannot be so."""
    if told.sentence not in life.prose:
        is_too_young = age < (CHILD if told.year > _LAST_CHILD_BRIDES else INFANT)
        return (True, age < INFANT) if told.event.kind == "marriage" and is_too_young else None
    for mark in life.timeline.of(told)[:1]:
        if (found := weighed("young", life, mark, birth)) and found.odds > WORTH_A_NOTE:
            is_sure = age < INFANT and is_grown_up(mark) and is_certain(life, mark, found)
            return found.odds > 0 and not _is_carried_along(mark), is_sure
    return None


def find(life: Life) -> Iterator[Flag]:
    if not (birth := life.birth):
        return
    for told in [each for each in deeds_of(life) if 0 <= each.year - birth.year <= CHILD][:MOST_WEIGHED]:
        age = possible_ages(birth.window, told.window, False)[-1]
        is_bound = told.date.governor in ("after", "since") or age > CHILD
        is_rough = (is_hedged(told) or is_hedged(birth)) and age >= INFANT
        if not (is_bound or is_rough) and (verdict := _verdict(life, told, birth, age)):
            reason = tr(
                "Born {cited}, {person} was at most {age} {on}",
                cited=birth.cited,
                person=life.person,
                age=max(age, 0),
                on=told.on,
            )
            is_note = not (verdict[0] and life.is_plainly_own(birth))
            is_sure = verdict[1] and not (is_note or is_hedged(birth))
            yield life.flag("impossible" if is_sure else "doubtful", told, reason, birth, is_note=is_note)


RULE = Rule(
    "infancy",
    "a deed is dated in infancy, or a grown-up's deed in childhood",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn 1822 she married Hans Lind.",
    find,
)
