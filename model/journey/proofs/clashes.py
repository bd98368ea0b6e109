"""Proofs on the exact windows, by speed, a stay, a death or a link. No probability enters one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.proofs.links import events, orderings
from michiyomi.model.journey.proofs.objection import Objection, cited, distinct, km_name
from michiyomi.model.journey.proofs.presence import barred, held, travel_minutes
from michiyomi.model.journey.time import Window, duration_name
from michiyomi.model.messages import tr, tr_count

Why = TypeVar("Why")
Strength = Callable[[Constraint], float]

CLEARLY = 1.5
"""One side of a clash is stronger only if its support is this many times the other's."""
_SAME_FIELD_KM = 150
"""Texts name a battle after any town nearby."""


def covering(window: Window, bars: Sequence[tuple[Window, Why]]) -> list[Why]:
    """The reasons for the fewest of `bars` that together cover the window, if they do."""
    chosen, reached = [], window.start
    while reached < window.end:
        if not (ends := [(bar.end, why) for bar, why in bars if bar.start <= reached < bar.end]):
            return []
        reached, why = max(ends, key=lambda pair: min(pair[0], window.end))
        chosen.append(why)
    return chosen


def blockers(
    claim: Constraint, others: Iterable[Constraint], waypoints: Waypoints, speed: float
) -> list[Constraint]:
    """The fewest of `others` that together bar every minute of the claim's window, if they do."""
    bars = [
        (bar, other)
        for other in others
        if (bar := barred(other, waypoints.least_km(claim.places, other.places), speed))
    ]
    # A stay needs all of its time, so it is enough that one rival must fall inside it.
    core = held(claim)
    return [other for bar, other in bars if core and bar.overlaps(core)][:1] or covering(claim.window, bars)


def _arithmetic(claim: Constraint, rival: Constraint, waypoints: Waypoints, speed: float, alone: bool) -> str:
    """Why `rival` blocks `claim`, in figures."""
    if rival.kind == "death" and claim.window.start >= rival.window.end:
        return tr("this is after the death at {cited}", cited=cited(rival))
    km = waypoints.least_km(claim.places, rival.places)
    most = max(claim.window.end - rival.window.start, rival.window.end - claim.window.start)
    needed, available = duration_name(travel_minutes(km, speed)), duration_name(most)
    if needed == available:
        needed = tr("over {needed}", needed=needed)
    by = {"": "", "road": tr(" by road"), "sea": tr(" by sea")}[waypoints.how(claim.places, rival.places)]
    trip = tr(
        "{distance} away{by}: {needed} at {speed:,.0f} km a day",
        distance=km_name(km),
        by=by,
        needed=needed,
        speed=speed,
    )
    if held(rival):
        return tr("the stay at {cited} is {trip}, and covers that time", cited=cited(rival), trip=trip)
    if held(claim):
        return tr("{cited} is {trip}, and falls during this stay", cited=cited(rival), trip=trip)
    between = tr(", with at most {available} between them", available=available)
    return tr("{cited} is {trip}", cited=cited(rival), trip=trip) + between * alone


def by_travel(
    claim: Constraint, others: Sequence[Constraint], strength: Strength, waypoints: Waypoints, speed: float
) -> Objection | None:
    """Prove the claim impossible against stronger constraints or, failing that, against equals."""
    own = strength(claim)
    ranked = sorted(((strength(each), each) for each in others), key=lambda pair: -pair[0])
    for even, least in ((False, own * CLEARLY), (True, own / CLEARLY)):
        strong = [other for theirs, other in ranked if theirs >= least]
        rivals = blockers(claim, strong, waypoints, speed)
        if not rivals and held(claim):
            rivals = [other for other in strong if blockers(other, [claim], waypoints, speed)][:1]
        if rivals:
            sums = "; ".join(
                _arithmetic(claim, each, waypoints, speed, not rivals[1:]) for each in rivals[:3]
            )
            reason = sums + tr(", which leaves no time") * (len(rivals) > 1)
            return Objection(True, tuple(rivals), reason, even=even)
    return None


def _agree(a: Constraint, b: Constraint, waypoints: Waypoints) -> bool:
    return a.window.overlaps(b.window) and waypoints.least_km(a.places, b.places) <= _SAME_FIELD_KM


def by_event(
    constraints: Sequence[Constraint], links: Sequence[Link], strength: Strength, waypoints: Waypoints
) -> Iterator[tuple[Constraint, Objection]]:
    """An event happened once, so tellings of it that disagree cannot both be true."""
    for name, every in events(constraints, links):
        tellings = [telling for telling in every if not telling.inferred]
        # Tellings of one place and window stand or fall together.
        versions: dict[object, list[Constraint]] = {}
        for telling in tellings:
            versions.setdefault((telling.window, telling.places), []).append(telling)
        for version in versions.values():
            rivals = [other for other in tellings if not _agree(version[0], other, waypoints)]
            if not rivals:
                continue
            best = max(rivals, key=strength)
            backers = [other for other in rivals if _agree(best, other, waypoints)]
            own, theirs = max(map(strength, version)), strength(best)
            if theirs * CLEARLY < own:
                continue
            reason = tr_count(
                len(distinct(backers)),
                "{event} happened once, and {n} constraint gives it as {cited}",
                "{event} happened once, and {n} constraints give it as {cited}",
                event=name,
                cited=cited(best),
            )
            fit = None if best.window.overlaps(version[0].window) else best.window
            for telling in version:
                yield telling, Objection(True, tuple(distinct(backers)), reason, fit, theirs < own * CLEARLY)


def by_order(
    constraints: Sequence[Constraint], links: Sequence[Link], strength: Strength
) -> Iterator[tuple[Constraint, Objection]]:
    """The text says in so many words that one thing came before another, and its dates say otherwise."""
    by_id = {constraint.id: constraint for constraint in constraints if not constraint.inferred}
    for link in orderings(links, by_id):
        first, second = by_id[link.first], by_id[link.second]
        if link.soft or first.window.start < second.window.end:
            continue
        for claim, rival, reason in (
            (first, second, tr("the text puts this before {cited}", cited=cited(second))),
            (second, first, tr("the text puts this after {cited}", cited=cited(first))),
        ):
            if strength(rival) * CLEARLY >= strength(claim):
                yield (
                    claim,
                    Objection(True, (rival,), reason, even=strength(rival) < strength(claim) * CLEARLY),
                )
