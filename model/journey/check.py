"""From what was extracted to routes and verdicts, for everyone in a journey."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint, Extraction, stable_id
from michiyomi.model.journey.decisions import Decisions
from michiyomi.model.journey.engines import ENGINES, EPISODES, PLAYOUTS, meetings
from michiyomi.model.journey.engines.routes import Episode, Problem, Routes
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Verdict

MOST_CONSTRAINTS = 30_000


@dataclass(frozen=True)
class Findings:
    journey: Journey
    extraction: Extraction
    """With the user's decisions applied."""
    verdicts: tuple[Verdict, ...]
    """In order of time."""
    routes: dict[str, Routes]
    """By person, the main one first. Someone whom nothing places has none."""


def _start(journey: Journey) -> tuple[Constraint, ...]:
    if journey.start is None:
        return ()
    person, first = journey.person.name, journey.span.start
    window = Window(first, first + 1, "minute") if first % DAY else Window(first, first + DAY)
    return (Constraint(stable_id("start", person), person, (journey.start,), window, pinned=True),)


def problems(journey: Journey, extraction: Extraction) -> dict[str, Problem]:
    """One for each person whom something places inside the span."""
    if len(extraction.constraints) > MOST_CONSTRAINTS:
        raise MichiyomiError(
            f"there are {len(extraction.constraints):,} constraints; the limit is {MOST_CONSTRAINTS:,}"
        )
    placed = [each for each in extraction.constraints if each.places and each.window.overlaps(journey.span)]
    found = {}
    for person in journey.people:
        if own := tuple(each for each in (*_start(journey), *placed) if each.person == person.name):
            ids = {each.id for each in own}
            links = tuple(link for link in extraction.links if link.first in ids and link.second in ids)
            atlas = tuple(journey.gazetteer.own)
            start = journey.start if person is journey.person else None
            found[person.name] = Problem(
                person.name,
                journey.span,
                journey.speed,
                own,
                links,
                journey.roads,
                atlas,
                journey.step,
                start,
            )
    return found


def solve(
    problem: Problem, engine: str = "default", playouts: int = PLAYOUTS, seed: int | None = None
) -> Routes:
    if engine not in ENGINES:
        raise MichiyomiError(f'there is no engine "{engine}"; the engines are {", ".join(ENGINES)}')
    routes: Routes = importlib.import_module(f"michiyomi.model.journey.engines.{engine}").solve(
        problem, playouts, seed
    )
    return routes


def _nothing_to_check(journey: Journey, extraction: Extraction) -> MichiyomiError:
    unplaced = sorted({skip.unplaced for skip in extraction.skipped if skip.unplaced})
    cause = (
        f"nothing could be checked: no sentence puts {journey.person.name} at a known place in {journey.span}"
    )
    if unplaced:
        cause += f" (not on the map: {', '.join(unplaced[:5])})"
    return MichiyomiError(cause, journey.path or journey.documents[0].file)


def check(
    journey: Journey,
    extraction: Extraction,
    decisions: Decisions | None = None,
    engine: str = "default",
    playouts: int = PLAYOUTS,
    seed: int | None = None,
    on_episode: Callable[[str, Episode], None] | None = None,
) -> Findings:
    """Apply the user's decisions, pin the journey's start, solve, and judge.

    `on_episode` is given each person's episodes as they finish, since a search can take minutes.
    """
    if decisions is not None:
        extraction = decisions.apply(extraction)
    if not any(each.places and each.window.overlaps(journey.span) for each in extraction.constraints):
        raise _nothing_to_check(journey, extraction)
    if not all(each.places for each in extraction.constraints):
        apart = {person: solve(problem) for person, problem in problems(journey, extraction).items()}
        extraction = meetings.located(extraction, apart)
    routes = {
        person: solve(problem, engine, playouts, seed)
        for person, problem in problems(journey, extraction).items()
    }
    if on_episode:
        for person, each in routes.items():
            for episode in each.episodes(EPISODES, seed):
                on_episode(person, episode)
    verdicts = meetings.judged(
        [verdict for each in routes.values() for verdict in each.verdicts()], extraction.links
    )
    verdicts.sort(
        key=lambda verdict: (verdict.window.start, verdict.window.end, _told_at(verdict.constraint))
    )
    return Findings(journey, extraction, tuple(verdicts), routes)


def read_journey(
    journey: Journey, user: str | None = None, extractor: str = "default"
) -> tuple[Journey, Extraction]:
    """The journey with the places that `user` has given it, and its constraints with their decisions."""
    decisions = Decisions(journey, user)
    journey = decisions.with_places(journey)
    return journey, decisions.apply(extract(journey, extractor))


def _told_at(constraint: Constraint) -> tuple[str, int, str]:
    sentence = constraint.sentence
    return (sentence.file, sentence.start, constraint.id) if sentence else ("", 0, constraint.id)
