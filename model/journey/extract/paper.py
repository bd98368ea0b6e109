"""The extraction rule of Murakami and Tsuruoka, §4.2, as written.

Every sentence that has "BC", in an article that has the person's name, is taken to be about the person. Its
year and its month, if it has one, are the time, and a place of the map that it names is the place.

Where the paper is silent: the first year and the first place are taken, and for a journey that is not BC
any year stands in for "BC".
"""

import re

from michiyomi.model.journey.constraint import Skip
from michiyomi.model.journey.dates import Context, find_dates
from michiyomi.model.journey.extract.mention import Mention, Reading
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.time import MONTH_NAMES, Window, civil
from michiyomi.model.messages import tr
from michiyomi.model.text import Document

_MONTH = re.compile(
    r"\b(?:January|February|March|April|May|June|July|August|September|October|November|December)\b"
)
_YEAR_BC = re.compile(r"(?<![\d,])(\d{1,4})\s?BC")
_DIGIT = re.compile(r"\d")


def _year(text: str, document: Document, span: Window) -> int | None:
    if civil(span.start)[0] < 1 and document.language == "en":
        return 1 - int(match[1]) if (match := _YEAR_BC.search(text)) else None
    dates = find_dates(text, document.language, Context(span))
    return next((civil(date.window.start)[0] for date in dates if date.year == "stated"), None)


def read(document: Document, journey: Journey) -> Reading:
    people = [person for person in journey.people if any(name in document.original for name in person.names)]
    mentions, skipped = [], []
    for paragraph in document.paragraphs if people else ():
        for sentence in paragraph.sentences if _DIGIT.search(paragraph.original) else ():
            if (year := _year(sentence.text, document, journey.span)) is None:
                continue
            month = _MONTH.search(sentence.text)
            window = Window.of(year, MONTH_NAMES.index(month[0][:3]) + 1 if month else None)
            if not window.overlaps(journey.span):
                continue
            if matches := journey.gazetteer.find(sentence.text):
                places, name = matches[0].places[:1], matches[0].text
                mentions.append(Mention(people[0].name, sentence, places, name, window=window, thread=None))
            else:
                skipped.append(Skip(sentence, tr("it names no place")))
    return Reading(tuple(mentions), tuple(skipped))
