"""A date that may be that of the person's birth or death, told once more."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from michiyomi.model.journey.rules.allowances import is_disputed, is_hedged, leeway, other_calendar
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.ties.ages import ages_in
from michiyomi.model.journey.rules.ties.anchors import dates_of
from michiyomi.model.journey.rules.ties.judge import outcome
from michiyomi.model.journey.rules.wording import SAYS_SO, Worded
from michiyomi.model.journey.rules.words import size
from michiyomi.model.journey.time import YEAR

_NAMES_A_MONTH = re.compile("[A-Z][a-z]{2}|[^同]月")


class Tie(NamedTuple):
    told: Dated
    outcome: int
    """1 is another day of the same year, and 2 is a year or two out."""
    signs: list[str]


def differs(life: Life, told: Dated, best: Dated) -> bool:
    """A sentence that also gives the other date is reporting both."""
    if told.sentence == best.sentence or leeway(told).overlaps(leeway(best)):
        return False
    if told.date.year != "stated":
        # The year is our guess, but the day is the text's.
        is_dated = told.window.precision != "year" != best.window.precision and not told.date.relative
        if not (is_dated and told.year == best.year and _NAMES_A_MONTH.search(told.words)):
            return False
    # One of the two may have been converted by its writer, and the other by us.
    ours, theirs = ([each.window, each.date.context.last or each.window] for each in (told, best))
    if life.prose.is_east_asian and any(
        one.overlaps(other) or other_calendar(one, other, True) for one in ours for other in theirs
    ):
        return False
    also = [each.window for each in life.prose.dates_in(told.sentence) if each.start != told.date.start]
    also += (
        e.window for e in life.dated_in(told.sentence) if e.date.year != "stated" and e.date != told.date
    )
    offered = [
        each.window
        for each in life.prose.dates_in(best.sentence)
        if not each.is_range and best.event.in_opening
    ]
    is_offered = any(each.overlaps(told.window) and each.minutes <= told.window.minutes for each in offered)
    return not (is_offered or any(each.overlaps(best.window) and each.minutes < 2 * YEAR for each in also))


def _signs(life: Life, worded: Worded, told: Dated, best: Dated) -> Iterator[str]:
    kind, words, date = best.event.kind, life.prose.words(worded), told.date
    yield from words.around(date.start, date.end, "date", far=6)
    said = SAYS_SO[kind].finditer(worded.text)
    if word := min(said, key=lambda e: max(e.start() - date.end, date.start - e.end()), default=None):
        yield f"word {word[0].lower()}"
        yield f"subject {life.prose.subject_at(told.sentence, word.start())}"
        yield from words.around(*word.span(), "word", far=8)
        yield from words.between(word.span(), (date.start, date.end))
    confidence = told.event.confidence * (told.event.kind == kind)
    yield from (f"tagged over {step}" for step in (0, 0.3, 0.5, 0.7, 0.85, 0.95) if confidence > step)
    yield f"{kind} tagged {told.event.kind}"
    yield f"date {date.year} {date.governor} {is_hedged(told)}"
    yield f"exact {told.window.precision} {best.window.precision} {is_hedged(best)}"
    yield f"disputed {is_disputed(worded.text)}"
    yield f"dates {size(len(worded.dates))}"
    yield from (f"{kind} under {word}" for word in worded.heading.lower().split() or [""])
    index = life.prose.index(told.sentence)
    yield from (f"{kind} at {size(index)}", f"{kind} part {5 * index // len(life.prose)}")
    rivals = [e for e in life.versions(kind) if e.sentence != told.sentence and not e.event.in_opening]
    yield f"told already {any(each.window.overlaps(best.window) for each in rivals)}"
    if life.birth:
        age = best.year - life.birth.year
        near = (worded, *life.prose.later(told.sentence, 1))
        yield from (
            f"age {abs(e.years - age) <= 2}" for each in near for e in ages_in(each) if kind == "death"
        )


def ties(life: Life, best: Dated, agreeing: bool = True) -> Iterator[Tie]:
    """`best` is the birth or the death, as it is most trusted."""
    kind = best.event.kind
    for worded in life.prose:
        is_told = any(each.kind == kind for each in life.events_in(worded.sentence))
        if worded.sentence == best.sentence or not (is_told or SAYS_SO[kind].search(worded.text)):
            continue
        for told in dates_of(life, worded):
            if told.date.is_range or told.event.in_opening:
                continue
            if differs(life, told, best):
                years = abs(told.year - best.year)
                yield Tie(told, max(outcome(years), 1 + bool(years)), list(_signs(life, worded, told, best)))
            elif agreeing and told.window.overlaps(best.window):
                yield Tie(told, 0, list(_signs(life, worded, told, best)))
