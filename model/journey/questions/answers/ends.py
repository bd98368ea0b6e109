"""Where, when and whether someone was born, or died. A date needs no place, and a place no date."""

from dataclasses import replace

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.questions.answers import dated, located, unknown
from michiyomi.model.journey.questions.answers.beside import as_written, named_beside, off_the_map
from michiyomi.model.journey.questions.answers.where import by_its_words, sureness
from michiyomi.model.journey.questions.facts import End, Facts, asked_at, covers
from michiyomi.model.journey.questions.question import Answer, Question
from michiyomi.model.journey.questions.voice import Voice


def _whether(question: Question, facts: Facts, end: End) -> tuple[str, float]:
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


def answer(say: Voice, facts: Facts) -> Answer:
    question = say.question
    end = facts.end("birth" if question.detail == "birth" else "death")
    word, probability = _whether(question, facts, end)
    if question.kind == "whether":
        found = Answer(word, probability, "")
    elif word == "no":
        found = unknown("")
    elif question.kind == "where":
        found = _where(say, facts, end)
    else:
        found = dated(say, end.window, end.probability, "") if end.window else unknown("")
    place = say(f"{end.kind} place", place=say.place(end.stop.place)) if end.stop else ""
    explanation = say.join(say.date(end), place, found.explanation) or say(f"no {end.kind}")
    sentences = (*found.sentences, *end.sentences)
    return replace(found, explanation=explanation, evidence=end.evidence, sentences=sentences)
