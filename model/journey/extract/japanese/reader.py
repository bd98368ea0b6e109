"""Go through a document, carrying its date, its topic and its heading's place from sentence to sentence."""

import re
from dataclasses import dataclass, field, replace

from michiyomi.model.journey.constraint import Skip
from michiyomi.model.journey.dates import Context, FoundDate, find_dates
from michiyomi.model.journey.extract.dating import Bound, dated
from michiyomi.model.journey.extract.japanese import outline
from michiyomi.model.journey.extract.japanese import vocabulary as v
from michiyomi.model.journey.extract.japanese.cast import Cast, cast_of, hero_of
from michiyomi.model.journey.extract.japanese.claims import Claim, claims_of
from michiyomi.model.journey.extract.japanese.clauses import clauses_of
from michiyomi.model.journey.extract.japanese.marks import Mark, marks_of, outside_brackets, words_of
from michiyomi.model.journey.extract.japanese.names import destinations_in, places_in
from michiyomi.model.journey.extract.japanese.sites import INDIRECT
from michiyomi.model.journey.extract.japanese.subjects import NOBODY, Scene, Subject, subjects_of
from michiyomi.model.journey.extract.mention import Mention, Reading
from michiyomi.model.journey.journey import SPEEDS, Journey
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.time import MONTH, YEAR, Window
from michiyomi.model.progress import report
from michiyomi.model.text import Document, Paragraph, Sentence

LONGEST_SENTENCE = 1000

_HEARSAY = 0.6
_UNDER_A_HEADING = 0.7
_BOUNDS: dict[str, Bound] = {"before": "before", "after": "after"}
_MAY_MOVE = re.compile(
    "[にへを](?:到着|着[いくき]|向か|渡[っりる]|訪れ|上陸|滞在|出発|発[っちつ])|率い|で(?:死|没|生まれ)"
)
_DEFINES = re.compile("(?:である|であった|[家者人王帝僧将主士師官名臣族])。$")
_CONNECTIVE = re.compile("[-*・•●○ \u3000]{0,2}|(?:しかし|そして|また|さらに|続いて|その後)、?")
_ENTRY_MARK = re.compile(r"[\s:：\-–—－]")
_ASIDE = re.compile("[(（][^()（）]{0,200}[)）]")
_POINTS_BACK = re.compile("彼")
# Tokenizing is slow, so a sentence that places no one is parsed only if one of the next few needs its topic.
_TOPIC_REACH = 3
_LONGEST_LEAD = 12
"""In paragraphs."""


@dataclass
class _Reader:
    document: Document
    journey: Journey
    cast: Cast
    hero: str
    context: Context
    scene: Scene = field(default_factory=Scene)
    mentions: list[Mention] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    section: int = 0
    thread: int | None = 0
    timeline: int = 0
    """The thread of the timeline being read, or that of the main story."""
    in_summary: bool = False
    is_born: bool = False
    off_topic_level: int | None = None
    heading_place: NameMatch | None = None
    heading_date: FoundDate | None = None
    entry_date: FoundDate | None = None
    """The date that heads the list item being read."""
    title_date: FoundDate | None = None
    """The year that a year's article is about."""
    life: dict[str, Window] = field(default_factory=dict)
    homeland: str = ""
    unparsed: list[tuple[str, list[Mark]]] = field(default_factory=list)

    def dates(self, text: str) -> list[FoundDate]:
        """A date with no year to be had is only of use in a journey that is shorter than one."""
        is_short = self.journey.span.minutes <= YEAR + MONTH
        dates = [date for date in find_dates(text, "ja", self.context) if is_short or date.year != "assumed"]
        # At a sailing ship's pace or less, "at dawn" settles nothing that its day does not.
        return dates if self.journey.speed > SPEEDS["sail"] else [date.without_day_part() for date in dates]

    def is_heading(self, paragraph: Paragraph) -> bool:
        if paragraph.heading or not outline.is_heading(paragraph):
            return bool(paragraph.heading)
        # 4月1日　日光 is an entry, and 1689年 alone a heading.
        dates = self.dates(paragraph.text)
        return not dates or dates[0].start > 2 or dates[0].end == len(paragraph.text)

    def read_heading(self, paragraph: Paragraph) -> None:
        text = paragraph.text
        self.section += 1
        if not self.off_topic_level or paragraph.heading <= self.off_topic_level:
            self.off_topic_level = paragraph.heading if v.OFF_TOPIC_HEADINGS.search(text) else None
        self.in_summary = bool(v.SUMMARY_HEADINGS.fullmatch(text))
        self.scene, self.unparsed = replace(self.scene, topic=NOBODY), []
        date = next(iter(self.dates(text)), None)
        if self.mentions and v.TIMELINE_HEADINGS.search(text):
            # A timeline tells the life a second time, and goes on under headings that are dates.
            self.timeline = -1 - paragraph.index
        elif not date:
            self.timeline = 0
        self.thread = self.timeline
        if date and not date.is_range:
            self.context = date.context
        self.heading_date = date or self.title_date
        place = outline.heading_place(text, self.journey) if self.hero else None
        self.heading_place = place or (self.heading_place if date else None)

    def read_paragraph(self, paragraph: Paragraph) -> None:
        self.entry_date = None
        if self.in_summary:
            # Each paragraph of a summary tells the story afresh.
            self.thread = -1 - paragraph.index
            self.context = Context(self.journey.span, calendar=self.context.calendar)
        if self.hero:
            self.scene, self.unparsed = replace(self.scene, topic=Subject("people", (self.hero,))), []
        elif not _POINTS_BACK.match(paragraph.original):
            self.scene, self.unparsed = replace(self.scene, topic=NOBODY), []
            if not self.cast.people_in(paragraph.original):
                return
            self.context = self.heading_date.context if self.heading_date else Context(self.journey.span)
            self.thread = 0 if self.title_date else paragraph.index
        for sentence in paragraph.sentences:
            if len(sentence.text) > LONGEST_SENTENCE:
                self.skipped.append(Skip(sentence, f"longer than {LONGEST_SENTENCE:,} characters"))
            else:
                self.read_sentence(sentence)

    def catch_up(self) -> None:
        for text, marks in self.unparsed[-_TOPIC_REACH:]:
            self.scene = subjects_of(clauses_of(words_of(text, marks)), self.scene)[1]
        self.unparsed = []

    def read_sentence(self, sentence: Sentence) -> None:
        text = sentence.text
        dates, people = self.dates(text), self.cast.people_in(text)
        told, gazetteer = outside_brackets(text, dates), self.journey.gazetteer
        self.context = told[-1].context if told else self.context
        then = self.context.last or self.journey.span
        destinations = list(destinations_in(text, gazetteer, then, self.homeland))
        marks = marks_of(text, dates, people, places_in(text, dates, gazetteer), destinations)
        has_place = any(mark.place or mark.there for mark in marks)
        if not (has_place or told or len({mark.person for mark in people}) > 1 or _MAY_MOVE.search(text)):
            if "は" in text or "が" in text:
                self.unparsed.append((text, marks))
            return
        self.catch_up()
        opens_with_date = bool(told) and bool(_CONNECTIVE.fullmatch(text, 0, told[0].start))
        if self.hero and opens_with_date and not told[0].relative and not self.scene.topic.people:
            # A biography goes back to its subject with each new date.
            self.scene = replace(self.scene, topic=Subject("people", (self.hero,)))
        clauses = clauses_of(words_of(text, marks))
        subjects, self.scene = subjects_of(clauses, self.scene)
        claims, why = claims_of(clauses, subjects, marks)
        if claims and v.LEGENDS.search(text):
            claims, why = [], "a legend"
        elif claims and v.THEORIES.search(_ASIDE.sub("（", text)):
            claims, why = [], "one theory among others"
        weight = _HEARSAY if v.HEARSAY.search(text) or v.THEORIES.search(text) else 1.0
        opens_entry = opens_with_date and sentence.start == self.document.paragraphs[sentence.paragraph].start
        if told:
            is_list_item = opens_entry and len(told) == 1 and _ENTRY_MARK.match(text, told[0].end)
            self.entry_date = told[0] if is_list_item else None
        mentions = [self.mention(claim, sentence, weight) for claim in claims]
        if opens_entry:
            mentions = self.with_heading(mentions, sentence, told)
        tells_birth = any(each.action == "birth" and each.person == self.hero for each in mentions)
        if tells_birth and not self.is_born and sentence.paragraph < _LONGEST_LEAD:
            # Whatever a biography tells before the birth is its summary, with or without a heading.
            self.mentions = [replace(each, thread=None) for each in self.mentions]
            self.is_born = True
        self.mentions += mentions
        if (people or (has_place and self.hero)) and not any(
            each.name or each.refers_back for each in mentions
        ):
            self.skipped.append(
                Skip(sentence, why or ("it puts no one there" if has_place else "it names no place"))
            )

    def with_heading(
        self, mentions: list[Mention], sentence: Sentence, dates: list[FoundDate]
    ) -> list[Mention]:
        """A day's entry that has no one arrive anywhere on the map was made where its heading says."""
        place = self.heading_place
        is_placed = any(each.match and each.bound == "in" and each.action != "leave" for each in mentions)
        if not place or is_placed or dates[0].window.precision in ("year", "season"):
            return mentions
        entry = Mention(self.hero, sentence, name=place.text, match=place, weight=_UNDER_A_HEADING)
        entry = replace(entry, thread=self.thread, section=self.section)
        entries = [
            # A run of days under a place's name says outright that he stayed there.
            dated(entry, replace(date, governor="throughout"), stays=True)
            if date.is_range
            else replace(dated(entry, date), implied=True)
            for date in dates
            if date is dates[0] or date.is_range
        ]
        # Where he came from has no date of its own, and would be put after the entry.
        others = [each for each in mentions if each.action != "leave" or each.window]
        return [*entries, *(each for each in others if each.name or each.companions)]

    def mention(self, claim: Claim, sentence: Sentence, weight: float) -> Mention:
        site = claim.site
        mention = Mention(
            claim.people[0],
            sentence,
            name="" if site.there else site.name,
            match=site.match,
            refers_back=site.there,
            action=site.action,
            weight=site.weight * weight,
            event=site.event,
            duration=claim.duration,
            age=claim.age,
            companions=claim.people[1:],
            thread=None if claim.looks_back else self.thread,
            section=self.section,
        )
        # The range in the brackets that open a biography is the whole life, and not the birth.
        if (date := claim.date) and not (date.is_range and site.action in self.life):
            bound = "after" if site.ahead else _BOUNDS.get(date.governor, "in")
            return dated(mention, date, bound, claim.stays)
        if site.name and site.action in self.life:
            # Where he is from, or his family was, need not be where he was born.
            is_loose = site.action == "birth" and site.weight <= INDIRECT
            return replace(
                mention, window=self.life[site.action], derived=True, implied=is_loose, thread=None
            )
        if (date := self.entry_date or self.heading_date) and not claim.looks_back and claim.age is None:
            mention = dated(mention, date, "after" if site.ahead else "in")
            return replace(mention, derived=True, implied=date.is_range)
        return mention


def _lead_end(reader: _Reader) -> int:
    """The index of the heading that ends an article's opening summary, or 0 if there is no summary."""
    opening = reader.document.paragraphs[:_LONGEST_LEAD]
    prose = next((each for each in opening if not outline.is_heading(each)), None)
    is_under_a_heading = prose is not None and prose.index > (opening[0].text == reader.document.title)
    if not prose or is_under_a_heading or not _DEFINES.search(prose.sentences[0].text[-8:]):
        return 0
    return next((each.index for each in opening[prose.index :] if reader.is_heading(each)), 0)


def read(document: Document, journey: Journey) -> Reading:
    cast = cast_of(document, journey)
    hero = hero_of(document, cast, len(journey.documents) == 1)
    if not hero and not cast.people_in(document.original):
        return Reading()
    reader = _Reader(document, journey, cast, hero, Context(journey.span))
    for date in reader.dates(document.title):
        if date.end - date.start == len(document.title):
            reader.title_date = reader.heading_date = date
    lead_end = _lead_end(reader) if hero else 0
    opening = next((each for each in document.paragraphs[:3] if not outline.is_heading(each)), None)
    if hero and opening and hero in (mark.person for mark in cast.people_in(document.title)):
        reader.life = outline.life_of(opening.sentences[0].text)
        reader.homeland = outline.homeland_of(opening.sentences[0].text, journey)
        if born := reader.life.get("birth"):
            reader.mentions.append(
                Mention(hero, opening.sentences[0], window=born, action="birth", thread=None)
            )
    for paragraph in document.paragraphs:
        if paragraph.index % 20 == 19:
            report(f"Reading {document.title}", paragraph.index, len(document.paragraphs))
        if reader.is_heading(paragraph):
            reader.read_heading(paragraph)
        elif reader.off_topic_level is None:
            reader.thread = None if paragraph.index < lead_end else reader.thread
            reader.read_paragraph(paragraph)
    return Reading(tuple(reader.mentions), tuple(reader.skipped))
