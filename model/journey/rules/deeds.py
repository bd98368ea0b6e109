"""What the rules about the two ends of a life share."""

import math
from collections.abc import Callable, Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import is_disputed
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import MOST_SLIPS, Life
from michiyomi.model.journey.rules.odds import WORTH_A_NOTE, Misfit, Test, misfit
from michiyomi.model.journey.rules.slips import is_plain, may_be_posthumous, mistyped, signs_of
from michiyomi.model.journey.rules.ties import stages
from michiyomi.model.journey.rules.ties.judge import surprise
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.rules.years.cues import GROWN_UP
from michiyomi.model.journey.rules.years.timeline import Mark, states_a_year
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex

MOST_WEIGHED, _FAR, _NEAR_LETTERS = 200, 20, 50
_SINCE = lazy_regex(
    r"\b(?:since|renamed) [^,;]{8,}$|^After h(?:is|er) death, "
    r"|(?:^(?:Built|Founded|Established)|\b[Aa]n? [\w ]{3,30} (?:built|founded|established)) in $"
)
"""As in "the first to do so since Suleiman in 1566", and "a house built in 1797"."""
_CERTAIN, _PLAINLY_A_DEED = 2.0, 4.5
"""The log odds from which a plain deed outside the life is called impossible, and those of its wording."""


def is_deed(told: Dated) -> bool:
    is_the_writers_time = told.before.lower().endswith("as of ")
    return told.event.kind in ("deed", "marriage") and states_a_year(told) and not is_the_writers_time


def deeds_of(life: Life) -> list[Dated]:
    """With the dates that the tagger took for nobody's, since it may be wrong."""
    unread = dict.fromkeys(each.told for each in life.timeline.marks if not each.told.event.confidence)
    return [each for each in (*life.dated, *unread) if is_deed(each)]


def is_grown_up(mark: Mark) -> bool:
    (start, end), date = mark.clause, mark.told.date
    near = max(start, date.start - _NEAR_LETTERS), min(end, date.end + _NEAR_LETTERS)
    return bool(GROWN_UP.search(mark.worded.text, *near))


def weighed(test: Test, life: Life, mark: Mark, end: Dated) -> Misfit | None:
    """A deed that is too near one end of the life, or beyond it. None if its words foretell just that."""
    wording = surprise("stages", stages.signs(life, mark), stages.stage(life, mark.year))
    if wording < 0:
        return None
    signs = signs_of(life, mark, mistyped(life, mark)) | {
        "wording": wording,
        "years from the end": math.log1p(min(abs(mark.year - end.year), _FAR)),
        "a grown-up's deed": is_grown_up(mark),
        "posthumous": end.event.kind == "death" and may_be_posthumous(mark.told),
    }
    is_told_of = is_disputed(mark.worded.text) and bool(SAYS_SO[end.event.kind].search(mark.words))
    is_aside = bool(_SINCE.search(mark.told.before))
    is_excused = is_told_of or is_aside or not life.is_plainly_own(end)
    return misfit(test, life, mark.told.sentence, signs, is_excused)


def is_certain(life: Life, mark: Mark, found: Misfit) -> bool:
    return found.odds > _CERTAIN and found.signs["wording"] > _PLAINLY_A_DEED and is_plain(life, mark)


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
    for deed in deeds[:MOST_WEIGHED]:
        if deed.sentence not in life.prose:
            # A record, such as an infobox, cannot be misread.
            is_note = not life.is_plainly_own(end)
            yield life.flag("doubtful" if is_note else "impossible", deed, why(deed), end, is_note=is_note)
        for mark in life.timeline.of(deed)[-1:] if end.event.kind == "death" else life.timeline.of(deed)[:1]:
            if (found := weighed("outside", life, mark, end)) and found.odds > WORTH_A_NOTE:
                is_note = found.odds <= 0
                is_sure = is_certain(life, mark, found)
                yield life.flag(
                    "impossible" if is_sure else "doubtful", deed, why(deed), end, is_note=is_note
                )
