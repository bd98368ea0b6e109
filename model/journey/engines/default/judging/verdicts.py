"""Give each constraint its verdict, in words, and a flagged one the date that would fit."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.judging.judge import Judge
from michiyomi.model.journey.engines.default.judging.weighing import Weighing, slip_unit
from michiyomi.model.journey.proofs.objection import Objection, distinct, listed, placing
from michiyomi.model.journey.time import MONTH, YEAR, Window, add_months
from michiyomi.model.journey.verdict import Status, Verdict
from michiyomi.model.messages import tr, tr_count

_RIVALS_WEIGHED = 5
_TRIED = 24
_EVEN_FIT = 0.3
_NEARLY_AS_GOOD = 0.9


def _shifted(window: Window, span: Window) -> Iterator[Window]:
    """The same date in other years, or in other months on a short journey, the nearest first."""
    unit = 12 if slip_unit(window, span) == YEAR else 1
    shifts = (unit * shift for shift in sorted(range(-_TRIED, _TRIED + 1), key=abs)[1:])
    shifts = (shift for shift in shifts if span.start - YEAR < window.start + shift * MONTH < span.end + YEAR)
    moved = ((add_months(window.start, shift), add_months(window.end, shift)) for shift in shifts)
    return (replace(window, start=start, end=end) for start, end in moved if start < end)


def _would_fit(claim: Constraint, weighing: Weighing) -> tuple[Window | None, int]:
    """A date that others give for the place, or else one that suits the route; and how many agree."""
    span = weighing.model.problem.span
    given = weighing.believed(weighing.witnesses.at[claim.place], claim)
    given = [each for each in given if not each.window.overlaps(claim.window)]
    nearest = sorted({each.window for each in given}, key=lambda w: (abs(w.middle - claim.window.middle), w))
    for tried in (nearest, _shifted(claim.window, span)):
        if windows := list(islice(filter(span.overlaps, tried), _TRIED)):
            chances = [fit / (_EVEN_FIT + fit) for fit in weighing.fits(claim, windows)]
            enough = max(0.7, _NEARLY_AS_GOOD * max(chances))
            for window, chance in zip(windows, chances, strict=True):
                if chance >= enough:
                    return window, len(distinct([each for each in given if each.window.overlaps(window)]))
    return None, 0


def _flagged(claim: Constraint, objection: Objection, weighing: Weighing) -> Verdict:
    fit, agreeing = (objection.would_fit, 0) if objection.would_fit else _would_fit(claim, weighing)
    reason = f"{claim}: {objection.reason}" + tr("; neither is better supported") * objection.even
    if fit:
        reason += tr("; {fit} would fit", fit=fit)
        reason += tr_count(agreeing, " ({n} agrees)", " ({n} agree)") * bool(agreeing)
    probability, place = weighing.probability[claim.id], weighing.place[claim.id]
    if objection.proved:
        # It and its strongest rival cannot both be true.
        own, *theirs = weighing.odds_apart(claim, *objection.rivals[:_RIVALS_WEIGHED])
        probability = own / (own + 1 + max(theirs, default=0))
    status: Status = "unsatisfiable" if objection.proved else "doubtful"
    reason = tr("{reason}.", reason=reason)
    return Verdict(claim, status, probability, reason, place, claim.window, objection.rivals, would_fit=fit)


def _unflagged(claim: Constraint, allies: tuple[Constraint, ...], weighing: Weighing) -> Verdict:
    probability = weighing.probability[claim.id]
    status: Status = "unverified"
    if claim.pinned:
        status, reason = "supported", tr("Pinned.") if claim.sentence else tr("Given as certain.")
    elif claim.inferred and claim.by_the_life:
        reason = tr("The sentence gives no date. This one comes from the life dates.")
    elif claim.inferred:
        reason = tr("The text gives no date. This one comes from the stops told around it.")
    elif allies and probability >= constants.SUPPORTED_FROM:
        where = listed([each.place.name for each in allies])
        status, reason = (
            "supported",
            tr("{placing} about then.", placing=placing(allies, claim.person, where)),
        )
    else:
        reason = tr("Plausible, and little else bears on it.")
    window = weighing.tightened(claim) if claim.inferred else claim.window
    return Verdict(claim, status, probability, reason, weighing.place[claim.id], window, allies=allies)


def verdicts(judge: Judge) -> list[Verdict]:
    weighing, objections = judge.weighing, judge.objections

    def verdict(claim: Constraint) -> Verdict:
        if claim.id in objections:
            return _flagged(claim, objections[claim.id], weighing)
        allies = () if claim.inferred else weighing.allies(claim)
        return _unflagged(claim, tuple(each for each in allies if each.id not in objections), weighing)

    return list(map(verdict, weighing.constraints))
