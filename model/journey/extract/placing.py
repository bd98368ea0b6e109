"""Give each mention its places, once all the documents have been read."""

import re
from collections.abc import Iterator, Sequence

from michiyomi.model.journey.extract.mention import Mention, Reading
from michiyomi.model.journey.places.match import WELL_KNOWN, NameMatch
from michiyomi.model.journey.places.names import is_unspaced, name_key
from michiyomi.model.journey.places.namesakes import choose_places
from michiyomi.model.journey.places.place import Place
from michiyomi.model.messages import tr

_MOST_NAMES = 300
_A_NAME = re.compile("(?!(?:North|South|East|West)$)..")


def _holds(name: str, part: str) -> bool:
    return part in name if is_unspaced(name) else f" {part} " in f" {name} "


def _is_short_for(match: NameMatch, name: str) -> bool:
    """As "Vitry" is for Vitry-le-François, in a text that has both, and not for a better known Vitry."""
    return name.startswith((f"{match.text}-", f"{match.text} ")) and name_key(match.place.name).startswith(
        f"{name_key(match.text)} "
    )


def _with_addresses(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """A name that the map lacks is where the text's other stops put it.

    After "Olivet College in Michigan", a bare "Olivet College" is there too. After a stop at Hope, so is
    Hope High School, and after Johns Hopkins University, so is "Hopkins".
    """
    given = {each.name: each.match for each in reversed(mentions) if each.by_address}
    known = {each.name: each.match for each in reversed(mentions) if each.match and not each.by_address}
    narrow = {name: match for name, match in known.items() if len(name) > 1 and match.is_narrow}
    for each in mentions:
        match = given.get(each.name) if not (each.by_address or (each.match and each.match.hinted)) else None
        if (
            each.is_own
            and _A_NAME.match(each.name)
            and not (match or each.match)
            and len(narrow) <= _MOST_NAMES
        ):
            alike = (name for name in narrow if _holds(each.name, name) or _holds(name, each.name))
            match = narrow.get(next(alike, ""))
        elif each.match and not (match or each.match.hinted) and len(narrow) <= _MOST_NAMES:
            match = next((narrow[name] for name in narrow if _is_short_for(each.match, name)), None)
        if match:
            why = tr("placed {how}", how=tr("as {text}", text=match.text))
            yield each.explained(why, match=match, by_address=True)
        else:
            yield each


def placed(readings: Sequence[Reading]) -> list[list[Mention]]:
    """The mentions of each reading, with their `places`."""

    def matches(mention: Mention) -> tuple[NameMatch, ...]:
        return (mention.match, *mention.alternatives) if mention.match else ()

    def on_the_map(mention: Mention, chosen: Iterator[tuple[Place, ...]]) -> Mention:
        found = [next(chosen) for _ in matches(mention)]
        if len(found) > 1:
            return mention._replace(places=tuple(places[0] for places in found if places))
        if mention.at_its_mouth and found[0]:
            from michiyomi.model.journey.places.rivers import mouth

            return mention._replace(places=tuple(map(mouth, found[0])))
        wider = mention.within.places[:1] if mention.within and mention.within.fame >= WELL_KNOWN else ()
        return mention._replace(places=found[0] or wider) if found else mention

    told = [list(_with_addresses(reading.mentions)) for reading in readings]
    narratives = [[match for each in mentions for match in matches(each)] for mentions in told]
    return [
        [on_the_map(mention, chosen) for mention in mentions]
        for mentions, chosen in zip(
            told, map(iter, choose_places(narratives, [each.named for each in readings])), strict=True
        )
    ]
