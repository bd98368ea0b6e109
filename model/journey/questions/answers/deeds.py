"""Where someone lived, studied or worked, and where or when they did anything else that a sentence tells."""

from dataclasses import replace

from michiyomi.model.journey.questions.answers import dated, located, unknown
from michiyomi.model.journey.questions.answers.beside import named_next_to
from michiyomi.model.journey.questions.answers.where import narrowest
from michiyomi.model.journey.questions.answers.whether import presence
from michiyomi.model.journey.questions.facts import Facts, during, inside
from michiyomi.model.journey.questions.parsing.grammar import grammar_of
from michiyomi.model.journey.questions.question import Answer, Question
from michiyomi.model.journey.questions.telling import (
    CLAUSE_WIDTH,
    dates_for,
    distance,
    sentences_for,
    spans,
    tells,
)
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import is_japanese

_BY_ITS_WORDS = 0.85
"""How often a sentence that has a deed's words, and places or dates the person, does so for that deed."""
_MOST_QUOTED = 3


def _stops_for(question: Question, facts: Facts) -> list[Verdict]:
    """The stops that were for what is asked, in order of time."""

    def fits(stop: Verdict) -> bool:
        claim = stop.constraint
        if question.detail == "live":
            is_home = stop.place in facts.ever_homes and claim.action not in ("visit", "death")
            return is_home or claim.action == "move" or (claim.action == "reside" and not facts.is_life)
        if question.detail in ("study", "work"):
            text = claim.sentence.text if claim.sentence else ""
            told = grammar_of("ja" if is_japanese(text) else "en").told[question.detail]
            return claim.action in ("move", "reside") and bool(told.search(text))
        return tells(question.doing, claim.sentence)

    return during(list(filter(fits, inside(question.places, facts.sound))), question.time)


def _nearest(question: Question, stops: list[Verdict]) -> list[Verdict]:
    """Of the stops of each sentence, the one that stands with the deed's words."""

    def apart(stop: Verdict) -> float:
        sentence, name = stop.constraint.sentence, stop.constraint.written
        if not (sentence and name and name in sentence.text):
            return 0
        at = sentence.text.index(name)
        # An English verb's own place follows it.
        is_early = question.language == "en" and at < spans(question.doing, sentence)[0][0][0]
        return distance(question.doing, sentence, (at, at + len(name))) + is_early * CLAUSE_WIDTH / 2

    # In Japanese, a place that comes after a verb belongs to the next one.
    stops = [each for each in stops if question.language != "ja" or apart(each) < CLAUSE_WIDTH]
    best = {each.constraint.sentence: each for each in sorted(stops, key=apart, reverse=True)}
    return [each for each in stops if each is best[each.constraint.sentence]]


def where(say: Voice, facts: Facts) -> Answer:
    question = say.question
    stops, told = _stops_for(question, facts), sentences_for(question, facts) if question.doing else []
    if question.doing:
        stops = _nearest(question, stops)
    # A burial gives no stop, and the death in the same sentence does.
    for sentence in told if not (question.time or question.places) else ():
        written = [each.constraint.written for each in stops if each.constraint.sentence == sentence]
        named = named_next_to(say, facts, sentence) if written or not stops else None
        if named and not any(name in named.explanation for name in written):
            return named
    if not stops:
        return Answer("unknown", 0, say("no such stop"), sentences=tuple(told[:_MOST_QUOTED]))
    if question.pick in ("first", "last"):
        stops = stops[:1] if question.pick == "first" else stops[-1:]
    chances = {each.place: each.probability for each in sorted(stops, key=lambda each: each.probability)}
    places = narrowest(list(dict.fromkeys(each.place for each in stops)))
    share = _BY_ITS_WORDS if question.doing or question.detail in ("study", "work") else 1
    found = located(say, [(at, share * chances[at]) for at in places], say.stops("stated", stops), *stops)
    return replace(
        found,
        answer=", ".join(place.name for place in places),
        probability=sum(chance for _, chance in found.candidates) / len(found.candidates),
        places=tuple(places),
        headline=say.listed(map(say.place, places)),
    )


def whether(say: Voice, facts: Facts) -> Answer:
    """Being there is no yes to having done something there."""
    question = say.question
    found = presence(say, facts, question.places[0], question.time)
    if found.answer != "yes" or not (question.doing or question.detail):
        return found
    there = {each.constraint.id for each in found.evidence}
    if question.detail == "live" and any(each.constraint.action == "reside" for each in found.evidence):
        return found
    stops = _stops_for(replace(question, time=None), facts)
    if told := [each for each in stops if each.constraint.id in there]:
        return replace(found, evidence=tuple(told))
    explanation = say.join(found.explanation, say("not that", word=question.deed or say(question.detail)))
    return replace(found, answer="possible", probability=found.probability / 2, explanation=explanation)


def when(say: Voice, facts: Facts) -> Answer:
    if not (told := dates_for(say.question, facts)):
        return unknown(say("no such date"))
    first = told[0]
    others = {each.window: each for each in told if not each.window.overlaps(first.window)}
    more = say.times("other times", list(others))
    explanation = say.join(say("deed date", time=say.time(first.window), word=say.question.deed), more)
    found = dated(
        say, first.window, first.event.confidence * _BY_ITS_WORDS / (1 + len(others)) ** 0.5, explanation
    )
    stops = [
        e for e in facts.dated if e.constraint.sentence == first.sentence and e.window.overlaps(first.window)
    ]
    return replace(found, evidence=tuple(stops), sentences=tuple(each.sentence for each in told))
