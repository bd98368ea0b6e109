"""People's names in English: those with which a biography opens, and those that are only a namesake's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from michiyomi.model.journey.extract.language import Namer, Naming
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.time import MONTH_NAMES
from michiyomi.model.text import Document

WORD = r"(?:[ODL]['’])?[A-ZÀ-ÞĀ-ž](?![A-Z])[^\W\d_]{1,30}(?:[-'’][^\W\d_]{2,20})?"
PARTICLES = "de|da|di|del|van|von|der|ibn|bin|al|la|le"
TITLES = frozenset(
    """king queen emperor empress sultan prince princess tsar czar shah pope saint st sir lord lady dame dr
    mr mrs ms miss captain capt lieutenant lt commander commodore admiral general colonel major
    president professor father friar brother bishop governor consul young hms uss ss rms hmas the prof rev
    revd deacon pastor rabbi sister judge coach chief pte private cpl sgt sergeant doc uncle
    aunt""".split()  # noqa: SIM905
)
OPENS_A_SENTENCE = re.compile(
    r"(?:The|An?|In|On|At|By|To|Of|For|From|With|After|Before|When|While|As|If|But|And|Then|There|Here|This|That"
    r"|These|Under|Until|Since|Although|Though|Because|However|Later|Soon|Now|Next|Thus|Both|Like|Once|Upon"
    r"|He|She|It|We|They|His|Her|Its|Our|Their|Meanwhile|Afterwards?|Perhaps|Yet|So|Some|Many|Most|Today|What"
    rf"|Yesterday|Who|(?:{'|'.join(MONTH_NAMES)})(?:r?uary|ch|il|e|y|ust|t?ember|ober)|May|\w+day|\w{{4,}}(?:ing|ly))"
).fullmatch
"""Capitalised words that are no one's name."""

_NAME = rf"{WORD}(?: (?:(?:{PARTICLES}|the|of) )?(?:[\"“]?{WORD}[\"”]?|[A-Z]\.|[IVX]{{1,4}}\b)){{0,5}}"
# "Sir John Roe FRS, 1st Baronet (1700 – 1770), also known as Honest John, was a"
_OPENING = re.compile(
    rf"^(?!(?:The|In|On|A|An) )("
    rf"(?:[A-Z]\. ?){{0,3}}{_NAME})([^()\n]{{0,120}}\([^\n]{{0,400}}?\d{{2}}[^\n]{{0,300}}?)"
    r" (?:was|is) (?:an?|the|one|[A-Z])",
    re.MULTILINE,
)
_A_LIFE = re.compile(r"\d[^()]{0,12}[-–—][^()]{0,24}\d|\b(?:born|died|[bd]\.) [^()]{0,60}\d{3}")
_OTHER_NAME = re.compile(rf"(?:born|(?:known|called)(?: in {WORD})?[a-z ]{{0,24}}|simply) \"?({_NAME})")
_LONGEST_OPENING = 1200

_CAPITAL = r"[^\W\da-z_][\w-]{0,30}"
_SUFFIX = re.compile(rf"(?:\s[IVX]{{1,4}}\b)?(?:\s(?:(?:of|the|de|von|van)\s)?{_CAPITAL})?")
_WORD_BEFORE = re.compile(rf"({_CAPITAL})\.?\s$")
_NAME_AND_PARTICLE = re.compile(rf"({_CAPITAL})\s([a-z]{{2,3}})\s$")
_PRONOUN_I = re.compile(r" I (?!of |the )[a-z]+(?<!ed)\b")
_ENDS_A_PHRASE = re.compile(r"\b(?:In|At|Near|From|Off) $")
_AT_A_PLACE = re.compile(r"\b(?:[Ii]n|[Aa]t|near) $")
_AN_ARTICLE, _OWNS = re.compile(r"\b(?:[Tt]he|[Aa]) $"), re.compile("['’]")
_A_NAME_FOLLOWS = re.compile(" (?:of |[A-Z])")
_ERAS = frozenset(("BC", "BCE", "AD", "CE"))
_LONGEST_WORD, _LONGEST_LEAD = 40, 400


def _untitled(name: str) -> str:
    words = name.split()
    while len(words) > 1 and words[0].lower().rpartition("-")[2] in TITLES:
        words.pop(0)
    return " ".join(words)


def opening_names(text: str, title: str = "") -> list[str]:
    """The subject's formal name and then any others; none if `text` is no biography."""
    opening = _OPENING.search(text, 0, _LONGEST_OPENING)
    if not opening or opening.start() > _LONGEST_OPENING // 4 or not _A_LIFE.search(opening[2]):
        return []
    is_titled = re.fullmatch(_NAME, title) and all(word in opening[0] for word in title.split())
    titled = [title] if is_titled else []
    formal = re.sub(r' ["“][^"”]{1,30}["”]', "", opening[1])
    return list(map(_untitled, (formal, *titled, *_OTHER_NAME.findall(opening[2]))))


@lru_cache
def _spelling(name: str) -> str:
    """A pattern for the ways in which writers spell one name: Battuta, Batutta, Battutah."""
    if len(name) < 6:
        return re.escape(name)
    letters = re.sub(r"([a-z])\1", r"\1", name)
    return "".join(r"\s" if c == " " else f"{c}{c}?" if c.islower() else re.escape(c) for c in letters) + "h?"


def _is_first_name(before: re.Match[str]) -> bool:
    """Whether the capitalised word before a surname makes it someone else's, as "Erasmus" does Darwin's."""
    word = before[1]
    # A people's name may stand before a person's, and so may a place's: "in Cairo Cook met".
    is_other = word.endswith(("ian", "ish", "ese")) or _ENDS_A_PHRASE.search(before.string, 0, before.start())
    is_other = is_other or word in _ERAS or (before[0].endswith(". ") and len(word) > 1)
    return not (is_other or OPENS_A_SENTENCE(word) or word.lower() in TITLES)


def _is_no_person(name: re.Match[str]) -> bool:
    """Jack London may live in London, and Stephen King may meet the King."""
    text, (start, end) = name.string, name.span()
    lead = text[max(start - _LONGEST_WORD, 0) : start]
    if name[0].lower() in TITLES:
        return bool(_AN_ARTICLE.search(lead) or _A_NAME_FOLLOWS.match(text, end))
    return bool(" " not in name[0] and _AT_A_PLACE.search(lead) and not _OWNS.match(text, end))


@lru_cache(maxsize=1)
def _plain(text: str) -> str:
    """'Alexander III ("The Great")' without what parts it from the usual name."""
    return " ".join(re.sub(r"\b[IVX]{1,4}\b|[^\w\s]", "", text[:2000]).lower().split())


@dataclass(frozen=True)
class _Names:
    document: Document
    people: Sequence[Person]

    @cached_property
    def _names(self) -> list[tuple[str, Person]]:
        named = [(name, person) for person in self.people for name in person.names]
        return sorted(named, key=lambda pair: -len(pair[0]))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # With no \b in front and no groups, the search skips straight to a name's first letter.
        return re.compile("(?:" + "|".join(_spelling(name) for name, _ in self._names) + r")(?![\w-])")

    @cached_property
    def _own_words(self) -> dict[str, set[str]]:
        """The words of each person's names, with those that their own article opens with."""
        words = {person.name: set(" ".join(person.names).split()) for person in self.people}
        title = re.split(r" \(|,", self.document.title.replace("_", " "))[0]
        for person in self.people:
            # Whoever is known only as "Trotsky" is the one whom the text first calls "Leon Trotsky".
            if len(words[person.name]) == 1:
                named = re.finditer(rf"({_CAPITAL})\s(?={re.escape(person.name)}\b)", self.document.original)
                words[person.name].update(each[1] for each in islice(filter(_is_first_name, named), 1))
        for name, person in self._names:
            if name == title:
                lead = self.document.original[:_LONGEST_LEAD].partition(" was ")[0]
                words[person.name].update(w for w in re.findall(r"[\w-]+", lead) if not OPENS_A_SENTENCE(w))
        return {name: found - _ERAS for name, found in words.items()}

    def _naming(self, match: re.Match[str]) -> Naming:
        (start, end), text = match.span(), match.string
        name, person = next(pair for pair in self._names if re.fullmatch(_spelling(pair[0]), match[0]))
        own, full = self._own_words[person.name], name == person.name and " " in name
        lead, is_namesake = text[max(start - _LONGEST_WORD, 0) : start], False
        if before := _WORD_BEFORE.search(lead):
            word = before[1]
            if word in own or word.lower() in own or word == person.name[0] or word.lower() in TITLES:
                start -= len(before[0])
            else:
                is_namesake = _is_first_name(before)
        elif relative := _NAME_AND_PARTICLE.search(lead):
            is_namesake = relative[2] in own and relative[1] not in own and _is_first_name(relative)
        suffix = _SUFFIX.match(text, end)
        if suffix and (words := [word for word in suffix[0].split() if not word.islower()]):
            if own.issuperset(words) or (full and " of " in suffix[0]):
                end = suffix.end()
            elif not full and not _PRONOUN_I.match(text, end):
                is_namesake, end = is_namesake or person.name.lower() not in _plain(text), suffix.end()
        return Naming(start, end, "" if is_namesake and not full else person.name, full)

    def find(self, text: str) -> list[Naming]:
        found: list[Naming] = []
        for match in self._pattern.finditer(text):
            if not (text[match.start() - 1 : match.start()].isalnum() or _is_no_person(match)):
                naming = self._naming(match)
                if found and naming.start < found[-1].end:
                    found[-1] = found[-1]._replace(end=max(naming.end, found[-1].end))
                else:
                    found.append(naming)
        return found


def namer(document: Document, people: Sequence[Person]) -> Namer:
    return _Names(document, people).find
