"""From a study, and where the user is looking, to the scene on the map."""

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
from michiyomi.model.views.map.scene import Mark, MarkKind, Scene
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

    def on(self, entry: Item | None, journey_view: JourneyView, keep_time: bool = False) -> "MapView":
        """Looking at `entry`, when the route is at its place or else halfway through its window."""
        if not isinstance(entry, ListedConstraint):
            title = str(entry) if isinstance(entry, ListedFlag | ListedMatch) else ""
            return MapView(self.person, self.minute, self.episode, title=title)
        if keep_time and not self.title:
            return MapView(self.person, self.minute, self.episode, entry)
        window, span, person = entry.window, journey_view.journey.span, entry.constraint.person
        steps = journey_view.likeliest[person].episode if person in journey_view.likeliest else ()
        stop = next((s.window for s in steps if s.place == entry.place and s.window.overlaps(window)), window)
        minute = (max(stop.start, window.start) + min(stop.end, window.end)) // 2
        return MapView(
            person, min(max(minute, span.start), span.end - 1), self.episode, entry, title=str(entry)
        )

    def later(self, steps: int, journey: Journey) -> "MapView":
        minute = journey.span.start if self.minute is None else self.minute + steps * time_step(journey)
        return replace(self, minute=min(max(minute, journey.span.start), journey.span.end - 1), title="")

    def next_episode(self, by: int, journey_view: JourneyView) -> "MapView":
        return replace(self, episode=(self.episode + by) % (len(self._episodes(journey_view)) + 1))

    def next_person(self, journey_view: JourneyView) -> "MapView":
        names = [person.name for person in journey_view.journey.people]
        return replace(
            self, title="", person=names[(names.index(self._person(journey_view)) + 1) % len(names)]
        )

    def _person(self, journey_view: JourneyView) -> str:
        known = any(person.name == self.person for person in journey_view.journey.people)
        return self.person if known else journey_view.journey.person.name

    def _episodes(self, journey_view: JourneyView) -> tuple[Track, ...]:
        return journey_view.episodes.get(self._person(journey_view), ())

    def scene(self, journey_view: JourneyView) -> Scene:
        person, episodes, journey = (
            self._person(journey_view),
            self._episodes(journey_view),
            journey_view.journey,
        )
        single = 0 < self.episode <= len(episodes)
        route = episodes[self.episode - 1] if single else journey_view.likeliest.get(person)
        tracks = {**journey_view.likeliest, person: route}
        numbered = [(number, p.name, tracks.get(p.name)) for number, p in enumerate(journey.people, 1)]
        travellers, when = [], []
        for number, name, track in numbered:
            if track and self.minute is not None:
                step = track.step_at(self.minute)
                where = step.place.name if step.place else ""
                label = where if len(numbered) == 1 else name if name == person else f"{number} {name}"
                travellers.append(Mark("traveller", step.lat, step.lon, label))
                if name == person:
                    when = [
                        time_name(self.minute, journey),
                        where or tr("on the way"),
                        *map(tr, _ROLES[step.role]),
                    ]
        return Scene(
            marks=(*self._highlights(), *travellers, *_stops(journey_view, person)),
            route=route,
            episodes=() if single else episodes,
            others=tuple((str(n % 10), track) for n, name, track in numbered if track and name != person),
            minute=self.minute,
            span=journey.span,
            window=self.selected.window if self.selected else None,
            flags=tuple(window.middle for window in _flagged_windows(journey_view)),
            caption=self.title or ", ".join(when),
            is_on_selection=bool(self.title and self.selected),
            note=tr("episode {episode}/{count}", episode=self.episode, count=len(episodes))
            if single
            else _count(len(episodes)),
            journey=journey if journey_view.findings else None,
        )

    def _highlights(self) -> Iterator[Mark]:
        if self.selected:
            yield _mark("selected", self.selected.place)
            if self.selected.verdict:
                yield from (_mark("rival", rival.place) for rival in self.selected.verdict.rivals)
        yield from (_mark("selected", place) for place in self.answers)
        yield from (_mark("evidence", each.place) for each in self.evidence if each.places)


def _flagged_windows(journey_view: JourneyView) -> Iterator[Window]:
    loose = (each.flag.window for each in journey_view.loose_flags if each.flagged)
    windows = (*(entry.window for entry in journey_view.flags), *loose)
    return (each for each in windows if each and each.overlaps(journey_view.journey.span))


def _count(episodes: int) -> str:
    return tr_count(episodes, "{n} episode", "{n} episodes") if episodes else ""


def _mark(kind: MarkKind, place: Place) -> Mark:
    return Mark(kind, place.lat, place.lon, place.name)


@lru_cache(maxsize=4)
def _stops(journey_view: JourneyView, person: str) -> tuple[Mark, ...]:
    """One mark for each place, the most often named first."""
    own = [
        entry for entry in journey_view.entries if entry.constraint.person == person and not entry.rejected
    ]
    stated = {entry.place for entry in own if not entry.constraint.inferred}
    flagged = {entry.place for entry in own if entry.flagged}
    route = journey_view.likeliest.get(person)
    homes = {step.place for step in route.episode if step.role == "home"} if route else set()
    kinds: dict[MarkKind, Container[Place | None]] = {"flagged": flagged, "home": homes, "place": stated}
    return tuple(
        _mark(next((kind for kind, places in kinds.items() if place in places), "inferred"), place)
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
