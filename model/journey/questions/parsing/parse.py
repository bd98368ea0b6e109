"""Put a question's words together. A word that the reading would not use refuses the question."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.facts import Facts, calendar_of, has_clock
from michiyomi.model.journey.questions.parsing import strangers
from michiyomi.model.journey.questions.parsing.asides import with_asides, with_doings
from michiyomi.model.journey.questions.parsing.names import words_of
from michiyomi.model.journey.questions.parsing.roles import QuestionWord, Role
from michiyomi.model.journey.questions.parsing.times import time_of
from michiyomi.model.journey.questions.question import Detail, Kind, NotUnderstood, Question
from michiyomi.model.journey.questions.wording import saying
from michiyomi.model.text import is_japanese, one_line
from michiyomi.model.text.normalise import has_japanese_character
from michiyomi.model.text.script import KANJI, KATAKANA

LONGEST_QUESTION = 500

_STEM = re.compile(f"[{KANJI}{KATAKANA}]+|\\b[A-Za-z]{{3,4}}")
"""Enough of a word to know it in another tense."""
_ASKS = re.compile("(?i:wh|how)|いつ|何|ど[のこ]")
_TAG = re.compile(
    r", ?(?:(?:did|was|is|were|had|has|could)n['’]?t (?:he|she|it|they)|no)\W{0,3}$", re.IGNORECASE
)
_QUOTES = (("「", "」"), ('"', '"'), ("“", "”"))
_DETAILS: dict[Role, Detail] = {"first": "first", "last": "last", "leave": "leave", "death": "death"}
_ALLOWED: dict[Kind, tuple[Detail, ...]] = {
    "where": ("before", "after", "death"),
    "when": ("first", "last", "leave", "death"),
    "whether": ("death",),
    "met": (),
    "which": (),
}


@dataclass(frozen=True)
class _Words:
    all: Sequence[QuestionWord]
    language: str

    def of(self, *roles: Role) -> list[QuestionWord]:
        return [word for word in self.all if word.role in roles]

    def refuse(self, key: str) -> NotUnderstood:
        return NotUnderstood(saying(self.language, key), self.language)

    def governor(self, word: QuestionWord) -> Role | None:
        beside = strangers.governor(self.all, word, self.language)
        return beside.role if beside else None

    def neighbour(self, word: QuestionWord) -> Role | None:
        """What a word such as "before" is said of: a place or a date."""
        nouns = self.of("place", "date")
        ahead = [each for each in nouns if each.start > word.start]
        behind = [each for each in reversed(nouns) if each.start < word.start]
        return next((each.role for each in (behind if self.language == "ja" else [*ahead, *behind])), None)


def _tidy(text: str) -> str:
    text = _TAG.sub("", one_line(unicodedata.normalize("NFKC", text)))
    for opening, closing in _QUOTES:
        if text.startswith(opening) and text.find(closing, 1) == len(text) - 1:
            return text[1:-1]
    return text


def _known_words(text: str, language: str, findings: Findings) -> tuple[_Words, list[Person]]:
    journey = findings.journey
    people = list(journey.people)
    words = words_of(text, language, journey, people)
    if more := strangers.newcomers(words, language, journey):
        people += more
        words = words_of(text, language, journey, people)
    words = strangers.with_far_places(words, language, journey)
    words = with_asides(with_doings(words, language), language, text)
    if any(word.role == "not" for word in words):
        raise NotUnderstood(saying(language, "negated"), language)
    visited = {verdict.place for verdict in findings.verdicts}
    for word in words:
        vouched = (
            word.sure or visited & set(word.places) or strangers.stands_for_a_place(words, word, language)
        )
        if word.role == "unknown" or not vouched:
            raise strangers.refusal(words, word, language, journey)
    return _Words(words, language), people


def _places(words: _Words, findings: Findings) -> dict[Place, str]:
    """Each place with its spelling. Of namesakes, one on the route is meant."""
    visited = {verdict.place for verdict in findings.verdicts}
    found = {
        next((place for place in word.places if place in visited), word.places[0]): word.text
        for word in words.of("place")
    }
    if len(found) == 2 and not words.of("or", "which", "and", "from", "before", "after"):
        # "Memphis in Egypt".
        inner, outer = sorted(found, key=lambda place: place.radius_km)
        return {inner: found[inner]} if holds(outer, inner) else found
    return found


def _people(words: _Words, people: Sequence[Person]) -> tuple[tuple[str, ...], bool]:
    """Who is asked about, and whether it is their meeting that is."""
    everyone = [person.name for person in people]
    named = list(dict.fromkeys(word.person for word in words.of("person")))
    is_pair = len(named) > 1 or bool(named and named[0] != everyone[0] and words.of("he"))
    if not (words.of("meet") or (is_pair and words.of("with", "outcome", "deed"))):
        if len(named) > 1 or (words.of("they") and len(everyone) > 1) or (words.of("and") and is_pair):
            raise words.refuse("one person")
        if named and named[0] != everyone[0] and any(word.text == "と" for word in words.of("and")):
            raise words.refuse("two people")
        return (named[0] if named else everyone[0],), False
    if len(named) == 1 and named[0] != everyone[0]:
        named.insert(0, everyone[0])
    elif len(named) < 2 and len(everyone) == 2 and words.of("they", "he"):
        named = everyone
    if len(named) != 2:
        raise words.refuse("two people")
    return tuple(named), True


def _kind(words: _Words, places: int, meeting: bool) -> Kind:
    # "Do the dates allow it in May?" asks for no date.
    has_date = words.of("date") and words.of("place") and words.of("person", "he")
    # 仙台は通った場所ですか and "when do we find him in Susa" ask for no place.
    is_told = len(words.of("place")) == 1 and not words.of(
        "before", "after", "from", "leave", "date", "death"
    )
    where = any(not is_told or _ASKS.search(word.text) for word in words.of("where"))
    when = any(not has_date or _ASKS.search(word.text) for word in words.of("when"))
    if meeting and not words.of("what"):
        return "met"
    if where and when and not words.of("death"):
        raise words.refuse("form")
    if places > 1:
        # In Japanese, AかB needs no other word.
        either = words.of("or", "which", "phrase") or (where and not words.of("from", "before", "after"))
        between = (each for each in words.all[: words.all.index(words.of("place")[-1])] if each.text == "か")
        if when or not (either or any(between)):
            raise words.refuse("two places")
        return "which"
    if words.of("phrase") and words.of("which", "what", "where") and not when:
        return "which"
    if where or when:
        return "where" if where else "when"
    if words.of("what"):
        raise words.refuse("form")
    # A name and a date, and nothing else.
    is_terse = words.of("date") and words.of("person", "date") == list(words.all)
    return "where" if is_terse or (words.of("which") and not places) else "whether"


def _detail(words: _Words, kind: Kind, has_place: bool) -> Detail:
    details = {_DETAILS[word.role] for word in words.of(*_DETAILS)}
    for word in words.of("before", "after", "from"):
        # Beside a date, these have been read with it.
        if words.neighbour(word) != "date" or not any(w.date and w.date.governor for w in words.of("date")):
            details.add("before" if word.role == "before" else "after" if word.role == "after" else "leave")
    if "leave" in details and any(words.governor(word) == "to" for word in words.of("place")):
        raise words.refuse("form")
    if kind == "where" and has_place and "leave" in details:
        details = details - {"leave"} | (set() if "before" in details else {"after"})
    if len(details) > 1 or not details <= set(_ALLOWED[kind]):
        raise words.refuse("form")
    return next(iter(details), "")


def _require_whole(question: Question, words: _Words) -> None:
    kind, places, detail = question.kind, question.places, question.detail
    if len(places) > 1 and kind != "which":
        raise words.refuse("two places")
    if not places and detail != "death" and (kind in ("when", "whether") or detail in ("before", "after")):
        raise words.refuse("no place")
    names_a_region = kind == "where" and places and detail not in ("before", "after")
    if names_a_region and (detail or not places[0].radius_km or not words.of("person", "he", "date")):
        raise words.refuse("form")
    is_bare = kind == "where" and not words.of("person", "he", "date", "go", "death", "place")
    wants_a_yes = kind == "whether" or (kind == "met" and not detail)
    unused = (words.of("phrase") and kind != "which") or (words.of("or") and kind != "which")
    # "Where did he marry?" cannot be told from where he was.
    unused = unused or (words.of("doing") and (kind == "met" or (kind == "where" and not question.time)))
    # Losing Egypt is not being there, as losing at Issus is.
    unused = unused or (kind == "when" and words.of("outcome") and not words.of("at"))
    is_bare_death = kind == "whether" and not places and not question.time
    if is_bare or unused or is_bare_death or (wants_a_yes and words.of("outcome")):
        raise words.refuse("form")


def parse(text: str, findings: Findings) -> Question:
    """Its people may include some whom the texts name and the journey does not list."""
    is_long = len(text) > LONGEST_QUESTION
    text = _tidy(text[:LONGEST_QUESTION])
    # An English question may spell a name in Japanese.
    language = "ja" if is_japanese(text) or (has_japanese_character(text) and not text[0].isascii()) else "en"
    if is_long or not text:
        raise NotUnderstood(
            saying(language, "too long" if is_long else "empty", most=LONGEST_QUESTION), language
        )
    words, known = _known_words(text, language, findings)
    people, meeting = _people(words, known)
    places = _places(words, findings)
    kind = _kind(words, len(places), meeting)
    if kind in ("whether", "met"):
        # To have returned is to have been there, and more.
        words = replace(words, all=[replace(w, role="deed") if w.role == "last" else w for w in words.all])
    detail = _detail(words, kind, bool(places))
    if meeting and (asked := words.of("where", "when")):
        detail = "where" if asked[0].role == "where" else "when"
    time = None
    if words.of("date"):
        told = Facts(findings, findings.journey.person.name).dates
        time = time_of(words.all, language, findings.journey.span, told, calendar_of(findings, language))
    deeds = words.of("deed", "outcome") or ([] if time and has_clock(time.window) else words.of("eat"))
    phrase, deed = (found[0].text if found else "" for found in (words.of("phrase"), deeds))
    if doing := words.of("doing"):
        deed = text[doing[0].start : doing[-1].end]
    stems = tuple(stem for word in doing for stem in _STEM.findall(word.text))
    asides, typed = tuple(word.text for word in words.of("aside")), tuple(places.values())
    question = Question(
        kind, language, people, tuple(places), time, detail, phrase, deed, typed, stems, asides
    )
    _require_whole(question, words)
    return question
