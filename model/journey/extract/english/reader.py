"""Go through a document, carrying its date, its place and its pronouns from sentence to sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from michiyomi.model.journey.constraint import Skip
from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.extract.dating import dated
from michiyomi.model.journey.extract.english import diary, outline
from michiyomi.model.journey.extract.english.anaphora import place_meant
from michiyomi.model.journey.extract.english.cast import Cast, Naming, cast_of
from michiyomi.model.journey.extract.english.chronology import Chronology, birth_in, life_in, year_pattern
from michiyomi.model.journey.extract.english.claim import Claim
from michiyomi.model.journey.extract.english.cues import ANAPHORS, SURE
from michiyomi.model.journey.extract.english.mentions import mentions_of
from michiyomi.model.journey.extract.english.sentence import AFTER_DEATH, Claims, claims_in
from michiyomi.model.journey.extract.english.stage import Stage, stage_for
from michiyomi.model.journey.extract.english.tagging import tag_verbs
from michiyomi.model.journey.extract.english.tokens import NOTHING, Token, tokenize
from michiyomi.model.journey.extract.english.unknown import Usage
from michiyomi.model.journey.extract.english.verbs import verb_of
from michiyomi.model.journey.extract.mention import Mention, Reading
from michiyomi.model.journey.extract.order import date_of
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.time import Window
from michiyomi.model.progress import report
from michiyomi.model.text import Document, Paragraph, Sentence

LONGEST_SENTENCE = 3000

_THIRD_PERSON = re.compile(r"\b(?:[Hh](?:e|is|im|er)|[Ss]he|[Tt]hey)\b")
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Oo]ur|[Mm]y|us|myself)\b")
_SAYS_SOMETHING = re.compile(r"(?<!^)\b[A-Z][^\W\d]|\d|\b(?:day|week|month|year|morning|night|there|here)")
_OPENS_WITH_A_PRONOUN = re.compile(r"(?:(?:In|On|By|Then|Later)\b[\w ]{0,24}?,? )?([Hh]e|[Ss]he) ")
_FOOTNOTE = re.compile(r"\[\d{1,4}\]\s")


_OPENING_WORDS = 12
_UNDER_A_HEADING = 0.5
_IN_PASSING = 0.5
# An article about a place tells of a visitor less carefully than the visitor's own does.
_SECOND_HAND = 0.8
_SENTENCES_A_REPORT = 200


@dataclass
class _Reader:
    document: Document
    journey: Journey
    cast: Cast
    stage: Stage
    chronology: Chronology
    thread: int | None
    section: outline.Section = field(default_factory=outline.Section)
    mentions: list[Mention] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    last_place: NameMatch | None = None
    """The last one that the paragraph named, if the person has been nowhere in it yet."""
    is_located: bool = False
    is_headed: bool = False
    """The section's own heading names a place."""
    life: Window | None = None
    sentences_seen: int = 0
    next_index: int = -1
    """That of the paragraph after the last one read."""
    namesake: bool = False
    """For the rest of the paragraph, a bare name means someone else."""

    @cached_property
    def topic(self) -> NameMatch | None:
        return None if self.stage.hero else outline.topic_of(self.document, self.journey.gazetteer)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.document.original)

    def counts_from_an_undated_stop(self, claim: Claim) -> bool:
        """ "Two years later" is then worked out from too early a date, and is only a limit."""
        last = self.mentions[-1] if self.mentions else None
        is_counted = (
            claim.when and claim.when.date.relative and claim.when.is_wide and claim.when.bound == "in"
        )
        is_later = is_counted and any(t.date and t.word.endswith(" later") for t in claim.clause.tokens)
        return bool(is_later and last and last.match and not date_of(last))

    def add(self, mention: Mention, aside: bool = False) -> None:
        if not (self.stage.hero or date_of(mention)):
            # An article about something else keeps to the order of his travels only loosely.
            mention = replace(mention, weight=mention.weight * _IN_PASSING)
        elif not self.stage.hero and self.cast.has_own_article(mention.person):
            mention = replace(mention, weight=mention.weight * _SECOND_HAND)
        thread = None if aside else self.thread
        self.mentions.append(replace(mention, thread=thread, section=self.section.number))

    def close_section(self) -> None:
        """A part of the story that names no place of its own happened where its heading says."""
        told = list(takewhile(lambda each: each.section == self.section.number, reversed(self.mentions)))
        is_placed = any(each.match for each in told)
        if told and self.is_headed and not (is_placed or self.stage.author or self.thread is None):
            first = next((each for each in reversed(told) if date_of(each)), told[-1])
            self.mentions[-1 - told.index(first)] = self.under_heading(replace(first, refers_back=False))

    def read_heading(self, heading: Paragraph) -> None:
        self.close_section()
        self.section = self.section.next(heading)
        self.thread = 0 if self.section.kind == "story" else None
        if not self.stage.hero:
            return
        date = self.chronology.open_section(heading.text)
        places = outline.heading_places(heading.text, self.journey.gazetteer)
        self.is_headed = bool(places)
        # Days come under the heading that names their place.
        if places or not self.chronology.entry:
            self.section = replace(self.section, places=places)
        if date:
            self.add_beat(Sentence(heading.text, heading.file, heading.line, paragraph=heading.index), date)

    def add_beat(self, sentence: Sentence, date: FoundDate) -> None:
        """A date that the story passes, with no place."""
        self.add(Mention(self.stage.hero, sentence, window=date.window, derived=True))

    def carries_on(self, paragraph: Paragraph) -> bool:
        """In a text that is no one's own, a paragraph may open with the last one's pronoun."""
        opening = _OPENS_WITH_A_PRONOUN.match(paragraph.text) if paragraph.index == self.next_index else None
        return bool(opening and not self.stage.hero and opening[1].lower() in self.stage.focus)

    def read_paragraph(self, paragraph: Paragraph) -> None:
        if not (carries_on := self.carries_on(paragraph)):
            self.stage.open_paragraph()
        self.next_index = paragraph.index + 1
        self.last_place, self.is_located, self.namesake = None, False, False
        first, words_start = len(self.mentions), 0
        if not self.stage.hero:
            if not carries_on:
                self.chronology, self.thread = Chronology(self.journey.span), paragraph.index
        elif dateline := self.chronology.open_entry(paragraph.text):
            label, words_start = dateline
            places = outline.heading_places(label, self.journey.gazetteer)[:1]
            if places or label.isupper():
                self.section = replace(self.section, places=places)
        entry, sentences = self.chronology.entry, list(_after(paragraph, words_start))
        for sentence, start in sentences:
            self.sentences_seen += 1
            if not self.sentences_seen % _SENTENCES_A_REPORT:
                report(f"Reading {self.document.title}", sentence.start, len(self.document.original))
            if len(sentence.text) > LONGEST_SENTENCE:
                self.skipped.append(Skip(sentence, f"it is longer than {LONGEST_SENTENCE:,} characters"))
            elif start is not None or self.concerns_anyone(sentence.text):
                self.read_sentence(sentence, start)
            elif not self.stage.author:
                self.chronology.pass_over(sentence.text)
        self.chronology.close_paragraph()
        is_placed = any(each.match and date_of(each) and not each.implied for each in self.mentions[first:])
        if entry and sentences and not is_placed:
            self.mentions.insert(first, self.note_entry(entry, sentences[0][0]))

    def pass_over(self, paragraph: Paragraph) -> None:
        """In an article about something else, nothing outside a paragraph can date what is in it."""
        named = (sentence for sentence in paragraph.sentences if self.cast.names_anyone(sentence.text))
        self.skipped += [Skip(sentence, "no date near it is within the journey's span") for sentence in named]

    def concerns_anyone(self, text: str) -> bool:
        if self.stage.author:
            speaks = _FIRST_PERSON.search(text) or self.cast.names_anyone(text) or "she" in self.stage.focus
            return bool(speaks and _SAYS_SOMETHING.search(text))
        if self.stage.hero or self.cast.names_anyone(text):
            return True
        if not _THIRD_PERSON.search(text):
            self.stage.focus = {}
        return bool(self.stage.focus)

    def under_heading(self, mention: Mention) -> Mention:
        """What names no known place happened where its heading says."""
        if not self.section.places:
            return mention
        first, *others = self.section.places
        mention = replace(mention, name=first.text, match=first, alternatives=tuple(others), event="")
        return replace(mention, implied=True, weight=_UNDER_A_HEADING, action="visit", companions=())

    def note_entry(self, entry: FoundDate, sentence: Sentence) -> Mention:
        thread = None if entry.is_range else self.thread
        mention = Mention(self.stage.hero, sentence, thread=thread, section=self.section.number)
        return dated(self.under_heading(mention), entry)

    def namings(self, text: str) -> list[Naming]:
        found = []
        for naming in self.cast.namings(text):
            if not self.stage.hero and (naming.full or not naming.person):
                self.namesake = not naming.full
            found.append(replace(naming, person="") if self.namesake else naming)
        return found

    def claims_of(self, tokens: list[Token], opens_entry: bool) -> Claims:
        claims = claims_in(tokens, self.stage)
        if self.stage.author:
            claims.found = [diary.sifted(claim, self.chronology, opens_entry) for claim in claims.found]
        if self.chronology.entry:
            claims.found = list(diary.on_the_day(claims.found, self.chronology.entry, opens_entry))
        if self.life and any(_outlasts(claim, self.life) for claim in claims.found):
            claims.found, claims.why_not = [], AFTER_DEATH
        return claims

    def add_claim(self, claim: Claim, sentence: Sentence, text: str, tokens: list[Token]) -> None:
        meant = None if self.stage.author else place_meant(claim, tokens, self.topic, self.last_place)
        for mention in mentions_of(claim, sentence, text, meant):
            if mention.name and not mention.match and not self.usage.may_be_a_place(mention.name):
                mention = replace(mention, name="")
            if self.counts_from_an_undated_stop(claim):
                mention = replace(mention, bound="after")
            self.add(mention, claim.aside)
            is_unplaced = mention.name and not mention.match
            if is_unplaced and mention.window and self.section.places and not self.chronology.entry:
                self.add(self.under_heading(mention), claim.aside)
        if claim.stop:
            self.last_place, self.is_located = None, True

    def read_sentence(self, sentence: Sentence, entry_start: int | None) -> None:
        text, first = sentence.text[entry_start:], len(self.mentions)
        dates, namings = self.chronology.find(text), self.namings(text)
        if self.stage.hero and not self.mentions and (life := life_in(text, dates)):
            self.life = life
            self.add(Mention(self.stage.hero, sentence, window=birth_in(life), action="birth"), aside=True)
        tokens = tokenize(text, dates, namings, self.journey.gazetteer.find(text))
        if entry_start is not None and tokens and _lacks_subject(tokens[0]):
            tokens.insert(0, Token("person", "(unsaid)", 0, 0, self.stage.hero))
        self.stage.open_sentence(tokens)
        if not any(map(_may_tell, tokens, (*tokens[1:], NOTHING))):
            # There is nothing to find here but who the next "he" is, which the opening words tell.
            tokens = tokens[:_OPENING_WORDS]
        claims = self.claims_of(tokens := tag_verbs(tokens), opens_entry=entry_start is not None)
        for claim in claims.found:
            self.add_claim(claim, sentence, text, tokens)
        self.move_on(claims, dates, sentence)
        if not self.is_located:
            places = (token.match for token in tokens if token.match and token.match.confidence >= SURE)
            self.last_place = next(places, self.last_place)
        if any(mention.name or mention.refers_back for mention in self.mentions[first:]):
            return
        if any(not naming.person for naming in namings):
            self.skipped.append(Skip(sentence, "it names a namesake"))
        elif namings or claims.found or (claims.why_not and dates):
            self.skipped.append(Skip(sentence, claims.why_not or "it names no place"))

    def move_on(self, claims: Claims, dates: list[FoundDate], sentence: Sentence) -> None:
        told = [each.when.date for each in claims.found if each.when and not each.aside]
        if own := [date for date in told if date in dates]:
            self.chronology.reach(own[-1])
        elif (date := claims.lead_date) and not self.stage.author:
            # What happened to others then still shows how far the story has come.
            if claims.opens_with_date or not self.stage.hero or self.chronology.follows_on(date):
                self.chronology.reach(date)
            if claims.opens_with_date and self.stage.hero:
                self.add_beat(sentence, date)
        for claim in claims.found if self.thread is not None else ():
            if claim.sense in ("death", "arrive") and not claim.aside:
                self.stage.has_died = claim.sense == "death"


def _outlasts(claim: Claim, life: Window) -> bool:
    return bool(claim.by_party and claim.when and claim.when.date.window.start >= life.end)


def _may_tell(token: Token, following: Token) -> bool:
    """Whether the token may be part of a stop, as an unknown name after a preposition may."""
    is_place = token.word in ANAPHORS or (
        following.kind in ("name", "person") and token.word not in ("", ",", "the", "of", "and")
    )
    return is_place or token.kind in ("place", "date", "duration", "age")


def _lacks_subject(first: Token) -> bool:
    """A diary or a timeline leaves its subject out: "Sailed from Chiloe", "Arrives in Lisbon"."""
    return first.kind == "word" and bool(verb_of(first.word)) and not first.word.endswith("ing")


def _after(paragraph: Paragraph, words_start: int) -> Iterator[tuple[Sentence, int | None]]:
    """The sentences after a dateline. The first comes with the offset in it at which the dateline ends."""
    offset, is_first = 0, bool(words_start)
    for sentence in paragraph.sentences:
        if not is_first:
            yield sentence, None
            continue
        offset = paragraph.text.find(sentence.text, offset) + len(sentence.text)
        if offset > words_start:
            yield sentence, max(words_start - offset + len(sentence.text), 0)
            is_first = False


def read(document: Document, journey: Journey) -> Reading:
    cast = cast_of(journey)
    stage = stage_for(document, cast)
    if not stage.hero and not cast.names_anyone(document.original):
        return Reading()
    lead_end = outline.lead_end(document) if stage.hero and not stage.author else 0
    reader = _Reader(document, journey, cast, stage, Chronology(journey.span), None if lead_end else 0)
    years = year_pattern(journey.span)
    for paragraph in document.paragraphs:
        if paragraph.index == lead_end:
            reader.chronology = Chronology(journey.span)
        if outline.is_heading(paragraph):
            if paragraph.index >= lead_end:
                reader.read_heading(paragraph)
        elif reader.section.kind == "apparatus" or _FOOTNOTE.match(paragraph.original):
            continue
        elif stage.hero or reader.carries_on(paragraph):
            reader.read_paragraph(paragraph)
        elif cast.names_anyone(paragraph.original):
            (reader.read_paragraph if years.search(paragraph.original) else reader.pass_over)(paragraph)
    reader.close_section()
    return Reading(tuple(reader.mentions), tuple(reader.skipped))
