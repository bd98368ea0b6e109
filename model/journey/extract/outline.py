"""What a document's title and headings say about the prose under them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.dates.finders import date_phrases
from michiyomi.model.journey.extract.cast import plain_title
from michiyomi.model.journey.extract.language import STOP, Language
from michiyomi.model.journey.extract.opening import LABELS
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.text import Document, Paragraph

SectionKind = Literal["lead", "story", "topic", "timeline", "apparatus"]

LONGEST_LEAD = 12
"""In paragraphs."""
MOST_IN_A_LEAD = 0.5
_SURE = 0.5
_SMALL_WORDS = re.compile(r"\b(?:Of|The|And|To|De|Del|La|In|On)\b")
_FOOTNOTE = re.compile(r"\[\d{1,4}\]\s")


class Section(NamedTuple):
    number: int = 0
    kind: SectionKind = "story"
    """A lead sums up, and a topic such as "Personal life" is no part of the story. Apparatus is not read."""
    level: int = 0
    """That of the heading which set `kind`, for the headings under it share it."""
    heading: Paragraph | None = None

    @property
    def title(self) -> str:
        return self.heading.text if self.heading else ""

    def next(self, heading: Paragraph, language: Language) -> "Section":
        text = heading.text
        is_under = self.kind not in ("story", "lead") and 0 < self.level < heading.heading
        # A timeline goes on under headings that are dates.
        if is_under or (self.kind == "timeline" and text[0].isdigit()):
            return self._replace(number=self.number + 1, heading=heading)
        patterns: dict[SectionKind, re.Pattern[str]] = {
            "timeline": language.timeline,
            "apparatus": language.apparatus,
            "topic": language.topic,
        }
        kinds = [kind for kind, pattern in patterns.items() if pattern.search(text)]
        # A first line with more to it is the title of the whole: "Notes on my grandfather".
        if not heading.index and (found := language.apparatus.search(text)) and 2 * len(found[0]) < len(text):
            kinds.remove("apparatus")
        return Section(self.number + 1, kinds[0] if kinds else "story", heading.heading, heading)


def heading_places(heading: str, gazetteer: Gazetteer) -> tuple[NameMatch, ...]:
    """The places of a heading, such as "RIO DE JANEIRO" or "Iraq and Persia".

    Of 越後 出雲崎, the narrower.
    """
    if heading.isupper():
        heading = _SMALL_WORDS.sub(lambda word: word[0].lower(), heading.title())
    found = [
        each for each in gazetteer.find(heading) if each.confidence >= _SURE or each.text in heading.split()
    ]
    if len(found) > 1 and not heading.isascii() and heading.split() == [each.text for each in found]:
        return (min(found, key=lambda match: match.place.radius_km),)
    return tuple(found)


def topic_of(document: Document, language: Language, gazetteer: Gazetteer) -> NameMatch | None:
    """The place that an article is about, and so what it means by "the city"."""
    title = document.title.replace("_", " ")
    for match in gazetteer.find(title)[:1]:
        if language.about_a_place.match(title[: match.start] + STOP + title[match.end :]):
            return match
    return None


def _is_heading(paragraph: Paragraph, document: Document, language: Language, gazetteer: Gazetteer) -> bool:
    """Marked as one, or a short line that is no sentence, as text copied from a page has them."""
    if paragraph.heading or not language.is_title(paragraph.original):
        return bool(paragraph.heading)
    text = paragraph.text
    if (dates := date_phrases(text, language.code, Context())) and dates[0].start <= 2:
        # "1689" alone is a heading, and "1689 Nikko" an entry.
        return dates[0].end >= len(text.rstrip("."))
    # "Paris, 1850-1860" is a heading over prose, and an entry among other short lines, as in a CV.
    after = document.paragraphs[paragraph.index + 1 : paragraph.index + 2]
    if (
        dates
        and paragraph.index
        and (LABELS.match(text) or all(language.is_title(e.original) for e in after))
    ):
        return False
    # Where headings are marked, other short lines are the items of lists.
    return not document.headings or [each.text for each in gazetteer.find(text)] == [text]


def sections_of(
    document: Document, language: Language, gazetteer: Gazetteer
) -> Iterator[tuple[Section, Paragraph]]:
    """The paragraphs to be read, headings among them, each with its section."""
    opening = document.paragraphs[:LONGEST_LEAD]
    is_heading = [_is_heading(each, document, language, gazetteer) for each in opening]
    prose = is_heading.index(False) if False in is_heading else len(opening)
    after = next((each for each in opening[prose:] if is_heading[each.index]), None)
    has_lead = False
    if after and not any(each.heading for each in opening[:prose]):
        first = opening[prose].text
        is_defined = language.definition.search(first, 0, 600) or first.lower().startswith(
            f"the {plain_title(document).lower()}"
        )
        has_lead = bool(is_defined) and after.start < max(MOST_IN_A_LEAD * len(document.original), 400)
    section = Section(kind="lead" if has_lead else "story")
    for paragraph in document.paragraphs:
        if _is_heading(paragraph, document, language, gazetteer):
            if has_lead and paragraph.index < prose:
                continue
            section = section.next(paragraph, language)
        if section.kind != "apparatus" and not _FOOTNOTE.match(paragraph.original):
            yield section, paragraph
