"""Several people: where one was tells where the other was, and a meeting needs both to be there."""

from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.constraint import Constraint, Extraction, Link, Skip
from michiyomi.model.journey.engines.routes import Routes
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.links import joined
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.messages import later, tr

_NO_HOME = later("nothing says where the home was then")
_NOWHERE = later("nothing says where either of them was then")
_PLACES_TRIED = 5
_FLOOR = 1e-6
"""Keeps one person's known place in the running when the other cannot have been anywhere near."""


def _parties(links: Sequence[Link]) -> list[list[str]]:
    return joined((link.first, link.second) for link in links if link.kind == "together")


def _meeting_place(party: Sequence[Constraint], apart: dict[str, Routes]) -> tuple[Place, ...]:
    """Where they are likeliest all to have been, going by their own routes."""
    if stated := next((each.places for each in party if each.places), ()):
        return stated
    known = [(apart[each.person], each.window) for each in party if each.person in apart]
    scores = {
        place: 1.0 for routes, window in known for place, _ in routes.whereabouts(window)[:_PLACES_TRIED]
    }
    for place in scores:
        for routes, window in known:
            scores[place] *= routes.chance(place, window) + _FLOOR
    return tuple(sorted(scores, key=lambda place: -scores[place])[:1])


def located(extraction: Extraction, apart: dict[str, Routes]) -> Extraction:
    """Place each meeting, or death at home, that the text does not. `apart` was solved without them."""
    by_id = {each.id: each for each in extraction.constraints}
    for ids in _parties(extraction.links):
        party = [by_id[member] for member in ids if member in by_id]
        if not all(each.places for each in party):
            places = _meeting_place(party, apart)
            by_id |= {each.id: replace(each, places=places) for each in party if not each.places}
    for each in by_id.values():
        if not each.places and each.kind == "death" and (routes := apart.get(each.person)):
            homes = routes.whereabouts(each.window) if routes.problem.is_life else []
            by_id[each.id] = replace(each, places=tuple(home for home, _ in homes[:1]))
    lost = {each.sentence: each.kind for each in by_id.values() if not each.places and each.sentence}
    skipped = [Skip(told, tr(_NO_HOME if kind == "death" else _NOWHERE)) for told, kind in lost.items()]
    placed = tuple(each for each in by_id.values() if each.places)
    return replace(extraction, constraints=placed, skipped=(*extraction.skipped, *skipped))


def judged(verdicts: Sequence[Verdict], links: Sequence[Link]) -> list[Verdict]:
    """If one of them cannot have been at a meeting, it is flagged for all."""
    by_id = {verdict.constraint.id: verdict for verdict in verdicts}
    for ids in _parties(links):
        party = [by_id[member] for member in ids if member in by_id]
        if not (flagged := [verdict for verdict in party if verdict.flagged]):
            continue
        worst = min(flagged, key=lambda verdict: verdict.probability)
        person, why = worst.constraint.person, worst.reason
        reason = tr("The meeting needs {person} there too. {reason}", person=person, reason=why)
        for own in party:
            if not (own.flagged or own.constraint.pinned or own.constraint.inferred):
                blamed = replace(own, status=worst.status, probability=worst.probability, rivals=worst.rivals)
                by_id[own.constraint.id] = replace(blamed, reason=reason)
    return list(by_id.values())
