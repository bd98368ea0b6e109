"""A name found in a text, with the places that it may mean."""

from typing import Literal, NamedTuple

from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.place import Place

Origin = Literal["own", "link", "historical", "site", "region", "town"]

_TOWN_KM = 60
FAMOUS = 6.0
WELL_KNOWN = 4.8
"""The fame from which a name is believed wherever it turns up."""
KEEPS_ITS_NAME = 5.4
"""The fame from which a city is meant, unless the text points to a namesake."""
SURE = 0.95
"""The most confidence that a name can have without the user's word for it."""
DOUBTFUL = 0.3
"""The confidence of a name that is as often a word or a person."""


class Candidate(NamedTuple):
    place: Place
    origin: Origin
    fame: float
    """How readily the name means this place, on the scale of log10 of a town's population."""
    state: str = ""
    """For a town in the United States."""

    def is_called(self, name: str) -> bool:
        """Whether one name begins the other, word for word, so that `name` is no old name or translation."""
        ours, theirs = (f"{name_key(each)} ".replace(" s ", "s ") for each in (self.place.name, name))
        return ours.startswith(theirs) or theirs.startswith(ours)


class NameMatch(NamedTuple):
    start: int
    end: int
    text: str
    candidates: tuple[Candidate, ...]
    """The likeliest first, before the route is taken into account. Never empty."""
    confidence: float = 1.0
    """From 0 to 1: that these words name a place at all. Under 0.5, wait for a cue such as "arrived at"."""
    hinted: bool = False
    """The text itself says which namesake is meant: "Salem, Oregon"."""

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(candidate.place for candidate in self.candidates)

    @property
    def place(self) -> Place:
        return self.candidates[0].place

    @property
    def fame(self) -> float:
        return self.candidates[0].fame

    @property
    def is_narrow(self) -> bool:
        return self.place.radius_km <= _TOWN_KM

    def doubted(self) -> "NameMatch":
        return self._replace(confidence=min(self.confidence, DOUBTFUL))
