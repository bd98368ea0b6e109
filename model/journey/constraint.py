"""What a text claims about a journey."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from michiyomi.model.journey.dates.found import FoundAge, FoundDate
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

MOST_CONSTRAINTS = 30_000

Kind = Literal["visit", "stay", "death"]
"""A visit is at some time in the window, a stay is throughout it, and a death ends the journey."""

EventKind = Literal["birth", "death", "marriage", "deed"]
Action = Literal["birth", "death", "move", "reside", "visit", "leave"]
"""What the person did there. To move is to go and live there, and to reside is to live, study or work."""


@dataclass(frozen=True)
class Constraint:
    """A claim that a person was somewhere inside a window of time."""

    id: str
    """Unique, and unchanged by edits elsewhere in the text or by the order of the files."""
    person: str
    places: tuple[Place, ...]
    """One of these is meant, the likeliest first. The engine chooses.

    Empty only for a meeting with no stated place or a death at home, which `check` places from the routes.
    """
    window: Window
    kind: Kind = "visit"
    weight: float = 1.0
    """From 0 to 1: lower for a hedged claim or an unsure reading."""
    sentence: Sentence | None = None
    """None for the journey's start and for what the user added."""
    dated_by: str | None = None
    """The constraint whose stated date this one's window was worked out from."""
    inferred: bool = False
    """The text gives no date here, so the window is ours and the text is never blamed for it."""
    pinned: bool = False
    action: Action = "visit"
    why: str = field(default="", compare=False)
    """How its sentence was read, for ``check --explain``."""
    written: str = field(default="", compare=False)
    """The place as its sentence names it. The map may have only the region around it."""
    by_the_life: bool = field(default=False, compare=False)
    """Its inferred window comes from a date of birth or death in another sentence."""

    @property
    def place(self) -> Place:
        return self.places[0]

    def __str__(self) -> str:
        return place_and_time(self.place.name if self.places else "?", self.window)


def place_and_time(place: str, window: Window) -> str:
    if window.minutes <= DAY:
        return tr("{place} on {window}", place=place, window=window)
    return tr("{place} in {window}", place=place, window=window)


class LifeEvent(NamedTuple):
    """A date or an age that a text gives for something in a person's life, with or without a place."""

    person: str
    kind: EventKind
    """A deed is anything else that needs the person alive."""
    sentence: Sentence
    date: FoundDate | None = None
    """With its span in the sentence's text. An event has either a date or an age."""
    age: FoundAge | None = None
    confidence: float = 1.0
    """From 0 to 1: that the date is this person's, and of this kind."""
    in_opening: bool = False
    """It is one of the life dates with which a biography opens."""
    thread: int | None = None
    """A document's events with one thread are told in order. None is for a flashback or a summary."""
    section: int = 0
    """Changes at each heading."""


class Link(NamedTuple):
    """Joins two constraints, by id.

    - before: `first` happened no later than `second`.
    - together: two people were in one place at one time.
    - same: both tell of one event, which happened once.
    """

    kind: Literal["before", "together", "same"]
    first: str
    second: str
    soft: bool = False
    """Only the narrative's order says so."""
    label: str = ""
    """What to call it in a reason: "the battle of Issus"."""


@dataclass(frozen=True)
class Skip:
    """A sentence that gave no constraint, or a name that found no place, and why."""

    sentence: Sentence
    why: str
    unplaced: str = ""
    """The name, if all that was missing was its place on the map."""
    claim: Constraint | None = field(default=None, compare=False)
    """What is said of that name, with no `places`."""


@dataclass(frozen=True)
class Extraction:
    constraints: tuple[Constraint, ...] = ()
    links: tuple[Link, ...] = ()
    skipped: tuple[Skip, ...] = ()
    events: tuple[LifeEvent, ...] = ()
    """In the order told, document by document."""
    dated: tuple[Sentence, ...] = ()
    """Every sentence with a date that was read, whoever it turned out to be about."""
    decided: int = field(default=0, compare=False)
    """How many of the user's decisions have been applied to it."""
    dismissed: frozenset[str] = frozenset()
    """The ids of the flags that the user has dismissed."""


def stable_id(*parts: object) -> str:
    return hashlib.blake2s("\0".join(map(str, parts)).encode(errors="replace"), digest_size=5).hexdigest()
