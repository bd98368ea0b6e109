"""Dates that go against the order in which a text tells its story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.proofs.clashes import Strength
from michiyomi.model.journey.proofs.links import in_order, joined, orderings
from michiyomi.model.journey.proofs.objection import Objection, cited
from michiyomi.model.journey.time import Window

_TIE = 1e-6


def threads(constraints: Sequence[Constraint], links: Sequence[Link]) -> Iterator[list[Constraint]]:
    """The constraints of each narrative that have a date of their own, in the order told."""
    by_id = {constraint.id: constraint for constraint in constraints}
    links = orderings(links, by_id)
    rank = {member: index for index, member in enumerate(in_order(links))}
    for group in joined((link.first, link.second) for link in links):
        told = [by_id[member] for member in sorted(rank.keys() & group, key=rank.__getitem__)]
        yield [each for each in told if not each.inferred and each.dated_by in (None, each.id)]


def _heaviest(
    start: NDArray[np.int64], end: NDArray[np.int64], weights: Sequence[float]
) -> NDArray[np.float64]:
    """For each date, the weight of the heaviest run that ends with it and never steps back."""
    best = np.array(weights, float)
    for index in range(1, len(best)):
        best[index] += best[:index].max(initial=0, where=start[:index] < end[index])
    return best


def against_order(thread: Sequence[Constraint], weight: Strength) -> Iterator[tuple[Constraint, Objection]]:
    """Blame the fewest, weakest dates that would restore the order. Where two choices tie, blame both."""
    if len(thread) < 2:
        return
    start, end = np.array([(each.window.start, each.window.end) for each in thread]).T
    weights = [weight(each) for each in thread]
    through = (
        _heaviest(start, end, weights) + _heaviest(-end[::-1], -start[::-1], weights[::-1])[::-1] - weights
    )
    sound = through >= through.max() - _TIE
    position = np.arange(len(thread))
    # Most dates are in order, and running extremes tell so without comparing every pair.
    latest_start = np.maximum.accumulate(np.where(sound, start, -np.inf))
    earliest_end = np.minimum.accumulate(np.where(sound, end, np.inf)[::-1])[::-1]
    for index in np.flatnonzero((latest_start >= end) | (earliest_end <= start)).tolist():
        claim = thread[index]
        earlier = np.flatnonzero(sound & (position < index))
        later = np.flatnonzero(sound & (position > index))
        too_late = [thread[other] for other in earlier[start[earlier] >= end[index]][::-1]]
        too_early = [thread[other] for other in later[end[later] <= start[index]]]
        if not (rivals := too_late or too_early):
            continue
        word = "after" if too_late else "before"
        reason = f"the text tells this {word} {cited(rivals[0])}"
        reason += f" and {len(rivals) - 1} other {'later' if too_late else 'earlier'} dates" * (
            len(rivals) > 2
        )
        fit = rivals[0].window
        if len(earlier) and len(later) and start[earlier[-1]] < end[later[0]]:
            fit = Window(int(start[earlier[-1]]), int(end[later[0]]))
        fit = replace(fit, precision=claim.window.precision)
        yield claim, Objection(False, tuple(rivals), reason, fit, even=bool(sound[index]))
