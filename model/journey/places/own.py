"""An index of places held in memory: the user's own, and those that the articles link to."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from michiyomi.model.journey.places.match import FAMOUS, Candidate, Origin
from michiyomi.model.journey.places.names import BEGUN, LONGEST_NAME, NO_NAME, WHOLE, name_key
from michiyomi.model.journey.places.place import Place

_ALIAS, _SHORT_FORM = 0.2, 0.5
_QUALIFIER = re.compile(r"\s?[(（,、].*")


def _names(place: Place) -> Iterator[tuple[str, float]]:
    """The least sure first. "Aipora/Ebora (river)" also goes by "Aipora" and by "Ebora"."""
    short = _QUALIFIER.sub("", place.name)
    if short != place.name or "/" in short:
        yield from ((part, FAMOUS - _SHORT_FORM) for part in short.split("/") if len(part) > 1)
    yield from ((alias, FAMOUS - _ALIAS) for alias in place.aliases if alias != place.name)
    yield place.name, FAMOUS


class NameIndex:
    def __init__(self, places: Iterable[Place], origin: Origin) -> None:
        self._origin = origin
        self._places: dict[str, dict[Place, float]] = {}
        for place in places:
            for name, fame in _names(place):
                if len(name) <= LONGEST_NAME and (key := name_key(name)):
                    self._places.setdefault(key, {})[place] = fame
        self._keys = sorted(self._places)

    def __len__(self) -> int:
        return len(self._keys)

    def reach(self, key: str) -> int:
        if key in self._places:
            return WHOLE
        index = bisect_left(self._keys, key)
        return BEGUN if index < len(self._keys) and self._keys[index].startswith(key) else NO_NAME

    def named(self, key: str) -> list[Candidate]:
        """The places of one name, in an order that the rows' order has no say in."""
        found = sorted(self._places.get(key, {}).items(), key=lambda pair: (-pair[1], pair[0]))
        return [Candidate(place, self._origin, fame) for place, fame in found]
