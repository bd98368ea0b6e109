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

Cue = Literal[Detail, "which", "long", "age", "count", "meet", "company", "he", "they", "inclusive"]
"""- which: one of several places, or what a phrase means.
- company: a meeting if two people are named, and otherwise nothing.
- inclusive: before or after takes in the date itself.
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
    before_a_place: Callable[[str, int, int], bool]
    """Whether the words of a text between two offsets stand where a place would."""
    strangers: Callable[[str], list[tuple[Refusal, str]]]
    """The names in a frame that are none of the journey's, each as the place or person that it seems."""
    deed: re.Pattern[str]
    """What the person is asked to have done, beyond being somewhere: the group `deed`."""
    stem: re.Pattern[str]
    """Enough of each word of a deed to know it in another tense."""
    told: Mapping[str, re.Pattern[str]]
    """How a text's sentence shows that a stop was to study, to work, or the like."""


def patterns(**table: str) -> dict:  # type: ignore[type-arg]
    return {name: re.compile(pattern, re.IGNORECASE) for name, pattern in table.items()}


def grammar_of(language: str) -> Grammar:
    grammar: Grammar = import_module(f"{__package__}.{'japanese' if language == 'ja' else 'english'}").GRAMMAR
    return grammar
