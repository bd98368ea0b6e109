"""What every engine is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.places.place import Place, Road
from michiyomi.model.journey.places.sea import Sea
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict


@dataclass(frozen=True)
class Problem:
    """One person's journey, ready to solve."""

    person: str
    span: Window
    speed: float
    """The top speed, in km a day."""
    constraints: tuple[Constraint, ...]
    links: tuple[Link, ...] = ()
    roads: tuple[Road, ...] = ()
    atlas: tuple[Place, ...] = ()
    """The user's own places, which are the paper's map. The default engine only takes names from it."""
    step: int | None = None
    """In minutes: the paper's time step, and the one that people step through time by."""
    start: Place | None = None
    """Where the paper's search begins. It is among the constraints too, pinned."""
    is_life: bool = False
    """The person has homes, and a visit is a trip from one. Someone on an expedition has none."""
    sea: Sea | None = None
    """What legs keep to, for someone who sails."""


Role = Literal["", "home", "trip"]
"""In a life, a step is at home, or on a trip from it. A move, and all of an expedition, is neither."""


@dataclass(frozen=True)
class Step:
    window: Window
    place: Place | None
    """None in transit."""
    lat: float
    lon: float
    probability: float
    role: Role = ""


Episode = tuple[Step, ...]
"""One whole route: steps in order, without overlaps, that cover the span."""


def folded(steps: Episode) -> list[Step]:
    """With each leg in transit as one step, for people to read."""
    found: list[Step] = []
    for step in steps:
        if found and step.place is None and found[-1].place is None:
            found[-1] = replace(found[-1], window=Window(found[-1].window.start, step.window.end))
        else:
            found.append(step)
    return found


class Routes(ABC):
    """The routes that fit a problem."""

    problem: Problem

    @abstractmethod
    def verdicts(self) -> list[Verdict]:
        """One for each of the problem's constraints."""

    @abstractmethod
    def likeliest(self) -> Episode: ...

    @abstractmethod
    def episodes(self, count: int, seed: int | None = None) -> Iterator[Episode]:
        """Draw routes, each yielded as soon as it is ready."""

    @abstractmethod
    def chance(self, place: Place, window: Window) -> float:
        """The probability of a visit to `place` at some time in `window`."""

    @abstractmethod
    def whereabouts(self, window: Window) -> list[tuple[Place, float]]:
        """The share of `window` spent at or nearest each named place, the largest first.

        In a life it is the probability of living there, and the rest is for places that no text names.
        """
