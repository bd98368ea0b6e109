"""The people, places, dates and quoted words in a question, found as the reader finds them in a text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.dates.finders import candidates
from michiyomi.model.journey.dates.written import Phrase
from michiyomi.model.journey.extract.cast import plain_title, titled
from michiyomi.model.journey.extract.english.names import TITLES
from michiyomi.model.journey.extract.japanese.names import TITLE
from michiyomi.model.journey.journey import Journey, Person
from michiyomi.model.journey.places.match import WELL_KNOWN
from michiyomi.model.journey.places.names import is_unspaced, name_key
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.facts import Facts
from michiyomi.model.journey.questions.parsing.grammar import DATE, PERSON, PHRASE, PLACE, Grammar, grammar_of
from michiyomi.model.journey.questions.parsing.sounds import japanese_sound, latin_sound
from michiyomi.model.text.script import KATAKANA

_QUOTED = re.compile(r"[\"“「『]([^\"“”「」『』]{1,80})[\"”」』]|(?<!\w)['‘]([^'‘’]{1,80})['’](?!\w)")
_COORDINATES = re.compile(r"-?\d{1,2}\.\d+, ?-?\d{1,3}\.\d+")
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏḀ-ỿ]+")
_SMALL_WORD = re.compile(r"of|von|van|ibn|der|great|and|did|was|will|may|can|[ivx]+|.{1,2}")
_HONORIFIC = re.compile(f"(?:[0-9]{{1,2}}世)?{TITLE}(?:様|さま|ちゃん|一行)?")
_KATAKANA = re.compile(f"[{KATAKANA}]{{2}}")
_LONGEST_NAME_WORDS = 6
_SURE_FROM = 0.5


@dataclass(frozen=True)
class Named:
    mark: str
    start: int
    end: int
    text: str
    person: str = ""
    places: tuple[Place, ...] = ()
    """The namesakes, the likeliest first."""
    date: Phrase | None = None
    age: int | None = None


def _spellings(people: Sequence[Person]) -> dict[str, str]:
    """Whom each name means. A part of a name counts too, unless two people share it."""
    owners: dict[str, set[str]] = {}
    for person in people:
        for part in re.split(r"[ ・＝]|[0-9]+世", " ".join(person.names)):
            if is_unspaced(part) or not (_SMALL_WORD.fullmatch(key := name_key(part)) or key in TITLES):
                owners.setdefault(part, set()).add(person.name)
    parts = {part: min(names) for part, names in owners.items() if part and len(names) == 1}
    return parts | {name: person.name for person in people for name in person.names}


def _titles(journey: Journey) -> Iterator[tuple[str, str]]:
    """An article's title names its subject, whatever else it has in it: "John Roe, 1st Baronet (MP)"."""
    for document in journey.documents:
        if person := titled(document, journey.people) or (not journey.documents[1:] and journey.person.name):
            for title in (document.title.replace("_", " "), plain_title(document)):
                if any(word in title for word in person.split()):
                    yield title, person


def _people(text: str, journey: Journey, people: Sequence[Person]) -> Iterator[Named]:
    def named(start: int, end: int, person: str) -> Named:
        end = honorific.end() if (honorific := _HONORIFIC.match(text, end)) else end
        return Named(PERSON, start, end, text[start:end], person)

    spellings = _spellings(people)
    for name, person in (*spellings.items(), *_titles(journey)):
        pattern = re.escape(name) if is_unspaced(name) else rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])"
        for match in re.finditer(pattern, text):
            if not any(_KATAKANA.fullmatch(text[max(edge - 1, 0) : edge + 1]) for edge in match.span()):
                yield named(*match.span(), person)
    # People type names in lower case, without accents, and in Latin letters for Japanese ones.
    keys = {name_key(name): person for name, person in spellings.items()}
    words = list(_LATIN_WORD.finditer(text))
    in_japanese = [person for person in people if words and all(map(is_unspaced, person.names))]
    sounds = {japanese_sound(name): person for name, person in _spellings(in_japanese).items()}
    for index, first in enumerate(words):
        for last in words[index : index + _LONGEST_NAME_WORDS]:
            typed = text[first.start() : last.end()]
            owner = keys.get(name_key(typed)) or sounds.get(latin_sound(typed))
            if owner and not _SMALL_WORD.fullmatch(typed.lower()):
                before = words[index - 1] if index else first
                is_titled = before[0].lower() in TITLES - {"the"} and before[0].istitle()
                yield named((before if is_titled else first).start(), last.end(), owner)


def _places(text: str, grammar: Grammar, findings: Findings) -> Iterator[Named]:
    """A places file lists where someone went, and a question may ask about any well-known place too."""
    gazetteer = findings.journey.gazetteer
    for match in _COORDINATES.finditer(text):
        yield Named(PLACE, match.start(), match.end(), match[0], places=(gazetteer.locate(match[0]),))
    visited = {place for each in findings.verdicts for place in each.constraint.places}
    # The gazetteer finds names by their capitals, which people do not type: each word is tried with one.
    spellings = [text] + [
        text[: word.start()] + tail
        for word in _LATIN_WORD.finditer(text)
        for end in (word.end(), len(text))
        if not word[0].istitle()
        and len(tail := text[word.start() : end].title() + text[end:]) == len(text[word.start() :])
    ]
    for source in (gazetteer, *[replace(gazetteer, world=True)] * (not gazetteer.world)):
        for found in (found for spelling in spellings for found in source.find(spelling)):
            typed = text[found.start : found.end]
            is_governed = grammar.before_a_place(text, found.start, found.end)
            is_famous = found.fame >= WELL_KNOWN and found.confidence >= _SURE_FROM
            is_spelled = is_unspaced(typed) or (typed[0].isupper() and found.start > 0)
            is_known = found.confidence == 1 or not visited.isdisjoint(found.places)
            is_own = source is gazetteer and (is_known or (is_spelled and (is_governed or is_famous)))
            is_place = is_own or (is_governed and is_famous)
            if is_place and not any(cue.fullmatch(typed) for cue in grammar.cues.values()):
                yield Named(PLACE, found.start, found.end, typed, places=found.places)


def _dates(text: str, language: str) -> Iterator[Named]:
    for phrase in candidates(text, language):
        typed = text[phrase.start : phrase.end]
        # "May I ask", "did he march".
        if phrase.governor or typed.lower() not in ("may", "march", "fall", "spring"):
            yield Named(DATE, phrase.start, phrase.end, typed, date=phrase)


def named(text: str, language: str, findings: Findings, people: Sequence[Person]) -> list[Named]:
    """In order. Of two that overlap, the longer wins, and then a person, a date and a place in that order."""
    grammar, found = grammar_of(language), list(_people(text, findings.journey, people))
    found += (Named(DATE, *each.span(), each[0], age=int(each[1])) for each in grammar.aged.finditer(text))
    if native := grammar.native.search(text):
        person = found[0].person if found else ""
        born = Facts(findings, person or findings.journey.person.name).birthplace
        found += [Named(PLACE, *native.span(), born.name, places=(born,))] if born else []
    found += *_dates(text, language), *_places(text, grammar, findings)
    # A name in quotation marks is still a name.
    spelled = {each.text for each in found}
    quoted = ((match, match[1] or match[2]) for match in _QUOTED.finditer(text))
    for match, words in (*quoted, *((match, match[0]) for match in grammar.pointer.finditer(text))):
        found += [Named(PHRASE, match.start(), match.end(), words)] * (words not in spelled)
    kept: list[Named] = []
    for each in sorted(found, key=lambda each: each.start - each.end):
        if all(each.end <= other.start or other.end <= each.start for other in kept):
            kept.append(each)
    return sorted(kept, key=lambda each: each.start)


def frame_of(text: str, names: Sequence[Named]) -> str:
    """The text with a mark for each name. A first name and a surname, found apart, are one."""
    ends = [0, *(each.end for each in names)]
    words = [text[start : each.start] + each.mark for start, each in zip(ends, names, strict=False)]
    return re.sub(f"{PERSON}(?: ?{PERSON})+", PERSON, "".join(words) + text[ends[-1] :])


def name_in_texts(typed: str, journey: Journey) -> str:
    """A name as the texts spell it, if they use it as one."""
    texts = [document.original for document in journey.documents]
    if is_unspaced(typed):
        acts = re.compile(f"{re.escape(typed)}(?:さん|くん|[0-9]世)?[はがともを]")
        return typed if typed[1:] and any(map(acts.search, texts)) else ""
    uses = [use for text in texts for use in re.findall(rf"\b{re.escape(typed)}\b", text, re.IGNORECASE)]
    return uses[0] if uses and all(use[0].isupper() for use in uses) else ""
