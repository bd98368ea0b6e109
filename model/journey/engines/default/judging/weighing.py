"""How probable each constraint is, given only those that are independent of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.judging.dependence import Dependence
from michiyomi.model.journey.engines.default.judging.fit import Fit, Trial, shares_of
from michiyomi.model.journey.engines.default.judging.witnesses import Witnesses
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.stops import days, minutes_in, prior_odds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.objection import distinct
from michiyomi.model.journey.time import MONTH, YEAR, Window

PINNED_STRENGTH = 1e6

Asked = tuple[Constraint, Collection[int]]
"""A claim, and the rows of the stops to leave out."""


def slip_unit(window: Window, span: Window) -> int:
    """What a wrong date is most often out by: a year, or a month on a short journey."""
    return YEAR if window.minutes > YEAR / 2 or span.minutes > 2 * YEAR else MONTH


def _as_told(claims: Sequence[Constraint]) -> list[Constraint]:
    """A pin settles its own claim. It is no reason to doubt the others more than before."""
    return [replace(each, pinned=False) if each.pinned and each.sentence else each for each in claims]


class Weighing:
    def __init__(self, model: RouteModel) -> None:
        self.model, self._stops = model, model.stops
        stops = model.stops
        self.constraints = [each for each in model.problem.constraints if each.id in stops.rows]
        self._dependence = Dependence(self.constraints, model.problem.links)
        self._voices = [sum(each.weight for each in distinct(claims)) for claims in stops.claims]
        self._odds = [prior_odds(_as_told(claims)) for claims in stops.claims]
        self._pinned = [any(each.pinned for each in claims) for claims in stops.claims]
        self._strength: dict[int, float] = {}
        self._fit = Fit(model, np.where(self._pinned, self._odds, stops.odds) / model.commonness)

        # Repeats of a claim that leave out the same stops are weighed once.
        keys = {claim.id: (self._row(claim), self._left_out(claim)) for claim in self.constraints}
        asked = {keys[claim.id]: claim for claim in sorted(self.constraints, key=self._row)}
        weighed = self._weighed([(claim, without) for (_, without), claim in asked.items()])
        found = dict(zip(asked, weighed, strict=True))
        self.support: dict[str, float] = {}
        """What the others multiply each constraint's odds by."""
        self.place: dict[str, Place] = {}
        """The candidate that suits the others best."""
        self.probability: dict[str, float] = {}
        for claim in self.constraints:
            support, self.place[claim.id] = found[keys[claim.id]]
            self._settle(claim, support)
        dated = [each for each in self.constraints if not each.inferred]
        self.witnesses = Witnesses(dated, model, self.place)

    def _row(self, claim: Constraint) -> int:
        return self._stops.rows[claim.id][0]

    def is_pinned(self, claim: Constraint) -> bool:
        """Whether it is, or a repeat of it."""
        return self._pinned[self._row(claim)]

    def tightened(self, claim: Constraint) -> Window:
        return self._stops.claims[self._row(claim)][0].window

    def _left_out(self, claim: Constraint) -> frozenset[int]:
        """Its own stops, and those that rest on its kin alone."""
        own = frozenset(self._stops.rows[claim.id])
        if claim.inferred:
            return own
        kin = self._dependence.of(claim)
        rows = {row for member in kin for row in self._stops.rows.get(member, ())}
        return own | {row for row in rows if all(each.id in kin for each in self._stops.claims[row])}

    def _slips(self, claim: Constraint) -> list[tuple[tuple[float, float], float]]:
        """The days that may have been meant if its date is wrong, with their shares of such errors."""
        window, span = self.tightened(claim), self.model.problem.span
        unit = slip_unit(window, span)
        return [
            (days(window, span, units * unit), share)
            for units, share in constants.SLIPS.items()
            if span.start - window.end < units * unit < span.end - window.start
        ]

    def _weighed(self, asked: Sequence[Asked]) -> list[tuple[float, Place]]:
        """How much likelier the others are if each claim is true than if it is wrong, and its best place."""
        span, slips = (
            self.model.problem.span,
            [[] if each.inferred else self._slips(each) for each, _ in asked],
        )
        trials: list[Trial] = [
            (claim.places, [days(self.tightened(claim), span), *(each for each, _ in others)], without)
            for (claim, without), others in zip(asked, slips, strict=True)
        ]
        fits, found = iter(self._fit.of(trials)), []
        for (claim, _), others in zip(asked, slips, strict=True):
            shares, window = shares_of(len(claim.places)), self.tightened(claim)
            own, *slipped = ([share * next(fits) for share in shares] for _ in range(1 + len(others)))
            # A wrong claim has the right place at another date, or else has nothing to do with the route.
            sharp = 1 if claim.inferred else constants.SHARPNESS
            wrong = constants.UNRELATED_SHARE * constants.UNRELATED_FIT**sharp + sum(
                share * sum(fit) ** sharp for (_, share), fit in zip(others, slipped, strict=True)
            )
            wrong /= constants.UNRELATED_SHARE + sum(share for _, share in others)
            support = sum(own) ** sharp / wrong
            if support < constants.BLUNT_BELOW:
                support = constants.BLUNT_BELOW * (support / constants.BLUNT_BELOW) ** (1 / sharp)
            # Nothing is known against the part of its window that the span leaves out.
            inside = minutes_in(window, span) / window.minutes
            found.append((inside * support + 1 - inside, claim.places[own.index(max(own))]))
        return found

    def _settle(self, claim: Constraint, support: float) -> None:
        odds = self._odds[self._row(claim)] * support
        self.support[claim.id] = support
        self.probability[claim.id] = 1.0 if self.is_pinned(claim) else odds / (1 + odds)

    def discount(self, disproved: Sequence[Constraint]) -> None:
        """Weigh again those that look doubtful, so that a disproved claim convicts no other."""
        gone = {row for each in disproved for row in self._stops.rows[each.id]}
        suspects = [
            each
            for each in self.witnesses.constraints
            if gone and self.support[each.id] < constants.STRAINED_BELOW and self._row(each) not in gone
        ]
        asked = [(each, self._left_out(each) | gone) for each in suspects]
        for claim, (support, _) in zip(suspects, self._weighed(asked), strict=True):
            self._settle(claim, support)

    def excuse(self, claim: Constraint) -> None:
        """Nothing is in its way, so a return to the place explains it as well as a slip in its date does."""
        self._settle(claim, self.support[claim.id] + constants.WITH_TIME_TO_SPARE)

    def fits(self, claim: Constraint, windows: Sequence[Window]) -> list[float]:
        """How well its place suits the others in each of the windows."""
        place, without, span = self.place[claim.id], self._left_out(claim), self.model.problem.span
        return self._fit.of([([place], [days(each, span) for each in windows], without)])

    def odds_apart(self, *claims: Constraint) -> list[float]:
        """The odds of each claim in a clash, if the rest of them had never been written."""
        gone = frozenset[int]().union(*map(self._left_out, claims))
        weighed = self._weighed([(each, gone) for each in claims])
        return [
            constants.PINNED_ODDS if self.is_pinned(each) else self._odds[self._row(each)] * support
            for each, (support, _) in zip(claims, weighed, strict=True)
        ]

    def strength(self, claim: Constraint) -> float:
        """How many voices back it, for deciding which side of a clash is to blame.

        Its probability will not do, as that depends on the other side. But one that is far off the route
        is weaker for it.
        """
        row = self._row(claim)
        if self._pinned[row]:
            return PINNED_STRENGTH
        if row not in self._strength:
            nearby = distinct([each for each in self.allies(claim) if self._row(each) != row])
            self._strength[row] = self._voices[row] + constants.NEARBY_VOICE * len(nearby) ** 0.5
        return float(self._strength[row] * min(self.support[claim.id] / constants.STRAINED_BELOW, 1) ** 0.25)

    def believed(self, others: Sequence[Constraint], claim: Constraint) -> list[Constraint]:
        """Those of `others` that are probable, and independent of the claim."""
        kin, least = self._dependence.of(claim), constants.BELIEVED_FROM
        return [each for each in others if each.id not in kin and self.probability[each.id] >= least]

    def allies(self, claim: Constraint) -> list[Constraint]:
        """Never kept, since whom to believe changes as claims are discounted and excused."""
        return self.believed(self.witnesses.allies(claim), claim)
