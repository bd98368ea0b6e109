"""Choose the sentences that may tell of each person, and have the tagger read them all at once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.extract.cast import Cast
from michiyomi.model.journey.extract.language import Language, Naming
from michiyomi.model.journey.extract.outline import Section, sections_of
from michiyomi.model.journey.extract.tagger.network import network
from michiyomi.model.journey.extract.tagger.tags import Tags, tagged
from michiyomi.model.journey.extract.tagger.tokens import (
    Marked,
    Token,
    Viewpoint,
    heading_token,
    marked,
    paragraph_tokens,
)
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.time import MONTH, YEAR, Window, civil
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.text import Document, Paragraph, Sentence
from michiyomi.model.text.lazy import lazy_regex

_MOST_CARRIED_ON = 3
"""How many sentences after the one that names someone may still be about them."""
_OPENING_OF_AN_ENTRY = 2
_PRONOUN_COMES_WITHIN = 30
_YEARS_AROUND, _MOST_YEARS_LISTED = 2, 150
_PARAGRAPHS_AT_ONCE = 300


@dataclass
class ReadSentence:
    sentence: Sentence
    namings: list[Naming]
    why_not: str = ""
    marked: Marked | None = None
    """None if it was passed over."""
    tags: dict[str, Tags] = field(default_factory=dict)
    """By person."""


@dataclass
class Passage:
    section: Section
    paragraph: Paragraph
    sentences: list[ReadSentence] = field(default_factory=list)
    """Empty for a heading."""
    carries_on: bool = False
    """It opens with the pronoun of the paragraph before."""


class Batch(NamedTuple):
    """Some of a document's passages, ready to `tag`."""

    passages: Sequence[Passage]
    language: str
    runs: list[tuple[str, list[ReadSentence]]]
    """The sentences that are read together, and about whom."""
    tokens: list[tuple[Token, list[list[Token]]]]
    """For each run: its heading's, and its sentences'."""


@lru_cache(maxsize=1)
def _year_pattern(span: Window) -> re.Pattern[str]:
    """What any text that dates something within `span` has in it, to choose paragraphs cheaply."""
    first, last = civil(span.start)[0] - _YEARS_AROUND, civil(span.end)[0] + _YEARS_AROUND
    if span.minutes <= YEAR + MONTH or last - first > _MOST_YEARS_LISTED:
        return re.compile(r"\d|[年月日]")
    return lazy_regex(
        "|".join(["年", *(str(year if year > 0 else 1 - year) for year in range(first, last + 1))])
    )


def _sentences(paragraph: Paragraph, cast: Cast, language: Language) -> Iterator[ReadSentence]:
    is_namesake = False
    for sentence in paragraph.sentences:
        if len(sentence.text) > language.longest_sentence:
            why = tr("it is longer than {most:,} characters", most=language.longest_sentence)
            yield ReadSentence(sentence, cast.namings(sentence.text[: language.longest_sentence]), why)
            continue
        namings = []
        for naming in cast.namings(sentence.text):
            # In another's article, a bare name means the namesake for the rest of the paragraph.
            if not cast.hero and (naming.full or not naming.person):
                is_namesake = not naming.full
            namings.append(naming._replace(person="") if is_namesake else naming)
        yield ReadSentence(sentence, namings)


def _chosen(document: Document, journey: Journey, cast: Cast, language: Language) -> Iterator[Passage]:
    years, last_read = _year_pattern(journey.span), -2
    is_span_given = journey.guessed.isdisjoint(("from", "to"))
    for section, paragraph in sections_of(document, language, journey.gazetteer):
        if paragraph is section.heading:
            yield Passage(section, paragraph)
            continue
        namings = [] if cast.hero else cast.namings(paragraph.original)
        opening = paragraph.original[:_PRONOUN_COMES_WITHIN]
        carries_on = paragraph.index == last_read + 1 and bool(language.pronouns.search(opening))
        if cast.hero or carries_on or any(naming.person for naming in namings):
            sentences = list(_sentences(paragraph, cast, language))
            is_dated = not cast.hero and years.search(
                f"{document.title} {section.title} {paragraph.original}"
            )
            if (
                cast.hero
                or carries_on
                or is_dated
                or (not is_span_given and any(each.full for each in namings))
            ):
                last_read = paragraph.index if namings else -2
            else:
                for each in sentences:
                    each.why_not = tr("no date near it is within the journey's span")
            yield Passage(section, paragraph, sentences, carries_on)


def _own(passage: Passage, cast: Cast, language: Language) -> list[ReadSentence]:
    sentences = [each for each in passage.sentences if not each.why_not]
    if not cast.describes:
        return sentences
    return [
        each
        for index, each in enumerate(sentences)
        if language.may_tell.search(text := each.sentence.text)
        and (index < _OPENING_OF_AN_ENTRY or language.goes_on.search(text))
    ]


def _in_passing(passages: Sequence[Passage], person: str, language: Language) -> Iterator[list[ReadSentence]]:
    """Each run of sentences that starts with the person's name."""
    run: list[ReadSentence] = []
    since = 0
    for passage in passages:
        for index, each in enumerate(passage.sentences):
            is_named = any(naming.person == person for naming in each.namings) and not each.why_not
            is_joined = bool(run) and bool(index or passage.carries_on) and not each.why_not
            since = 0 if is_named else since + 1
            goes_on = is_named or (since <= _MOST_CARRIED_ON and language.goes_on.search(each.sentence.text))
            if run and not (is_joined and goes_on):
                yield run
                run = []
            if run or is_named:
                run.append(each)
    if run:
        yield run


def _batch(
    passages: Sequence[Passage], journey: Journey, cast: Cast, language: Language, context: Context
) -> Batch:
    runs: list[tuple[Viewpoint, str, list[ReadSentence]]] = []
    for name in (person.name for person in journey.people):
        if name == cast.hero:
            view = Viewpoint(name, cast.telling, cast.pronoun)
            runs += [
                (view, each.section.title * (cast.telling == "own"), _own(each, cast, language))
                for each in passages
            ]
        else:
            runs += [(Viewpoint(name, "other"), "", run) for run in _in_passing(passages, name, language)]

    def marks(each: ReadSentence) -> Marked:
        each.marked = each.marked or marked(
            each.sentence.text, each.namings, language, journey.gazetteer, context
        )
        return each.marked

    tokens = [
        (heading_token(title, language), paragraph_tokens(map(marks, run), view, language))
        for view, title, run in runs
    ]
    return Batch(passages, language.code, [(view.person, run) for view, _, run in runs], tokens)


def batches_of(
    document: Document, journey: Journey, cast: Cast, language: Language, context: Context
) -> Iterator[Batch]:
    """The headings, and the paragraphs that concern anyone."""
    passages: list[Passage] = []
    for passage in _chosen(document, journey, cast, language):
        if len(passages) >= _PARAGRAPHS_AT_ONCE and not passage.carries_on:
            report(
                tr("Reading {title}", title=document.title), passage.paragraph.start, len(document.original)
            )
            yield _batch(passages, journey, cast, language, context)
            passages = []
        passages.append(passage)
    yield _batch(passages, journey, cast, language, context)


def tag(batches: Sequence[Batch]) -> None:
    """Fill in their sentences' tags. The network is much quicker over many runs than over a few."""
    for language in {each.language for each in batches if any(run for _, run in each.runs)}:
        alike = [each for each in batches if each.language == language]
        found = tagged([tokens for each in alike for tokens in each.tokens], network(language))
        for (person, run), tags in zip((run for each in alike for run in each.runs), found, strict=True):
            for sentence, its_tags in zip(run, tags, strict=True):
                sentence.tags[person] = its_tags
