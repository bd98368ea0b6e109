"""Where, when and whether someone was born, or died. A date needs no place, and a place no date."""

from collections.abc import Iterator
from dataclasses import replace

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.questions.answers import dated, located, unknown
from michiyomi.model.journey.questions.answers.beside import as_written, named_beside, off_the_map
from michiyomi.model.journey.questions.answers.where import by_its_words, sureness
from michiyomi.model.journey.questions.facts import End, Facts, asked_at, covers
from michiyomi.model.journey.questions.question import Answer, Question
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import Window

_STILL_ALIVE = 0.8
"""For someone whom a text of unknown age speaks of as living. Judged."""


def _whether(question: Question, facts: Facts, end: End) -> tuple[str, float]:
    if not (question.places or question.time):
        return ("yes", end.probability) if end.window else ("unknown", 0)
    surely, chance = True, 1.0
    for place in question.places:
        surely = bool(end.stop and holds(place, end.stop.place))
        chance = end.stop.probability if end.stop else 0
        if end.stop and not surely and facts.km(place, end.stop.place):
            return "no", chance
    if question.time:
        asked = asked_at(question.time, end.stop.place) if end.stop else question.time.bounded
        if end.window and not asked.overlaps(end.window):
            return "no", end.probability
        surely = surely and bool(end.window and covers(asked, end.window))
        chance = min(chance, end.probability)
    return ("yes", chance) if surely else ("unknown", 0)


def _where(say: Voice, facts: Facts, end: End) -> Answer:
    if end.stop:
        # It happened in one place, so tellings that disagree share the probability.
        chances = {each.place: sureness(each) for each in (*end.rivals, end.stop)}
        total, told = max(sum(chances.values()), 1), end.stop.place
        ranked = sorted(chances, key=lambda at: (at != told, -chances[at]))
        found = located(say, [(at, chances[at] / total) for at in ranked], "")
        return as_written(say, facts, found, [end.stop])
    if unplaced := off_the_map(say, facts, lambda claim: claim.action == end.kind):
        return unplaced
    if named := named_beside(facts.life.tellings(end.kind), facts):
        return by_its_words(say, named)
    if end.kind == "death" and end.window and (homes := facts.homes(end.window)):
        # This is no answer, but it is what a reader would want to know next.
        return unknown(say("last home", place=say.place(homes[0][0])))
    return unknown("")


def _more(say: Voice, facts: Facts, end: End) -> Iterator[str]:
    """For "when and where" the date, and for "in what country" the regions around the place."""
    if say.question.also == "when" and end.window:
        yield say.time(end.window)
    if say.question.also == "region" and end.stop and (sentence := end.stop.constraint.sentence):
        gazetteer, place = facts.findings.journey.gazetteer, end.stop.place
        named = [at for match in gazetteer.names_inside(sentence.text) for at in match.places]
        around = (*named, *gazetteer.lookup(place.country)[:1])
        yield from (say.place(at) for at in around if at.radius_km > place.radius_km and holds(at, place))


def alive(say: Voice, facts: Facts) -> Answer:
    """When the person lived, or whether they did at a time. With no time, whether they still do."""
    birth, death, time = facts.end("birth"), facts.end("death"), say.question.time
    born, died, sure = birth.window, death.window, min(birth.probability, death.probability)
    is_living = facts.life.is_living and not died
    ended = say.date(death) or say("living" if is_living else "no death")
    found = unknown(say.join(say.date(birth) or say("no birth"), ended))
    if say.question.kind == "when":
        if born and died and born.start < died.end:
            found = dated(say, Window(born.start, died.end), sure, found.explanation)
            found = replace(found, headline=say("to").join(map(say.time, (born, died))))
    elif died and (not time or died.end <= time.bounded.start):
        found = replace(found, answer="no", probability=death.probability)
    elif born and time and time.bounded.end <= born.start:
        found = replace(found, answer="no", probability=birth.probability)
    elif born and time and died and born.end <= time.bounded.end and time.bounded.start <= died.start:
        found = replace(found, answer="yes", probability=sure)
    elif is_living:
        found = replace(found, answer="possible", probability=_STILL_ALIVE)
    return replace(found, sentences=(*birth.sentences, *death.sentences))


def answer(say: Voice, facts: Facts) -> Answer:
    question = say.question
    end = facts.end("birth" if question.detail == "birth" else "death")
    word, probability = _whether(question, facts, end) if question.kind != "which" else ("", 0)
    if question.kind == "whether":
        found = Answer(word, probability, "")
    elif word == "no":
        found = unknown("")
    elif question.kind in ("where", "which"):
        found = _where(say, facts, end)
        if found.answer != "unknown":
            found = replace(found, headline=say.listed((found.headline, *_more(say, facts, end))))
    else:
        found = dated(say, end.window, end.probability, "") if end.window else unknown("")
    place = say(f"{end.kind} place", place=say.place(end.stop.place)) if end.stop else ""
    explanation = say.join(say.date(end), place, found.explanation) or say(f"no {end.kind}")
    sentences = (*found.sentences, *end.sentences)
    return replace(found, explanation=explanation, evidence=end.evidence, sentences=sentences)
