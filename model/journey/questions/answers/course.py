"""The course of a life or a journey as a whole: its order, its longest stay, its goings and returns."""

from dataclasses import replace
from itertools import pairwise

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.questions.answers import deeds, located, sums, unknown
from michiyomi.model.journey.questions.answers.visits import returns
from michiyomi.model.journey.questions.facts import Facts, during
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice


def order(say: Voice, facts: Facts) -> Answer:
    """Two places, by the first stop at each. Where their dates overlap, the telling must agree."""
    firsts = {}
    for place in say.question.places:
        if not (there := during(facts.at(place), say.question.time)):
            return unknown(say("never", place=say.place(place)))
        firsts[place] = there[0]
    (here, a), (then, b) = sorted(firsts.items(), key=lambda pair: pair[1].window.middle)
    stated, told, next_told = say.stops("stated", [a, b]), a.constraint.sentence, b.constraint.sentence
    if a.window.overlaps(b.window) and not (told and next_told and told.start < next_told.start):
        return unknown(stated, a, b)
    found = located(say, [(here, a.probability * b.probability)], stated, a, b)
    headline = say("then", first=say.place(here), second=say.place(then))
    return replace(found, answer=f"{here.name}, {then.name}", places=(here, then), headline=headline)


def longest(say: Voice, facts: Facts) -> Answer:
    stays = {at: sums.stays_at(say, facts, at) for at in deeds.where(say, facts).places}
    best = max(stays, key=lambda at: sum(each.minutes for each in stays[at]), default=None)
    if not (best and stays[best]):
        return unknown(say("no length"))
    return located(say, [(best, sums.ROUGHLY)], say.times("stays", stays[best]), *facts.at(best))


def went(say: Voice, facts: Facts) -> Answer:
    """Whether the person left a place, or returned to it. That no text says so is not a no."""
    place = say.question.places[0]
    gone = [
        b
        for a, b in pairwise(facts.sound)
        if holds(place, a.place) and not (holds(place, b.place) or holds(b.place, place))
    ]
    if not (
        gone := during(returns(facts, place) if say.question.detail == "return" else gone, say.question.time)
    ):
        return unknown(say("no such stop"))
    return Answer("yes", max(each.probability for each in gone), say.stops("stated", gone), tuple(gone))
