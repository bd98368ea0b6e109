"""From a Question to an Answer: a module for each kind. Here are the forms of answer that they share."""

from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.facts import Facts
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict

_MOST_CANDIDATES = 12


def unknown(explanation: str, *evidence: Verdict) -> Answer:
    return Answer("unknown", 0, explanation, evidence)


def located(say: Voice, ranked: Sequence[tuple[Place, float]], why: str, *evidence: Verdict) -> Answer:
    """The first place is the answer."""
    (place, chance), weighed = ranked[0], tuple(ranked[:_MOST_CANDIDATES])
    return Answer(place.name, chance, why, evidence, (place,), candidates=weighed, headline=say.place(place))


def dated(say: Voice, window: Window, probability: float, explanation: str, *evidence: Verdict) -> Answer:
    return Answer(str(window), probability, explanation, evidence, window=window, headline=say.time(window))


def beyond(say: Voice, facts: Facts, window: Window) -> Answer:
    """For a time that no constraint bears on."""
    span, nearest = facts.findings.journey.span, facts.nearest(window)
    outside = "" if window.overlaps(span) else say("outside", time=say.time(span))
    return unknown(say.join(outside, say.stops("nearest", [nearest])), nearest)


def with_flagged(say: Voice, answer: Answer, claims: Sequence[Verdict]) -> Answer:
    """Own up to the texts that say otherwise and were not believed."""
    explanation = say.join(answer.explanation, say.stops("claimed", claims))
    return replace(answer, explanation=explanation, evidence=(*answer.evidence, *claims))
