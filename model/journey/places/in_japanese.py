"""The world's places under their Japanese names, for a journey that is told in Japanese."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from michiyomi.model.journey.places import world
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.place import Place

SAMPLE = 200_000
"""How many characters of the texts settle which of a place's names is shown."""


@dataclass(frozen=True)
class JapaneseGazetteer(Gazetteer):
    sample: str = field(default="", repr=False)

    @cached_property
    def _renamed(self) -> dict[Place, Place]:
        """Whatever the user or an article has named keeps its name."""
        return {place: place for place in (*self.placed, *self.own, *self.linked)}

    def _usual_name(self, place: Place) -> str:
        # A lone kanji is part of many words, and 江戸 is a place of its own though Tokyo answers to it.
        senses = {name: self._sense(name_key(name)) for name in place.aliases if name in self.sample}
        used = [
            name
            for name, sense in senses.items()
            if len(name) > 1 and sense and any(each.place == place for each in sense.candidates)
        ]
        return max(used, key=self.sample.count, default=next(iter(place.aliases), place.name))

    def _in_japanese(self, place: Place) -> Place:
        if place not in self._renamed:
            country = world.country_in("ja", place.country)
            name = country if place.name == place.country else self._usual_name(place)
            renamed = replace(place, name=name, country=country, aliases=(place.name,))
            self._renamed.update({place: renamed, renamed: renamed})
        return self._renamed[place]

    def _shown(self, match: NameMatch) -> NameMatch:
        candidates = tuple(each._replace(place=self._in_japanese(each.place)) for each in match.candidates)
        return match._replace(candidates=candidates)

    def lookup(self, name: str) -> tuple[Place, ...]:
        return tuple(map(self._in_japanese, super().lookup(name)))
