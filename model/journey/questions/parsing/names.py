"""The people, places, dates and quoted words in a question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from types import ModuleType

from michiyomi.model.journey.dates.finders import candidates
from michiyomi.model.journey.journey import Journey, Person
from michiyomi.model.journey.places.names import is_unspaced, name_key
from michiyomi.model.journey.questions.parsing.japanese.vocabulary import TITLE
from michiyomi.model.journey.questions.parsing.roles import QuestionWord
from michiyomi.model.journey.questions.parsing.sounds import japanese_sound, latin_sound
from michiyomi.model.text.script import KATAKANA

_QUOTED = re.compile(r"[\"“「『]([^\"“”「」『』]{1,80})[\"”」』]|(?<!\w)['‘]([^'‘’]{1,80})['’](?!\w)")
_COORDINATES = re.compile(r"-?\d{1,2}\.\d+, ?-?\d{1,3}\.\d+")
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏ]+")
_NOT_A_NAME = re.compile(r"the|of|great|king|queen|sir|saint|von|van|ibn|captain|[ivx]+|.{1,2}")
_HONORIFIC = re.compile(f"(?:[0-9]{{1,2}}世)?{TITLE.pattern}(?:様|さま|ちゃん|一行)?")
_KATAKANA = re.compile(f"[{KATAKANA}]{{2}}")
_LONGEST_NAME_WORDS = 6
_PARTICLES = (" up ", " down ", " out ", " off ", " a ")
_SURE_FROM = 0.5


def language_module(language: str, part: str = "listed") -> ModuleType:
    return import_module(f"{__package__}.{'japanese' if language == 'ja' else 'english'}.{part}")


def _spellings(people: Sequence[Person]) -> dict[str, str]:
    """Whom each name means. A part of a name counts too, unless two people share it."""
    owners: dict[str, set[str]] = {}
    for person in people:
        for name in person.names:
            for part in re.split(r"[ ・＝]|[0-9]+世", name):
                if part and (is_unspaced(part) or not _NOT_A_NAME.fullmatch(name_key(part))):
                    owners.setdefault(part, set()).add(person.name)
    parts = {part: min(names) for part, names in owners.items() if len(names) == 1}
    return parts | {name: person.name for person in people for name in person.names}


def _people(text: str, people: Sequence[Person]) -> Iterator[QuestionWord]:
    def word(start: int, end: int, person: str) -> QuestionWord:
        titled = _HONORIFIC.match(text, end)
        end = titled.end() if titled else end
        return QuestionWord("person", start, end, text[start:end], person)

    spellings = _spellings(people)
    for name, person in spellings.items():
        for match in re.finditer(re.escape(name), text) if is_unspaced(name) else ():
            edges = (text[max(edge - 1, 0) : edge + 1] for edge in match.span())
            if not any(map(_KATAKANA.fullmatch, edges)):
                yield word(*match.span(), person)
    keys = {name_key(name): person for name, person in spellings.items()}
    tokens = list(_LATIN_WORD.finditer(text))
    in_japanese = [person for person in people if tokens and all(map(is_unspaced, person.names))]
    sounds = {japanese_sound(name): person for name, person in _spellings(in_japanese).items()}
    for index, first in enumerate(tokens):
        for last in tokens[index : index + _LONGEST_NAME_WORDS]:
            typed = text[first.start() : last.end()]
            owner = keys.get(name_key(typed)) or sounds.get(latin_sound(typed))
            # Will is a person, and "will" is not.
            if owner and (typed in spellings or not language_module("en").is_ordinary(first[0])):
                yield word(first.start(), last.end(), owner)


def _places(text: str, language: str, journey: Journey) -> Iterator[QuestionWord]:
    module = language_module(language)
    for match in _COORDINATES.finditer(text):
        yield QuestionWord(
            "place", match.start(), match.end(), match[0], places=(journey.gazetteer.locate(match[0]),)
        )
    for spelling in module.spelled_for_names(text):
        for found in journey.gazetteer.find(spelling):
            typed = text[found.start : found.end]
            # Wake is an island, but not in "did he wake up".
            if not (
                module.is_ordinary(typed) or (typed.islower() and text.startswith(_PARTICLES, found.end))
            ):
                sure = found.confidence >= _SURE_FROM
                yield QuestionWord("place", found.start, found.end, typed, places=found.places, sure=sure)


def _dates(text: str, language: str) -> Iterator[QuestionWord]:
    for phrase in candidates(text, language):
        typed = text[phrase.start : phrase.end]
        # "May I ask", "did he march".
        if phrase.governor or not language_module(language).is_ordinary(typed):
            yield QuestionWord("date", phrase.start, phrase.end, typed, date=phrase)


def _phrases(text: str, language: str) -> Iterator[QuestionWord]:
    for match in _QUOTED.finditer(text):
        yield QuestionWord("phrase", match.start(), match.end(), match[1] or match[2])
    for match in language_module(language).POINTS_BACK.finditer(text):
        yield QuestionWord("phrase", match.start(), match.end(), match[0])


def _without_overlaps(found: Sequence[QuestionWord]) -> list[QuestionWord]:
    """The longest wins, and then the first in `found`."""
    kept: list[QuestionWord] = []
    for word in sorted(found, key=lambda word: word.start - word.end):
        if all(word.end <= other.start or other.end <= word.start for other in kept):
            kept.append(word)
    return sorted(kept, key=lambda word: word.start)


def named(text: str, language: str, journey: Journey, people: Sequence[Person]) -> list[QuestionWord]:
    names = [*_people(text, people), *_dates(text, language), *_places(text, language, journey)]
    spelled = {word.text for word in names}
    # A name in quotation marks is still a name.
    return _without_overlaps(
        [*names, *(each for each in _phrases(text, language) if each.text not in spelled)]
    )


def words_of(text: str, language: str, journey: Journey, people: Sequence[Person]) -> list[QuestionWord]:
    """Every word, with those that are unknown joined up where they stand side by side."""
    found: list[QuestionWord] = []
    for word in language_module(language).words(text, named(text, language, journey, people)):
        if found and word.role == found[-1].role == "unknown" and word.start - found[-1].end <= 1:
            found[-1] = replace(found[-1], end=word.end, text=text[found[-1].start : word.end])
        else:
            found.append(word)
    return found
