"""What is believed about one person, and the clocks and regions that it is compared by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from michiyomi.model.journey.check import Findings, solve
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.routes import Routes
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.places.zones import utc_offset_minutes
from michiyomi.model.journey.proofs.presence import FOREVER
from michiyomi.model.journey.questions.question import Time
from michiyomi.model.journey.rules.life import MOST_SLIPS, SURE, Life
from michiyomi.model.journey.rules.lives import lives_of
from michiyomi.model.journey.time import DAY, MONTH, Calendar, Window
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import Sentence

ALWAYS = Window(-FOREVER, FOREVER)
_SUREST_DATE, _DISPUTED = 0.97, 0.5
_ELSEWHERE_KM = 50
_BORN_AND = re.compile(r"\b[Bb]orn and [a-z][a-z\d ]* (?:in|at|on|near) (?:the )?$")
_HORIZON_SHARE = 0.25
"""A constraint says nothing of a time further off than this share of the whole journey, or than a month."""


def covers(outer: Window, inner: Window) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def gap(a: Window, b: Window) -> int:
    return max(a.start - b.end, b.start - a.end, 0)


def calendar_of(findings: Findings, language: str) -> Calendar:
    """What a month with no year is in. Whoever asks in Japanese counts as the texts mostly do."""
    windows = [each.constraint.window for each in findings.verdicts if each.constraint.window.minutes <= DAY]
    other = [window.calendar for window in windows if window.calendar != "western"]
    return other[0] if language == "ja" and 2 * len(other) > len(windows) else findings.journey.span.calendar


def has_clock(window: Window) -> bool:
    return window.precision in ("minute", "hour")


def shifted(window: Window, minutes: int) -> Window:
    return replace(window, start=window.start + minutes, end=window.end + minutes, utc_offset=0)


def local(verdict: Verdict) -> Window:
    """Its window by the clocks of its place. Clock times are stored in UTC, and whole days as written."""
    window = verdict.window
    return shifted(window, utc_offset_minutes(verdict.place, window.start)) if has_clock(window) else window


def asked_at(time: Time | None, place: Place) -> Window:
    """The time asked about, by the clocks of `place`."""
    if time is None:
        return ALWAYS
    if time.utc_offset is not None:
        offset = utc_offset_minutes(place, time.window.start) - time.utc_offset
        time = replace(time, window=shifted(time.window, offset))
    return time.bounded


def inside(places: Sequence[Place], verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Those that are in all of the places."""
    return [each for each in verdicts if all(holds(place, each.place) for place in places)]


def during(verdicts: Sequence[Verdict], time: Time | None) -> list[Verdict]:
    """Those that may fall in the time."""
    return [each for each in verdicts if local(each).overlaps(asked_at(time, each.place))]


def surely_during(verdict: Verdict, time: Time | None) -> bool:
    asked, window = asked_at(time, verdict.place), local(verdict)
    return window.overlaps(asked) if verdict.constraint.kind == "stay" else covers(asked, window)


def _is_born_there(claim: Constraint) -> bool:
    before = claim.sentence.text.partition(claim.written)[0] if claim.sentence and claim.written else ""
    return bool(_BORN_AND.search(before))


@dataclass(frozen=True)
class End:
    """What is known of a birth or a death."""

    kind: Literal["birth", "death"]
    stop: Verdict | None
    window: Window | None
    probability: float
    """That the window is right."""
    sentences: tuple[Sentence, ...]
    rivals: tuple[Verdict, ...] = ()
    """The tellings that put it somewhere else."""

    @property
    def evidence(self) -> tuple[Verdict, ...]:
        return (self.stop,) if self.stop else ()


@dataclass(frozen=True, eq=False)
class Facts:
    findings: Findings
    person: str

    @cached_property
    def _own(self) -> list[Verdict]:
        own = (each for each in self.findings.verdicts if each.constraint.person == self.person)
        return sorted(own, key=lambda each: each.window.middle)

    @cached_property
    def sound(self) -> list[Verdict]:
        """In order of time. Nothing is ever argued from a flagged constraint."""
        return [each for each in self._own if not each.flagged]

    @cached_property
    def dated(self) -> list[Verdict]:
        """Those whose date a text gives."""
        return [each for each in self.sound if not each.constraint.inferred]

    @property
    def flagged(self) -> list[Verdict]:
        return [each for each in self._own if each.flagged]

    @property
    def death(self) -> Verdict | None:
        deaths = (each for each in self.sound if each.constraint.kind == "death")
        return min(deaths, key=lambda each: (each.window.minutes, each.place.radius_km), default=None)

    @cached_property
    def life(self) -> Life:
        lives = lives_of(self.findings.journey, self.findings.extraction)
        return next(life for life in lives if life.person == self.person)

    def _is_beyond(self, kind: str, end: Window) -> bool:
        """Whether the life goes on past a birth or a death, which is then someone else's."""
        deeds = (each.window for each in self.life.tellings("deed") if each.event.confidence >= SURE)
        beyond = (each.end <= end.start if kind == "birth" else each.start >= end.end for each in deeds)
        return sum(beyond) > MOST_SLIPS or (kind == "death" and self.life.is_living)

    def end(self, kind: Literal["birth", "death"]) -> End:
        """The narrowest of the places that agree with the likeliest, and the date that is trusted most."""
        # A slip in the date leaves the place as it was, so a flagged telling will do if there is no other.
        told = [each for each in self._own if kind in (each.constraint.action, each.constraint.kind)]
        # "He was born and raised in Salzburg" may have been read as a stay.
        told = told or [each for each in self.sound if kind == "birth" and _is_born_there(each.constraint)]
        best = max(told, key=lambda each: (not each.flagged, each.probability), default=None)
        alike = (each for each in told if best and (each is best or holds(best.place, each.place)))
        stop = min(alike, key=lambda v: (v.flagged, v.place.radius_km, -v.probability), default=None)
        dates = (each for each in self.life.tellings(kind) if not self._is_beyond(kind, each.window))
        dated = getattr(self.life, kind) or max(dates, key=lambda each: each.event.confidence, default=None)
        sound = (each for each in told if not each.flagged)
        rivals = tuple(each for each in sound if stop and self.km(stop.place, each.place) > _ELSEWHERE_KM)
        if not dated:
            return End(kind, stop, None, 0, (), rivals)
        is_flagged = any(flag.sentence == dated.sentence for flag in self.findings.flags)
        sure = min(dated.event.confidence, _DISPUTED if is_flagged else _SUREST_DATE)
        return End(kind, stop, dated.window, sure, (dated.sentence,), rivals)

    @property
    def birthplace(self) -> Place | None:
        stop = self.end("birth").stop if self._own else None
        return stop.place if stop else None

    @property
    def is_life(self) -> bool:
        return self.person in self.findings.routes and self.findings.routes[self.person].problem.is_life

    def homes(self, window: Window) -> list[tuple[Place, float]]:
        """Where the person may have lived then, the likeliest first."""
        return self.findings.routes[self.person].whereabouts(window) if self.is_life else []

    @cached_property
    def ever_homes(self) -> set[Place]:
        steps = self.findings.routes[self.person].likeliest() if self.is_life else ()
        return {step.place for step in steps if step.place and step.role == "home"}

    def at_home(self, home: Place, window: Window) -> list[Verdict]:
        """The stop that last made a place the home before a time, and the nearest that confirm it."""
        there = [each for each in self.at(home) if each.constraint.action != "leave"] or self.at(home)
        earlier = [each for each in there if each.window.start < window.end]
        moves = [each for each in earlier if each.constraint.action in ("birth", "move")]
        return list(dict.fromkeys((*moves[-1:], *earlier[-1:], *[e for e in there if e not in earlier][:1])))

    @property
    def speed(self) -> float:
        return self.findings.journey.speed

    @cached_property
    def waypoints(self) -> Waypoints:
        routes = self.findings.routes.get(self.person)
        return Waypoints((), self.findings.journey.roads, routes.problem.sea if routes else None)

    def km(self, a: Place, b: Place) -> float:
        return self.waypoints.least_km([a], [b])

    def at(self, place: Place) -> list[Verdict]:
        return inside([place], self.sound)

    def in_utc(self, window: Window, place: Place) -> Window:
        """A local time, as the constraints are kept. Zones matter only where some text gives the hour."""
        by_the_clock = has_clock(window) or any(has_clock(each.window) for each in self.sound)
        if not by_the_clock or window == ALWAYS:
            return window
        return shifted(window, -utc_offset_minutes(place, min(window.start, window.end, key=abs)))

    def window_of(self, time: Time | None) -> Window:
        """For a question that names no place, a clock is that of wherever the person was about then."""
        place = self.nearest(time.window if time else ALWAYS).place
        return self.in_utc(asked_at(time, place), place)

    def exact(self, verdict: Verdict, asked: Window) -> Constraint:
        """Its constraint for a proof about `asked`: a whole day moves to UTC too, if hours are in play."""
        claim, has_hours = verdict.constraint, asked.start % DAY or asked.end % DAY
        if has_clock(claim.window) or claim.window.minutes > DAY or not has_hours:
            return claim
        offset = utc_offset_minutes(verdict.place, claim.window.start)
        return replace(claim, window=shifted(claim.window, -offset))

    def nearest(self, window: Window) -> Verdict:
        return min(self.sound, key=lambda each: (gap(each.window, window), each.window.minutes))

    def around(self, window: Window) -> tuple[Verdict | None, Verdict | None]:
        """The last that is surely before `window`, and the first that is surely after it."""
        known = self.dated or self.sound
        before = (each for each in known if each.window.end <= window.start)
        after = (each for each in known if each.window.start >= window.end)
        return (
            max(before, key=lambda each: each.window.middle, default=None),
            min(after, key=lambda each: each.window.middle, default=None),
        )

    def bears_on(self, window: Window) -> bool:
        """Whether any constraint is near enough in time. A span that the user gave is a hard limit."""
        journey = self.findings.journey
        side = "from" if window.end <= journey.span.start else "to"
        if not window.overlaps(journey.span) and side not in journey.guessed:
            return False
        if self.homes(window):
            return True
        told = self.sound[-1].window.end - self.sound[0].window.start
        return gap(self.nearest(window).window, window) <= max(MONTH, told * _HORIZON_SHARE)

    def routes(self, window: Window) -> tuple[Routes, Window]:
        """The routes, and the part of `window` that they cover. A span that misses it is widened."""
        routes = self.findings.routes[self.person]
        span = routes.problem.span
        if not window.overlaps(span):
            start, end = max(window.start, window.end - MONTH), min(window.end, window.start + MONTH)
            span = Window(start, span.end) if window.end <= span.start else Window(span.start, end)
            routes = solve(replace(routes.problem, span=span))
        return routes, window.within(span)

    def chance(self, place: Place, window: Window) -> float:
        routes, covered = self.routes(window)
        return routes.chance(place, covered)
