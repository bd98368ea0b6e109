"""The dates that an age may go with."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from michiyomi.model.journey.rules.allowances import is_hedged
from michiyomi.model.journey.rules.dated import Dated, years_of
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.rules.words import size
from michiyomi.model.journey.rules.years.timeline import states_a_year
from michiyomi.model.journey.time import Window

Role = Literal["here", "earlier", "next", "death"]
_MOST_HERE, _MOST_EARLIER, _REMEMBERED = 4, 2, 3


class Anchor(NamedTuple):
    told: Dated
    window: Window
    """For a range, one of its ends."""
    role: Role
    signs: list[str]


def dates_of(life: Life, worded: Worded) -> list[Dated]:
    """With those whose year is carried over, as in "that May"."""
    told = {e.date.start: e for e in (*life.unread(worded.sentence), *life.dated_in(worded.sentence))}
    kept = (e for e in told.values() if e.date.end and (e.date.year == "carried" or states_a_year(e)))
    return sorted(kept, key=lambda each: each.date.start)


def _ends(told: Dated, role: Role, place: str, signs: list[str]) -> Iterator[Anchor]:
    """`place` is the role in more detail."""
    first, last = years_of(told.window)
    ends = {"": told.window}
    if told.date.is_range and first != last:
        ends = {" first": Window.of(first), " last": Window.of(last)}
    date, event = told.date, told.event
    for end, window in ends.items():
        common = [
            f"is {place}{end}",
            f"{role} {event.kind} {int(3 * event.confidence)} {event.in_opening}",
            f"{role} by {date.governor}{end}",
            f"{role} {date.year} {date.relative} {is_hedged(told)}",
            f"exact {window.precision}",
        ]
        yield Anchor(told, window, role, [*common, *signs])


def _here(life: Life, worded: Worded, span: tuple[int, int]) -> Iterator[Anchor]:
    words, dates = life.prose.words(worded), dates_of(life, worded)
    dates.sort(key=lambda each: max(each.date.start - span[1], span[0] - each.date.end))
    for rank, told in enumerate(dates[:_MOST_HERE]):
        own = (told.date.start, told.date.end)
        side = "before" if own[1] <= span[0] else "after" if own[0] >= span[1] else "over"
        # Such a date was worked out from these very words.
        if side != "over" or told.date.year == "stated":
            signs = [*words.between(span, own), *words.around(*own, "date", far=3), f"rank {rank}"]
            yield from _ends(told, "here", side, signs)


def _nearby(life: Life, worded: Worded) -> Iterator[Anchor]:
    index = life.prose.index(worded.sentence)
    earlier = [
        (e, told) for e in life.prose.earlier(worded.sentence, _REMEMBERED) for told in dates_of(life, e)
    ]
    found: list[tuple[Role, int, Worded, Dated]] = [
        ("earlier", rank, *each) for rank, each in enumerate(earlier[::-1][:_MOST_EARLIER])
    ]
    found += [
        ("next", 0, e, told) for e in life.prose.later(worded.sentence, 1) for told in dates_of(life, e)[:1]
    ]
    for role, rank, other, told in found:
        apart = abs(index - life.prose.index(other.sentence))
        signs = [
            f"{role} {apart} apart {other.sentence.paragraph == worded.sentence.paragraph}",
            *life.prose.words(other).around(told.date.start, told.date.end, role, far=3),
        ]
        yield from _ends(told, role, f"{role} {rank}", signs)


def _death(life: Life, worded: Worded) -> Iterator[Anchor]:
    # A death at another date is another's.
    is_elsewhen = (
        worded.dates and life.death and not any(e.window.overlaps(life.death.window) for e in worded.dates)
    )
    if life.death and not is_elsewhen:
        near = (*life.prose.earlier(worded.sentence, 2), worded)
        signs = [
            f"death {back} back {int(3 * event.confidence)} {event.date and event.date.year}"
            for back, each in enumerate(near[::-1])
            for event in life.events_in(each.sentence)
            if event.kind == "death"
        ]
        left = len(life.prose) - life.prose.index(worded.sentence)
        signs += [f"death {size(left)} left", f"death under {worded.heading.lower()}"]
        yield from _ends(life.death, "death", "death", signs)


def anchors(life: Life, worded: Worded, span: tuple[int, int]) -> list[Anchor]:
    """For the words at `span` in a sentence."""
    return [*_here(life, worded, span), *_nearby(life, worded), *_death(life, worded)]
