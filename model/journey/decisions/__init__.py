"""What the user has pinned, rejected, corrected, added and placed in one journey."""

import time
from dataclasses import replace
from pathlib import Path

from michiyomi.model.disk import data_dir, locked
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint, Extraction, Kind, stable_id
from michiyomi.model.journey.decisions.decision import Decision, Target, replay
from michiyomi.model.journey.decisions.file import Stored, read_decisions, write_decisions
from michiyomi.model.journey.decisions.related import Relation, journey_key, texts_key
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.text import one_line


def decisions_folder(user: str | None) -> Path:
    return data_dir("decisions", user_name(user))


class Decisions:
    """One user's decisions on one journey. Each is on disk before its method returns.

    Those made under another name for the journey hold too, as after a folder is renamed or a text is added.
    """

    def __init__(self, journey: Journey, user: str | None = None) -> None:
        self.path = decisions_folder(user) / f"{journey_key(journey)}.json"
        self._before_toml = self.path.with_stem(texts_key(journey))
        self._relation, self._sources = Relation(journey), journey.sources
        self._made_here: list[Decision] = []
        self._read()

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
            raise MichiyomiError(tr("a correction needs a place or a date"))
        self._record(Decision("correct", Target.of(constraint), place, window, kind))

    def add(self, person: str, place: Place, window: Window, kind: Kind = "visit") -> str:
        """Add a claim that no text makes, to be judged like the rest. Returns its constraint's id."""
        target = Target(stable_id("added", person, place, window.iso(), kind), person, place.name, "", window)
        self._record(Decision("add", target, place, window, kind))
        return target.id

    def place(self, name: str, at: Place) -> None:
        """Say where `name` is. It takes a new extraction from `with_places(journey)` to show."""
        if not one_line(name):
            raise MichiyomiError(tr("the name to place is empty"))
        self._record(Decision("place", place=Place(one_line(name), at.lat, at.lon, at.radius_km)))

    def undo(self) -> Decision | None:
        """Take back the latest decision and return it. Another terminal's come after this one's."""
        with locked(self.path.parent):
            if not (found := self._read()):
                return None
            own = (each for mine in reversed(self._made_here) for each in found if each[0] == mine)
            undone, path = next(own, found[-1])
            stored = read_decisions(path)
            decisions = list(stored.decisions)
            del decisions[max(n for n, each in enumerate(decisions) if _is_copy(each, undone))]
            write_decisions(path, replace(stored, decisions=decisions))
            self._read()
        if undone in self._made_here:
            del self._made_here[self._made_here.index(undone) :]
        return undone

    def _read(self) -> list[tuple[Decision, Path]]:
        """Set `history`, and give the file that each decision of it is in."""
        own = read_decisions(self.path).decisions
        found: list[tuple[Decision, Path]] = []
        for path in sorted(set(self.path.parent.glob("*.json")) - {self.path}):
            try:
                stored = read_decisions(path)
            except MichiyomiError as error:
                tell(tr("passed over {error}", error=error))
                continue
            # What was decided on the bare texts holds for a journey.toml that is written for them.
            marks = self._relation.marks if path == self._before_toml else stored.marks
            shared = self._relation.carried_over(marks, stored.decisions)
            # The first release copied those into the journey.toml's own file.
            is_copied = path == self._before_toml and any(not each.made for each in own)
            found += ((each, path) for each in shared if each.made or not is_copied)
        found = sorted((*found, *((each, self.path) for each in own)), key=lambda each: each[0].made)
        self.history = tuple(decision for decision, _ in found)
        return found

    def _record(self, decision: Decision) -> None:
        with locked(self.path.parent):
            # A clock that was set back must not put this before what it changes.
            latest = max((each.made for each, _ in self._read()), default=0)
            decision = replace(decision, made=max(time.time_ns(), latest + 1))
            decisions = (*read_decisions(self.path).decisions, decision)
            write_decisions(self.path, Stored(self._sources, self._relation.marks, decisions))
        self.history += (decision,)
        self._made_here.append(decision)


def _is_copy(stored: Decision, shown: Decision) -> bool:
    """The two may call their person by different names."""
    ids = [decision.target and decision.target.id for decision in (stored, shown)]
    return ids[0] == ids[1] and replace(stored, target=None) == replace(shown, target=None)
