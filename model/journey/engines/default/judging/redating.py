"""The date that would fit a flagged constraint."""

from dataclasses import replace

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default.judging.weighing import Weighing, slip_unit
from michiyomi.model.journey.proofs.objection import distinct
from michiyomi.model.journey.time import MONTH, YEAR, Window, add_months

_TRIED = 24
_EVEN_FIT = 0.3
_NEARLY_AS_GOOD = 0.9


def _shifted(window: Window, span: Window) -> list[Window]:
    """The same date in other years, or in other months on a short journey, the nearest first."""
    unit = 12 if slip_unit(window, span) == YEAR else 1
    shifts = (unit * shift for shift in sorted(range(-_TRIED, _TRIED + 1), key=abs)[1:])
    shifts = (shift for shift in shifts if span.start - YEAR < window.start + shift * MONTH < span.end + YEAR)
    moved = ((add_months(window.start, shift), add_months(window.end, shift)) for shift in shifts)
    return [replace(window, start=start, end=end) for start, end in moved if start < end]


def would_fit(claim: Constraint, weighing: Weighing) -> tuple[Window | None, int]:
    """A date that others give for the place, or else one that suits the route; and how many agree."""
    span = weighing.model.problem.span
    given = weighing.believed(weighing.witnesses.at(claim.place), claim)
    given = [each for each in given if not each.window.overlaps(claim.window)]
    nearest = sorted({each.window for each in given}, key=lambda w: (abs(w.middle - claim.window.middle), w))
    for tried in (nearest, _shifted(claim.window, span)):
        if windows := [window for window in tried if window.overlaps(span)][:_TRIED]:
            chances = [fit / (_EVEN_FIT + fit) for fit in weighing.fits(claim, windows)]
            enough = max(0.7, _NEARLY_AS_GOOD * max(chances))
            for window, chance in zip(windows, chances, strict=True):
                if chance >= enough:
                    return window, len(distinct([each for each in given if each.window.overlaps(window)]))
    return None, 0
