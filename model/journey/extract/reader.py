"""Go through a document's tagged sentences, carrying its date and its place from one to the next."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from michiyomi.model.journey.constraint import LifeEvent, Skip
from michiyomi.model.journey.dates import Context, FoundDate
from michiyomi.model.journey.dates.english.numeric import is_day_first
from michiyomi.model.journey.extract.cast import Cast, cast_of, titled
from michiyomi.model.journey.extract.chronology import Chronology
from michiyomi.model.journey.extract.company import with_company
from michiyomi.model.journey.extract.language import Language, language_of
from michiyomi.model.journey.extract.layout import Layout
from michiyomi.model.journey.extract.mention import Mention, Reading
from michiyomi.model.journey.extract.opening import Opening, labelled_ends, opening_of
from michiyomi.model.journey.extract.order import date_of, is_a_part
from michiyomi.model.journey.extract.outline import LONGEST_LEAD, MOST_IN_A_LEAD, Section, topic_of
from michiyomi.model.journey.extract.passages import Batch, Passage, ReadSentence, batches_of, tag
from michiyomi.model.journey.extract.stops import TaggedSentence
from michiyomi.model.journey.extract.tagger.tokens import Marked
from michiyomi.model.journey.extract.underway import on_a_river, with_implied
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.time import civil
from michiyomi.model.text import Document, Paragraph, Sentence

# An article about something else keeps to the order of his travels only loosely.
_IN_PASSING = 0.5
# An article about a place tells of a visitor less carefully than the visitor's own does.
_SECOND_HAND = 0.8
_HIS_OWN_DATE = _SURE_NAME = 0.5
_OPENING_LETTERS, _DATELINE_MARKS = 12, 4
_RUNS_AT_ONCE = 200
_IN_BRACKETS = re.compile(r"[(（][^()（）]*$")


@dataclass
class _Reader:
    document: Document
    journey: Journey
    language: Language
    cast: Cast
    chronology: Chronology
    layout: Layout
    opening: Opening | None
    start: Context
    with_own_article: Container[str]
    section: Section = field(default_factory=Section)
    thread: int | None = 0
    last_named: NameMatch | None = None
    """The last place that the paragraph named, if the person has been nowhere in it yet."""
    is_located: bool = False
    is_born: bool = False
    mentions: list[Mention] = field(default_factory=list)
    events: list[LifeEvent] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    dated: list[Sentence] = field(default_factory=list)
    named: list[NameMatch] = field(default_factory=list)

    @cached_property
    def topic(self) -> NameMatch | None:
        return None if self.cast.hero else topic_of(self.document, self.language, self.journey.gazetteer)

    @cached_property
    def is_underway(self) -> bool:
        """The text follows one journey, or the user has picked one out of a life."""
        is_one = self.language.about_a_journey.search(self.document.title) or is_a_part(self.journey)
        return self.cast.telling == "own" and bool(is_one)

    def implied(self, told: TaggedSentence, mentions: Sequence[Mention]) -> list[Mention]:
        """`mentions`, with what the sentence only implies."""
        blank, used = Mention(self.cast.hero, told.read.sentence), set(map(date_of, mentions))
        said = [date for date in told.dates if not _IN_BRACKETS.search(told.marked.text, 0, date.start)]
        dates = [date for date in said if date.window not in used and self.chronology.follows_on(date)]
        # A scene whose date is out of the story's order belongs to another time.
        is_now = all(map(self.chronology.follows_on, said))
        return with_implied(told, blank, dates, mentions, is_now)

    def in_the_story(self, mention: Mention) -> Mention:
        is_own = mention.person == self.cast.hero
        if not (is_own or date_of(mention)):
            mention = mention._replace(weight=mention.weight * _IN_PASSING)
        elif not is_own and mention.person in self.with_own_article:
            mention = mention._replace(weight=mention.weight * _SECOND_HAND)
        thread = None if mention.thread is None else self.thread
        mention = mention._replace(is_own=is_own, in_a_diary=is_own and self.cast.telling == "diary")
        return mention._replace(thread=thread, section=self.section.number)

    def close_section(self) -> None:
        """A part of the story that names no place of its own happened where its heading says."""
        told = list(takewhile(lambda each: each.section == self.section.number, reversed(self.mentions)))
        is_headed = self.layout.places and self.layout.places[0].text in self.section.title
        if is_headed and self.cast.telling == "own" and not any(each.match for each in told):
            for first in [each for each in told if each.sentence.end and each.thread is not None][-1:]:
                self.mentions[-1 - told.index(first)] = self.layout.placed(first)

    def enter(self, passage: Passage) -> None:
        self.section = passage.section
        if self.cast.hero:
            # A timeline tells the life a second time, and each paragraph on a topic tells its part afresh.
            threads = {"lead": None, "timeline": -1, "topic": -2 - passage.paragraph.index}
            self.thread = threads.get(self.section.kind, 0)
        elif not (passage.carries_on or self.layout.heading_date):
            self.thread = passage.paragraph.index

    def read_heading(self, passage: Passage) -> None:
        self.close_section()
        if self.section.kind in ("lead", "topic") or self.close_summary(passage.paragraph):
            self.chronology.restart()
        self.enter(passage)
        self.chronology.open_section()
        heading = passage.paragraph
        if (
            date := self.layout.open_heading(heading.text, self.chronology, bool(self.cast.hero))
        ) and self.cast.hero:
            self.chronology.open(date)
            sentence = Sentence(heading.text, heading.file, heading.line, paragraph=heading.index)
            self.mentions.append(
                self.in_the_story(Mention(self.cast.hero, sentence, window=date.window, derived=True))
            )

    def read_paragraph(self, passage: Passage) -> None:
        self.enter(passage)
        self.last_named, self.is_located, first = None, False, len(self.mentions)
        if self.cast.hero:
            self.layout.open_entry(passage.paragraph.text, self.chronology)
        elif not passage.carries_on:
            self.chronology.restart(self.layout.heading_date)
        entry = self.layout.entry
        words_start = passage.paragraph.start + entry.end + _DATELINE_MARKS if entry else -1
        for each in passage.sentences:
            if each.marked:
                self.read_sentence(each, each.marked, each.sentence.start <= words_start)
            elif each.why_not and (each.namings or self.cast.hero):
                self.skipped.append(Skip(each.sentence, each.why_not))
            elif self.cast.telling != "diary":
                self.chronology.pass_over(each.sentence.text)
        self.chronology.close_paragraph()
        self.layout.entry = entry
        blank = Mention(self.cast.hero, passage.sentences[0].sentence)
        if mention := self.layout.of_the_entry(blank, self.mentions[first:]):
            self.mentions.insert(first, self.in_the_story(mention))

    def read_sentence(self, read: ReadSentence, marked: Marked, opens_entry: bool) -> None:
        sentence, dates = read.sentence, self.chronology.dates(marked.phrases)
        year = civil((self.chronology.context.last or self.journey.span).middle)[0]
        told = TaggedSentence(
            read,
            marked,
            dates,
            self.language,
            self.journey.gazetteer,
            year,
            self.opening,
        )
        events = [
            each._replace(thread=each.thread if each.thread is None else self.thread)
            for each in told.events()
        ]
        self.events += [each._replace(section=self.section.number) for each in events]
        own = [
            each.date
            for each in events
            if each.date and each.confidence >= _HIS_OWN_DATE and not told.looks_back(each)
        ]
        mentions = [on_a_river(told, each) for each in told.mentions(self.topic, self.last_named)]
        if self.cast.describes and not opens_entry:
            mentions = [each for each in mentions if each.travels or each.window]
        if self.is_underway and self.thread is not None:
            mentions = self.implied(told, mentions)
        mentions = [self.layout.dated(each, opens_entry) for each in mentions]
        if self.cast.telling == "diary":
            # "At Bahia in 1832 I saw the same" is a memory.
            own, reachable = list(filter(self.chronology.follows_on, own)), self.chronology.reachable()
            mentions = [
                m if not m.window or m.window.overlaps(reachable) else m._replace(thread=None)
                for m in mentions
            ]
        elif not self.cast.hero and dates:
            mentions = [each if each.window else told.limited(each) for each in mentions]
        mentions = with_company(mentions, read, own or dates, self.language)
        if any(each.kind == "birth" and not each.in_opening for each in events) or any(
            each.action == "birth" and each.thread is not None for each in mentions
        ):
            self.close_lead(sentence)
        if not any(map(date_of, mentions)):
            self.mentions += map(self.in_the_story, self.beat(told, events, own))
        self.mentions += map(self.in_the_story, mentions)
        self.move_on(marked, dates, own)
        self.dated += [sentence] * bool(dates or marked.ages)
        self.named += marked.places
        self.is_located = self.is_located or any(mention.match for mention in mentions)
        sure = (match for match in reversed(marked.places) if match.confidence >= _SURE_NAME)
        self.last_named = None if self.is_located and self.cast.hero else next(sure, self.last_named)
        if not mentions and (marked.namings or own or marked.places):
            self.skipped.append(Skip(sentence, told.why_not()))

    def beat(self, told: TaggedSentence, events: Sequence[LifeEvent], own: list[FoundDate]) -> list[Mention]:
        """A date with no place still bounds the undated stops around it. On a journey, so does another's."""
        text, sentence = told.marked.text, told.read.sentence
        dates = own or [
            date
            for date in told.dates
            if self.is_underway
            and date.year == "stated"
            and self.chronology.follows_on(date)
            and not _IN_BRACKETS.search(text, 0, date.start)
        ]
        if not dates or dates[0].is_range or dates[0].governor in ("until", "before"):
            return []
        kind = next((each.kind for each in events if each.date is dates[0]), "")
        person, derived = events[0].person if own else self.cast.hero, not own or dates[0].year != "stated"
        return [
            Mention(person, sentence, window=dates[0].window, derived=derived, is_the_end=kind == "death")
        ]

    def take_as_summary(self, but: Sentence | None = None) -> None:
        """All that has been read so far is in no order."""
        self.mentions = [each._replace(thread=None) for each in self.mentions]
        self.events = [each if each.sentence is but else each._replace(thread=None) for each in self.events]

    def close_lead(self, birth: Sentence) -> None:
        """Whatever a biography tells before the birth is its summary, with or without a heading."""
        if self.cast.hero and self.thread is not None and not self.is_born and birth.paragraph < LONGEST_LEAD:
            self.take_as_summary(but=birth)
            self.is_born = True

    def close_summary(self, heading: Paragraph) -> bool:
        """An opening that gets as far as the death is a summary, if most of the text is still to come."""
        is_early = heading.index < LONGEST_LEAD and heading.start < MOST_IN_A_LEAD * len(
            self.document.original
        )
        told = [each for each in self.mentions if each.thread is not None] if is_early else []
        if not (self.cast.hero and any(each.action == "death" or each.is_the_end for each in told)):
            return False
        self.take_as_summary()
        return True

    def move_on(self, marked: Marked, dates: list[FoundDate], own: list[FoundDate]) -> None:
        told = [date for date in dates if not _IN_BRACKETS.search(marked.text, 0, date.start)]
        if own := [date for date in own if date.governor != "until" or len(own) == 1]:
            self.chronology.reach(own[-1])
            if self.layout.entry and not own[-1].window.overlaps(self.layout.entry.window):
                self.layout.entry = None
        # What happened to others then still shows how far the story has come.
        elif told and self.cast.telling != "diary":
            is_reached = (
                told[0].start <= _OPENING_LETTERS or not self.cast.hero or self.chronology.follows_on(told[0])
            )
            if is_reached:
                self.chronology.reach(told[0])

    def read_batch(self, batch: Batch) -> None:
        for passage in batch.passages:
            if passage.paragraph is passage.section.heading:
                self.read_heading(passage)
            elif passage.sentences:
                self.read_paragraph(passage)

    def finish(self) -> Reading:
        self.close_section()
        found = tuple(self.mentions), tuple(self.skipped), tuple(self.events)
        return Reading(*found, tuple(self.dated), tuple(self.named), bool(self.opening))


def _reader_of(document: Document, journey: Journey, with_own_article: Container[str]) -> _Reader | None:
    language = language_of(document.language)
    cast = cast_of(document, language, journey.people, len(journey.documents) == 1)
    if not (cast.hero or cast.is_named or cast.namings(document.original)):
        return None
    start = Context(journey.span, day_first=is_day_first(document.original))
    opening = opening_of(document, language, cast.namings) if cast.telling == "own" else None
    chronology = Chronology(journey, language.code, start, start)
    layout = Layout(language, journey.gazetteer, is_by_topic=bool(opening) and not is_a_part(journey))
    reader = _Reader(document, journey, language, cast, chronology, layout, opening, start, with_own_article)
    if opening:
        reader.events += opening.events(cast.hero)
    elif cast.hero:
        reader.events += labelled_ends(document, language, cast.hero)
    if not cast.hero:
        layout.open_heading(document.title, chronology, with_places=False)
    return reader


def read_all(documents: Sequence[Document], journey: Journey) -> list[Reading]:
    """Each is read by itself, but the few sentences that each may have are tagged together."""
    with_own_article = {titled(document, journey.people) for document in journey.documents}
    readers = [_reader_of(document, journey, with_own_article) for document in documents]
    waiting: list[tuple[_Reader, Batch]] = []

    def catch_up() -> None:
        tag([batch for _, batch in waiting])
        for reader, batch in waiting:
            reader.read_batch(batch)
        waiting.clear()

    for reader in filter(None, readers):
        for batch in batches_of(reader.document, journey, reader.cast, reader.language, reader.start):
            waiting.append((reader, batch))
            if sum(len(each.runs) for _, each in waiting) >= _RUNS_AT_ONCE:
                catch_up()
    catch_up()
    return [reader.finish() if reader else Reading() for reader in readers]


def read(document: Document, journey: Journey) -> Reading:
    return read_all([document], journey)[0]
