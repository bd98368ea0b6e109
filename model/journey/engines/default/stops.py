"""Constraints as the default engine sees them: stops that a route may or may not make."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.motion import Floats
from michiyomi.model.journey.engines.routes import Problem
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.proofs.links import events, tightened
from michiyomi.model.journey.proofs.presence import barred, covered, held
from michiyomi.model.journey.time import DAY, Window

Ints = NDArray[np.intp]

CHOICES = 24
_STOPS_IN_A_STAY = 5


def prior_odds(claims: Sequence[Constraint]) -> float:
    """The odds of one claim, made by all of `claims`, before any other is heard."""
    if any(claim.pinned for claim in claims):
        return constants.PINNED_ODDS
    # Copies of a sentence count once.
    weights = {claim.sentence.text if claim.sentence else claim.id: claim.weight for claim in claims}.values()
    best = max(*weights, 0.01)
    return float(
        constants.TRUST
        * best
        / (1 - constants.TRUST * best)
        * max(sum(weights) / best, 1) ** constants.REPEATS
    )


@dataclass(frozen=True)
class Stops:
    """Arrays with a row for each stop. Times are in days from the start of the span."""

    claims: tuple[tuple[Constraint, ...], ...]
    """The constraints behind each stop, with their windows tightened."""
    rows: dict[str, list[int]]
    """The stops of each constraint, by id. A stay has several."""
    start: Floats
    end: Floats
    odds: Floats
    choices: Ints
    """Shape (stops, CHOICES): sites, each repeated in proportion to its chance."""
    order: Ints
    """Shape (links, 2): the first stop should not come after the second."""
    order_weight: Floats
    """The weight of a route that breaks each of those."""
    bars: Floats
    """Shape (bars, 4): a stop, two times between which a stay or a death bars it, and the weight if made."""

    def __len__(self) -> int:
        return len(self.claims)


def days(window: Window, span: Window) -> tuple[float, float]:
    """The part of `window` inside `span`, in days from its start."""
    return (max(window.start, span.start) - span.start) / DAY, (min(window.end, span.end) - span.start) / DAY


def choices(claim: Constraint, waypoints: Waypoints) -> list[int]:
    """Later candidates are less likely, and a region's share is spread over its sites."""
    if len(claim.places) == 1:
        sites: Sequence[int] = waypoints.sites_of[claim.place]
        return [sites[slot % len(sites)] for slot in range(CHOICES)]
    sites = [site for place in claim.places for site in waypoints.sites_of[place]]
    counts = [len(waypoints.sites_of[place]) for place in claim.places]
    shares = np.repeat([1 / (rank + 1) / count for rank, count in enumerate(counts)], counts).cumsum()
    return [
        sites[index] for index in np.searchsorted(shares, (np.arange(CHOICES) + 0.5) / CHOICES * shares[-1])
    ]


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


def _contested(
    odds: dict[str, float], constraints: Sequence[Constraint], links: Sequence[Link]
) -> dict[str, float]:
    """An event happened once, so each date for it is less likely for every other date given."""
    shared = dict(odds)
    for _, tellings in events(constraints, links):
        best: dict[Window, float] = defaultdict(float)
        for claim in tellings:
            best[claim.window] = max(best[claim.window], odds[claim.id])
        for claim in tellings:
            if not claim.pinned:
                others = (each for window, each in best.items() if not window.overlaps(claim.window))
                shared[claim.id] /= 1 + max(others, default=0)
    return shared


def stops_of(problem: Problem, waypoints: Waypoints) -> Stops:
    span = problem.span
    constraints = [
        claim for claim in tightened(problem.constraints, problem.links) if claim.window.overlaps(span)
    ]
    merged = _merged(constraints)
    odds = {claim.id: each for claims in merged for each in [prior_odds(claims)] for claim in claims}
    for claim in constraints:
        # A visit at some time in a long window need not fall in the part of it that the span covers.
        if claim.kind == "visit" and not claim.pinned:
            true = (
                odds[claim.id]
                / (1 + odds[claim.id])
                * claim.window.within(span).minutes
                / claim.window.minutes
            )
            odds[claim.id] = true / (1 - true)
    odds = _contested(odds, constraints, problem.links)

    table = [(claims, window) for claims in merged for window in _windows(claims[0], span)]
    rows = defaultdict(list)
    for row, (claims, _) in enumerate(table):
        for claim in claims:
            rows[claim.id].append(row)
    start, end = np.array([window for _, window in table]).reshape(-1, 2).T
    stop_odds = np.array([max(odds[claim.id] for claim in claims) for claims, _ in table])

    order = {
        (rows[link.first][0], rows[link.second][0]): constants.OUT_OF_ORDER
        if link.soft
        else constants.OUT_OF_ORDER**3
        for link in sorted(problem.links, key=lambda link: not link.soft)
        if link.kind == "before" and link.first in rows and link.second in rows
    }
    bars = []
    for claims in merged:
        claim, own = claims[0], rows[claims[0].id]
        core = held(claim)
        doubt = 1 / (1 + stop_odds[own[0]])
        if claim.kind == "death":
            first, last = days(claim.window, span)
            for row in np.flatnonzero(end > first).tolist():
                if table[row][0][0].kind != "death":
                    order[row, own[0]] = doubt**2
                    bars.append((row, last, np.inf, doubt**2))
        elif core is not None:
            first, last = days(core, span)
            for row in np.flatnonzero((end > first) & (start < last)).tolist():
                if bar := barred(
                    claim, waypoints.least_km(claim.places, table[row][0][0].places), problem.speed
                ):
                    bars.append((row, *days(bar, span), doubt))
    # A link whose windows already settle the order, either way, has nothing to say about the times.
    open_links = sorted((a, b) for a, b in order if a != b and end[a] > start[b] and end[b] > start[a])
    return Stops(
        claims=tuple(claims for claims, _ in table),
        rows=dict(rows),
        start=start,
        end=end,
        odds=stop_odds,
        choices=np.array([choices(claims[0], waypoints) for claims, _ in table], np.intp).reshape(
            -1, CHOICES
        ),
        order=np.array(open_links, np.intp).reshape(-1, 2),
        order_weight=np.array([order[link] for link in open_links]),
        bars=np.array(sorted(bars)).reshape(-1, 4),
    )
