"""Constraints as the default engine sees them: stops that a route may or may not make."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.motion import Floats, Ints
from michiyomi.model.journey.engines.routes import Problem
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.proofs.links import events, orderings, tightened
from michiyomi.model.journey.proofs.presence import barred, covered, held
from michiyomi.model.journey.time import DAY, Window

CHOICES = 24
_STOPS_IN_A_STAY = 5


def prior_odds(claims: Sequence[Constraint]) -> float:
    """The odds of one claim, made by all of `claims`, before any other is heard."""
    if any(claim.pinned for claim in claims):
        return constants.PINNED_ODDS
    # Copies of a sentence count once.
    weights = {claim.sentence.text if claim.sentence else claim.id: claim.weight for claim in claims}.values()
    best = max(*weights, 0.01)
    trust = constants.TRUST * best
    return float(trust / (1 - trust) * max(sum(weights) / best, 1) ** constants.REPEATS)


def days(window: Window, span: Window, later: int = 0) -> tuple[float, float]:
    """The part of `window` inside `span` once it is some minutes `later`, in days from the span's start."""
    start, end = window.start + later - span.start, window.end + later - span.start
    return max(start, 0) / DAY, min(end, span.minutes) / DAY


def minutes_in(window: Window, span: Window) -> int:
    return min(window.end, span.end) - max(window.start, span.start)


def _choices(places: Sequence[Place], waypoints: Waypoints) -> list[int]:
    """Later candidates are less likely, and a region's share is spread over its sites."""
    sites = [site for place in places for site in waypoints.sites_of[place]]
    if len(places) == 1:
        return (sites * CHOICES)[:CHOICES]
    counts = [len(waypoints.sites_of[place]) for place in places]
    shares = np.repeat([1 / (rank + 1) / count for rank, count in enumerate(counts)], counts).cumsum()
    return [sites[at] for at in shares.searchsorted((np.arange(CHOICES) + 0.5) / CHOICES * shares[-1])]


def _windows(claim: Constraint, span: Window) -> list[tuple[float, float]]:
    """A stay is a stop at each end of the time that it surely covers, and a few between."""
    core = covered(claim)
    if core is None or not core.overlaps(span):
        return [days(claim.window, span)]
    start, end = days(core, span)
    width = min(0.5, (end - start) / 100)
    return [(time, time + width) for time in np.linspace(start, end - width, _STOPS_IN_A_STAY).tolist()]


def _merged(constraints: Sequence[Constraint]) -> list[tuple[Constraint, ...]]:
    """Repeats of a claim together, in an order that does not depend on the order of the files."""
    repeats = defaultdict(list)
    for claim in sorted(constraints, key=lambda claim: (claim.window, claim.places, claim.id)):
        # Two undated mentions of a place may well be two visits.
        own = claim.id if claim.inferred and not claim.pinned else ""
        repeats[claim.places, claim.window.start, claim.window.end, claim.kind, own].append(claim)
    return [tuple(claims) for claims in repeats.values()]


def _odds(merged: Sequence[Sequence[Constraint]], problem: Problem) -> dict[str, float]:
    """By id, before the route is heard."""
    odds = {}
    for claims in merged:
        each, window = prior_odds(claims), claims[0].window
        # A visit at some time in a long window need not fall in the part of it that the span covers.
        true = each / (1 + each) * minutes_in(window, problem.span) / window.minutes
        for claim in claims:
            odds[claim.id] = true / (1 - true) if claim.kind == "visit" and not claim.pinned else each
    # An event happened once, so each date for it is less likely for every other date given.
    for _, tellings in events([claim for claims in merged for claim in claims], problem.links):
        best: dict[Window, float] = defaultdict(float)
        for claim in tellings:
            best[claim.window] = max(best[claim.window], odds[claim.id])
        for claim in tellings:
            if not claim.pinned:
                others = (each for window, each in best.items() if not window.overlaps(claim.window))
                odds[claim.id] /= 1 + max(others, default=0)
    return odds


class Limits(NamedTuple):
    order: Ints
    """Shape (links, 2): the first stop should not come after the second."""
    order_weight: Floats
    """The weight of a route that breaks each of those."""
    bars: Floats
    """Shape (bars, 4): a stop, two times between which a stay or a death bars it, and the weight if made."""


class Stops:
    """Arrays with a row for each stop. Times are in days from the start of the span."""

    def __init__(self, problem: Problem, waypoints: Waypoints) -> None:
        self._problem, self._waypoints, span = problem, waypoints, problem.span
        constraints = tightened(problem.constraints, problem.links)
        self._merged = _merged([claim for claim in constraints if claim.window.overlaps(span)])
        table = [(claims, window) for claims in self._merged for window in _windows(claims[0], span)]
        self.claims = [claims for claims, _ in table]
        """The constraints behind each stop, with their windows tightened."""
        self.rows: dict[str, list[int]] = {}
        """The stops of each constraint, by id. A stay has several."""
        for row, claims in enumerate(self.claims):
            for claim in claims:
                self.rows.setdefault(claim.id, []).append(row)
        self.start: Floats = np.array([start for _, (start, _) in table])
        self.end: Floats = np.array([end for _, (_, end) in table])
        self.undated = np.array([claims[0].inferred for claims in self.claims])
        odds = _odds(self._merged, problem)
        self.odds: Floats = np.array([max(odds[claim.id] for claim in claims) for claims in self.claims])
        self.choices: Ints = np.array([_choices(claims[0].places, waypoints) for claims in self.claims])
        """Shape (stops, CHOICES): sites, each repeated in proportion to its chance."""

    def __len__(self) -> int:
        return len(self.claims)

    @cached_property
    def limits(self) -> Limits:
        """What routes should keep to. Verdicts have no need of it."""
        problem, rows, start, end = self._problem, self.rows, self.start, self.end
        order = {
            (rows[link.first][0], rows[link.second][0]): constants.OUT_OF_ORDER ** (1 if link.soft else 3)
            for link in sorted(orderings(problem.links, rows), key=lambda link: not link.soft)
        }
        bars = []
        for claim, *_ in self._merged:
            own = rows[claim.id][0]
            doubt = 1 / (1 + self.odds[own])
            if claim.kind == "death":
                first, last = days(claim.window, problem.span)
                for row in np.flatnonzero(end > first).tolist():
                    if self.claims[row][0].kind != "death":
                        order[row, own] = doubt**2
                        bars.append((row, last, np.inf, doubt**2))
            elif core := held(claim):
                first, last = days(core, problem.span)
                for row in np.flatnonzero((end > first) & (start < last)).tolist():
                    km = self._waypoints.least_km(claim.places, self.claims[row][0].places)
                    if bar := barred(claim, km, problem.speed):
                        bars.append((row, *days(bar, problem.span), doubt))
        # A link whose windows already settle the order, either way, has nothing to say about the times.
        links = sorted((a, b) for a, b in order if a != b and end[a] > start[b] and end[b] > start[a])
        weights = np.array([order[link] for link in links])
        return Limits(np.array(links, np.intp).reshape(-1, 2), weights, np.array(sorted(bars)).reshape(-1, 4))
