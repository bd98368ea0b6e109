"""The paper's experiments on Alexander, for each pairing of extractor and engine."""

import re
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from michiyomi.model import parallel
from michiyomi.model.journey import quiz
from michiyomi.model.journey.check import problems, solve
from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.engines import EPISODES, PLAYOUTS
from michiyomi.model.journey.engines.mcts import SearchRoutes
from michiyomi.model.journey.extract import METHODS, extract
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.places.place import distance_km
from michiyomi.model.journey.settings import load_journey, with_settings
from michiyomi.model.journey.time import YEAR, Window, civil
from tests.benchmarks.figure import Figure, estimate, over_seeds
from tests.benchmarks.truth import itinerary, route_errors

SEARCHES, SEARCH_PLAYOUTS = 20, 1000
"""For each question. The paper's 50 of 1,000,000 would take a day of two cores for each set."""
PAPERS_PLAYOUTS = 1_000_000
PUBLISHED = {"quiz": "published 0.55; goal 0.85", "references": "published: one example; goal 0.85"}
TABLES = {
    "table 2": [
        ("331 BC", "Hecatompylos", 0),
        ("324 BC", "Aornos", 0.06),
        ("329 BC", "Eschate", 0.74),
        ("328 BC", "Tarsus", 0.02),
    ],
    "table 3": [
        ("325 BC", "Bela", 1),
        ("325 BC", "Arachosia", 0),
        ("325 BC", "Carmania", 0),
        ("325 BC", "Babylon", 0),
    ],
}
CENTURIES_EARLIER = 3
BINS, SEEDS = 10, 5


def marks(questions, replies) -> list[float]:
    """1 for each right answer. A tie shares its mark, so that the order of the choices does not count."""
    tops = ([score == max(reply.scores) for score in reply.scores] for reply in replies)
    return [top[question.answer] / sum(top) for question, top in zip(questions, tops, strict=True)]


def calibration_error(pairs: np.ndarray) -> float:
    """The mean gap between a probability and how often it came true, in ten bins."""
    bins = np.minimum(pairs[:, 0] * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, pairs[:, 0] - pairs[:, 1])).sum() / len(pairs))


def vote(problem, question) -> quiz.Reply:
    """The baseline: each constraint backs the choices that are near it in place and time."""
    others = quiz.hiding(problem, question.hide).constraints

    def backing(choice, each):
        years = abs(each.window.middle - choice.window.middle) / YEAR
        return each.weight * np.exp(-distance_km(each.place, choice.place) / 300 - 2 * years)

    return quiz.Reply(tuple(sum(backing(choice, each) for each in others) for choice in question.choices))


def searched(problem, questions):
    def answer(question):
        return quiz.reply(
            SearchRoutes(quiz.hiding(problem, question.hide), SEARCH_PLAYOUTS, 0, SEARCHES), question
        )

    return parallel.each("Answering", answer, questions)


def problem_of(journey, method="default"):
    return problems(journey, extract(journey, method))[journey.person.name]


def disguised(journey):
    """The same texts about another name, with each year of the 300s BC three centuries earlier."""

    def rewrite(text):
        text = re.sub(r"\bAlexander\b", "Theodoric", text)
        return re.sub(
            r"(?<![\d,.])\b3(\d\d)\b(?!,\d)", lambda year: f"{3 + CENTURIES_EARLIER}{year[1]}", text
        )

    documents = tuple(
        replace(each, title=rewrite(each.title), original=rewrite(each.original))
        for each in journey.documents
    )
    person = Person(rewrite(journey.person.name), tuple(map(rewrite, journey.person.aliases)))
    dates = {"from_": rewrite(journey.settings.from_), "to": rewrite(journey.settings.to)}
    return with_settings(
        replace(journey, documents=documents), Settings(people=(person,), aliases=person.aliases, **dates)
    )


def _moved(question):
    def move(choice):
        return replace(choice, window=Window.of(civil(choice.window.start)[0] - 100 * CENTURIES_EARLIER))

    return replace(question, choices=tuple(map(move, question.choices)))


def _question_sets(folder, journey, by_extractor):
    default, other = by_extractor["default"], problem_of(disguised(journey))
    for name, published in PUBLISHED.items():
        questions = quiz.read_questions(folder / f"{name}.jsonl", journey)
        started = time.perf_counter()
        replies = list(quiz.replies(default, questions))
        yield Figure(f"{name}: seconds for {len(questions)} questions", time.perf_counter() - started)
        yield estimate(
            f"{name}: default extractor, default engine", marks(questions, replies), beside=published
        )
        yield over_seeds(
            f"{name}: the same",
            lambda seed, asked=questions: np.mean(marks(asked, quiz.replies(default, asked, seed=seed))),
            SEEDS,
        )
        pairs = [
            (max(reply.shares), reply.answer == each.answer)
            for each, reply in zip(questions, replies, strict=True)
        ]
        yield estimate(
            f"{name}: calibration error of the answer's score", pairs, calibration_error, "goal 0.10"
        )
        pairs = [
            (score, index == each.answer)
            for each, reply in zip(questions, replies, strict=True)
            for index, score in enumerate(reply.scores)
        ]
        yield estimate(
            f"{name}: calibration error of each choice's own chance", pairs, calibration_error, "goal 0.10"
        )
        silent = replace(
            default, constraints=tuple(each for each in default.constraints if each.pinned), links=()
        )
        for label, answers in (
            ("paper's extractor, default engine", quiz.replies(by_extractor["paper"], questions)),
            ("default extractor, paper's engine", searched(default, questions)),
            ("paper's extractor, paper's engine", searched(by_extractor["paper"], questions)),
            ("baseline, a vote of nearby constraints", (vote(default, each) for each in questions)),
            ("baseline, no text at all", searched(silent, questions)),
            ("default, renamed and moved", quiz.replies(other, list(map(_moved, questions)))),
        ):
            yield estimate(f"{name}: {label}", marks(questions, answers))


def figures(data: Path):
    folder = data / "alexander"
    journey = load_journey([str(folder / "journey.toml")])
    by_extractor = {method: problem_of(journey, method) for method in METHODS}
    yield from _question_sets(folder, journey, by_extractor)

    for engine, method in (("default", "default"), ("mcts", "paper")):
        problem = by_extractor[method]
        started = time.perf_counter()
        routes = solve(problem, engine, seed=0)
        list(routes.episodes(EPISODES, 0))
        seconds = time.perf_counter() - started
        yield Figure(f"{engine}: seconds for {EPISODES} episodes", seconds)
        if engine == "mcts":
            scaled = seconds * PAPERS_PLAYOUTS / PLAYOUTS
            yield Figure("mcts: the same, extrapolated to the paper's 1,000,000 playouts", scaled)
            yield estimate("mcts: share of the constraints that an episode satisfies", routes.rewards())
            yield estimate(
                "mcts: route error, km", route_errors(routes.likeliest(), itinerary(folder)), np.median
            )
        for table, rows in TABLES.items():
            choices = tuple(
                quiz.QuizChoice(parse_window(when), journey.gazetteer.locate(name)) for when, name, _ in rows
            )
            # The paper hides the right answer's place in table 2, and every candidate in table 3.
            hidden = [choice.place for choice in (choices[2:3] if table == "table 2" else choices)]
            reply = quiz.reply(
                solve(quiz.hiding(problem, hidden), engine, seed=0), quiz.QuizQuestion(choices)
            )
            for (when, name, published), score in zip(rows, reply.scores, strict=True):
                yield Figure(f"{engine}, {table}: {name} in {when}", score, beside=f"published {published}")
