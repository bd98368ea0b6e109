"""Was someone at a place at a time: yes, no, possible or unknown."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.clashes import blockers
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.proofs.presence import held, travel_minutes
from michiyomi.model.journey.questions.answers.travel import time_difference, trip
from michiyomi.model.journey.questions.facts import (
    Facts,
    asked_at,
    covers,
    during,
    has_clock,
    local,
    surely_during,
)
from michiyomi.model.journey.questions.question import Answer, Time
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Verdict

EXCLUDED_BELOW = 0.05
_LEAST_DETOUR = 2 * DAY
"""No one writes down every outing, and by air the whole world is one."""
_LEAST_DETOUR_SHARE = 0.1
"""Of the time between two known stops. A smaller detour is possible, however few routes make it."""
_DISBELIEVED_BELOW = 0.25
"""For a visit that a text claims and the check has flagged."""
_EVENS = 0.5
_REFUTED_BELOW = 0.35
"""Under what one side of an even clash gets."""
_SUREST_UNPROVED = 0.98
_LIKELIEST_UNTOLD = 0.9
"""However many routes pass a place, they only draw straight lines between what the texts say."""
_MOST_SUMS = 2


def _proved(say: Voice, facts: Facts, place: Place, asked: Window) -> Answer | None:
    window = facts.in_utc(asked, place)
    exact = {facts.exact(each, window): each for each in sorted(facts.dated, key=lambda v: -v.probability)}
    claims = blockers(Constraint("", facts.person, (place,), window), exact, facts.waypoints, facts.speed)
    if not claims:
        return None
    rivals, who = [exact[claim] for claim in claims], say.person(facts.person)
    sentences = []
    for claim, rival in list(zip(claims, rivals, strict=True))[:_MOST_SUMS]:
        sentences.append(say.stops("died" if claim.kind == "death" else "stated", [rival], who=who))
        if claim.kind != "death" or window.start < claim.window.end:
            sentences += trip(say, facts, rival.place, place), time_difference(say, rival, place, asked)
    if claims[1:]:
        sentences.append(say("no gap"))
    elif held(claims[0]):
        sentences.append(say("stayed"))
    elif claims[0].kind != "death":
        most = max(window.end - claims[0].window.start, claims[0].window.end - window.start)
        sentences.append(say("too late", most=say.length(most)))
    return Answer("no", math.prod(each.probability for each in rivals), say.join(*sentences), tuple(rivals))


def _added_km(facts: Facts, place: Place, first: Verdict, second: Verdict) -> float:
    by_way = facts.km(first.place, place) + facts.km(place, second.place)
    return by_way - facts.km(first.place, second.place)


def _detour_km(facts: Facts, place: Place, stops: Sequence[Verdict]) -> float:
    """The least that a visit adds to the way along `stops`, or 0 if some leg has ample time for it."""
    least = math.inf
    for first, second in pairwise(stops):
        km, spare = _added_km(facts, place, first, second), second.window.middle - first.window.middle
        if travel_minutes(km, facts.speed) < max(_LEAST_DETOUR, spare * _LEAST_DETOUR_SHARE):
            return 0
        least = min(least, km)
    return least


def _unstated(say: Voice, facts: Facts, place: Place, time: Time) -> Answer:
    asked, who = asked_at(time, place), say.person(facts.person)
    window = facts.in_utc(asked, place)
    nearest = facts.nearest(window)
    if not facts.bears_on(window):
        return beyond(say, facts, window)
    chance, then = min(facts.chance(place, window), _LIKELIEST_UNTOLD), during(facts.sound, time)
    if homes := [
        (home, share) for home, share in facts.homes(window) if holds(place, home) and share >= _EVENS
    ]:
        told = facts.at_home(homes[0][0], window)
        lived = say.join(
            say.stops("stated", told, who=who), say("home", place=say.place(homes[0][0]), who=who)
        )
        return Answer("yes", chance, lived, tuple(told))
    allowing = [each for each in then if holds(place, each.place) or holds(each.place, place)]
    before, after = facts.around(window)
    stops = [each for each in (before, *during(facts.dated, time), after) if each]
    witnesses = allowing or stops or [nearest]
    stated = say.stops("stated", witnesses, who=who)
    if allowing:
        return Answer("possible", chance, say.join(stated, say("not exactly")), tuple(allowing))
    is_hemmed_in = (
        (before or facts.findings.journey.start)
        and (after or facts.death)
        and stops[1:]
        and not facts.is_life
    )
    if chance < EXCLUDED_BELOW and is_hemmed_in and (km := _detour_km(facts, place, stops)):
        lost = say.length(travel_minutes(km, facts.speed))
        detour = say("detour", place=say.place(place), km=km_name(km), trip=lost)
        return Answer("no", min(1 - chance, _SUREST_UNPROVED), say.join(stated, detour), tuple(stops))
    refuted = (each for each in facts.flagged if holds(each.place, place) and covers(local(each), asked))
    if stops and chance < _DISBELIEVED_BELOW and any(each.probability < _REFUTED_BELOW for each in refuted):
        return Answer("no", min(1 - chance, _SUREST_UNPROVED), stated, tuple(stops))
    closest = min(witnesses, key=lambda each: facts.km(each.place, place))
    sums = trip(say, facts, closest.place, place, least=False), time_difference(say, closest, place, asked)
    is_tight = travel_minutes(facts.km(closest.place, place), facts.speed) > abs(
        closest.window.middle - window.middle
    )
    verdict = say("only just" if is_tight and has_clock(asked) else "in time")
    return Answer("possible", chance, say.join(stated, *sums, verdict), tuple(witnesses))


def _ever(say: Voice, facts: Facts, place: Place) -> Answer:
    if facts.is_life:
        return Answer("unknown", 0, say("never", who=say.person(facts.person), place=say.place(place)))
    who, closest = say.person(facts.person), min(facts.sound, key=lambda each: facts.km(each.place, place))
    stated = say.stops("stated", [closest], who=who)
    never = say("never", who=who, place=say.place(place))
    way = trip(say, facts, closest.place, place, least=False)
    return Answer("unknown", 0, say.join(never, stated, way), (closest,))


def beyond(say: Voice, facts: Facts, window: Window) -> Answer:
    """For a time that no constraint bears on."""
    span, nearest = facts.findings.journey.span, facts.nearest(window)
    outside = "" if window.overlaps(span) else say("outside", time=say.time(span))
    return Answer(
        "unknown",
        0,
        say.join(outside, say.stops("nearest", [nearest], who=say.person(facts.person))),
        (nearest,),
    )


def with_flagged(say: Voice, answer: Answer, claims: Sequence[Verdict]) -> Answer:
    """Own up to the texts that say otherwise and were not believed."""
    explanation = say.join(answer.explanation, say.stops("claimed", claims))
    return replace(answer, explanation=explanation, evidence=(*answer.evidence, *claims))


def presence(say: Voice, facts: Facts, place: Place, time: Time | None) -> Answer:
    who, there = say.person(facts.person), facts.at(place)
    stated = [each for each in there if surely_during(each, time)]
    # A date that is only inferred settles "ever", and otherwise leaves it to the routes.
    if stated := [each for each in stated if time is None or not each.constraint.inferred]:
        probability = max(each.probability for each in stated)
        return Answer("yes", probability, say.stops("stated", stated, who=who), tuple(stated))
    if time:
        answer = _proved(say, facts, place, asked_at(time, place)) or _unstated(say, facts, place, time)
    else:
        answer = _ever(say, facts, place)
    return with_flagged(
        say, answer, [each for each in during(facts.flagged, time) if holds(place, each.place)]
    )
