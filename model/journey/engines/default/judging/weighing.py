"""How probable each constraint is, given only those that are independent of it."""

from collections.abc import Sequence

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default.distribution import Distribution
from michiyomi.model.journey.engines.default.judging.dependence import Dependence
from michiyomi.model.journey.engines.default.judging.witnesses import Witnesses
from michiyomi.model.journey.engines.default.motion import Floats
from michiyomi.model.journey.engines.default.stops import prior_odds
from michiyomi.model.journey.proofs.objection import distinct
from michiyomi.model.journey.time import Window
from michiyomi.model.parallel import each_if_quicker

BELIEVED_FROM = 0.4
PINNED_STRENGTH = 1e6
_NEARBY_VOICE = 0.55
_CLAIMS_FOR_A_WORKER = 1000


class Weighing:
    def __init__(self, routes: Distribution) -> None:
        self.routes, self._stops = routes, routes.stops
        self.constraints = [each for each in routes.problem.constraints if each.id in routes.stops.rows]
        self.witnesses = Witnesses([each for each in self.constraints if not each.inferred], routes)
        self._dependence = Dependence(self.constraints, routes.problem.links)
        self._voices = [sum(each.weight for each in distinct(claims)) for claims in routes.stops.claims]
        self._odds = [prior_odds(claims) for claims in routes.stops.claims]
        self._pinned = [any(each.pinned for each in claims) for claims in routes.stops.claims]
        self._known: dict[tuple[int, tuple[int, ...]], float] = {}
        self._strength: dict[int, float] = {}
        self._allies: dict[str, list[Constraint]] = {}
        ids = [each.id for each in self.constraints]
        found = each_if_quicker(
            "Judging", self._probability, self.constraints, [1] * len(ids), _CLAIMS_FOR_A_WORKER
        )
        self.probability = dict(zip(ids, found, strict=True))

    def _row(self, claim: Constraint) -> int:
        return self._stops.rows[claim.id][0]

    def tightened(self, claim: Constraint) -> Window:
        return self._stops.claims[self._row(claim)][0].window

    def _left_out(self, claim: Constraint) -> tuple[int, ...]:
        """Its own stops, and those that rest on its kin alone."""
        dependence = self._dependence.of(claim)
        rows = {row for member in dependence for row in self._stops.rows.get(member, ())}
        dependent = {row for row in rows if all(each.id in dependence for each in self._stops.claims[row])}
        return tuple(sorted(dependent.union(self._stops.rows[claim.id])))

    def _probability(self, claim: Constraint) -> float:
        row = self._row(claim)
        if self._pinned[row]:
            return 1.0
        if claim.inferred:
            return float(self.routes.made[row])
        key = row, self._left_out(claim)
        if key not in self._known:
            times = self.routes.times([self.tightened(claim)])
            # The engine may have found the one sliver of the window that suits, so its own time is tried too.
            if len(self._stops.rows[claim.id]) == 1:
                times[:, 0, 0] = self.routes.draws.time[:, row]
            self._known[key] = self.chances(claim, times, self._odds[row])[0]
        return self._known[key]

    def chances(
        self, claim: Constraint, times: Floats, prior_odds: float, gone: Sequence[int] = ()
    ) -> list[float]:
        """Prior odds times P(visit | the others) / P(visit | nothing), as a probability for each window."""
        without = sorted({*self._left_out(claim), *gone})
        shares = [1 / rank for rank in range(1, len(claim.places) + 1)]
        ratios = (self.routes.ratios(place, times, without) for place in claim.places)
        odds = np.sum([share * ratio for share, ratio in zip(shares, ratios, strict=True)], axis=0)
        odds *= prior_odds / sum(shares) / self.routes.commonness[self._row(claim)]
        return list((odds / (1 + odds)).mean(axis=0).tolist())

    def apart_from(self, claim: Constraint, rivals: Sequence[Constraint]) -> float:
        """Its probability if the rivals had never been written."""
        gone = [row for rival in rivals for row in self._left_out(rival)]
        return self.chances(claim, self.routes.times([claim.window]), 1, gone)[0]

    def prior(self, claim: Constraint) -> float:
        """Its probability before any other constraint is heard."""
        return self._odds[self._row(claim)] / (1 + self._odds[self._row(claim)])

    def strength(self, claim: Constraint) -> float:
        """How many voices back it, for deciding which side of a clash is to blame.

        Its probability will not do: that already depends on which side the routes took.
        """
        row = self._row(claim)
        if self._pinned[row]:
            return PINNED_STRENGTH
        if row not in self._strength:
            nearby = distinct([each for each in self.allies(claim) if self._row(each) != row])
            self._strength[row] = self._voices[row] + _NEARBY_VOICE * len(nearby) ** 0.5
        return self._strength[row]

    def believed(self, others: Sequence[Constraint], claim: Constraint) -> list[Constraint]:
        """Those of `others` that are probable, and independent of the claim."""
        dependence = self._dependence.of(claim)
        return [
            each
            for each in others
            if each.id not in dependence and self.probability[each.id] >= BELIEVED_FROM
        ]

    def allies(self, claim: Constraint) -> list[Constraint]:
        if claim.id not in self._allies:
            self._allies[claim.id] = self.believed(self.witnesses.allies(claim), claim)
        return self._allies[claim.id]
