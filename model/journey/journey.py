"""A journey ready to be read, and the settings that the user gave for it. `settings` loads one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.place import Place, Road
from michiyomi.model.journey.time import Window, civil
from michiyomi.model.text import Document

SPEEDS = {"walk": 60.0, "march": 80.0, "ride": 150.0, "sail": 400.0, "rail": 2000.0, "fly": 22_000.0}
"""Top speeds, in km a day."""


NARRATORS = {"en": "the narrator", "ja": "筆者"}
"""By language, the name of someone who tells their own story and gives none."""


@dataclass(frozen=True)
class Person:
    name: str
    aliases: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True)
class Settings:
    """What the user said, unparsed. Whatever is left empty is guessed or has a default."""

    people: tuple[Person, ...] = ()
    aliases: tuple[str, ...] = ()
    """More names for the main person."""
    from_: str | None = None
    to: str | None = None
    step: str | None = None
    start: str | None = None
    travel: str | None = None
    places: Path | None = None
    roads: Path | None = None
    world: bool | None = None
    texts: tuple[str, ...] = ()
    lines: Mapping[str, tuple[Path, int | None]] = field(default_factory=dict, compare=False, repr=False)
    """Where each key was written, for messages."""

    def overridden(self, by: "Settings") -> "Settings":
        """These settings, but for those that `by` gives."""
        given = {
            item.name: value
            for item in fields(self)
            if item.name != "lines" and (value := getattr(by, item.name)) not in (None, ())
        }
        if by.people:
            # Naming someone whom the file knows keeps what the file says of them.
            known = {name.casefold(): person for person in self.people for name in person.names}
            given["people"] = tuple(
                person if person.aliases else known.get(person.name.casefold(), person)
                for person in by.people
            )
        lines = {key: where for key, where in self.lines.items() if field_name(key) not in given}
        return replace(self, **given, lines=lines)

    def error(self, key: str, cause: str) -> MichiyomiError:
        """An error that points at the line where `key` was set, if a file set it."""
        return MichiyomiError(cause, *self.lines.get(key, (None, None)))


def field_name(key: str) -> str:
    return {"from": "from_", "person": "people"}.get(key, key)


@dataclass(frozen=True, eq=False)
class Journey:
    people: tuple[Person, ...]
    """The first is the main one."""
    span: Window
    speed: float
    """The top speed, in km a day."""
    documents: tuple[Document, ...] = field(repr=False)
    gazetteer: Gazetteer = field(repr=False)
    step: int | None = None
    """In minutes."""
    start: Place | None = None
    roads: tuple[Road, ...] = field(default=(), repr=False)
    guessed: frozenset[str] = frozenset()
    """Which of "person", "aliases", "from", "to" and "travel" the text supplied."""
    path: Path | None = None
    """The journey.toml, if there is one."""
    sources: tuple[str, ...] = ()
    """What `load_journey` takes to open this again, from any folder. Empty for standard input."""
    overrides: Settings = field(default_factory=Settings, repr=False)
    """What was given as options or changed since."""
    settings: Settings = field(default_factory=Settings, repr=False)
    """All that the user said, in the file and otherwise."""

    @property
    def person(self) -> Person:
        return self.people[0]

    @property
    def everyone(self) -> str:
        """The people's names, as one line."""
        return ", ".join(person.name for person in self.people)

    @property
    def travel(self) -> str:
        return next((name for name, speed in SPEEDS.items() if speed == self.speed), f"{self.speed:g}")

    def in_full(self) -> Settings:
        """The settings with the guesses written in."""
        first, last = (self.settings.from_, self.settings.to)
        return replace(
            self.settings,
            people=self.people,
            aliases=(),
            from_=first or _edge_name(self.span, 0),
            to=last or _edge_name(self.span, 1),
            travel=self.travel,
        )


def _edge_name(span: Window, edge: int) -> str:
    year = Window.of(civil((span.start, span.end - 1)[edge])[0])
    whole = (year.start == span.start, year.end == span.end)[edge]
    return str(year) if whole else span.iso()[edge]
