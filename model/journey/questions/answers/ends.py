"""Where, when and whether someone was born, or died. A date needs no place, and a place no date."""

from dataclasses import replace

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.questions.answers.beside import as_written, named_beside, off_the_map
from michiyomi.model.journey.questions.answers.when import dated
from michiyomi.model.journey.questions.answers.where import by_its_words, located, sureness
from michiyomi.model.journey.questions.facts import End, Facts, asked_at, covers
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice


def _explanation(say: Voice, end: End) -> str:
    when = say(f"{end.kind} date", time=say.time(end.window)) if end.window else ""
    where = say(f"{end.kind} place", place=say.place(end.stop.place)) if end.stop else ""
    return say.join(when, where)


def _whether(say: Voice, facts: Facts, end: End) -> tuple[str, float]:
    question, surely, chance = say.question, True, 1.0
    for place in question.places:
        if end.stop and not holds(place, end.stop.place) and facts.km(place, end.stop.place):
            return "no", end.stop.probability
        surely, chance = (
            bool(end.stop and holds(place, end.stop.place)),
            end.stop.probability if end.stop else 0,
        )
    if question.time:
        asked = asked_at(question.time, end.stop.place) if end.stop else question.time.bounded
        if end.window and not asked.overlaps(end.window):
            return "no", end.probability
        surely, chance = (
            surely and bool(end.window and covers(asked, end.window)),
            min(chance, end.probability),
        )
    return ("yes", chance) if surely else ("unknown", 0)


def _where(say: Voice, facts: Facts, end: End) -> Answer:
    if end.stop:
        # It happened in one place, so tellings that disagree share the probability.
        chances = {each.place: sureness(each) for each in (*end.rivals, end.stop)}
        total, told = max(sum(chances.values()), 1), end.stop.place
        ranked = sorted(chances, key=lambda at: (at != told, -chances[at]))
        found = located(say, [(at, chances[at] / total) for at in ranked], "", [])
        return as_written(say, facts, found, [end.stop])
    if unplaced := off_the_map(say, facts, lambda claim: claim.action == end.kind):
        return unplaced
    if named := named_beside(facts.life.tellings(end.kind), facts):
        return by_its_words(say, named)
    if end.kind == "death" and end.window and (homes := facts.homes(end.window)):
        # This is no answer, but it is what a reader would want to know next.
        return Answer("unknown", 0, say("last home", place=say.place(homes[0][0])))
    return Answer("unknown", 0, "")


def answer(say: Voice, facts: Facts) -> Answer:
    question = say.question
    end = facts.end("birth" if question.detail == "birth" else "death")
    word, probability = _whether(say, facts, end)
    if question.kind == "whether":
        found = Answer(word, probability, "")
    elif word == "no":
        found = Answer("unknown", 0, "")
    elif question.kind == "where":
        found = _where(say, facts, end)
    else:
        found = dated(say, end.window, end.probability, "", []) if end.window else Answer("unknown", 0, "")
    explanation = say.join(_explanation(say, end), found.explanation) or say(f"no {end.kind}")
    return replace(
        found, explanation=explanation, evidence=end.evidence, sentences=(*found.sentences, *end.sentences)
    )
