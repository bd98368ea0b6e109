"""What the rules about the two ends of a life share."""

import re
from collections.abc import Callable, Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import MOST_SLIPS, Life
from michiyomi.model.journey.rules.slips import WORTH_A_NOTE, log_odds, may_be_posthumous
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr

_MOST_WEIGHED = 200
_OUTWEIGHS = 3
"""The log odds that make up for another subject, or for words that may tell of fame after death."""
_NO_YEAR = re.compile(r" (?:GMT|UTC|hours|hrs)\b|説")
_MODEL_NUMBER = re.compile(r"[A-Z][\w.]*[- ]$|[:\d]$")


def is_deed(told: Dated) -> bool:
    """With a year that the text itself gives, and that is no score, verse or model number."""
    is_bare = told.words.removesuffix("s").isdigit() and not told.date.governor
    is_number = is_bare and (len(told.words.rstrip("s")) < 4 or _MODEL_NUMBER.search(told.before))
    is_number = (
        is_number
        or told.date.has_clock
        or _NO_YEAR.match(told.after)
        or (is_bare and told.before.endswith("The "))
    )
    return (
        told.event.kind in ("deed", "marriage")
        and not told.words.endswith("0s")
        and told.date.year == "stated"
        and not is_number
    )


def outside(life: Life, end: Dated, deeds: list[Dated], why: Callable[[Dated], str]) -> Iterator[Flag]:
    """Flags for the deeds beyond one end of a life. If there are many, it is that end which is in doubt."""
    odds = [(each, log_odds("outside", life, each)) for each in deeds[:_MOST_WEIGHED]]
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
        is_plain = life.opening("birth") and life.opening("death") and str(end.year) in end.words
        yield life.flag("doubtful", end, reason, *plain, even=True, is_note=not is_plain)
        return
    for deed, value in odds:
        is_fame = end.event.kind == "death" and deed.sentence in life.prose and may_be_posthumous(deed)
        is_anothers = (
            life.prose.subject_at(deed.sentence, deed.date.start) == "other" and value < _OUTWEIGHS / 3
        )
        if value > (0 if is_fame or is_anothers else WORTH_A_NOTE):
            is_note = (
                value <= 0 or (is_fame and value < _OUTWEIGHS) or is_anothers or not life.is_plainly_own(end)
            )
            is_certain = (
                life.is_plainly_own(deed)
                and not is_fame
                and value > _OUTWEIGHS / 2
                and life.is_plainly_own(end)
            )
            yield life.flag("impossible" if is_certain else "doubtful", deed, why(deed), end, is_note=is_note)
