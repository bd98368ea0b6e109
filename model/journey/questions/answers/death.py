"""Where, when and whether someone died."""

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.questions.answers.when import dated
from michiyomi.model.journey.questions.answers.where import located
from michiyomi.model.journey.questions.facts import Facts, during, local, surely_during
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice


def answer(say: Voice, facts: Facts) -> Answer:
    question, death = say.question, facts.death
    if death is None:
        return Answer("unknown", 0, say("no death"))
    explanation = say.stops("died", [death])
    surely = surely_during(death, question.time) and all(holds(at, death.place) for at in question.places)
    maybe = during([death], question.time) and not any(facts.km(at, death.place) for at in question.places)
    if question.kind == "whether":
        if surely or not maybe:
            return Answer("yes" if surely else "no", death.probability, explanation, (death,))
        return Answer("unknown", 0, explanation, (death,))
    if not maybe:
        return Answer("unknown", 0, explanation, (death,))
    if question.kind == "where":
        return located(say, [(death.place, death.probability)], explanation, [death])
    return dated(say, local(death), death.probability, explanation, [death])
