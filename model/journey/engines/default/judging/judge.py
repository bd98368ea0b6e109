"""Find what there is against each of one person's constraints."""

from collections.abc import Iterator
from itertools import chain

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.judging.weighing import Weighing
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.proofs import clashes
from michiyomi.model.journey.proofs.objection import Objection, cited, distinct, km_name, listed, placing
from michiyomi.model.journey.proofs.presence import held
from michiyomi.model.journey.time import DAY, duration_name
from michiyomi.model.messages import tr

Objections = Iterator[tuple[Constraint, Objection]]


class Judge:
    def __init__(self, model: RouteModel) -> None:
        self.model, self.weighing = model, Weighing(model)
        self._waypoints, self._speed = model.waypoints, model.problem.speed
        self._witnesses = self.weighing.witnesses
        constraints, links, strength = self.weighing.constraints, model.problem.links, self.weighing.strength
        self.objections: dict[str, Objection] = {}
        """By id, the best reason to flag each constraint that has one: a proof, if there is any."""
        # Each test sees what the ones before it found, so that a disproved claim convicts no other.
        for claim, objection in chain(
            clashes.by_event(constraints, links, strength, model.waypoints),
            clashes.by_order(constraints, links, strength),
            self._by_travel(),
            self._by_route(),
        ):
            if claim.id not in self.objections and (settled := self._tie_broken(claim, objection)):
                self.objections[claim.id] = settled
        # A clash is even only if its other side is flagged too.
        for key, each in self.objections.items():
            if not any(rival.id in self.objections for rival in each.rivals):
                self.objections[key] = each._replace(even=False)

    def trust(self) -> dict[str, float]:
        """What each constraint's odds are multiplied by, now that it has been judged."""
        trust = {each.id: 1 if each.inferred else constants.PASSED for each in self.weighing.constraints}
        for key, each in self.objections.items():
            # One side of an even clash may well be true.
            is_even = each.proved and all(rival.id in self.objections for rival in each.rivals)
            trust[key] = 1 if is_even else constants.FAILED
        return trust

    def _stands(self, claim: Constraint) -> bool:
        return claim.id not in self.objections or self.objections[claim.id].even

    def _km(self, one: Constraint, other: Constraint) -> float:
        return self._waypoints.least_km(one.places, other.places)

    def _by_travel(self) -> Objections:
        strength = self.weighing.strength
        for claim in self._witnesses.constraints:
            if claim.id not in self.objections:
                obstacles = self._witnesses.obstacles(claim)
                others = [each for each in obstacles if each is not claim and self._stands(each)]
                if objection := clashes.by_travel(claim, others, strength, self._waypoints, self._speed):
                    yield claim, objection

    def _leaves_room(self, claim: Constraint, rival: Constraint) -> bool:
        """Whether a rival is so far off in time, or so loosely dated, that the trip is no strain."""
        trip = 2 * self._km(claim, rival) / self._speed * DAY
        own, theirs = claim.window, rival.window
        if not theirs.overlaps(own):
            return max(own.start - theirs.end, theirs.start - own.end) > constants.AMPLE * trip
        if held(rival):
            return max(own.end - theirs.end, theirs.start - own.start) > constants.NO_TRIP_AT_ALL * trip
        is_loose = theirs.minutes > max(constants.LOOSER * own.minutes, 2 * constants.AMPLE * trip)
        return rival.kind != "death" and (
            is_loose or max(own.minutes, theirs.minutes) > constants.NO_TRIP_AT_ALL * trip
        )

    def _is_on_the_way(self, claim: Constraint, rivals: list[Constraint]) -> bool:
        """Whether it is hard by a stop of its own time, or lies between the stop before and the one after."""
        if rivals[0].window.overlaps(claim.window):
            detour = 2 * self._km(claim, rivals[0])
        else:
            before, after = rivals
            detour = self._km(before, claim) + self._km(claim, after) - self._km(before, after)
        return detour < constants.DETOUR_SHARE * self.model.motion.extent

    def _by_route(self) -> Objections:
        weighing, proved, excused = self.weighing, set(self.objections), []

        def believed(others: list[Constraint], claim: Constraint) -> list[Constraint]:
            return [each for each in weighing.believed(others, claim) if each.id not in proved]

        weighing.discount([each for each in weighing.constraints if not self._stands(each)])
        for claim in self._witnesses.constraints:
            support = weighing.support[claim.id]
            if support >= constants.STRAINED_BELOW or claim.id in proved or weighing.is_pinned(claim):
                continue
            rivals = self._witnesses.rivals(claim, believed)
            is_opposed = any(each.window.overlaps(claim.window) for each in rivals)
            least = constants.DOUBTFUL_BELOW if is_opposed else constants.DOUBTFUL_BETWEEN_BELOW
            if all(self._leaves_room(claim, each) for each in rivals) or self._is_on_the_way(claim, rivals):
                excused.append(claim)
            elif support < least * claim.weight:
                km = min(self._km(claim, rival) for rival in rivals)
                time = duration_name(2 * km / self._speed * DAY)
                where = listed([rival.place.name if is_opposed else cited(rival) for rival in rivals])
                reason = tr(
                    "{placing} then, {distance} away, {trip}",
                    placing=placing(rivals, self.model.problem.person, where),
                    distance=km_name(km),
                    trip=tr("{gap} there and back at top speed", gap=time),
                )
                yield claim, Objection(False, tuple(rivals), reason)
        for claim in excused:
            weighing.excuse(claim)

    def _clashes(self, claim: Constraint) -> int:
        """How many constraints would each be enough to rule the claim out, and at least one."""
        others = distinct(self._witnesses.obstacles(claim))
        return (
            sum(bool(clashes.blockers(claim, [each], self._waypoints, self._speed)) for each in others) or 1
        )

    def _tie_broken(self, claim: Constraint, objection: Objection) -> Objection | None:
        """Sides with as many voices are not even if one clashes with more, or suits the route far less."""
        if not objection.even or claim.pinned:
            return objection
        own, theirs = self._clashes(claim), max(map(self._clashes, objection.rivals))
        if max(own, theirs) > clashes.CLEARLY * min(own, theirs):
            return objection._replace(even=False) if own > theirs else None
        odds, *their_odds = self.weighing.odds_apart(claim, *objection.rivals)
        if odds > min(their_odds) * constants.FITS_FAR_BETTER:
            return None
        return objection._replace(even=min(their_odds) <= odds * constants.FITS_FAR_BETTER)
