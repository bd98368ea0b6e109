"""Which of several places is meant, as in the paper's §5."""

import re
from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.check import solve
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.answers import located, unknown, where
from michiyomi.model.journey.questions.answers.whether import presence
from michiyomi.model.journey.questions.facts import Facts, during, local
from michiyomi.model.journey.questions.question import Answer, Time
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.quiz import Reply
from michiyomi.model.journey.verdict import Verdict

_MOST_SENTENCES = 5
_POINTS_BACK = 0.7
"""How often such a phrase means a place of the sentence before. Judged."""
_SUREST = 0.99
"""Two places that the texts both state share the score, whatever their last decimals are."""


def _ranked(places: Sequence[Place], chances: Sequence[float]) -> list[tuple[Place, float]]:
    shares = Reply(tuple(min(chance, _SUREST) for chance in chances)).shares
    return sorted(zip(places, shares, strict=True), key=lambda pair: -pair[1])


def _holding_phrase(say: Voice, facts: Facts) -> list[Verdict]:
    """Constraints from a sentence with the phrase, which does not name their place or leaves several."""
    phrase = re.compile(rf"(?<![a-z]){re.escape(say.question.phrase)}(?![a-z])", re.IGNORECASE)

    def holds_it(stop: Verdict) -> bool:
        claim = stop.constraint
        if not (claim.sentence and phrase.search(text := claim.sentence.text)):
            return False
        return len(claim.places) > 1 or not any(name in text for name in say.spellings(stop.place))

    return list(filter(holds_it, during(facts.sound, say.question.time)))


def _without(facts: Facts, verdict: Verdict) -> Facts:
    """A sentence must not vouch for its own candidates, unless it is all that there is."""
    findings, own = facts.findings, verdict.constraint.id
    if not facts.sound[1:]:
        return facts
    problem = findings.routes[facts.person].problem
    constraints = tuple(each for each in problem.constraints if each.id != own)
    links = tuple(link for link in problem.links if own not in (link.first, link.second))
    routes = findings.routes | {facts.person: solve(replace(problem, constraints=constraints, links=links))}
    verdicts = tuple(each for each in findings.verdicts if each is not verdict)
    return Facts(replace(findings, verdicts=verdicts, routes=routes), facts.person)


def _among(say: Voice, facts: Facts, time: Time | None) -> Answer:
    places = say.question.places
    replies = {place: presence(say, facts, place, time) for place in places}
    words = {reply.answer for reply in replies.values()}
    if words <= {"no", "unknown"}:
        lead = say("none of them") if words == {"no"} else ""
        first = replies[places[0]]
        return unknown(say.join(lead, first.explanation), *first.evidence)
    ranked = _ranked(places, [0 if each.answer == "no" else each.probability for each in replies.values()])
    best = replies[ranked[0][0]]
    return located(say, ranked, say.join(best.explanation, say.shares("scores", ranked)), *best.evidence)


def _meant(say: Voice, facts: Facts, verdicts: Sequence[Verdict]) -> Answer:
    first = verdicts[0]
    ranked = [(first.place, first.probability)]
    if (places := first.constraint.places)[1:]:
        others = _without(facts, first)
        ranked = _ranked(places, [others.chance(place, first.window) for place in places])
        verdicts = [replace(first, place=ranked[0][0]), *verdicts[1:]]
    sentences = [say.stops("means", [each], source=say.source(each)) for each in verdicts[:_MOST_SENTENCES]]
    scores = say.shares("scores", ranked) if ranked[1:] else ""
    return located(say, ranked, say.join(sentences[0], scores, *sentences[1:]), *verdicts)


def _unread(say: Voice, facts: Facts) -> Answer | None:
    """The phrase is in a dated sentence that gave no stop. It means a place of the last sentence that did."""
    phrase, time = say.question.phrase.casefold(), say.question.time
    for told in facts.life.dated:
        sentence = told.sentence
        if phrase not in sentence.text.casefold() or (time and not told.window.overlaps(time.bounded)):
            continue
        earlier: dict[int, list[Verdict]] = {}
        for stop in facts.sound:
            if (own := stop.constraint.sentence) and own.file == sentence.file and own.start < sentence.start:
                earlier.setdefault(own.start, []).append(stop)
        if stops := earlier.get(max(earlier, default=0)):
            places = list(dict.fromkeys(each.place for each in stops))
            ranked = _ranked(places, [facts.chance(place, told.window) for place in places])
            explanation = say.join(say.stops("stated", stops), say.shares("scores", ranked))
            found = located(say, ranked, explanation, *stops)
            return replace(found, probability=found.probability * _POINTS_BACK, sentences=(sentence,))
    return None


def answer(say: Voice, facts: Facts) -> Answer:
    question = say.question
    verdicts = _holding_phrase(say, facts) if question.phrase else []
    if question.places and verdicts:
        return _among(say, _without(facts, verdicts[0]), question.time or Time(local(verdicts[0])))
    if question.places:
        return _among(say, facts, question.time)
    if verdicts:
        return _meant(say, facts, verdicts)
    if question.phrase and (found := _unread(say, facts)):
        return found
    if question.time:
        return where.answer(say, facts)
    return unknown(say("no phrase"))
