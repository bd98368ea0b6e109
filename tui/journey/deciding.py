"""The questions behind pinning, rejecting, correcting, adding and placing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey import dates
from michiyomi.model.journey.constraint import Kind, Skip
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.world import country_in
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import later, spoken, tr
from michiyomi.model.views.journey.listing import Item, ListedConstraint, ListedFlag, flags_of, supported_date
from michiyomi.model.views.journey.view import JourneyView
from michiyomi.tui.widgets.chooser import Options, choose, menu
from michiyomi.tui.widgets.screen import BaseScreen

_KINDS: dict[Kind, str] = {
    "visit": later("there at some time"),
    "stay": later("there throughout"),
    "death": later("died there"),
}


def _place_name(place: Place) -> str:
    country = country_in(spoken(), place.country)
    return f"{', '.join(filter(None, (place.name, country)))} ({place.lat:.1f}, {place.lon:.1f})"


def _changeable(item: Item | None) -> ListedConstraint:
    if isinstance(item, ListedFlag):
        raise MichiyomiError(tr("this is on no constraint; edit the text, or dismiss it"))
    if not isinstance(item, ListedConstraint):
        raise MichiyomiError(tr("select a constraint first"))
    if item.is_start:
        raise MichiyomiError(tr("the start is one of the settings; change it there"))
    return item


@dataclass(frozen=True)
class Deciding:
    screen: BaseScreen
    view: JourneyView
    item: Item | None
    decided: Callable[..., object]
    """Is told what was done, and the id of a constraint if the cursor should go to one."""

    def pin(self) -> None:
        entry, decisions = _changeable(self.item), self.view.decisions
        is_pinned = entry.constraint.pinned
        (decisions.unpin if is_pinned else decisions.pin)(entry.constraint)
        self.decided(tr("Unpinned {entry}." if is_pinned else "Pinned {entry}.", entry=entry))

    def reject(self) -> None:
        entry, decisions = _changeable(self.item), self.view.decisions
        (decisions.restore if entry.rejected else decisions.reject)(entry.constraint)
        self.decided(tr("Restored {entry}." if entry.rejected else "Rejected {entry}.", entry=entry))

    def dismiss(self) -> None:
        if not (flags := flags_of(self.item)):
            raise MichiyomiError(tr("select a flag or a note first"))
        self.view.decisions.dismiss(flags[0])
        self.decided(self.screen.tr("Dismissed for good, unless you press {undo_key}."))

    def undo(self) -> None:
        if undone := self.view.decisions.undo():
            self.decided(tr("Undid: {undone}.", undone=undone), undone.target.id if undone.target else None)
        else:
            self.screen.say(tr("There is nothing to undo."))

    def correct(self) -> None:
        if isinstance(self.item, Skip):
            self._place(self.item.unplaced) if self.item.unplaced else self.add()
            return
        entry = _changeable(self.item)

        def change(
            place: Place | None = None, window: Window | None = None, kind: Kind | None = None
        ) -> None:
            self.view.decisions.correct(entry.constraint, place, window, kind)
            name = place.name if place else window or tr(kind or "")
            self.decided(tr("Corrected {entry} to {name}.", entry=entry, name=name))

        options: Options = {}
        if fit := supported_date(entry, self.view.entries):
            options[tr("Date: {fit}, which would fit", fit=fit)] = partial(change, window=fit)
        options[tr("Another date...")] = partial(self._ask_window, partial(change, None), entry.window)
        for other in entry.constraint.places:
            if other != entry.place:
                options[tr("Place: {place}", place=_place_name(other))] = partial(change, other)
        options[tr("Another place...")] = lambda: self._ask_place(tr("Place:"), change)
        if entry.sentence and (name := entry.place.name) in entry.sentence.text:
            options[tr("Move {name}, in every sentence...", name=name)] = partial(self._place, name)
        for kind, meaning in _KINDS.items():
            if kind != entry.constraint.kind:
                label = tr("A {kind}: {meaning}", kind=tr(kind), meaning=tr(meaning))
                options[label] = partial(change, kind=kind)
        menu(self.screen, tr("Correct {entry}", entry=entry), options)

    def add(self) -> None:
        people = [person.name for person in self.view.journey.people]

        def add(person: str, place: Place, window: Window) -> None:
            added = self.view.decisions.add(person, place, window)
            self.decided(tr("Added {name}, {window}.", name=place.name, window=window), added)

        def ask(person: str) -> None:
            label = tr("{person} was at:", person=person)
            self._ask_place(label, lambda place: self._ask_window(partial(add, person, place)))

        if len(people) > 1:
            choose(self.screen, tr("Who?"), people, ask)
        else:
            ask(people[0])

    def _place(self, name: str) -> None:
        def placed(place: Place) -> None:
            self.view.decisions.place(name, place)
            self.decided(tr("Placed {name} at {place}.", name=name, place=_place_name(place)))

        self._ask_place(tr("{name} is at (a place, or lat, lon):", name=name), placed)

    def _ask_place(self, label: str, then: Callable[[Place], object]) -> None:
        gazetteer = self.view.journey.gazetteer

        def answered(name: str) -> None:
            if len(namesakes := gazetteer.lookup(name)) > 1:
                choose(self.screen, tr("Which {name}?", name=name), namesakes, then, _place_name)
            else:
                then(gazetteer.locate(name))

        self.screen.ask(label, answered)

    def _ask_window(self, then: Callable[[Window], object], before: Window | None = None) -> None:
        span = self.view.journey.span

        def answered(text: str) -> None:
            window = dates.parse_window(text, dates.Context(span, last=before))
            if not window.overlaps(span):
                raise MichiyomiError(
                    tr("{window} is outside the journey, which runs {span}", window=window, span=span)
                )
            then(window)

        self.screen.ask(tr("Date:"), answered, value=str(before or ""))
