"""From what was extracted to flags, routes and verdicts, for everyone in a journey."""

import importlib
from collections.abc import Callable, Container
from dataclasses import dataclass, field

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey import judgement, rules
from michiyomi.model.journey.constraint import MOST_CONSTRAINTS, Constraint, Extraction, stable_id
from michiyomi.model.journey.decisions import Decisions
from michiyomi.model.journey.engines import ENGINES, EPISODES, PLAYOUTS, meetings
from michiyomi.model.journey.engines.kinds import is_life, sea_of
from michiyomi.model.journey.engines.routes import Episode, Problem, Routes
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.flag import Coverage, Flag
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.lives import lives_of
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

_A_FEW_TEXTS, _A_FULL_STORY = 3, 10
"""What makes a biography: at most so many texts, with life dates in the opening, or else with a birth or a
death and at least so many dates."""
_UNSOLVED = 0.5
"""The chance of a claim that the route leaves out and no rule flags: it may well be misread."""


@dataclass(frozen=True)
class Findings:
    journey: Journey
    extraction: Extraction
    """With the user's decisions applied."""
    verdicts: tuple[Verdict, ...]
    """In order of time."""
    routes: dict[str, Routes]
    """By person, the main one first. Someone whom nothing places has none."""
    flags: tuple[Flag, ...] = ()
    """Every one, with or without a place, in the order of the texts."""
    notes: tuple[Flag, ...] = ()
    coverage: Coverage = field(default_factory=Coverage)

    def with_a_route(self) -> "Findings":
        """These findings, for work that needs a route. Dates can be checked where there is none."""
        if not self.routes:
            raise _nothing_to_check(self.journey, self.extraction)
        return self


def _start(journey: Journey) -> tuple[Constraint, ...]:
    if journey.start is None:
        return ()
    person, first = journey.person.name, journey.span.start
    window = Window(first, first + 1, "minute") if first % DAY else Window(first, first + DAY)
    return (Constraint(stable_id("start", person), person, (journey.start,), window, pinned=True),)


def problems(journey: Journey, extraction: Extraction, aside: Container[str] = ()) -> dict[str, Problem]:
    """One for each person whom something places inside the span. The ids in `aside` are left out."""
    placed = [each for each in extraction.constraints if each.places and each.window.overlaps(journey.span)]
    placed = [each for each in placed if each.id not in aside]
    found = {}
    for person in journey.people:
        if own := tuple(each for each in (*_start(journey), *placed) if each.person == person.name):
            ids = {each.id for each in own}
            links = tuple(link for link in extraction.links if link.first in ids and link.second in ids)
            atlas = tuple(journey.gazetteer.own)
            start = journey.start if person is journey.person else None
            events = [each for each in extraction.events if each.person == person.name]
            has_homes = is_life(own, events, journey.span)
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
                has_homes,
                sea_of(journey, own, has_homes),
            )
    return found


def solve(
    problem: Problem, engine: str = "default", playouts: int = PLAYOUTS, seed: int | None = None
) -> Routes:
    if engine not in ENGINES:
        raise MichiyomiError(
            tr(
                'there is no engine "{engine}"; the engines are {names}',
                engine=engine,
                names=", ".join(ENGINES),
            )
        )
    routes: Routes = importlib.import_module(f"michiyomi.model.journey.engines.{engine}").solve(
        problem, playouts, seed
    )
    return routes


def _nothing_to_check(journey: Journey, extraction: Extraction) -> MichiyomiError:
    unplaced = sorted({skip.unplaced for skip in extraction.skipped if skip.unplaced})
    cause = tr(
        "nothing could be checked: no sentence puts {name} at a known place in {span}",
        name=journey.person.name,
        span=journey.span,
    )
    if unplaced:
        cause += tr(" (not on the map: {names})", names=tr(", ").join(unplaced[:5]))
    return MichiyomiError(cause, journey.path or journey.documents[0].file)


def _coverage(extraction: Extraction, life: Life, dismissed: int) -> Coverage:
    read = {each.sentence for each in extraction.events}
    read |= {each.sentence for each in extraction.constraints if each.sentence and not each.inferred}
    born, died = (told and told.window for told in (life.birth, life.death))
    return Coverage(
        len(read.union(extraction.dated)),
        len(read),
        extraction.decided,
        dismissed,
        born,
        died,
        len(life.everyone),
    )


def _is_a_biography(life: Life) -> bool:
    is_full = len(life.dated) >= _A_FULL_STORY and (life.tellings("birth") or life.tellings("death"))
    return bool(is_full or life.opening("birth") or life.opening("death"))


def check(
    journey: Journey,
    extraction: Extraction,
    decisions: Decisions | None = None,
    engine: str = "default",
    playouts: int = PLAYOUTS,
    seed: int | None = None,
    on_episode: Callable[[str, Episode], None] | None = None,
) -> Findings:
    """Apply the user's decisions, run the rules, and solve for what they leave.

    `on_episode` is given each person's episodes as they finish, since a search can take minutes.
    """
    if decisions is not None:
        extraction = decisions.apply(extraction)
    if len(extraction.constraints) > MOST_CONSTRAINTS:
        raise MichiyomiError(
            tr(
                "there are {count:,} constraints; the limit is {most:,}",
                count=len(extraction.constraints),
                most=MOST_CONSTRAINTS,
            )
        )
    lives = list(lives_of(journey, extraction))
    raised = list(judgement.attached(rules.apply(lives), extraction.constraints))
    aside = judgement.set_aside(lives, judgement.undismissed(raised, extraction.dismissed), journey.span)
    if not all(each.places for each in extraction.constraints):
        apart = {name: solve(each) for name, each in problems(journey, extraction, aside).items()}
        extraction = meetings.located(extraction, apart)
    is_placed = any(each.window.overlaps(journey.span) for each in extraction.constraints)
    # One date alone cannot be wrong.
    is_dated = any(life.birth or life.death or len(life.dated) > 2 for life in lives)
    if not (is_placed or is_dated or raised):
        raise _nothing_to_check(journey, extraction)
    solving = problems(journey, extraction, aside) if is_placed else {}
    routes = {person: solve(problem, engine, playouts, seed) for person, problem in solving.items()}
    if on_episode:
        for person, each in routes.items():
            for episode in each.episodes(EPISODES, seed):
                on_episode(person, episode)
    verdicts = meetings.judged(
        [verdict for each in routes.values() for verdict in each.verdicts()], extraction.links
    )
    flagged = {verdict.constraint.id for verdict in verdicts if verdict.flagged}
    is_loose = "travel" in journey.guessed and len(journey.documents) <= _A_FEW_TEXTS
    biographies = {life.person: life for life in lives if is_loose and _is_a_biography(life)}
    raised += (
        judgement.flag_of(each, flagged, biographies.get(each.constraint.person))
        for each in verdicts
        if each.flagged
    )
    standing = sorted(judgement.undismissed(raised, extraction.dismissed), key=lambda f: _told_at(f.sentence))
    verdicts += (
        Verdict(each, "unverified", each.weight * _UNSOLVED, aside[each.id], each.place, each.window)
        for each in extraction.constraints
        if each.id in aside
    )
    verdicts = sorted(
        judgement.under(standing, verdicts, extraction),
        key=lambda v: (v.window.start, v.window.end, _told_at(v.constraint.sentence), v.constraint.id),
    )
    standing = list(judgement.with_references(standing, journey.documents))
    flags = tuple(each for each in standing if not each.is_note)
    notes = tuple(judgement.notes_among(standing))
    coverage = _coverage(extraction, lives[0], len(raised) - len(standing))
    return Findings(journey, extraction, tuple(verdicts), routes, flags, notes, coverage)


def read_journey(
    journey: Journey, user: str | None = None, extractor: str = "default"
) -> tuple[Journey, Extraction]:
    """The journey with the places that `user` has given it, and its constraints with their decisions."""
    decisions = Decisions(journey, user)
    journey = decisions.with_places(journey)
    return journey, decisions.apply(extract(journey, extractor))


def _told_at(sentence: Sentence | None) -> tuple[str, int, int]:
    return (sentence.file, sentence.line, sentence.start) if sentence else ("", 0, 0)
