"""Was someone at a place at a time: yes, no, possible or unknown."""

import math
from collections.abc import Sequence
from itertools import pairwise

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.clashes import blockers
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.proofs.presence import held, travel_minutes
from michiyomi.model.journey.questions.answers import beyond, unknown, with_flagged
from michiyomi.model.journey.questions.answers.travel import time_difference, trip
from michiyomi.model.journey.questions.facts import (
    Facts,
    asked_at,
    covers,
    during,
    has_clock,
    inside,
    local,
    surely_during,
)
from michiyomi.model.journey.questions.question import Answer, Time
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Verdict

_EXCLUDED_BELOW = 0.05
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
    rivals, sentences = [exact[claim] for claim in claims], []
    for claim, rival in list(zip(claims, rivals, strict=True))[:_MOST_SUMS]:
        sentences.append(say.stops("died" if claim.kind == "death" else "stated", [rival]))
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


def _detour_km(facts: Facts, place: Place, stops: Sequence[Verdict]) -> float:
    """The least that a visit adds to the way along `stops`, or 0 if some leg has ample time for it."""
    least = math.inf
    for first, second in pairwise(stops):
        by_way = facts.km(first.place, place) + facts.km(place, second.place)
        km, spare = by_way - facts.km(first.place, second.place), second.window.middle - first.window.middle
        if travel_minutes(km, facts.speed) < max(_LEAST_DETOUR, spare * _LEAST_DETOUR_SHARE):
            return 0
        least = min(least, km)
    return least


def _unstated(say: Voice, facts: Facts, place: Place, time: Time) -> Answer:
    asked = asked_at(time, place)
    window = facts.in_utc(asked, place)
    if not facts.bears_on(window):
        return beyond(say, facts, window)
    chance, then = min(facts.chance(place, window), _LIKELIEST_UNTOLD), during(facts.sound, time)
    for home, share in facts.homes(window):
        if share >= _EVENS and holds(place, home):
            told = facts.at_home(home, window)
            lived = say("home", place=say.place(home), who=say.person(facts.person))
            return Answer("yes", chance, say.join(say.stops("stated", told), lived), tuple(told))
    allowing = [each for each in then if holds(place, each.place) or holds(each.place, place)]
    before, after = facts.around(window)
    stops = [each for each in (before, *during(facts.dated, time), after) if each]
    witnesses = allowing or stops or [facts.nearest(window)]
    stated = say.stops("stated", witnesses)
    if allowing:
        return Answer("possible", chance, say.join(stated, say("not exactly")), tuple(allowing))
    has_ends = (before or facts.findings.journey.start) and (after or facts.death)
    is_hemmed_in = has_ends and stops[1:] and not facts.is_life
    if chance < _EXCLUDED_BELOW and is_hemmed_in and (km := _detour_km(facts, place, stops)):
        lost = say.length(travel_minutes(km, facts.speed))
        detour = say("detour", place=say.place(place), km=km_name(km), trip=lost)
        return Answer("no", min(1 - chance, _SUREST_UNPROVED), say.join(stated, detour), tuple(stops))
    refuted = (each for each in facts.flagged if holds(each.place, place) and covers(local(each), asked))
    if stops and chance < _DISBELIEVED_BELOW and any(each.probability < _REFUTED_BELOW for each in refuted):
        return Answer("no", min(1 - chance, _SUREST_UNPROVED), stated, tuple(stops))
    closest = min(witnesses, key=lambda each: facts.km(each.place, place))
    sums = trip(say, facts, closest.place, place, least=False), time_difference(say, closest, place, asked)
    travel = travel_minutes(facts.km(closest.place, place), facts.speed)
    is_tight = travel > abs(closest.window.middle - window.middle)
    verdict = say("only just" if is_tight and has_clock(asked) else "in time")
    return Answer("possible", chance, say.join(stated, *sums, verdict), tuple(witnesses))


def _ever(say: Voice, facts: Facts, place: Place) -> Answer:
    never = say("never", who=say.person(facts.person), place=say.place(place))
    if facts.is_life:
        return unknown(never)
    closest = min(facts.sound, key=lambda each: facts.km(each.place, place))
    way = trip(say, facts, closest.place, place, least=False)
    return unknown(say.join(never, say.stops("stated", [closest]), way), closest)


def presence(say: Voice, facts: Facts, place: Place, time: Time | None) -> Answer:
    stated = [each for each in facts.at(place) if surely_during(each, time)]
    # A date that is only inferred settles "ever", and otherwise leaves it to the routes.
    if stated := [each for each in stated if time is None or not each.constraint.inferred]:
        probability = max(each.probability for each in stated)
        return Answer("yes", probability, say.stops("stated", stated), tuple(stated))
    if time:
        answer = _proved(say, facts, place, asked_at(time, place)) or _unstated(say, facts, place, time)
    else:
        answer = _ever(say, facts, place)
    return with_flagged(say, answer, during(inside([place], facts.flagged), time))
