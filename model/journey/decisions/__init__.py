"""What the user has pinned, rejected, corrected, added and placed in one journey."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from michiyomi.model.disk import data_dir, locked
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint, Extraction, Kind, stable_id
from michiyomi.model.journey.decisions.decision import Decision, Target, replay
from michiyomi.model.journey.decisions.file import read_decisions, write_decisions
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.settings.toml_file import settings_path
from michiyomi.model.journey.time import Window
from michiyomi.model.text import one_line

if TYPE_CHECKING:
    from michiyomi.model.journey.flag import Flag
    from michiyomi.model.journey.journey import Journey

__all__ = ["Decision", "Decisions", "decisions_folder"]


def decisions_folder(user: str | None) -> Path:
    return data_dir("decisions", user_name(user))


def journey_key(journey: Journey) -> str:
    """What decisions are saved under. Editing the texts or the settings leaves it alone."""
    files = list(filter(settings_path, journey.sources))
    return stable_id(*files) if files else _texts_key(journey)


def _texts_key(journey: Journey) -> str:
    """The key that the same texts have without a journey.toml."""
    texts = journey.settings.texts if journey.sources else [each.original for each in journey.documents]
    return stable_id(*sorted(texts))


class Decisions:
    """One user's decisions on one journey. Each is on disk before its method returns."""

    def __init__(self, journey: Journey, user: str | None = None) -> None:
        self.path = decisions_folder(user) / f"{journey_key(journey)}.json"
        self._before_toml = self.path.with_stem(_texts_key(journey))
        self.history = self._read()
        self._sources = journey.sources
        self._made_here: list[Decision] = []

    def apply(self, extraction: Extraction) -> Extraction:
        """`extraction` with every decision carried out. Links to rejected constraints go with them."""
        return replay(self.history, extraction)[0]

    def rejected(self, extraction: Extraction) -> tuple[Constraint, ...]:
        """What `apply` leaves out of `extraction`."""
        return replay(self.history, extraction)[1]

    def with_places(self, journey: Journey) -> Journey:
        """`journey`, knowing the names that the user has placed. Extract from this one."""
        places = {d.place.name: d.place for d in self.history if d.action == "place" and d.place}
        if (placed := tuple(places.values())) == journey.gazetteer.placed:
            return journey
        return replace(journey, gazetteer=replace(journey.gazetteer, placed=placed))

    def pin(self, constraint: Constraint) -> None:
        self._record(Decision("pin", Target.of(constraint)))

    def unpin(self, constraint: Constraint) -> None:
        self._record(Decision("unpin", Target.of(constraint)))

    def reject(self, constraint: Constraint) -> None:
        self._record(Decision("reject", Target.of(constraint)))

    def restore(self, constraint: Constraint) -> None:
        self._record(Decision("restore", Target.of(constraint)))

    def dismiss(self, flag: Flag) -> None:
        """The text is right. The flag stays away for as long as its sentence is unchanged."""
        sentence = flag.sentence.text if flag.sentence else ""
        self._record(Decision("dismiss", Target(flag.id, flag.person, flag.rule, sentence)))

    def correct(
        self,
        constraint: Constraint,
        place: Place | None = None,
        window: Window | None = None,
        kind: Kind | None = None,
    ) -> None:
        if not (place or window or kind):
            raise MichiyomiError("a correction needs a place or a date")
        self._record(Decision("correct", Target.of(constraint), place, window, kind))

    def add(self, person: str, place: Place, window: Window, kind: Kind = "visit") -> str:
        """Add a claim that no text makes, to be judged like the rest. Returns its constraint's id."""
        target = Target(stable_id("added", person, place, window.iso(), kind), person, place.name, "", window)
        self._record(Decision("add", target, place, window, kind))
        return target.id

    def place(self, name: str, at: Place) -> None:
        """Say where `name` is. It takes a new extraction from `with_places(journey)` to show."""
        if not one_line(name):
            raise MichiyomiError("the name to place is empty")
        self._record(Decision("place", place=Place(one_line(name), at.lat, at.lon, at.radius_km)))

    def undo(self) -> Decision | None:
        """Take back the latest decision and return it. Another terminal's come after this one's."""
        undone = None

        def remove(history: list[Decision]) -> None:
            nonlocal undone
            undone = next((mine for mine in reversed(self._made_here) if mine in history), None)
            undone = undone or (history[-1] if history else None)
            if undone:
                del history[-1 - history[::-1].index(undone)]

        self._change(remove)
        if undone in self._made_here:
            del self._made_here[-1 - self._made_here[::-1].index(undone) :]
        return undone

    def _read(self) -> tuple[Decision, ...]:
        # What was decided on the bare texts carries over to a journey.toml that is written for them.
        return read_decisions(self.path if self.path.exists() else self._before_toml)

    def _record(self, decision: Decision) -> None:
        self._change(lambda history: history.append(decision))
        self._made_here.append(decision)

    def _change(self, edit: Callable[[list[Decision]], None]) -> None:
        with locked(self.path):
            history = list(self._read())
            edit(history)
            write_decisions(self.path, self._sources, history)
        self.history = tuple(history)
