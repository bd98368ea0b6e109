"""What a document's headings and its opening sentence say."""

import re

from michiyomi.model.journey.dates import find_dates
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Paragraph

_LONGEST_TITLE = 30
_NOT_A_TITLE = re.compile("[。．！？]|[はがを].{0,30}(?:[たるだす]|いく|行く)$|[、,：:]$")
_ENDS_A_NAME = re.compile(r"$|[\sぁ-ん、・(（〜～-]|[市町村国宿城]|温泉|滞在|留学|時代")
_LIFE_DATES = re.compile("[(（].{4,200}?[)）] ?は")
_NATIONALITY = re.compile("[)）] ?は、?([^の、。]{2,10})の")
_DASH = re.compile(r"(?<=[年月日頃?？)） ])[-–—－〜～]")


def is_heading(paragraph: Paragraph) -> bool:
    """Marked as one, or a short line that is no sentence, as text copied from a page has them."""
    text = paragraph.original
    return bool(paragraph.heading) or (len(text) <= _LONGEST_TITLE and not _NOT_A_TITLE.search(text))


def heading_place(heading: str, journey: Journey) -> NameMatch | None:
    """The first of the narrowest places that a heading names: 出雲崎 in 越後 出雲崎."""
    matches = [
        match
        for match in journey.gazetteer.find(heading)
        if match.text in heading.split()
        or (match.confidence >= 0.5 and _ENDS_A_NAME.match(heading, match.end))
    ]
    return min(matches, key=lambda match: match.place.radius_km, default=None)


def homeland_of(opening: str, journey: Journey) -> str:
    """The country in the definition that opens a biography: …は、日本の探検家."""
    said = _NATIONALITY.search(opening[:300])
    matches = journey.gazetteer.find(said[1]) if said else []
    return next((m.text for m in matches if said and m.text == said[1] and m.place.radius_km), "")


def life_of(opening: str) -> dict[str, Window]:
    """The birth and the death in the brackets that open a biography."""
    brackets = _LIFE_DATES.search(opening[:300])
    # Each side of the dash alone, or the two would be read as one range.
    sides = _DASH.split(brackets[0], maxsplit=1) if brackets else []
    stated = ([date for date in find_dates(side, "ja") if date.year == "stated"] for side in sides)
    return {event: dates[0].window for event, dates in zip(("birth", "death"), stated, strict=False) if dates}
