"""What the reader needs to know of a language. Everything else is learned, or the same for all."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from michiyomi.model.journey.journey import Person
from michiyomi.model.messages import later
from michiyomi.model.text import Document

LANGUAGES = {"en": "english", "ja": "japanese"}
"""By code, the package with its `LANGUAGE`. Each is imported only for a document that needs it."""
STOP = "§"
"""Stands for the place in the sentence that a cue is searched in."""
NEGATED, PLANNED, SUPPOSED = (
    later("it did not happen"),
    later("a plan, an order or a wish"),
    later("a supposition or a legend"),
)
AFTER_DEATH = later("it is after the death")


Features = tuple[str, ...]
Word = tuple[int, int, Features]
"""Its start, its end and its features."""


class Naming(NamedTuple):
    """Words that name one of the journey's people, or a namesake."""

    start: int
    end: int
    person: str
    """Empty for a namesake."""
    full: bool
    """The whole name, which no namesake shares."""


Namer = Callable[[str], list[Naming]]


class Cues(NamedTuple):
    """The few things about a stop that have a closed grammar, and so are not learned."""

    pointer: re.Pattern[str]
    """All the words of a stop that only points at a place: "there", "the city"."""
    goal: re.Pattern[str]
    """He had yet to arrive: "sailed for Tahiti"."""
    origin: re.Pattern[str]
    """He had left by the sentence's date: "arrived from Lyon"."""
    earlier: re.Pattern[str]
    """The sentence says that it came before its other stops: "after leaving Rome"."""
    left_behind: re.Pattern[str]
    """It was over by a date that the sentence has given: "reached Agra in 1526 after taking Delhi"."""
    some_time_on: re.Pattern[str]
    """Between a date and a stop, it makes the date only a limit: "some time later"."""
    departs: re.Pattern[str]
    """With a date for the mark, he left where he was: "the fleet put to sea on 20 September"."""
    scene: re.Pattern[str]
    """An expedition's story says where it had got to: "a council was held near modern Pierre"."""
    calls: re.Pattern[str]
    """Whoever is on the move came to the place or left it: "the Endurance departed from South Georgia"."""
    then: re.Pattern[str]
    """It joins two stops, of which the second came later: "rounded the Cape, and reached Sierra Leone"."""
    river: re.Pattern[str]
    """Of a name's places, the river is meant: "down the Missouri". The group `mouth` means its end."""
    at_a_place: re.Pattern[str]
    """Something happened there, to whomever: "in Munich"."""
    flashback: re.Pattern[str]
    """It is no part of the story's order: "he had visited Paris"."""
    throughout: re.Pattern[str]
    """He was never away: "remained in Rome", where "lived in Rome" allows absences."""
    battle: re.Pattern[str]
    """It happened once, so two dates for it clash: "the battle of Issus". The stop's words come first."""
    siege: re.Pattern[str]
    lasting: re.Pattern[str]
    """A length of time in the sentence is that of a stay: "spent eight months"."""
    hedge: re.Pattern[str]
    """It weighs less: "may have visited"."""
    to_the_area: re.Pattern[str]
    """Its group points at a place that was gone to: "explored the area"."""
    new_clause: re.Pattern[str]
    """Ends just before a date that opens a clause, and so dates what follows: "Rome, and in 1803 Genoa"."""
    travelling: re.Pattern[str]
    """In a diary, any other stop is a memory or a comparison: "at Bahia I saw the same"."""
    being_born: re.Pattern[str]
    """Without it, a stop is no birth: a park that is named after someone is not where they were born."""
    dying: re.Pattern[str]
    """Without it, a stop is no death: "after his death, Ephesus fell" ends no journey there."""
    party: re.Pattern[str]
    """A group acts, and he is presumed to be along: "the ships reached Cadiz"."""
    meeting: re.Pattern[str]
    """Two people named in the sentence were together: "met", "fought"."""
    coming: re.Pattern[str]
    """In an article about a place, he was at it though the sentence names none: "Timur visited in 1400"."""


class Language(NamedTuple):
    code: str
    longest_sentence: int
    letters_a_word: float
    words: Callable[[str, Sequence[int]], Iterable[Word]]
    """The words of a sentence, cut at the given offsets too."""
    namer: Callable[[Document, Sequence[Person]], Namer]
    opening_names: Callable[[str, str], list[str]]
    """From a text and its title: the names with which it opens, if it is a biography."""
    pronouns: re.Pattern[str]
    """With the groups he, she and i."""
    goes_on: re.Pattern[str]
    """A sentence that may still be about the person, though it does not name them."""
    may_tell: re.Pattern[str]
    """A sentence that may have a place or a date in it."""
    place_names: Callable[[str, int], Iterable[str]]
    """What else to look up for a stop that the gazetteer lacks, in a given year."""
    is_title: Callable[[str], bool]
    """Whether a line looks like a heading, though it is not marked as one."""
    defines: re.Pattern[str]
    """Ends the names and dates with which an encyclopedia's article opens: "was a"."""
    definition: re.Pattern[str]
    """Shows that a first paragraph sums up: "was a Swedish painter"."""
    byline: re.Pattern[str]
    """Stands before the author's name on a title page."""
    apparatus: re.Pattern[str]
    """Headings of sections that are not read."""
    topic: re.Pattern[str]
    """Headings of sections that are no part of the story's order."""
    timeline: re.Pattern[str]
    """Headings of sections that tell the story again."""
    about_a_place: re.Pattern[str]
    """What may stand in a title beside the place that the article is about."""
    about_a_journey: re.Pattern[str]
    dateline: re.Pattern[str]
    """What follows the date that opens an entry."""
    cues: Cues
    vetoes: Mapping[str, re.Pattern[str]]
    """By the reason, what rules a stop out whatever the tagger says. Each is rare in the texts that
    it learned from."""
    roles: Callable[[Sequence[Sequence[Features]]], Iterable[Sequence[Features]]] | None = None
    """From the features of a paragraph's tokens, sentence by sentence: more for each, on who acts there."""


def language_of(code: str) -> Language:
    language: Language = import_module(f"{__package__}.{LANGUAGES[code]}").LANGUAGE
    return language
