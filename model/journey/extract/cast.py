"""Whose story a document is, and which of its words name the journey's people."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from michiyomi.model.journey.extract.language import Language, Namer
from michiyomi.model.journey.journey import NARRATORS, Person
from michiyomi.model.text import Document

Telling = Literal["own", "diary", "other"]
"""How a document tells of a person: as their story, in their own words, or in passing."""

_TITLE_PAGE, _TITLE_WORDS, _SAMPLE = 2000, 6, 100_000
# An untitled text is someone's own if it names them this often for each 1,000 words.
_OWN_DENSITY = 4.8
_FEWEST_NAMINGS = 3
_WORDS_OF_A_LONG_JOURNAL = 2_000


class Cast(NamedTuple):
    namings: Namer
    hero: str = ""
    """The person whose life or travels the document tells, if there is one."""
    telling: Telling = "other"
    pronoun: str = ""
    """The hero's: "he", "she" or "i"."""
    is_named: bool = False
    """The document is known to name one of the people."""
    describes: bool = False
    """It is a long journal, of which little tells where the writer went."""


def plain_title(document: Document) -> str:
    """Without the note that tells it from its namesakes."""
    return document.title.replace("_", " ").replace("（", " (").partition(" (")[0]


def titled(document: Document, people: Sequence[Person]) -> str:
    title = plain_title(document).casefold()
    return next((person.name for person in people if title in map(str.casefold, person.names)), "")


def _subject(document: Document, language: Language, namings: Namer, named: Counter[str], alone: bool) -> str:
    title, sample = plain_title(document), document.original[:_SAMPLE]
    if person := next((naming.person for naming in namings(title) if naming.person), ""):
        return person
    if formal := language.opening_names(sample, title):
        # Someone else's biography is never his story, however often it names him.
        return next((naming.person for name in formal for naming in namings(name) if naming.person), "")
    is_dense = named.total() >= max(
        _FEWEST_NAMINGS, _OWN_DENSITY * len(sample) / language.letters_a_word / 1000
    )
    words = title.split()[:_TITLE_WORDS]
    is_anothers = any(sample.count(word) * 2 > named.total() for word in words if not word[0].islower())
    if language.about_a_journey.search(title) and namings(sample[:_TITLE_PAGE]):
        # An article on an expedition is its leader's story, though it mostly says "the party".
        is_dense, is_anothers = named.total() >= _FEWEST_NAMINGS, False
    return named.most_common(1)[0][0] if named and (alone or (is_dense and not is_anothers)) else ""


def _signed(document: Document, language: Language, people: Sequence[Person]) -> str:
    """Whom the title or the title page gives as the author."""
    title, front = plain_title(document).casefold(), document.original[:_TITLE_PAGE].casefold()
    authors = [front[by.end() :].partition("\n")[0].strip(" .,\r") for by in language.byline.finditer(front)]
    names = ((name.casefold(), person.name) for person in people for name in person.names)
    return next((person for name, person in names if name in title or name in authors), "")


def cast_of(document: Document, language: Language, people: Sequence[Person], alone: bool) -> Cast:
    """`alone` says that the journey has no other text."""
    namings, sample = language.namer(document, people), document.original[:_SAMPLE]
    named = Counter(naming.person for naming in namings(sample) if naming.person)
    signed = _signed(document, language, people)
    hero = titled(document, people) or _subject(document, language, namings, named, alone)
    in_passing = Cast(namings, is_named=bool(named))
    if not (hero or signed or alone):
        return in_passing
    pronouns = Counter(found.lastgroup for found in language.pronouns.finditer(sample))
    # A narrator who keeps naming the person is someone else.
    speaks = pronouns["i"] > pronouns["he"] + pronouns["she"] and named.total() * 2 <= pronouns["i"] + 2
    is_nameless = alone and people[0].name in NARRATORS.values()
    if is_nameless or (speaks and (signed or alone) and not language.opening_names(sample, "")):
        is_long = len(document.original) / language.letters_a_word > _WORDS_OF_A_LONG_JOURNAL
        return Cast(namings, signed or people[0].name, "diary", "i", describes=is_long)
    pronoun = "she" if pronouns["she"] > pronouns["he"] else "he"
    return Cast(namings, hero, "own", pronoun) if hero else in_passing
