"""When someone was at a place."""

from dataclasses import replace

from michiyomi.model.journey.places.place import Place, great_circle_km
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.questions.answers import dated, unknown, with_flagged
from michiyomi.model.journey.questions.answers.visits import Visit, extent, neighbour, returns, surest, visits
from michiyomi.model.journey.questions.facts import Facts, asked_at, during, inside, local
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.telling import tells
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import DAY, Window

_LIKELY = 0.5
_INFERRED = 0.75
"""How often a date that was inferred from the order of telling holds the true one. Judged."""


def _departure(say: Voice, facts: Facts, visit: Visit) -> Answer:
    last = visit[-1]
    stated = say.stops("stated", [last])
    if last.constraint.action == "leave":
        return dated(say, local(last), last.probability, stated, last)
    if not (onward := neighbour(facts, say.question.places[0], visit, onward=True)):
        return unknown(say.join(stated, say("no neighbour")), last)
    start = local(last).end - DAY if last.constraint.kind == "stay" else local(last).start
    window = Window(start, max(local(onward).end, local(last).end))
    explanation = say.join(stated, say.stops("next", [onward]))
    return dated(say, window, last.probability * onward.probability, explanation, last, onward)


def _in_passing(say: Voice, facts: Facts, place: Place) -> Answer:
    """No stop is at the place. That a route passes it is worth telling, and is no answer."""
    asked = asked_at(say.question.time, place)
    steps = [step for step in facts.findings.routes[facts.person].likeliest() if step.window.overlaps(asked)]
    if not steps or not facts.sound[1:] or facts.is_life:
        return unknown(say("never"))
    km = great_circle_km(place.lat, place.lon, [step.lat for step in steps], [step.lon for step in steps])
    step = steps[int(km.argmin())]
    stops = [each for each in facts.around(Window(step.window.middle, step.window.middle + 1)) if each]
    window = extent(stops) if stops[1:] else step.window
    passes = say("passes", km=km_name(max(float(km.min()) - place.radius_km, 0)), time=say.time(window))
    if facts.chance(place, window) < _LIKELY:
        return unknown(say("never"))
    return unknown(say.join(say("never"), passes), *stops)


def answer(say: Voice, facts: Facts) -> Answer:
    question, place = say.question, say.question.places[0]
    claims = during(inside([place], facts.flagged), question.time)
    there = during(facts.at(place), question.time)
    told = [each for each in there if tells(question.doing, each.constraint.sentence)]
    if question.detail == "return":
        if not (found := [[each] for each in during(returns(facts, place), question.time)]):
            return unknown(say.join(say.stops("stated", there), say("no such date")), *there)
    elif not (found := visits(facts, place, told or there)):
        return with_flagged(say, _in_passing(say, facts, place), claims)
    visit = {"first": found[0], "last": found[-1]}.get(question.detail) or surest(found)
    if question.detail == "move":
        moves = [stop for each in found for stop in each if stop.constraint.action == "move"]
        stop = min(moves or visit, key=lambda each: (each.window.start, each.window.minutes))
        visit = next(each for each in found if stop in each)
        probability = stop.probability * (_INFERRED if stop.constraint.inferred else 1)
        reply = dated(say, local(stop), probability, say.stops("stated", [stop]), stop)
    elif question.detail == "leave":
        visit = next((each for each in found if each[-1].constraint.action == "leave"), visit)
        reply = _departure(say, facts, visit)
    else:
        probability = max(each.probability for each in visit)
        probability *= _INFERRED if visit[0].constraint.inferred else 1
        is_first = question.detail == "first"
        stops = [each for each in visit if each.window.overlaps(visit[0].window) or not is_first]
        reply = dated(say, extent(stops), probability, say.stops("stated", stops), *stops)
    others = [each for each in found if each is not visit]
    explanation = say.join(reply.explanation, say.times("other visits", list(map(extent, others))))
    evidence = (*reply.evidence, *(verdict for each in others for verdict in each))
    return with_flagged(say, replace(reply, explanation=explanation, evidence=evidence), claims)
