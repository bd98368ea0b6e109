"""Which words of a document name the journey's people, and which only name their namesakes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from michiyomi.model.journey.extract.english.biography import opening_names
from michiyomi.model.journey.extract.english.verbs import verb_of
from michiyomi.model.journey.extract.english.words import ENDS_OF_DATES, KIN, TITLES, is_function_word
from michiyomi.model.journey.journey import Journey, Person
from michiyomi.model.text import Document

_CAPITAL = r"[^\W\da-z_][\w-]{0,30}"
_SUFFIX = re.compile(rf"(?:\s[IVX]{{1,4}}\b)?(?:\s(?:(?:of|the|de|von|van)\s)?{_CAPITAL})?")
_WORD_BEFORE = re.compile(rf"({_CAPITAL})\.?\s$")
_NAME_AND_PARTICLE = re.compile(rf"({_CAPITAL})\s([a-z]{{2,3}})\s$")
_SHIP = re.compile(
    r"\b(?:HMS|HM Bark|USS|RMS|SS|S\.S\.|(?:aboard|on board|boarded|(?:flag|air|steam)?ship|barque"
    r"|schooner|sloop|yacht|brig|frigate|steamer|vessel|carrack|caravel|galleon),?(?: the)?)"
    r" \"?(?!HMS)([A-Z][a-zß-ÿ]{2,20}(?: [A-Z][a-zß-ÿ]{2,20})?)\b(?!['’]s)"
)
# Plain text keeps a ship's italics as quotation marks.
_SHIP_UNDER_WAY = re.compile(
    r'"([A-Z][a-zß-ÿ]{2,20}(?: [A-Z][a-zß-ÿ]{2,20})?)" (?:then |finally )?'
    r"(?:sailed|set sail|left|departed|arrived|reached|anchored|returned|put in|docked|called at|continued"
    r"|entered|headed|passed|rounded|made)\b"
)
_DESCRIPTION = re.compile(r" was (?:an?|the) ((?:(?!who|of|that|to|in|which)[\w-]{1,30},? ?){1,9})")
_COMPATRIOTS = {"spanish": "spaniard", "danish": "dane", "swedish": "swede", "french": "frenchmen"}
_OF_A_JOURNEY = re.compile(
    r"\b(?:expedition|voyages?|journeys?|travels|circumnavigation|campaigns?|invasion|march|conquest)\b", re.I
)
_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he|I(?= [a-z])|[Ww]e)\b")
_BYLINE = r"(?:\bby|author:|(?:diary|journal|log|letters|memoirs) of)\s{1,9}"
_PRONOUN_I = re.compile(r" I (?!of |the )[a-z]+(?<!ed)\b")
_ENDS_A_PHRASE = re.compile(r"\b(?:In|At|Near|From|Off) $")
_LONGEST_WORD = 40
_TITLE_PAGE, _TITLE_WORDS = 2000, 6
_SAMPLE = 100_000
_LONGEST_LEAD = 400
# An untitled text is someone's own if it names them this often for each 1,000 characters.
_OWN_DENSITY = 0.8
_FEWEST_NAMINGS = 3


@dataclass(frozen=True)
class Naming:
    start: int
    end: int
    person: str
    """Empty for a namesake."""
    full: bool
    """The whole name, which no namesake shares."""


@lru_cache
def _spelling(name: str) -> str:
    """A pattern for the ways in which writers spell one name: Battuta, Batutta, Battutah."""
    if len(name) < 6:
        return re.escape(name)
    letters = re.sub(r"([a-z])\1", r"\1", name)
    return "".join(r"\s" if c == " " else f"{c}{c}?" if c.islower() else re.escape(c) for c in letters) + "h?"


@dataclass(frozen=True, eq=False)
class Cast:
    journey: Journey

    @cached_property
    def _names(self) -> list[tuple[str, Person]]:
        named = [(name, person) for person in self.journey.people for name in person.names]
        return sorted(named, key=lambda pair: -len(pair[0]))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # With no \b in front and no groups, the search skips straight to a name's first letter.
        return re.compile("(?:" + "|".join(_spelling(name) for name, _ in self._names) + r")(?![\w-])")

    @cached_property
    def _own_words(self) -> dict[str, set[str]]:
        """The words of each person's names, with those that their own article opens with."""
        words = {person.name: set(" ".join(person.names).split()) for person in self.journey.people}
        for document in self.journey.documents:
            if person := self._titled(document):
                lead = document.original[:_LONGEST_LEAD].partition(" was ")[0]
                words[person.name] |= {
                    word for word in re.findall(r"[\w-]+", lead) if word.lower() not in ENDS_OF_DATES
                }
        return words

    def _titled(self, document: Document) -> Person | None:
        title = document.title.replace("_", " ").partition(" (")[0].casefold()
        return next((person for name, person in self._names if name.casefold() == title), None)

    @cached_property
    def _subjects(self) -> set[str]:
        return {person.name for person in map(self._titled, self.journey.documents) if person}

    def has_own_article(self, name: str) -> bool:
        return name in self._subjects

    def names_anyone(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def _whose(self, written: str) -> tuple[str, Person]:
        return next(pair for pair in self._names if re.fullmatch(_spelling(pair[0]), written))

    def namings(self, text: str) -> Iterator[Naming]:
        for match in self._pattern.finditer(text):
            start, end = match.span()
            if text[start - 1 : start].isalnum():
                continue
            name, person = self._whose(match[0])
            own, full = self._own_words[person.name], name == person.name and " " in name
            is_namesake = False
            if before := _WORD_BEFORE.search(text[max(start - _LONGEST_WORD, 0) : start]):
                is_own = before[1] in own or before[1].lower() in own or before[1] == person.name[0]
                if is_own or before[1].lower() in TITLES:
                    start -= len(before[0])
                else:
                    is_namesake = not full and _is_first_name(before)
            elif relative := _NAME_AND_PARTICLE.search(text[max(start - _LONGEST_WORD, 0) : start]):
                is_namesake = not full and relative[2] in own and relative[1] not in own
                is_namesake = is_namesake and _is_first_name(relative) and relative[1].lower() not in TITLES
            suffix = _SUFFIX.match(text, end)
            if suffix and (words := [word for word in suffix[0].split() if not word.islower()]):
                if own.issuperset(words) or (full and " of " in suffix[0]):
                    end = suffix.end()
                elif not full and not _PRONOUN_I.match(text, end):
                    is_namesake, end = is_namesake or person.name.lower() not in _plain(text), suffix.end()
            yield Naming(start, end, "" if is_namesake else person.name, full)

    def subject_of(self, document: Document) -> str:
        """The person whose life or travels the document tells, if there is one."""
        if person := self._titled(document):
            return person.name
        title = document.title.replace("_", " ")
        if naming := next((naming for naming in self.namings(title) if naming.person), None):
            return naming.person
        if (formal := opening_names(document.original, title)) and not self.names_anyone(" ".join(formal)):
            return ""  # It is someone else's biography, however often it names him.
        sample = document.original[:_SAMPLE]
        written = self._pattern.findall(sample)
        is_dense = len(written) >= max(_FEWEST_NAMINGS, _OWN_DENSITY * len(sample) / 1000)
        is_anothers = title[:1].isupper() and any(
            sample.count(word) * 2 > len(written)
            for word in title.split()[:_TITLE_WORDS]
            if word[0].isupper()
        )
        if _OF_A_JOURNEY.search(title) and self._pattern.search(sample, 0, _TITLE_PAGE):
            # An article on an expedition is its leader's story, though it mostly says "the party".
            is_dense, is_anothers = len(written) >= _FEWEST_NAMINGS, False
        if written and (len(self.journey.documents) == 1 or (is_dense and not is_anothers)):
            return self._whose(Counter(written).most_common(1)[0][0])[1].name
        return ""

    def author_of(self, document: Document) -> str:
        """The person who says "I" in the document, if it is one of the journey's own."""
        named = self._signed(document)
        if not named and len(self.journey.documents) > 1:
            return ""
        pronouns = pronoun_counts(document)
        if not pronouns or pronouns["i"] + pronouns["we"] <= pronouns["he"] + pronouns["she"]:
            return ""
        sample = document.original[:_SAMPLE]
        # A narrator who keeps naming the person is someone else.
        is_told_of = len(self._pattern.findall(sample)) * 2 > pronouns["i"] + pronouns["we"] + 2
        return "" if is_told_of else named or self.journey.person.name

    def _signed(self, document: Document) -> str:
        """Whom the title or the title page gives as the author."""
        title, front = document.title.replace("_", " ").casefold(), document.original[:_TITLE_PAGE].casefold()
        for name, person in self._names:
            key = name.casefold()
            if key in title or (key in front and re.search(rf"{_BYLINE}{re.escape(key)}\W{{0,3}}\n", front)):
                return person.name
        return ""


def _is_first_name(before: re.Match[str]) -> bool:
    """Whether the capitalised word before a surname makes it someone else's, as "Erasmus" does Darwin's."""
    word = before[1].lower()
    is_common = is_function_word(word) or verb_of(word) or word in ENDS_OF_DATES
    # A people's name may stand before a person's, and so may a place's: "in Cairo Cook met".
    is_other = word.endswith(("ian", "ish", "ese")) or _ENDS_A_PHRASE.search(before.string, 0, before.start())
    return not (is_common or is_other or (before[0].endswith(". ") and len(word) > 1))


def _plain(text: str) -> str:
    """'Alexander III ("The Great")' without what parts it from the usual name."""
    return " ".join(re.sub(r"\b[IVX]{1,4}\b|[^\w\s]", "", text[:2000]).lower().split())


@lru_cache(maxsize=1)
def cast_of(journey: Journey) -> Cast:
    return Cast(journey)


def pronoun_counts(document: Document) -> Counter[str]:
    return Counter(map(str.lower, _PRONOUN.findall(document.original[:_SAMPLE])))


def description_of(document: Document) -> frozenset[str]:
    """The words of "was a Portuguese explorer" in the opening sentence, in lower case."""
    found = _DESCRIPTION.search(document.original, 0, _LONGEST_LEAD)
    words = re.findall(r"\w+", found[1].lower()) if found else ()
    return frozenset((*words, *(_COMPATRIOTS[word] for word in words if word in _COMPATRIOTS)))


def commands_of(document: Document, hero: str) -> frozenset[str]:
    """What the text calls the hero and the force that he leads: "Emperor Napoleon's Grande Armée"."""
    surname, sample = re.escape(hero.rpartition(" ")[2]), document.original[:_SAMPLE]
    forces = re.findall(rf"{surname}['’]s ({_CAPITAL} {_CAPITAL})", sample)
    before = (
        sample[max(found.start() - _LONGEST_WORD, 0) : found.start()]
        for found in re.finditer(surname, sample)
    )
    titles = {word.lower() for words in before for word in words.split()[-1:]} & TITLES & KIN
    return frozenset((*titles, *map(str.lower, forces)))


def ships_of(document: Document) -> frozenset[str]:
    """The names of the ships in someone's own story, in lower case."""
    sample = document.original[:_SAMPLE]
    return frozenset(name.lower() for pattern in (_SHIP, _SHIP_UNDER_WAY) for name in pattern.findall(sample))
