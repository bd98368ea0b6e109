"""Names into places: the user's own first, then the articles' links, then the world's."""

import re
from bisect import bisect_right, insort
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places import world
from michiyomi.model.journey.places.abbreviations import abbreviated_states
from michiyomi.model.journey.places.adjectives import by_adjective
from michiyomi.model.journey.places.context import in_english, in_japanese
from michiyomi.model.journey.places.hints import with_hints
from michiyomi.model.journey.places.match import DOUBTFUL, SURE, NameMatch
from michiyomi.model.journey.places.names import (
    LONGEST_NAME,
    NO_NAME,
    Reach,
    is_unspaced,
    name_key,
    spelled_names,
)
from michiyomi.model.journey.places.own import NameIndex
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.senses import COLUMBUS, Sense, catalogue_sense, world_sense
from michiyomi.model.messages import tr
from michiyomi.model.text import one_line

CATALOGUE = 3000
"""A places file longer than this was not drawn up for one journey, so its names are not taken on trust."""

_EVERYDAY_ZIPF = 3.7
"""Five uses in a million words."""
_COORDINATES = re.compile(r"([-+]?\d{1,3}(?:\.\d+)?)(?:, ?| )([-+]?\d{1,3}(?:\.\d+)?)")


def _adjoin(first: NameMatch, second: NameMatch, text: str) -> bool:
    """Whether two names are places side by side, as in 下総佐原 and ロンドン・パリ."""
    sure = min(first.confidence, second.confidence) > DOUBTFUL
    return first.end == second.start or (sure and second.start - first.end == 1 and text[first.end] == "・")


@dataclass(frozen=True)
class Gazetteer:
    own: tuple[Place, ...] = ()
    """The user's places."""
    world: bool = False
    linked: tuple[Place, ...] = ()
    """The places that the articles link to."""
    people: tuple[str, ...] = ()
    """Names that are a person's here, whatever town shares them."""
    placed: tuple[Place, ...] = ()
    """Names that the user has placed by hand. They mean nothing else."""
    year: int | None = None
    """When the journey ends."""

    @cached_property
    def _indexes(self) -> list[NameIndex]:
        """In order of precedence."""
        return [NameIndex(self.placed, "own"), NameIndex(self.own, "own"), NameIndex(self.linked, "link")]

    @cached_property
    def _people(self) -> NameIndex:
        return NameIndex((Place(name, 0, 0) for name in self.people), "own")

    @cached_property
    def _senses(self) -> dict[str, Sense | None]:
        return {}

    @cached_property
    def _reach(self) -> Reach:
        listed = [index.reach for index in (*self._indexes, self._people) if index]
        indexes = listed + [world.reach] * self.world
        return cache(lambda key: max([reach(key) for reach in indexes], default=NO_NAME))

    def _work_out(self, key: str) -> Sense | None:
        placed, own, linked = (index.named(key) for index in self._indexes)
        if placed or (own and len(self.own) <= CATALOGUE):
            return Sense(tuple(placed or own), 1.0)
        if linked:
            known: Sense | None = Sense(tuple(linked), SURE)
        else:
            known = world_sense(key, self.year is not None and self.year < COLUMBUS) if self.world else None
        return catalogue_sense(key, own, known, self.world) if own else known

    def _sense(self, key: str) -> Sense | None:
        if key not in self._senses:
            self._senses[key] = self._work_out(key)
        return self._senses[key]

    def _longest(self, text: str) -> list[NameMatch]:
        found, reached = [], 0
        for start, end, key in spelled_names(text, self._reach):
            if start < reached:
                continue
            sense = self._sense(key)
            if sense and self._people.named(key):
                sense = sense._replace(confidence=DOUBTFUL if sense.confidence == 1 else 0.0)
            if sense:
                found.append(NameMatch(start, end, text[start:end], sense.candidates, sense.confidence))
            # A name that is no place must not hide one that overlaps it, unless it is a person's.
            if not sense or sense.confidence or not is_unspaced(key):
                reached = end
            else:
                found.pop()
        return found

    def find(self, text: str) -> list[NameMatch]:
        """The names of places in a sentence or a heading, in order. The longest name wins."""
        matches = self._longest(text)
        kept: list[NameMatch] = []
        for index, match in enumerate(matches):
            trusted = match.confidence == 1
            if is_unspaced(match.text):
                before = any(_adjoin(other, match, text) for other in kept[-1:])
                after = any(_adjoin(match, other, text) for other in matches[index + 1 : index + 2])
                read = in_japanese(match, text, trusted, (before, after))
            else:
                read = in_english(match, text, trusted)
            if read and (not kept or read.start >= kept[-1].end):
                kept.append(read)
        for region in by_adjective(text, self._sense):
            index = bisect_right(kept, region.start, key=lambda match: match.end)
            if index == len(kept) or kept[index].start >= region.end:
                kept.insert(index, region)
        for start, end, states in abbreviated_states(text):
            senses = filter(None, (self._sense(name_key(state)) for state in states))
            wide = tuple(each for sense in senses for each in sense.candidates if each.place.radius_km)
            if wide and any(match.end == start - 2 for match in kept):
                kept = [match for match in kept if not start <= match.start < end]
                insort(
                    kept, NameMatch(start, end, text[start:end], wide, SURE), key=lambda match: match.start
                )
        return [self._shown(match) for match in with_hints(kept, text) if match.confidence]

    def named(self, name: str, start: int = 0) -> NameMatch | None:
        """What `name`, which stands at `start`, would mean if it is a place, whatever else it may be."""
        if not (sense := self._sense(name_key(name[:LONGEST_NAME]))):
            return None
        return self._shown(NameMatch(start, start + len(name), name, sense.candidates, sense.confidence))

    def is_everyday(self, word: str) -> bool:
        return self.world and world.word_zipf(name_key(word)) >= _EVERYDAY_ZIPF

    def names_inside(self, name: str, start: int = 0) -> list[NameMatch]:
        """The known names that are part of a longer one, which stands at `start`."""
        parts = with_hints(self._longest(name), name)
        return [self._shown(part._replace(start=start + part.start, end=start + part.end)) for part in parts]

    def _shown(self, match: NameMatch) -> NameMatch:
        return match

    def lookup(self, name: str) -> tuple[Place, ...]:
        """The places that a typed `name` may mean, the likeliest first. Case and accents do not matter."""
        name = one_line(name[:LONGEST_NAME])
        if sense := self._sense(name_key(name)):
            return tuple(candidate.place for candidate in sense.candidates)
        # "Salem, Oregon" and 仙台市 are read as they would be in a text.
        whole = [match for match in self.find(name.title()) if len(match.text) == len(name)]
        return whole[0].places if whole else ()

    def locate(self, name: str) -> Place:
        """The place that the user means by a name or by "lat, lon". An unknown name is an error."""
        name = one_line(name[:LONGEST_NAME])
        if position := _COORDINATES.fullmatch(name):
            lat, lon = float(position[1]), float(position[2])
            if abs(lat) > 90 or abs(lon) > 180:
                raise MichiyomiError(
                    tr("{name} is off the globe: give the latitude, then the longitude", name=name)
                )
            return Place(f"{lat:g}, {lon:g}", lat, lon)
        if places := self.lookup(name):
            return places[0]
        close = get_close_matches(name.title(), [place.name for place in self.own[:CATALOGUE]], 1, 0.75)
        advice = (
            tr('did you mean "{close}"?', close=close[0]) if close else tr('give another name, or "lat, lon"')
        )
        raise MichiyomiError(
            tr(
                '"{name}" is not {what}; {advice}',
                name=name,
                what=tr("a known place") if self.world else tr("in the places file"),
                advice=advice,
            )
        )
