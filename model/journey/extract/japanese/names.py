"""The places that a sentence names, outright or inside a verb."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.extract.japanese.marks import Mark
from michiyomi.model.journey.extract.japanese.vocabulary import CAPITAL, DESTINATIONS, HOMELAND, LEAD_IN
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import WELL_KNOWN, NameMatch
from michiyomi.model.journey.time import Window, civil
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.tokens import tokenize

_CAPITALS = ((1869, "東京"), (794, "京都"), (710, "奈良"))
# After a name, as in 信長上洛の際, it is that person who goes.
_GOES_TO = re.compile(
    f"(?:(?<![{KANJI}{KATAKANA}])|(?<=[年月日春夏秋冬後再初度旦身頃]))(?:{'|'.join(DESTINATIONS)})(?=[^{KANJI}]|[後中時]|$)"
)
_IN_KANJI, _IN_KATAKANA = re.compile(f"[{KANJI}]+"), re.compile(f"[{KATAKANA}]+")
_TO_A_PLACE = re.compile("[^年月日頃春夏秋冬旬末も共][にへ]$")
_TEMPLE = ("寺", "院", "庵")


def _is_common_noun(name: str) -> bool:
    first, *rest = tokenize(name)
    return not rest and bool(first.reading) and first.tag.startswith(("名詞,一般", "名詞,サ変"))


def _is_stray(match: NameMatch, text: str) -> bool:
    """A small town that only happens to be spelled like a word, an era or a temple: China has thousands."""
    if match.hinted or match.candidates[0].origin != "town" or not _IN_KANJI.fullmatch(match.text):
        return False
    is_abroad = not any(place.country in ("Japan", "日本") for place in match.places)
    return text.startswith(_TEMPLE, match.end) or (
        match.fame < WELL_KNOWN and (is_abroad or _is_common_noun(match.text))
    )


def _is_loanword(match: NameMatch) -> bool:
    """メディア is seldom the land of the Medes."""
    if (
        match.confidence == 1
        or match.candidates[0].origin != "historical"
        or not _IN_KATAKANA.fullmatch(match.text)
    ):
        return False
    return _is_common_noun(match.text)


def _accidents(matches: list[NameMatch]) -> Iterator[NameMatch]:
    """An address narrows as it goes, so 宇佐山城 is neither 宇佐 nor 山城."""
    for one, other in pairwise(matches):
        if (
            one.end == other.start
            and not one.place.radius_km
            and other.text.endswith("城")
            and other.place.radius_km
        ):
            yield from (one, other)


def _uncovered(text: str, dates: Sequence[FoundDate], gazetteer: Gazetteer) -> list[NameMatch]:
    """The gazetteer's matches, and those that a date or a lead-in hides by running into them."""
    matches = gazetteer.find(text)
    named = {offset for match in matches for offset in range(match.start, match.end)}
    ends = [*(date.end for date in dates), *(word.end() for word in LEAD_IN.finditer(text))]
    letters = list(text)
    for end in ends:
        if end - 1 not in named and end not in named and _IN_KANJI.match(text, end):
            letters[end - 1] = "、"
    return matches if (parted := "".join(letters)) == text else gazetteer.find(parted)


def places_in(text: str, dates: Sequence[FoundDate], gazetteer: Gazetteer) -> list[NameMatch]:
    matches = _uncovered(text, dates, gazetteer)
    accidents = {match.start for match in _accidents(matches)}
    return [
        match.doubted() if _is_loanword(match) else match
        for match in matches
        if match.start not in accidents and not _is_stray(match, text)
    ]


def destinations_in(text: str, gazetteer: Gazetteer, then: Window, homeland: str) -> Iterator[Mark]:
    """上洛 and 渡米. `then` says which capital 上京 means, and `homeland` where 帰国 leads."""
    for verb in _GOES_TO.finditer(text):
        if (name := DESTINATIONS[verb[0]]) == CAPITAL:
            name = next((city for since, city in _CAPITALS if civil(then.middle)[0] >= since), "")
        elif name == HOMELAND:
            # In 長崎に帰国, the place is told already.
            name = "" if _TO_A_PLACE.search(text[max(verb.start() - 2, 0) : verb.start()]) else homeland
        for match in gazetteer.find(name)[:1]:
            place = replace(match, start=verb.start(), end=verb.end())
            yield Mark(*verb.span(), place=place, is_verb=True)
