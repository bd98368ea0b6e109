"""Where someone lived, studied or worked, and where or when they did anything else that a sentence tells."""

from dataclasses import replace

from michiyomi.model.journey.questions.answers import dated, located, unknown
from michiyomi.model.journey.questions.answers.where import narrowest
from michiyomi.model.journey.questions.answers.whether import presence
from michiyomi.model.journey.questions.facts import Facts, during, inside
from michiyomi.model.journey.questions.parsing.grammar import grammar_of
from michiyomi.model.journey.questions.question import Answer, Question
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import is_japanese

_BY_ITS_WORDS = 0.85
"""How often a sentence that has a deed's words, and places or dates the person, does so for that deed."""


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
        return question.is_told_in(claim.sentence)

    return during(list(filter(fits, inside(question.places, facts.sound))), question.time)


def _events_for(question: Question, facts: Facts) -> list[Dated]:
    """The dates of a deed, which need no place."""
    told = [each for each in facts.life.dated if question.is_told_in(each.sentence)]
    told = [each for each in told if not question.time or each.window.overlaps(question.time.bounded)]
    deeds = [each for each in told if each.event.kind not in ("birth", "death")]
    return sorted(deeds, key=lambda each: each.window, reverse=question.detail == "last")


def where(say: Voice, facts: Facts) -> Answer:
    question = say.question
    if not (stops := _stops_for(question, facts)):
        told = _events_for(question, facts) if question.doing else []
        return Answer("unknown", 0, say("no such stop"), sentences=tuple(each.sentence for each in told))
    chances = {each.place: each.probability for each in sorted(stops, key=lambda each: each.probability)}
    places = narrowest(list(dict.fromkeys(each.place for each in stops)))
    share = 1 if question.detail == "live" else _BY_ITS_WORDS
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
    if not (told := _events_for(say.question, facts)):
        return unknown(say("no such date"))
    first, more = told[0], say.times("other times", [each.window for each in told[1:]])
    explanation = say.join(say("deed date", time=say.time(first.window), word=say.question.deed), more)
    found = dated(say, first.window, first.event.confidence * _BY_ITS_WORDS / len(told) ** 0.5, explanation)
    return replace(found, sentences=tuple(each.sentence for each in told))
