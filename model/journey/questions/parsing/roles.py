"""The words of a question, each with the part that it plays."""

from dataclasses import dataclass
from typing import Literal

from michiyomi.model.journey.dates.written import Phrase
from michiyomi.model.journey.places.place import Place

Role = Literal[
    "person",
    "place",
    "date",
    "phrase",  # "the area", or anything in quotation marks
    "he",
    "they",
    "where",
    "when",
    "which",
    "what",
    "or",
    "and",
    "meet",
    "with",  # a meeting if two people are named, and otherwise nothing
    "before",
    "after",
    "first",
    "last",
    "leave",
    "death",
    "deed",  # implies being there, and says more
    "doing",  # part of a deed that no table lists, done at a place: "write a poem"
    "outcome",  # a deed that a yes would be taken to confirm: "did he defeat Darius?"
    "eat",  # a deed, unless a meal gives the time
    "go",  # what follows is a place
    "at",
    "to",
    "from",
    "subject",  # a particle that follows a person
    "not",
    "filler",
    "aside",  # unknown, but standing where it changes nothing
    "unknown",
]
NAMES: tuple[Role, ...] = ("person", "he", "they", "place", "date")


@dataclass(frozen=True)
class QuestionWord:
    role: Role
    start: int
    end: int
    text: str
    person: str = ""
    places: tuple[Place, ...] = ()
    """The namesakes, the likeliest first."""
    date: Phrase | None = None
    sure: bool = True
    """False for a place's name that is as often a word or a person."""


def roles(table: dict[Role, str]) -> dict[str, Role]:
    """From a table of entries that commas divide."""
    return {" ".join(entry.split()): role for role, text in table.items() for entry in text.split(",")}
