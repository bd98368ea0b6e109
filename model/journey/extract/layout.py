"""The place and the date that a heading or a dateline gives to the sentences under it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.extract.chronology import Chronology
from michiyomi.model.journey.extract.language import Language
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.order import date_of
from michiyomi.model.journey.extract.outline import heading_places
from michiyomi.model.journey.extract.stops import dated
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import DOUBTFUL, NameMatch
from michiyomi.model.journey.time import MONTH
from michiyomi.model.messages import tr

_UNDER_A_HEADING = 0.6
_LONGEST_LABEL = 60
_PROSE = re.compile(r"\b(?!(?:de|of|the|del)\b)[a-z]|[ぁ-ん]|\($")
_A_TOPIC = re.compile(r"\b(?!(?i:and|in|at|to|return|move|years|life|early|later|BC|AD)\b)[^\W\d年月日時代]")
_DASH = re.compile("--|—")
_MAY_BE_DATED = re.compile(r"\d|日")


def _as_a_scene(places: tuple[NameMatch, ...], heading: str) -> tuple[NameMatch, ...]:
    """The places of a heading that says nothing else, if they are surely towns."""
    for each in places:
        heading = heading.replace(each.text, "")
    is_sure = all(each.is_narrow and each.confidence > DOUBTFUL for each in places)
    return places if is_sure and not _A_TOPIC.search(heading) else ()


@dataclass
class Layout:
    language: Language
    gazetteer: Gazetteer
    is_by_topic: bool = False
    """A life's headings name subjects as often as places: "Relations with China", "Wedding"."""
    places: tuple[NameMatch, ...] = ()
    heading_date: FoundDate | None = None
    """That of a heading or a title which dates all that comes under it."""
    entry: FoundDate | None = None
    """The date over the diary entry or the list item being read."""

    def open_heading(self, text: str, chronology: Chronology, with_places: bool) -> FoundDate | None:
        """A heading's span of years is only where its section starts, but its day or its year alone
        dates it."""
        date = next(iter(chronology.dates_in(text)), None)
        is_all = date and (
            date.window.minutes <= 2 * MONTH or (date.end - date.start == len(text) and not date.is_range)
        )
        self.heading_date = date if is_all else None if with_places else self.heading_date
        # Days come under the heading that names their place.
        if with_places and ((places := heading_places(text, self.gazetteer)) or not is_all):
            self.places = _as_a_scene(places, text) if self.is_by_topic else places
        return date

    def open_entry(self, text: str, chronology: Chronology) -> None:
        """Note the date that opens a paragraph: "BAHIA, Feb. 29th.--The day ...", 4月1日　日光."""
        self.entry, head = None, _DASH.split(text[: 2 * _LONGEST_LABEL])[0]
        for phrase in chronology.phrases_in(f"{head}--")[:1] if _MAY_BE_DATED.search(head) else ():
            label = text[: phrase.start]
            is_label = len(label) <= _LONGEST_LABEL and not _PROSE.search(label) and phrase.governor != "in"
            if is_label and self.language.dateline.match(f"{text} ", phrase.end):
                for self.entry in chronology.dates([phrase]):
                    chronology.open(self.entry)
                if (places := heading_places(label, self.gazetteer)[:1]) or label.isupper():
                    self.places = places

    def placed(self, mention: Mention) -> Mention:
        """What names no known place happened where its heading says."""
        if not self.places:
            return mention
        first, *others = self.places
        mention = mention._replace(
            name=first.text, match=first, alternatives=tuple(others), refers_back=False
        )
        return mention._replace(why=(tr("placed by its heading"),), implied=True, weight=_UNDER_A_HEADING)

    def dated(self, mention: Mention, opens_entry: bool) -> Mention:
        """Date an undated stop by its entry. Only an entry's first sentence is surely about that day."""
        date = self.entry or self.heading_date
        if not date or mention.window or mention.thread is None or mention.age is not None:
            return mention
        mention = dated(mention, date, "after" if mention.is_goal else "in")
        derived, implied = mention.derived or not opens_entry, bool(self.entry) and not opens_entry
        return mention.explained(tr("dated by its entry"), derived=derived, implied=implied)

    def of_the_entry(self, blank: Mention, told: Sequence[Mention]) -> Mention | None:
        """An entry that puts the person nowhere was made where its heading says.

        `blank` has who and where told.
        """
        entry = self.entry
        if not entry or any(each.match and date_of(each) and not each.implied for each in told):
            return None
        mention = dated(self.placed(blank) if entry.window.precision != "year" else blank, entry)
        # A run of days under a place's name says outright that he stayed there.
        is_stay = entry.is_range and entry.window.precision == "day" and self.language.code == "ja"
        return mention._replace(
            implied=not is_stay,
            throughout=is_stay,
            thread=0 if is_stay or not entry.is_range else None,
        )
