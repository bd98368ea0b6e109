"""What is believed about one person, and the clocks and regions that it is compared by."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from michiyomi.model.journey.check import Findings, solve
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.routes import Routes
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.journey.places.zones import utc_offset_minutes
from michiyomi.model.journey.proofs.presence import FOREVER
from michiyomi.model.journey.questions.question import Time
from michiyomi.model.journey.time import DAY, MONTH, Calendar, Window
from michiyomi.model.journey.verdict import Verdict

ALWAYS = Window(-FOREVER, FOREVER)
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
    window = time.window
    if time.utc_offset is not None:
        window = shifted(window, utc_offset_minutes(place, window.start) - time.utc_offset)
    start, end = {
        "": (window.start, window.end),
        "before": (-FOREVER, window.start),
        "by": (-FOREVER, window.end),
        "after": (window.end, FOREVER),
        "since": (window.start, FOREVER),
    }[time.bound]
    return replace(window, start=start, end=end)


def during(verdicts: Sequence[Verdict], time: Time | None) -> list[Verdict]:
    """Those that may fall in the time."""
    return [each for each in verdicts if local(each).overlaps(asked_at(time, each.place))]


def surely_during(verdict: Verdict, time: Time | None) -> bool:
    asked, window = asked_at(time, verdict.place), local(verdict)
    return window.overlaps(asked) if verdict.constraint.kind == "stay" else covers(asked, window)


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
    def dates(self) -> list[Window]:
        return [local(each) for each in self.dated]

    @property
    def death(self) -> Verdict | None:
        deaths = (each for each in self.sound if each.constraint.kind == "death")
        return min(deaths, key=lambda each: (each.window.minutes, each.place.radius_km), default=None)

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
        return [each for each in self.sound if holds(place, each.place)]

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
        claim = verdict.constraint
        if has_clock(claim.window) or not (
            claim.window.minutes <= DAY and (asked.start % DAY or asked.end % DAY)
        ):
            return claim
        return replace(
            claim, window=shifted(claim.window, -utc_offset_minutes(verdict.place, claim.window.start))
        )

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
        for side, is_beyond in (
            ("from", window.end <= journey.span.start),
            ("to", window.start >= journey.span.end),
        ):
            if is_beyond and side not in journey.guessed:
                return False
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
        routes, inside = self.routes(window)
        return routes.chance(place, inside)
