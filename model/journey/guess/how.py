"""The fastest way of travel that a journey's texts and its times suggest.

The guess errs on the fast side, since too low a top speed would call true claims impossible.
"""

from collections import Counter
from collections.abc import Sequence

from michiyomi.model.journey.guess.when import passages
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.time import Window, civil
from michiyomi.model.text import Document
from michiyomi.model.text.lazy import lazy_regex

_AIRLINES, _AVIATORS, _STEAM = 1945, 1909, 1850
_MOST_CHARACTERS = 500_000
_WAYS = lazy_regex(
    r"\b(?:(?P<fly>flew|flights?|aircraft|aeroplane|airplane|airship)"
    r"|(?P<rail>train|railway|railroad|steamer|steamship|motor)"
    r"|(?P<sail>sail(?:ed|ing)?|voyages?|ships?|anchored|aboard|embarked|landed|by sea)"
    r"|(?P<ride>rode|horse(?:s|back)?|camels?|caravans?|carriage|coach|marched|army)"
    r"|(?P<walk>walk(?:ed|ing)|on foot|hiked))\b"
    r"|(?P<ja_fly>飛行機|空路|航空)|(?P<ja_rail>鉄道|汽車|列車|汽船)|(?P<ja_sail>航海|出航|出港|渡航|海路|艦隊|乗船|上陸|渡海)"
    r"|(?P<ja_ride>騎[馬兵]|早馬|馬で|[進行]軍|遠征|出陣)|(?P<ja_walk>徒歩|歩[いきく測]|行脚|巡礼|街道)"
)
_SEA_SHARE = 0.15


def guess_travel(person: Person, documents: Sequence[Document], span: Window) -> str:
    year = civil(span.end - 1)[0]
    if year >= _AIRLINES:
        return "fly"
    counts: Counter[str] = Counter()
    read = 0
    for paragraph, _ in passages(person, documents):
        text = paragraph.original[:_MOST_CHARACTERS]
        counts.update(str(way.lastgroup).removeprefix("ja_") for way in _WAYS.finditer(text))
        if (read := read + len(text)) > _MOST_CHARACTERS:
            break
    if year >= _AVIATORS and counts["fly"] > 1:
        return "fly"
    if year >= _STEAM and (counts["rail"] or counts["sail"] + counts["walk"] < 2):
        return "rail"
    if counts["sail"] and counts["sail"] >= _SEA_SHARE * counts.total():
        return "sail"
    if counts["walk"] > counts["ride"]:
        return "walk"
    # With no word on the matter, a ship cannot be ruled out.
    return "ride" if counts["ride"] else "sail"
