"""A birth or a death that is told twice, with two dates."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import is_disputed, is_hedged, other_calendar
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import LIKELY, Life
from michiyomi.model.journey.rules.odds import WORTH_A_NOTE, misfit
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import crowding, log_ratios
from michiyomi.model.journey.rules.ties import ends
from michiyomi.model.journey.rules.ties.judge import surprise
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.rules.years.typos import LIKELY_SLIP, typo_chance
from michiyomi.model.journey.time import DAY, civil, duration_name
from michiyomi.model.messages import tr

_OVERNIGHT = re.compile(r"\b(?:night|midnight|evening|morning)\b|夜|未明")
_MOST_WEIGHED, _MOST_SUITED = 100, 8


def _is_excused(life: Life, told: Dated, best: Dated) -> bool:
    text = told.sentence.text
    is_overnight = abs(told.window.start - best.window.start) <= DAY and _OVERNIGHT.search(text)
    is_explained = is_overnight or other_calendar(told.window, best.window, False) or is_disputed(text)
    words = SAYS_SO[best.event.kind].finditer(text) if told.sentence in life.prose else ()
    subjects = {life.prose.subject_at(told.sentence, word.start()) for word in words}
    is_anothers = subjects == {"other"} and life.prose.worded(told.sentence).language != "ja"
    return bool(is_explained) or is_anothers or not life.is_plainly_own(best)


def _odds(life: Life, tie: ends.Tie, best: Dated, voices: int) -> float:
    """`voices` is how many sentences agree with `best`. After the story has told it, few others do."""
    told = tie.told
    if (wording := surprise("ends", tie.signs, tie.outcome)) < 0:
        return -math.inf
    marks = life.timeline.of(told) if told.year != best.year else []
    days = {civil(each.window.start)[1:] if each.window.precision == "day" else None for each in (told, best)}
    signs = {
        "wording": wording,
        "the other year suits it": min(log_ratios(life, marks[0], [best.year])[0], _MOST_SUITED)
        if marks
        else 0,
        "in one year": told.year == best.year,
        "far out": tie.outcome > 2,
        "dates in the text": crowding(life) * (told.year != best.year),
        "a slip of the finger": tie.outcome > 2 and typo_chance(best.year, told.year) >= LIKELY_SLIP,
        "on one day": len(days) == 1 and None not in days,
        "told already": voices > 1,
        "plainly their own": told.event.kind == best.event.kind and life.is_plainly_own(told),
        "tagger": told.event.confidence * (told.event.kind == best.event.kind),
        "hedged": is_hedged(told) or is_hedged(best),
    }
    return misfit("end", life, told.sentence, signs, _is_excused(life, told, best)).odds


def _others(life: Life, best: Dated, voices: int) -> Iterator[tuple[Dated, float]]:
    """The tellings that differ, each with its log odds. An opening or a record cannot be misread."""
    for each in life.tellings(best.event.kind):
        if (each.event.in_opening or each.sentence not in life.prose) and ends.differs(life, each, best):
            yield each, 0 if _is_excused(life, each, best) else math.inf
    for tie in islice(ends.ties(life, best, agreeing=False), _MOST_WEIGHED):
        yield tie.told, _odds(life, tie, best, voices)


def _differ(life: Life, kind: str, best: Dated) -> Iterator[Flag]:
    backers = [each for each in life.versions(best.event.kind) if each.window.overlaps(best.window)]
    voices = len({backer.sentence for backer in backers})
    for each, odds in _others(life, best, voices):
        # However such sentences usually turn out, one that says outright that she died then is worth a look.
        is_said = each.event.kind == kind and each.event.confidence >= LIKELY and odds > -math.inf
        if odds <= WORTH_A_NOTE and not (
            is_said and life.prose.is_about_them(each.sentence, each.date.start)
        ):
            continue
        gap = duration_name(abs(each.window.middle - best.window.middle))
        calendars = other_calendar(each.window, best.window, False)
        is_note = odds <= 0
        is_even = voices == 1
        for one, other in ((each, best), (best, each))[: 1 + (is_even and not is_note)]:
            reason = tr(
                "The {kind} is dated {when} here and {other}, {gap} apart",
                kind=tr(kind),
                when=one.when,
                other=other,
                gap=gap,
            )
            reason += tr(", as {calendars} would have it", calendars=calendars) * bool(calendars)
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
