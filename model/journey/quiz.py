"""Multiple-choice questions, as in the paper's §4.3 and §5, and how an engine answers them."""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from michiyomi.model import parallel
from michiyomi.model.disk.decoding import read_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import Findings, solve
from michiyomi.model.journey.constraint import Link
from michiyomi.model.journey.dates import Context, parse_window
from michiyomi.model.journey.engines import PLAYOUTS
from michiyomi.model.journey.engines.routes import Problem, Routes
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.proofs.links import in_order, joined
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr

KINDS = ("choice", "reference")
CHOICES = 4
MOST_QUESTIONS = 10_000
MOST_CHOICES = 50
_NEARBY = 12
"""A reference's wrong choices are drawn from this many places, those visited nearest in time."""


@dataclass(frozen=True)
class QuizChoice:
    window: Window
    place: Place


@dataclass(frozen=True)
class QuizQuestion:
    choices: tuple[QuizChoice, ...]
    hide: tuple[Place, ...] = ()
    """Constraints about these are dropped before solving."""
    answer: int | None = None


@dataclass(frozen=True)
class Reply:
    scores: tuple[float, ...]
    """The probability of each choice, taken alone."""

    @property
    def answer(self) -> int:
        return self.scores.index(max(self.scores))

    @property
    def shares(self) -> tuple[float, ...]:
        """The probability of each choice, given that exactly one is right."""
        odds = [(score + 1e-9) / (1 - score + 1e-9) for score in self.scores]
        return tuple(each / sum(odds) for each in odds)


def _question(record: Any, journey: Journey) -> QuizQuestion:
    shape = tr(
        'a question must be like {"choices": [{"when": "330 BC", "place": "Susa"}, ...], "hide": ["Susa"]}'
    )
    try:
        pairs = [(str(choice["when"]), choice["place"].strip()) for choice in record["choices"]]
        hidden = [name.strip() for name in record.get("hide", [])]
    except (AttributeError, KeyError, TypeError) as error:
        raise MichiyomiError(shape) from error
    if not 1 <= len(pairs) <= MOST_CHOICES or isinstance(record.get("hide"), str):
        raise MichiyomiError(tr("{shape}, with 1 to {most} choices", shape=shape, most=MOST_CHOICES))
    answer, last = record.get("answer"), len(pairs) - 1
    if answer is not None and (type(answer) is not int or not 0 <= answer <= last):
        raise MichiyomiError(tr("the answer must be a choice's index, from 0 to {count}", count=last))
    locate, context = journey.gazetteer.locate, Context(journey.span)
    choices = tuple(QuizChoice(parse_window(when, context), locate(name)) for when, name in pairs)
    return QuizQuestion(choices, tuple(map(locate, hidden)), answer)


def read_questions(path: Path, journey: Journey) -> list[QuizQuestion]:
    """A JSON object on each line."""
    questions = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            questions += [_question(json.loads(line), journey)] if line.strip() else []
        except (ValueError, RecursionError) as error:
            raise MichiyomiError(tr("this line is not valid JSON"), path, number) from error
        except MichiyomiError as error:
            raise MichiyomiError(error.cause, path, number) from error
        if len(questions) > MOST_QUESTIONS:
            raise MichiyomiError(tr("there are more than {most:,} questions", most=MOST_QUESTIONS), path)
    if not questions:
        raise MichiyomiError(tr("there are no questions in it"), path)
    return questions


def generate(
    findings: Findings, count: int, kind: str = "choice", seed: int | None = None
) -> list[QuizQuestion]:
    """Questions whose right answer is one of the main person's own unflagged constraints.

    A choice question mixes places and dates at random. A reference gives one date, and places from nearby.
    """
    if kind not in KINDS:
        raise MichiyomiError(
            tr('there are no "{kind}" questions; the kinds are {names}', kind=kind, names=", ".join(KINDS))
        )
    person = next(iter(findings.routes))
    sound = [each for each in findings.verdicts if each.constraint.person == person and not each.flagged]
    points = [each for each in sound if not each.place.radius_km]
    dated = (each for each in points if not each.constraint.inferred)
    facts = list(dict.fromkeys(QuizChoice(each.window, each.place) for each in dated))
    rng, questions = random.Random(seed), []

    def wrong(choice: QuizChoice) -> bool:
        then = (each for each in sound if each.window.overlaps(choice.window))
        return all(distance_km(each.place, choice.place) > max(each.place.radius_km, 1) for each in then)

    for right in rng.sample(facts, len(facts)) * -(-count // max(len(facts), 1)):
        by_time = sorted(points, key=lambda each: abs(each.window.middle - right.window.middle))
        places = list(dict.fromkeys(each.place for each in by_time if each.place != right.place))
        if kind == "reference":
            others = list(filter(wrong, (QuizChoice(right.window, place) for place in places)))[:_NEARBY]
        else:
            tried = rng.sample(places, min(len(places), _NEARBY))
            others = list(filter(wrong, (QuizChoice(rng.choice(facts).window, place) for place in tried)))
        if len(others) >= CHOICES - 1:
            choices = tuple(rng.sample([right, *rng.sample(others, CHOICES - 1)], CHOICES))
            hide = tuple(each.place for each in choices)
            questions.append(QuizQuestion(choices, hide, choices.index(right)))
        if len(questions) == count:
            break
    if not questions:
        raise MichiyomiError(
            tr("a quiz needs at least {choices} places that the texts date differently", choices=CHOICES)
        )
    return questions


def hiding(problem: Problem, places: Iterable[Place]) -> Problem:
    """The problem without its constraints about `places`. A narrative's order closes over the gaps."""
    hidden = set(places)
    kept = tuple(each for each in problem.constraints if hidden.isdisjoint(each.places))
    ids = {each.id for each in kept}
    told = [link for link in problem.links if link.kind == "before" and link.soft]
    links = [link for link in problem.links if link.first in ids and link.second in ids]
    rank = {member: index for index, member in enumerate(in_order(told))}
    for thread in joined((link.first, link.second) for link in told):
        in_turn = sorted(ids & rank.keys() & set(thread), key=rank.__getitem__)
        links += (Link("before", *pair, soft=True) for pair in pairwise(in_turn))
    return replace(problem, constraints=kept, links=tuple(dict.fromkeys(links)))


def reply(routes: Routes, question: QuizQuestion) -> Reply:
    return Reply(tuple(routes.chance(choice.place, choice.window) for choice in question.choices))


def replies(
    problem: Problem,
    questions: Sequence[QuizQuestion],
    engine: str = "default",
    playouts: int = PLAYOUTS,
    seed: int | None = None,
) -> Iterator[Reply]:
    """Solve for each question without what it hides. A run of them that hide the same share their routes."""

    @lru_cache(1)
    def without(places: frozenset[Place]) -> Routes | None:
        hidden = hiding(problem, places)
        return solve(hidden, engine, playouts, seed) if hidden.constraints else None

    def answer(question: QuizQuestion) -> Reply:
        routes = without(frozenset(question.hide))
        return reply(routes, question) if routes else Reply((0.0,) * len(question.choices))

    return parallel.each(tr("Answering"), answer, questions)
