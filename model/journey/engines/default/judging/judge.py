"""Give each of one person's constraints its verdict."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.judging.redating import would_fit
from michiyomi.model.journey.engines.default.judging.weighing import Weighing
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.proofs import clashes
from michiyomi.model.journey.proofs.objection import Objection, cited, distinct, km_name, listed, placing
from michiyomi.model.journey.proofs.presence import held
from michiyomi.model.journey.time import DAY, duration_name
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.messages import tr, tr_count

_RIVALS_WEIGHED = 5

Objections = Iterator[tuple[Constraint, Objection]]


def _by_travel(weighing: Weighing, found: dict[str, Objection]) -> Objections:
    model = weighing.model
    for claim in weighing.witnesses.constraints:
        if claim.id not in found:
            others = [each for each in weighing.witnesses.obstacles(claim) if each.id != claim.id]
            others = [each for each in others if each.id not in found or found[each.id].even]
            if objection := clashes.by_travel(
                claim, others, weighing.strength, model.waypoints, model.problem.speed
            ):
                yield claim, objection


def _leaves_room(claim: Constraint, rival: Constraint, weighing: Weighing) -> bool:
    """Whether a rival is so far off in time, or so loosely dated, that the trip between them is no strain."""
    km = weighing.model.waypoints.least_km(claim.places, rival.places)
    trip = 2 * km / weighing.model.problem.speed * DAY
    own, theirs = claim.window, rival.window
    if not theirs.overlaps(own):
        return max(own.start - theirs.end, theirs.start - own.end) > constants.AMPLE * trip
    if held(rival):
        return max(own.end - theirs.end, theirs.start - own.start) > constants.NO_TRIP_AT_ALL * trip
    is_loose = theirs.minutes > max(constants.LOOSER * own.minutes, 2 * constants.AMPLE * trip)
    return rival.kind != "death" and (
        is_loose or max(own.minutes, theirs.minutes) > constants.NO_TRIP_AT_ALL * trip
    )


def _is_on_the_way(claim: Constraint, rivals: list[Constraint], weighing: Weighing) -> bool:
    """Whether it is hard by a stop of its own time, or lies between the stop before and the stop after."""
    km = weighing.model.waypoints.least_km
    if rivals[0].window.overlaps(claim.window):
        detour = 2 * km(claim.places, rivals[0].places)
    else:
        before, after = (each.places for each in rivals)
        detour = km(before, claim.places) + km(claim.places, after) - km(before, after)
    return detour < constants.DETOUR_SHARE * weighing.model.motion.extent


def _by_route(weighing: Weighing, found: dict[str, Objection]) -> Objections:
    problem, waypoints = weighing.model.problem, weighing.model.waypoints

    def believed(others: list[Constraint], claim: Constraint) -> list[Constraint]:
        return [each for each in weighing.believed(others, claim) if each.id not in proved]

    proved, excused = set(found), []
    weighing.discount([each for each in weighing.constraints if each.id in found and not found[each.id].even])
    for claim in weighing.witnesses.constraints:
        if (
            claim.id in found
            or weighing.is_pinned(claim)
            or weighing.support[claim.id] >= constants.STRAINED_BELOW
        ):
            continue
        rivals = weighing.witnesses.rivals(claim, believed)
        is_opposed = any(each.window.overlaps(claim.window) for each in rivals)
        least = constants.DOUBTFUL_BELOW if is_opposed else constants.DOUBTFUL_BETWEEN_BELOW
        if all(_leaves_room(claim, each, weighing) for each in rivals) or _is_on_the_way(
            claim, rivals, weighing
        ):
            excused.append(claim)
        elif weighing.support[claim.id] < least * claim.weight:
            km = min(waypoints.least_km(claim.places, rival.places) for rival in rivals)
            trip = tr(
                "{duration_name} there and back at top speed",
                duration_name=duration_name(2 * km / problem.speed * DAY),
            )
            where = listed([rival.place.name for rival in rivals])
            if not is_opposed:
                where = listed([cited(rival) for rival in rivals])
            reason = tr(
                "{placing} then, {km_name} away, {trip}",
                placing=placing(rivals, problem.person, where),
                km_name=km_name(km),
                trip=trip,
            )
            yield claim, Objection(False, tuple(rivals), reason)
    for claim in excused:
        weighing.excuse(claim)


def _clashes(claim: Constraint, weighing: Weighing) -> int:
    """How many constraints would each be enough to rule the claim out, and at least one."""
    waypoints, speed = weighing.model.waypoints, weighing.model.problem.speed
    others = distinct(weighing.witnesses.obstacles(claim))
    return max(sum(bool(clashes.blockers(claim, [other], waypoints, speed)) for other in others), 1)


def _tie_broken(claim: Constraint, objection: Objection, weighing: Weighing) -> Objection | None:
    """Two sides with as many voices are not even if one clashes with more, or suits the route far less."""
    if not objection.even or claim.pinned:
        return objection
    own, theirs = _clashes(claim, weighing), max(_clashes(rival, weighing) for rival in objection.rivals)
    if max(own, theirs) > clashes.CLEARLY * min(own, theirs):
        return replace(objection, even=False) if own > theirs else None
    odds, their_odds = weighing.odds_apart(claim, objection.rivals)
    if odds > min(their_odds) * constants.FITS_FAR_BETTER:
        return None
    return replace(objection, even=min(their_odds) <= odds * constants.FITS_FAR_BETTER)


def _objections(weighing: Weighing) -> dict[str, Objection]:
    """The best reason to flag each constraint that has one: a proof, if there is any."""
    constraints, links = weighing.constraints, weighing.model.problem.links
    found: dict[str, Objection] = {}
    # Each test sees what the ones before it found, so that a disproved claim convicts no other.
    for claim, objection in chain(
        clashes.by_event(constraints, links, weighing.strength, weighing.model.waypoints),
        clashes.by_order(constraints, links, weighing.strength),
        _by_travel(weighing, found),
        _by_route(weighing, found),
    ):
        if claim.id not in found and (settled := _tie_broken(claim, objection, weighing)):
            found[claim.id] = settled
    # A clash is even only if its other side is flagged too.
    return {
        key: replace(each, even=each.even and any(rival.id in found for rival in each.rivals))
        for key, each in found.items()
    }


def _despite(objection: Objection, claim: Constraint, weighing: Weighing) -> float:
    """A claim's probability, given that it and its strongest rival cannot both be true."""
    if not objection.proved:
        return weighing.probability[claim.id]
    own, theirs = weighing.odds_apart(claim, objection.rivals[:_RIVALS_WEIGHED])
    return own / (own + 1 + max(theirs, default=0))


def _flagged(verdict: Verdict, objection: Objection, weighing: Weighing) -> Verdict:
    claim = verdict.constraint
    fit, agreeing = (objection.would_fit, 0) if objection.would_fit else would_fit(claim, weighing)
    reason = f"{claim}: {objection.reason}" + tr("; neither is better supported") * objection.even
    if fit:
        reason += tr("; {fit} would fit", fit=fit) + tr_count(
            agreeing, " ({n} agrees)", " ({n} agree)"
        ) * bool(agreeing)
    return replace(
        verdict,
        status="unsatisfiable" if objection.proved else "doubtful",
        probability=_despite(objection, claim, weighing),
        reason=tr("{reason}.", reason=reason),
        rivals=objection.rivals,
        would_fit=fit,
    )


def _unflagged(verdict: Verdict, allies: list[Constraint]) -> Verdict:
    claim, verdict = verdict.constraint, replace(verdict, allies=tuple(allies))
    if claim.pinned:
        return replace(
            verdict, status="supported", reason=tr("Pinned.") if claim.sentence else tr("Given as certain.")
        )
    if claim.inferred:
        return replace(
            verdict, reason=tr("The text gives no date. This one comes from the stops told around it.")
        )
    if allies and verdict.probability >= constants.SUPPORTED_FROM:
        where = listed([each.place.name for each in allies])
        reason = tr("{placing} about then.", placing=placing(allies, claim.person, where))
        return replace(verdict, status="supported", reason=reason)
    return replace(verdict, reason=tr("Plausible, and little else bears on it."))


def judge(model: RouteModel) -> list[Verdict]:
    weighing = Weighing(model)
    objections = _objections(weighing)
    verdicts = []
    for claim in weighing.constraints:
        window = weighing.tightened(claim) if claim.inferred else claim.window
        verdict = Verdict(
            claim, "unverified", weighing.probability[claim.id], "", weighing.place[claim.id], window
        )
        if claim.id in objections:
            verdicts.append(_flagged(verdict, objections[claim.id], weighing))
        else:
            allies = [] if claim.inferred else weighing.allies(claim)
            verdicts.append(_unflagged(verdict, [each for each in allies if each.id not in objections]))
    return verdicts
