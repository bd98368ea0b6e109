"""Give each of one person's constraints its verdict."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default.distribution import Distribution
from michiyomi.model.journey.engines.default.judging.redating import would_fit
from michiyomi.model.journey.engines.default.judging.weighing import PINNED_STRENGTH, Weighing
from michiyomi.model.journey.proofs import clashes, telling_order
from michiyomi.model.journey.proofs.objection import Objection, cited, counted, distinct, km_name, listed
from michiyomi.model.journey.time import DAY, duration_name
from michiyomi.model.journey.verdict import Verdict

# A constraint is doubtful below these shares of its prior probability, so never merely for a hedge.
CONTRADICTED = 0.75
"""Where another story puts the person far away at that very time."""
OUT_OF_THE_WAY = 0.4
"""Otherwise."""
FAR_SHARE = 0.25
"""Of the journey's extent."""
_MOST_LIKELY_IF_FLAGGED = 0.45
_MOST_LIKELY_IF_PROVED = 0.02
SUPPORTED_FROM = 0.75
_PROOF_NEEDED_BELOW = 0.9
"""A stop that nearly every route makes is not blocked by anything that the routes believe."""
_FITS_FAR_BETTER = 10
_AMPLE, _LOOSER = 2, 10
_NO_TRIP_AT_ALL = 36
"""Ten days on the road can be found in any year."""
_CONFIRMED = 3
"""In a narrative, a date that another source confirms outweighs two that none does."""

Objections = Iterator[tuple[Constraint, Objection]]


def _confirmed(claim: Constraint, weighing: Weighing) -> bool:
    """Whether an independent constraint gives the same place at the same time."""
    return any(
        each.place == claim.place and each.window.overlaps(claim.window) for each in weighing.allies(claim)
    )


def _by_travel(weighing: Weighing, found: dict[str, Objection]) -> Objections:
    routes = weighing.routes
    for claim in weighing.witnesses.constraints:
        unsure = routes.made[routes.stops.rows[claim.id]].min() < _PROOF_NEEDED_BELOW
        if claim.id not in found and (unsure or claim.pinned or claim.kind == "stay"):
            others = [each for each in weighing.witnesses.obstacles(claim) if each.id != claim.id]
            others = [each for each in others if each.id not in found or found[each.id].even]
            if objection := clashes.by_travel(
                claim, others, weighing.strength, routes.waypoints, routes.problem.speed
            ):
                yield claim, objection


def _by_narrative(weighing: Weighing, threads: list[list[Constraint]]) -> Objections:
    def weight(claim: Constraint) -> float:
        if claim.pinned:
            return PINNED_STRENGTH
        return _CONFIRMED if _confirmed(claim, weighing) else 1

    for thread in threads:
        # A confirmed date that is out of order was only told out of order.
        yield from (pair for pair in telling_order.against_order(thread, weight) if weight(pair[0]) == 1)


def _leaves_room(claim: Constraint, rival: Constraint, weighing: Weighing) -> bool:
    """Whether a rival is so far off in time, or so loosely dated, that the trip between them is no strain."""
    km = weighing.routes.waypoints.least_km(claim.places, rival.places)
    trip = 2 * km / weighing.routes.problem.speed * DAY
    own, theirs = claim.window, rival.window
    if not theirs.overlaps(own):
        return max(own.start - theirs.end, theirs.start - own.end) > _AMPLE * trip
    if rival.kind == "stay":
        return max(own.end - theirs.end, theirs.start - own.start) > _NO_TRIP_AT_ALL * trip
    is_loose = theirs.minutes > max(_LOOSER * own.minutes, 2 * _AMPLE * trip)
    return rival.kind == "visit" and (is_loose or max(own.minutes, theirs.minutes) > _NO_TRIP_AT_ALL * trip)


def _by_route(weighing: Weighing, threads: list[list[Constraint]], found: dict[str, Objection]) -> Objections:
    problem, waypoints = weighing.routes.problem, weighing.routes.waypoints

    def believed(others: list[Constraint], claim: Constraint) -> list[Constraint]:
        return [each for each in weighing.believed(others, claim) if each.id not in found]

    far = FAR_SHARE * weighing.routes.motion.extent
    story = {claim.id: number for number, thread in enumerate(threads) for claim in thread}

    def contradicts(rival: Constraint, claim: Constraint) -> bool:
        own_story = story.get(claim.dated_by or claim.id, -1) == story.get(rival.dated_by or rival.id)
        return rival.window.overlaps(claim.window) and not own_story

    for claim in weighing.witnesses.constraints:
        share = weighing.probability[claim.id] / weighing.prior(claim)
        if claim.id in found or share >= CONTRADICTED:
            continue
        rivals = weighing.witnesses.rivals(claim, believed)
        if all(_leaves_room(claim, rival, weighing) for rival in rivals):
            continue
        km = min((waypoints.least_km(claim.places, rival.places) for rival in rivals), default=0)
        contradicted = km >= far and any(contradicts(rival, claim) for rival in rivals)
        if rivals and (share < OUT_OF_THE_WAY or (contradicted and not _confirmed(claim, weighing))):
            trip = f"{duration_name(2 * km / problem.speed * DAY)} there and back at top speed"
            where = f"{listed([rival.place.name for rival in rivals])} then"
            if not rivals[0].window.overlaps(claim.window):
                where = listed([cited(rival) for rival in rivals])
            reason = f"{counted(rivals, 'put')} {problem.person} at {where}, {km_name(km)} away, {trip}"
            yield claim, Objection(False, tuple(rivals), reason)


def _clashes(claim: Constraint, weighing: Weighing) -> int:
    """How many constraints would each be enough to rule the claim out, and at least one."""
    waypoints, speed = weighing.routes.waypoints, weighing.routes.problem.speed
    others = distinct(weighing.witnesses.obstacles(claim))
    return max(sum(bool(clashes.blockers(claim, [other], waypoints, speed)) for other in others), 1)


def _tie_broken(claim: Constraint, objection: Objection, weighing: Weighing) -> Objection | None:
    """Two sides with as many voices are not even if one clashes with more, or suits the route far less."""
    if not objection.even or claim.pinned:
        return objection
    own, theirs = _clashes(claim, weighing), max(_clashes(rival, weighing) for rival in objection.rivals)
    if max(own, theirs) > clashes.CLEARLY * min(own, theirs):
        return replace(objection, even=False) if own > theirs else None
    fit = weighing.apart_from(claim, objection.rivals)
    their_fit = min(weighing.apart_from(rival, [claim]) for rival in objection.rivals)
    if fit > their_fit * _FITS_FAR_BETTER:
        return None
    return replace(objection, even=their_fit <= fit * _FITS_FAR_BETTER)


def _objections(weighing: Weighing) -> dict[str, Objection]:
    """The best reason to flag each constraint that has one: a proof, if there is any."""
    constraints, links = weighing.constraints, weighing.routes.problem.links
    threads = list(telling_order.threads(constraints, links))
    found: dict[str, Objection] = {}
    # Each test sees what the ones before it found, so that a disproved claim convicts no other.
    for claim, objection in chain(
        clashes.by_event(constraints, links, weighing.strength, weighing.routes.waypoints),
        clashes.by_order(constraints, links, weighing.strength),
        _by_travel(weighing, found),
        _by_narrative(weighing, threads),
        _by_route(weighing, threads, found),
    ):
        if claim.id not in found and (settled := _tie_broken(claim, objection, weighing)):
            found[claim.id] = settled
    # A clash is even only if its other side is flagged too.
    return {
        key: replace(each, even=each.even and any(rival.id in found for rival in each.rivals))
        for key, each in found.items()
    }


def _flagged(verdict: Verdict, objection: Objection, weighing: Weighing) -> Verdict:
    claim = verdict.constraint
    fit, agreeing = (objection.would_fit, 0) if objection.would_fit else would_fit(claim, weighing)
    reason = f"{claim}: {objection.reason}" + "; neither is better supported" * objection.even
    if fit:
        reason += f"; {fit} would fit" + f" ({agreeing} agree{'s' * (agreeing == 1)})" * bool(agreeing)
    ceiling = _MOST_LIKELY_IF_PROVED if objection.proved else _MOST_LIKELY_IF_FLAGGED
    return replace(
        verdict,
        status="unsatisfiable" if objection.proved else "doubtful",
        probability=0.5 if objection.even else min(verdict.probability, ceiling),
        reason=f"{reason}.",
        rivals=objection.rivals,
        would_fit=fit,
    )


def _unflagged(verdict: Verdict, allies: list[Constraint]) -> Verdict:
    claim, verdict = verdict.constraint, replace(verdict, allies=tuple(allies))
    if claim.pinned:
        return replace(
            verdict, status="supported", reason="Pinned." if claim.sentence else "Given as certain."
        )
    if claim.inferred:
        return replace(
            verdict, reason="The text gives no date. This one comes from the stops told around it."
        )
    if allies and verdict.probability >= SUPPORTED_FROM:
        where = listed([each.place.name for each in allies])
        reason = f"{counted(allies, 'put')} {claim.person} at {where} about then."
        return replace(verdict, status="supported", reason=reason)
    return replace(verdict, reason="Plausible, and little else bears on it.")


def judge(routes: Distribution) -> list[Verdict]:
    weighing = Weighing(routes)
    objections = _objections(weighing)
    verdicts = []
    for claim in weighing.constraints:
        window = weighing.tightened(claim) if claim.inferred else claim.window
        verdict = Verdict(
            claim, "unverified", weighing.probability[claim.id], "", routes.place_of(claim), window
        )
        if claim.id in objections:
            verdicts.append(_flagged(verdict, objections[claim.id], weighing))
        else:
            allies = [] if claim.inferred else weighing.allies(claim)
            verdicts.append(_unflagged(verdict, [each for each in allies if each.id not in objections]))
    return verdicts
