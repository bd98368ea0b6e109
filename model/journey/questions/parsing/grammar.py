"""What the parser needs to know of a language.

A question is read as a frame: its own words, with one mark for each person, place, date and quoted phrase.
"Where was ¶ in ¤?" and "¶は¤にどこにいた?" are frames. Cues are searched in it, and other words are free.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

from michiyomi.model.journey.questions.question import Detail

PERSON, PLACE, DATE, PHRASE = "¶§¤※"

_Asks = Literal["which", "long", "age", "count", "meet", "order", "tally", "region", "countries", "beyond"]
_Narrows = Literal["inclusive", "longest", "late", "abroad", "outside", "then"]
Cue = Literal[Detail, _Asks, _Narrows, "company", "he", "they"]
"""- which: one of several places, or what a phrase means.
- company: a meeting if two people are named, and otherwise nothing.
- beyond: something else is asked, though "when" or "where" is in the question.
- region: the country or the state is wanted.
- countries: a list is to be of countries.
- inclusive: before or after takes in the date itself.
- order: which of two places came first.
- late: now, or at the end of the life.
- tally: places are counted, and not visits.
- abroad: going out of the country of birth, or back to it.
- outside: anywhere but the place that is named.
- then: a time is given by something that is no date: "after the war".
"""
Refusal = Literal["negated", "form", "word", "place", "person", "date"]


@dataclass(frozen=True)
class Grammar:
    cues: Mapping[Cue, re.Pattern[str]]
    refusals: tuple[tuple[Refusal, re.Pattern[str]], ...]
    """What makes a question one that is not answered. A pattern's first group is the word to name."""
    idle: re.Pattern[str]
    """What looks like a cue or a refusal and is none: "didn't he?" at the end, "I don't know"."""
    pointer: re.Pattern[str]
    """Words that point at a place without naming it: "the area"."""
    native: re.Pattern[str]
    """Words that stand for the birthplace: "her hometown"."""
    aged: re.Pattern[str]
    """An age that stands for a date. The years are its first group."""
    before_a_place: Callable[[str, int, int], bool]
    """Whether the words of a text between two offsets stand where a place would."""
    strangers: Callable[[str], list[tuple[Refusal, str]]]
    """The names in a frame that are none of the journey's, each as the place or person that it seems."""
    deed: re.Pattern[str]
    """What the person is asked to have done, beyond being somewhere: the group `deed`."""
    word: re.Pattern[str]
    """A word that says what a question is about."""
    goes: re.Pattern[str]
    """Such a word that tells of no more than being somewhere."""
    ending: re.Pattern[str]
    """What to cut from a word, to know it in another tense."""
    alike: Mapping[str, str]
    """From a pattern for a question's word to one for the starts of a text's words for the same thing."""
    not_from: str
    """Wraps a place's pattern, so that "moved from Ulm" tells of no move to it."""
    relative: re.Pattern[str]
    """Someone else, who is named by kinship."""
    told: Mapping[str, re.Pattern[str]]
    """How a text's sentence shows that a stop was to study, to work, or the like."""

    def pattern(self, word: str) -> str:
        """For a word of a question, as a text may put it."""
        alike = (told for asked, told in self.alike.items() if re.fullmatch(asked, word, re.IGNORECASE))
        stem = re.escape(self.ending.sub("", word))
        return next(alike, stem + "(?![a-z]{5})")


def patterns(**table: str) -> dict:  # type: ignore[type-arg]
    return {name: re.compile(pattern, re.IGNORECASE) for name, pattern in table.items()}


def grammar_of(language: str) -> Grammar:
    grammar: Grammar = import_module(f"{__package__}.{'japanese' if language == 'ja' else 'english'}").GRAMMAR
    return grammar
