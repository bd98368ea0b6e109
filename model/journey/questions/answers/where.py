"""Where someone was at a time, or before or after another place."""

from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.answers.visits import neighbour, surest, visits
from michiyomi.model.journey.questions.answers.whether import beyond, with_flagged
from michiyomi.model.journey.questions.facts import Facts, during, surely_during
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict

_LEAST_SHARE = 0.05
_MOST_CANDIDATES = 12


def located(
    say: Voice, candidates: Sequence[tuple[Place, float]], explanation: str, evidence: Sequence[Verdict]
) -> Answer:
    """The first candidate is the answer."""
    place, probability = candidates[0]
    return Answer(
        place.name,
        probability,
        explanation,
        tuple(evidence),
        (place,),
        candidates=tuple(candidates[:_MOST_CANDIDATES]),
        headline=say.place(place),
    )


def _beside(say: Voice, facts: Facts) -> Answer:
    question, place = say.question, say.question.places[0]
    if not (found := visits(facts, place, during(facts.at(place), question.time))):
        return Answer("unknown", 0, say("never"))
    visit, onward = surest(found), question.detail == "after"
    stated = say.stops("stated", visit)
    if not (other := neighbour(facts, place, visit, onward)):
        return Answer("unknown", 0, say.join(stated, say("no neighbour")), tuple(visit))
    explanation = say.join(stated, say.stops("next" if onward else "previous", [other]))
    return located(say, [(other.place, other.probability)], explanation, [other, *visit])


def _stated(say: Voice, stated: Sequence[Verdict], shares: dict[Place, float]) -> Answer:
    """Of the places that the texts give for the time, the answer is where the most of it was spent."""
    chances: dict[Place, float] = {}
    for verdict in stated:
        chances[verdict.place] = max(chances.get(verdict.place, 0), verdict.probability)

    def rank(place: Place) -> tuple[bool, float]:
        is_vague = any(other.radius_km < place.radius_km and holds(place, other) for other in chances)
        return is_vague, -shares.get(place, 0)

    candidates = [(place, chances[place]) for place in sorted(chances, key=rank)]
    return located(say, candidates, say.stops("stated", stated), stated)


def _during(say: Voice, facts: Facts, window: Window) -> Answer:
    question = say.question

    def is_wanted(place: Place) -> bool:
        return all(holds(region, place) for region in question.places)

    if (death := facts.death) and death.window.end <= window.start:
        return Answer("unknown", 0, say.stops("died", [death]), (death,))
    if not facts.bears_on(window):
        return beyond(say, facts, window)
    routes, inside = facts.routes(window)
    believed = {each.place for each in facts.sound}
    shares = {at: share for at, share in routes.whereabouts(inside) if at in believed and is_wanted(at)}
    then = [each for each in during(facts.sound, question.time) if is_wanted(each.place)]
    sure = [each for each in then if surely_during(each, question.time)]
    if sure := [each for each in sure if not each.constraint.inferred] or sure:
        return _stated(say, sure, shares)
    before, after = facts.around(window)
    if question.places and not then:
        return Answer("unknown", 0, say("never"))
    if not shares or not (then or (before and after)):
        return beyond(say, facts, window)
    candidates = [pair for pair in shares.items() if pair[1] >= _LEAST_SHARE] or list(shares.items())[:1]
    witnesses = [each for each in then if each.place in dict(candidates)]
    between = say("between", first=say.stop(before), second=say.stop(after)) if before and after else ""
    explanation = say.join(between, say.stops("stated", witnesses), say.shares("nearest place", candidates))
    return located(say, candidates, explanation, [each for each in (before, *witnesses, after) if each])


def answer(say: Voice, facts: Facts) -> Answer:
    time = say.question.time
    if say.question.detail:
        return _beside(say, facts)
    if time and time.bound in ("before", "after") and not say.question.places:
        before, after = facts.around(facts.window_of(replace(time, bound="")))
        if stop := before if time.bound == "before" else after:
            return located(say, [(stop.place, stop.probability)], say.stops("nearest", [stop]), [stop])
    claims = [each for each in facts.flagged if time and surely_during(each, time)]
    claims = [each for each in claims if all(holds(region, each.place) for region in say.question.places)]
    return with_flagged(say, _during(say, facts, facts.window_of(time)), claims)
