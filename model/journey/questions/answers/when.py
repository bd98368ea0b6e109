"""When someone was at a place."""

from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place, great_circle_km
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.questions.answers.visits import Visit, extent, neighbour, surest, visits
from michiyomi.model.journey.questions.answers.whether import with_flagged
from michiyomi.model.journey.questions.facts import Facts, asked_at, during, local
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Verdict

_LIKELY = 0.5
_INFERRED = 0.75
"""How often a date that was inferred from the order of telling holds the true one. Judged."""


def dated(
    say: Voice, window: Window, probability: float, explanation: str, evidence: Sequence[Verdict]
) -> Answer:
    return Answer(
        str(window), probability, explanation, tuple(evidence), window=window, headline=say.time(window)
    )


def _says_left(verdict: Verdict) -> bool:
    return verdict.constraint.action == "leave"


def _departure(say: Voice, facts: Facts, visit: Visit) -> Answer:
    last = visit[-1]
    stated = say.stops("stated", [last])
    if _says_left(last):
        return dated(say, local(last), last.probability, stated, [last])
    if not (onward := neighbour(facts, say.question.places[0], visit, onward=True)):
        return Answer("unknown", 0, say.join(stated, say("no neighbour")), (last,))
    start = local(last).end - DAY if last.constraint.kind == "stay" else local(last).start
    window = Window(start, max(local(onward).end, local(last).end))
    explanation = say.join(stated, say.stops("next", [onward]))
    return dated(say, window, last.probability * onward.probability, explanation, [last, onward])


def _in_passing(say: Voice, facts: Facts, place: Place) -> Answer:
    """No stop is at the place. That a route passes it is worth telling, and is no answer."""
    asked = asked_at(say.question.time, place)
    steps = [step for step in facts.findings.routes[facts.person].likeliest() if step.window.overlaps(asked)]
    if not steps or not facts.sound[1:] or facts.is_life:
        return Answer("unknown", 0, say("never"))
    km = great_circle_km(place.lat, place.lon, [step.lat for step in steps], [step.lon for step in steps])
    step = steps[int(km.argmin())]
    stops = [each for each in facts.around(Window(step.window.middle, step.window.middle + 1)) if each]
    window = extent(stops) if stops[1:] else step.window
    passes = say("passes", km=km_name(max(float(km.min()) - place.radius_km, 0)), time=say.time(window))
    if facts.chance(place, window) < _LIKELY:
        return Answer("unknown", 0, say("never"))
    return Answer("unknown", 0, say.join(say("never"), passes), tuple(stops))


def answer(say: Voice, facts: Facts) -> Answer:
    question, place = say.question, say.question.places[0]
    claims = [each for each in during(facts.flagged, question.time) if holds(place, each.place)]
    there = during(facts.at(place), question.time)
    there = [
        each for each in there if question.doing and question.is_told_in(each.constraint.sentence)
    ] or there
    if not (found := visits(facts, place, there)):
        return with_flagged(say, _in_passing(say, facts, place), claims)
    visit = (
        found[-1] if question.detail == "last" else found[0] if question.detail == "first" else surest(found)
    )
    if question.detail == "leave":
        visit = next((each for each in found if _says_left(each[-1])), visit)
    others = [each for each in found if each is not visit]
    if question.detail == "leave":
        reply = _departure(say, facts, visit)
    else:
        probability = max(each.probability for each in visit)
        if say.question.detail == "first":
            visit = [each for each in visit if each.window.overlaps(visit[0].window)]
        probability *= _INFERRED if visit[0].constraint.inferred else 1
        reply = dated(say, extent(visit), probability, say.stops("stated", visit), visit)
    if others:
        more = say("other visits", times=say.listed(say.time(extent(each)) for each in others))
        evidence = (*reply.evidence, *(verdict for each in others for verdict in each))
        reply = replace(reply, explanation=say.join(reply.explanation, more), evidence=evidence)
    return with_flagged(say, reply, claims)
