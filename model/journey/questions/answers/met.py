"""Whether two people met, or could have."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.routes import Episode
from michiyomi.model.journey.places.globe import Vectors, km_between, unit_vectors
from michiyomi.model.journey.proofs.clashes import covering
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.proofs.presence import FOREVER, held, travel_minutes
from michiyomi.model.journey.questions.answers import beyond, dated, located, unknown, with_flagged
from michiyomi.model.journey.questions.answers.travel import trip
from michiyomi.model.journey.questions.answers.whether import presence
from michiyomi.model.journey.questions.facts import Facts, during, inside, local, surely_during
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Verdict

_EPISODES = 32
_MOMENTS = 400
_TOGETHER_KM = 20
_NEAREST_IN_TIME = 100


def _meetings(say: Voice, first: Facts, second: Facts) -> list[Verdict]:
    """The first person's side of each meeting that a text tells of, flagged or not."""
    theirs = {each.constraint.id for each in (*second.sound, *second.flagged)}
    pairs = [(link.first, link.second) for link in first.findings.extraction.links if link.kind == "together"]
    ids = {own for pair in pairs for own, other in (pair, pair[::-1]) if other in theirs}
    told = [each for each in (*first.sound, *first.flagged) if each.constraint.id in ids]
    return during(inside(say.question.places, told), say.question.time)


def _anchor(claim: Constraint) -> tuple[int, int]:
    """At time t the person is at most max(t - the first, the second - t) of travel from the place."""
    core = held(claim)
    return (core.end, core.start) if core else (claim.window.start, claim.window.end)


def _kept_apart(first: Facts, second: Facts, window: Window) -> Iterator[tuple[Window, tuple[Verdict, ...]]]:
    """Times at which all that one can have reached is clear of all that the other can."""
    for facts in (first, second):
        if death := facts.death:
            yield Window(death.window.end, FOREVER), (death,)
    near = [
        sorted(facts.dated, key=lambda each: abs(each.window.middle - window.middle))[:_NEAREST_IN_TIME]
        for facts in (first, second)
    ]
    for own, other in product(*near):
        a_from, a_to = _anchor(first.exact(own, window))
        b_from, b_to = _anchor(second.exact(other, window))
        travel = travel_minutes(first.km(own.place, other.place), first.speed)
        start = max((a_to + b_to - travel) // 2, a_to - travel, b_to - travel)
        end = min((a_from + b_from + travel) // 2, a_from + travel, b_from + travel)
        if travel and start < end and max(a_to - b_from, b_to - a_from) < travel:
            yield Window(start, end), (own, other)


def _proved(say: Voice, first: Facts, second: Facts, window: Window) -> Answer | None:
    bars = sorted(_kept_apart(first, second, window), key=lambda bar: -bar[0].end)
    if not (chosen := covering(window, bars)):
        return None
    evidence = tuple({each.constraint.id: each for verdicts in chosen for each in verdicts}.values())
    sentences = [say.stops("stated" if chosen[0][1:] else "died", [each]) for each in chosen[0]]
    if chosen[0][1:]:
        sentences += trip(say, first, chosen[0][0].place, chosen[0][1].place), say("apart")
    return Answer("no", math.prod(each.probability for each in evidence), say.join(*sentences), evidence)


def _positions(episodes: Sequence[Episode], moments: Vectors) -> Vectors:
    """Shape (episodes, moments, 3)."""
    found = []
    for steps in episodes:
        index = np.searchsorted([step.window.start for step in steps], moments, side="right") - 1
        found.append(unit_vectors([(step.lat, step.lon) for step in steps])[index.clip(0)])
    return np.array(found)


def _by_routes(say: Voice, first: Facts, second: Facts, window: Window) -> Answer:
    """The chance is the share of pairs of episodes that are in one place at one time."""
    for facts in (first, second):
        if not facts.bears_on(window):
            return beyond(say, facts, window)
    (own, covered), (other, _) = first.routes(window), second.routes(window)
    # Far from anything that the texts say of one of them, that one's route is a mere guess.
    grid = np.linspace(covered.start, covered.end - 1, _MOMENTS).astype(np.int64).tolist()
    known = [each.window.middle for facts in (first, second) for each in facts.sound[:_MOMENTS]]
    times = [t for t in (*known, *grid) if covered.start <= t < covered.end]
    times = [t for t in times if first.bears_on(Window(t, t + 1)) and second.bears_on(Window(t, t + 1))]
    if not times:
        return unknown(say("no meeting"))
    moments = np.array(times)
    km = km_between(
        *(_positions(list(each.episodes(_EPISODES, seed)), moments) for seed, each in enumerate((own, other)))
    )
    usual = np.median(km, axis=0)
    closest = int(np.lexsort((usual, -(km <= _TOGETHER_KM).mean(axis=0)))[0])
    minute = times[closest]
    day = Window(minute - minute % DAY, minute - minute % DAY + DAY)
    evidence = [facts.nearest(Window(minute, minute + 1)) for facts in (first, second)]
    explanation = say.join(
        say("no meeting"),
        *(say.stops("stated", [each]) for each in evidence),
        say("closest", km=km_name(float(usual[closest])), time=say.time(day)),
        say("not ruled out"),
    )
    chance = float((km.min(axis=1) <= _TOGETHER_KM).mean())
    return Answer("possible", chance, explanation, tuple(evidence), window=day)


def _at_place(say: Voice, first: Facts, second: Facts) -> Answer:
    replies = [presence(say, facts, say.question.places[0], say.question.time) for facts in (first, second)]
    if ruled_out := next((each for each in replies if each.answer == "no"), None):
        return ruled_out
    explanation = say.join(say("no meeting"), *(each.explanation for each in replies))
    evidence = tuple(verdict for each in replies for verdict in each.evidence)
    if any(each.answer == "unknown" for each in replies):
        return unknown(explanation, *evidence)
    if all(each.answer == "yes" for each in replies) and not any(
        a.window.overlaps(b.window) for a in replies[0].evidence for b in replies[1].evidence
    ):
        # Each was there, at different times: it is their routes that say whether the stays overlapped.
        chance = _by_routes(say, first, second, first.window_of(say.question.time)).probability
        return Answer("possible", chance, explanation, evidence)
    return Answer("possible", replies[0].probability * replies[1].probability, explanation, evidence)


def answer(say: Voice, first: Facts) -> Answer:
    question = say.question
    second, window = Facts(first.findings, question.people[1]), first.window_of(question.time)
    told = _meetings(say, first, second)
    believed = [each for each in told if not each.flagged]
    if sure := [each for each in believed if surely_during(each, question.time)]:
        explanation, probability = say.stops("together", sure), max(each.probability for each in sure)
        if question.detail == "where":
            return located(say, [(each.place, each.probability) for each in sure], explanation, *sure)
        if question.detail == "when":
            return dated(say, local(sure[0]), sure[0].probability, explanation, *sure)
        return Answer("yes", probability, explanation, tuple(sure))
    reply = _proved(say, first, second, window) or (
        _at_place(say, first, second) if question.places else _by_routes(say, first, second, window)
    )
    if believed and reply.answer != "no":
        explanation = say.join(say.stops("together", believed), say("not exactly"))
        reply = Answer("possible", reply.probability, explanation, tuple(believed))
    if question.detail:
        reply = replace(reply, answer="unknown", probability=0)
    return with_flagged(say, reply, [each for each in told if each.flagged])
