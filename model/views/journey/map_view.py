"""From a journey, and where the user is looking, to the scene on the map."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import DAY, HOUR, MONTH, YEAR, Window, civil, clock_name
from michiyomi.model.messages import later, tr, tr_count
from michiyomi.model.views.journey.listing import Item, ListedConstraint, ListedFlag, ListedMatch
from michiyomi.model.views.journey.view import JourneyView
from michiyomi.model.views.map.scene import Mark, MarkKind, Scene, inside
from michiyomi.model.views.map.track import Track

_ROUND_STEPS = (10, HOUR, 6 * HOUR, DAY, 7 * DAY, MONTH, 3 * MONTH, YEAR)
_MOST_STEPS = 200
_ROLES = {"": (), "home": (later("at home"),), "trip": (later("on a trip"),)}


@dataclass(frozen=True)
class MapView:
    person: str = ""
    """Whose episodes are shown; the main person's if empty."""
    minute: int | None = None
    episode: int = 0
    """0 for the likeliest route over the density of all the episodes; otherwise one episode, from 1."""
    selected: ListedConstraint | None = None
    answers: tuple[Place, ...] = ()
    evidence: tuple[Constraint, ...] = ()
    title: str = ""
    """What is selected, until the user moves the time away from it."""

    def on(self, entry: Item | None, view: JourneyView, keep_time: bool = False) -> "MapView":
        """Looking at `entry`, when the route is at its place or else halfway through its window."""
        if not isinstance(entry, ListedConstraint):
            title = str(entry) if isinstance(entry, ListedFlag | ListedMatch) else ""
            return MapView(self.person, self.minute, self.episode, title=title)
        if keep_time and not self.title:
            return MapView(self.person, self.minute, self.episode, entry)
        window, span, person = entry.window, view.journey.span, entry.constraint.person
        steps = view.likeliest[person].episode if person in view.likeliest else ()
        stop = next((s.window for s in steps if s.place == entry.place and s.window.overlaps(window)), window)
        return MapView(
            person, inside(span, stop.within(window).middle), self.episode, entry, title=str(entry)
        )

    def later(self, steps: int, journey: Journey) -> "MapView":
        minute = journey.span.start if self.minute is None else self.minute + steps * time_step(journey)
        return replace(self, minute=inside(journey.span, minute), title="")

    def next_episode(self, by: int, view: JourneyView) -> "MapView":
        return replace(self, episode=(self.episode + by) % (len(self._episodes(view)) + 1))

    def next_person(self, view: JourneyView) -> "MapView":
        names = [person.name for person in view.journey.people]
        return replace(self, title="", person=names[(names.index(self._person(view)) + 1) % len(names)])

    def _person(self, view: JourneyView) -> str:
        known = any(person.name == self.person for person in view.journey.people)
        return self.person if known else view.journey.person.name

    def _episodes(self, view: JourneyView) -> tuple[Track, ...]:
        return view.episodes.get(self._person(view), ())

    def scene(self, view: JourneyView) -> Scene:
        person, episodes, journey = self._person(view), self._episodes(view), view.journey
        single = 0 < self.episode <= len(episodes)
        route = episodes[self.episode - 1] if single else view.likeliest.get(person)
        tracks = {**view.likeliest, person: route}
        numbered = [(number, p.name, tracks.get(p.name)) for number, p in enumerate(journey.people, 1)]
        travellers, when = [], []
        for number, name, track in numbered:
            if track and self.minute is not None:
                step = track.step_at(self.minute)
                where = step.place.name if step.place else ""
                label = where if len(numbered) == 1 else name if name == person else f"{number} {name}"
                travellers.append(Mark("traveller", step.lat, step.lon, label))
                if name == person:
                    when = [time_name(self.minute, journey), where or tr("on the way")]
                    when += map(tr, _ROLES[step.role])
        note = tr_count(len(episodes), "{n} episode", "{n} episodes") if episodes else ""
        if single:
            note = tr("episode {episode}/{count}", episode=self.episode, count=len(episodes))
        return Scene(
            marks=(*self._highlights(), *travellers, *_stops(view, person)),
            route=route,
            episodes=() if single else episodes,
            others=tuple((str(n % 10), track) for n, name, track in numbered if track and name != person),
            minute=self.minute,
            span=journey.span,
            window=self.selected.window if self.selected else None,
            flags=tuple(window.middle for window in _flagged_windows(view)),
            caption=self.title or ", ".join(when),
            is_on_selection=bool(self.title and self.selected),
            note=note,
            journey=journey if view.findings else None,
        )

    def _highlights(self) -> Iterator[Mark]:
        if self.selected:
            yield Mark.at("selected", self.selected.place)
            if self.selected.verdict:
                yield from (Mark.at("rival", rival.place) for rival in self.selected.verdict.rivals)
        yield from (Mark.at("selected", place) for place in self.answers)
        yield from (Mark.at("evidence", each.place) for each in self.evidence if each.places)


def _flagged_windows(view: JourneyView) -> Iterator[Window]:
    loose = (each.flag.window for each in view.loose_flags if each.flagged)
    windows = (*(entry.window for entry in view.flags), *loose)
    return (each for each in windows if each and each.overlaps(view.journey.span))


@lru_cache(maxsize=4)
def _stops(view: JourneyView, person: str) -> tuple[Mark, ...]:
    """One mark for each place, the most often named first."""
    own = [entry for entry in view.entries if entry.constraint.person == person and not entry.rejected]
    stated = {entry.place for entry in own if not entry.constraint.inferred}
    flagged = {entry.place for entry in own if entry.flagged}
    route = view.likeliest.get(person)
    homes = {step.place for step in route.episode if step.role == "home"} if route else set()
    kinds: dict[MarkKind, Container[Place | None]] = {"flagged": flagged, "home": homes, "place": stated}
    return tuple(
        Mark.at(next((kind for kind, places in kinds.items() if place in places), "inferred"), place)
        for place, _ in Counter(entry.place for entry in own).most_common()
    )


def time_step(journey: Journey) -> int:
    """The journey's own step, or else the shortest round one that crosses its span in a few hundred."""
    fitting = (step for step in _ROUND_STEPS if step * _MOST_STEPS >= journey.span.minutes)
    return journey.step or next(fitting, _ROUND_STEPS[-1])


def time_name(minute: int, journey: Journey) -> str:
    """As finely as tells one step from the next."""
    year, month, day = civil(minute)
    step = time_step(journey)
    if step >= 28 * DAY:
        return Window.of(year, month).translated()
    return f"{clock_name(minute) + ' ' if step < DAY else ''}{Window.of(year, month, day).translated()}"
