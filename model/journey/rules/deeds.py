"""What the rules about the two ends of a life share."""

import math
from collections.abc import Callable, Iterator

from michiyomi.model.journey.flag import Flag, Severity
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import MOST_SLIPS, Life
from michiyomi.model.journey.rules.slips import WORTH_A_NOTE, is_plain, weighed
from michiyomi.model.journey.rules.years.timeline import states_a_year
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr

_MOST_WEIGHED = 200
_CERTAIN = 2.2
"""The log odds from which a plain deed outside the life is called impossible."""


def is_deed(told: Dated) -> bool:
    is_the_writers_time = told.before.lower().endswith("as of ")
    return told.event.kind in ("deed", "marriage") and states_a_year(told) and not is_the_writers_time


def outside(life: Life, end: Dated, deeds: list[Dated], why: Callable[[Dated], str]) -> Iterator[Flag]:
    """Flags for the deeds beyond one end of a life. If there are many, it is that end which is in doubt."""
    plain = [each for each in deeds if life.is_plainly_own(each)]
    years = sorted({each.window for each in plain})
    if len(years) > MOST_SLIPS and 5 * len(plain) > len(life.story) > 0:
        reach, kind = Window(years[0].start, years[-1].end), end.event.kind
        reason = tr(
            "{count} deeds, in {reach}, fall outside a life with its {kind} {on}",
            count=len(plain),
            reach=reach,
            kind=tr(kind),
            on=end.on,
        )
        is_stated = life.opening("birth") and life.opening("death") and str(end.year) in end.words
        yield life.flag("doubtful", end, reason, *plain, even=True, is_note=not is_stated)
        return
    for deed in deeds[:_MOST_WEIGHED]:
        marks = life.timeline.of(deed)
        if deed.sentence not in life.prose:
            # A record, such as an infobox, cannot be misread.
            odds, is_certain = math.inf, True
        elif marks:
            mark = marks[-1] if end.event.kind == "death" else marks[0]
            odds = weighed("outside", life, mark).odds
            is_certain = odds > _CERTAIN and is_plain(life, mark)
        else:
            continue
        if odds > WORTH_A_NOTE:
            is_note = odds <= 0 or not life.is_plainly_own(end)
            severity: Severity = "impossible" if is_certain and not is_note else "doubtful"
            yield life.flag(severity, deed, why(deed), end, is_note=is_note)
