"""From a question's names and cues to what it asks. One that would be misread is refused."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.gazetteer import CATALOGUE
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.world import country_of
from michiyomi.model.journey.questions.facts import Facts, has_clock
from michiyomi.model.journey.questions.parsing.grammar import DATE, PERSON, PHRASE, PLACE, Cue, grammar_of
from michiyomi.model.journey.questions.parsing.names import Named, frame_of, name_in_texts, named
from michiyomi.model.journey.questions.parsing.times import time_at, time_of
from michiyomi.model.journey.questions.question import Detail, Kind, NotUnderstood, Pick, Question, Time
from michiyomi.model.journey.questions.telling import closest, dates_for, sentences_for, unaccented
from michiyomi.model.journey.questions.wording import saying
from michiyomi.model.text import is_japanese, one_line
from michiyomi.model.text.normalise import has_japanese_character

LONGEST_QUESTION = 500

_MARKS = re.compile(f"[{PERSON}{PLACE}{DATE}{PHRASE}]")
_QUOTES = (("「", "」"), ('"', '"'), ("“", "”"))
_VERB_ENDING = re.compile("(?![はがの])[ぁ-ん]{0,4}?[ただ]")
_SLIPS = {
    "where": re.compile(r"(?i)\b(?:wh?er|whre|wehre|were(?= did))\b"),
    "when": re.compile(r"(?i)\b(?:whn|wehn|wen(?= did| was))\b"),
}
_LISTED = {"live", "study", "work"}
_ALIKE = 0.75
_LONGEST_QUOTED = 240
_DETAILS: dict[Kind, tuple[Detail, ...]] = {
    "where": ("birth", "death", "before", "after", "work", "study", "live"),
    "when": ("alive", "birth", "death", "leave", "return", "last", "move", "first"),
    "which": ("birth", "death", "first"),
    "whether": ("alive", "birth", "death", "live", "work", "study", "leave"),
    "age": ("death", "leave", "return", "last"),
    "count": ("return",),
    "met": ("where", "when"),
}
"""What each kind of question may go on to ask about, the weightiest first."""


class _Reading(NamedTuple):
    text: str
    language: str
    names: Sequence[Named]
    frame: str
    cues: set[Cue]

    def of(self, mark: str) -> list[Named]:
        return [each for each in self.names if each.mark == mark]

    def refusal(self, key: str, **values: object) -> NotUnderstood:
        return NotUnderstood(self.language, key, "", **values)

    @property
    def words(self) -> list[str]:
        """Those that say what it is about, apart from its names and dates."""
        return grammar_of(self.language).word.findall(self.frame)

    @property
    def is_a_deed(self) -> bool:
        return not all(map(grammar_of(self.language).goes.fullmatch, self.words))

    @property
    def deed(self) -> str:
        """The question from the first of those words, or of its places, to the last."""
        words = (*self.words, *(each.text for each in self.names if each.mark in PLACE + PHRASE))
        found = [(at, at + len(word)) for word in words if (at := self.text.rfind(word)) >= 0]
        start, end = min(found)[0], max(found)[1]
        return self.text[start : tail.end() if (tail := _VERB_ENDING.match(self.text, end)) else end]

    def patterns(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(grammar_of(self.language).pattern(unaccented(word)) for word in words)

    @property
    def all_patterns(self) -> tuple[str, ...]:
        """With those of its places, dates and quoted words."""
        names = self.patterns([each.text for each in self.names if each.mark != PERSON])
        is_bound_for = "move" in self.cues or "last" in self.cues
        form = grammar_of(self.language).not_from if is_bound_for else "{}"
        return *self.patterns(self.words), *map(form.format, names)


def _tidy(text: str) -> str:
    text = _MARKS.sub(" ", one_line(unicodedata.normalize("NFKC", text)))
    for word, slip in _SLIPS.items():
        text = slip.sub(word, text)
    for opening, closing in _QUOTES:
        if text.startswith(opening) and text.find(closing, 1) == len(text) - 1:
            return text[1:-1]
    return text


def _read(text: str, language: str, findings: Findings, people: Sequence[Person]) -> _Reading:
    grammar, names = grammar_of(language), named(text, language, findings, people)
    frame = grammar.idle.sub("", frame_of(text, names))
    cues = {cue for cue, each in grammar.cues.items() if each.search(frame)}
    return _Reading(text, language, names, frame, cues)


def _checked(reading: _Reading, findings: Findings, people: Sequence[Person]) -> _Reading:
    """Someone whom the texts name, and the journey does not list, is taken in as one more person."""
    grammar, journey, frame = grammar_of(reading.language), findings.journey, reading.frame
    for why, pattern in grammar.refusals:
        if found := pattern.search(frame):
            raise reading.refusal(why, word=found[1].strip(" ?"))
    for why, word in grammar.strangers(frame):
        known = [name for person in people for name in person.names]
        if why == "person" and (name := name_in_texts(word, journey)) and name not in known:
            # In "when did he marry Sabina", she is not the one who is asked about.
            if grammar.cues["he"].search(frame.partition(word)[0]) and not reading.cues & {"meet", "company"}:
                raise reading.refusal("word", word=word)
            people = (*people, Person(name))
            return _checked(_read(reading.text, reading.language, findings, people), findings, people)
        own = [name for place in journey.gazetteer.own[:CATALOGUE] for name in (place.name, *place.aliases)]
        if why == "place" and (alike := get_close_matches(word.title(), own, 1, _ALIKE)):
            raise reading.refusal("near miss", word=word, name=alike[0])
        raise reading.refusal(why, word=word, people=journey.everyone)
    return reading


def _places(reading: _Reading, findings: Findings) -> dict[Place, str]:
    """Each place with its spelling. Of namesakes, one on the route is meant."""
    visited = {verdict.place for verdict in findings.verdicts}
    found = {
        next((place for place in each.places if place in visited), each.places[0]): each.text
        for each in reading.of(PLACE)
    }
    if len(found) == 2 and not reading.cues & {"which", "before", "after", "order"}:
        # "Memphis in Egypt".
        inner, outer = sorted(found, key=lambda place: place.radius_km)
        return {inner: found[inner]} if holds(outer, inner) else found
    return found


def _people(reading: _Reading, everyone: Sequence[str]) -> tuple[str, ...]:
    """One person, or the two whose meeting is asked about."""
    cues, people = reading.cues, list(dict.fromkeys(each.person for each in reading.of(PERSON)))
    is_other = len(people) == 1 and people[0] != everyone[0]
    if is_other and ("meet" in cues or cues >= {"he", "company"}):
        people.insert(0, everyone[0])
    elif not people[1:] and len(everyone) == 2 and "meet" in cues and cues & {"he", "they"}:
        people = list(everyone)
    if "meet" in cues or (people[1:] and "company" in cues):
        if len(people) != 2:
            raise reading.refusal("two people")
    elif people[1:] or ("they" in cues and everyone[1:]):
        raise reading.refusal("one person")
    return tuple(people or everyone[:1])


def _kind(reading: _Reading, places: int) -> Kind:
    cues = reading.cues
    for kind in ("age", "count", "long"):
        if kind in cues:
            return kind
    if places == 2 and "order" in cues and "when" not in cues:
        return "which"
    if places > 1 or (reading.of(PHRASE) and cues & {"which", "where"} and "when" not in cues):
        if places > 1 and ("when" in cues or not (cues & {"which", "where"} or reading.of(PHRASE))):
            raise reading.refusal("two places")
        return "which"
    if cues >= {"where", "when"} and not cues & {"birth", "death"}:
        raise reading.refusal("form")
    # A name and a date, and nothing else, ask where.
    is_terse = reading.of(DATE) and not re.search(r"\w{3}", reading.frame)
    if "where" in cues or (is_terse and not places):
        return "where"
    return "when" if "when" in cues else "whether"


def _is_whole(question: Question, reading: _Reading) -> bool:
    """Whether it has all that its kind needs, and no place or phrase that its kind would ignore."""
    kind, detail, places = question.kind, question.detail, question.places
    is_of_a_life = detail in ("birth", "death")
    if question.phrase and kind != "which":
        return False
    if detail == "alive":
        return not places
    match kind:
        case "where" if detail not in ("before", "after"):
            is_anyones = reading.of(PERSON) or reading.cues & {"he", "countries"}
            is_asked = (
                question.time
                or detail
                or question.doing
                or question.pick
                or (is_anyones and (places or not reading.is_a_deed))
            )
            return bool(is_asked) and all(place.radius_km for place in places)
        case "whether":
            return bool(places or (is_of_a_life and (question.time or reading.words == ["dead"])))
        case "when":
            return bool(places or is_of_a_life or question.doing)
        case "age":
            return bool(places or is_of_a_life or question.doing or question.time or not reading.words)
        case "long":
            return bool(places or re.search(r"\blive|生き", reading.frame))
        case "count" if "tally" in reading.cues:
            return not (places or question.doing)
    return bool(places) or detail == "move" or kind in ("met", "which")


def _by_its_words(reading: _Reading, findings: Findings) -> Question | None:
    """When or where something was done, if a sentence has all of the question's words for it."""
    grammar, cues, frame = grammar_of(reading.language), reading.cues, reading.frame
    kinds: tuple[Kind, ...] = ("age", "long", "when", "where")
    kind, people = (
        next((each for each in kinds if each in cues), None),
        {e.person for e in reading.of(PERSON)},
    )
    is_negated = any(pattern.search(frame) for why, pattern in grammar.refusals if why == "negated")
    is_plain = not (is_negated or reading.of(DATE) or cues & {"birth", "death", "alive", "count", "beyond"})
    if not (kind and is_plain) or "outside" in cues or len(people) > 1 or not reading.is_a_deed:
        return None
    facts = Facts(findings, min(people, default=findings.journey.person.name))
    # On an expedition, the stops say more of a place or a meeting than any one sentence does.
    if (reading.of(PLACE) or "meet" in cues) and facts.person in findings.routes and not facts.is_life:
        return None
    is_named = any(why == "person" for why, _ in grammar.strangers(frame)) and not (people or "he" in cues)
    if kind != "when" and (is_named or grammar.relative.search(frame)):
        return None
    # Living, studying and working have lists of words of their own.
    listed = (*grammar.cues.values(), *grammar.told.values())
    is_listed = all(any(each.match(word) for each in listed) for word in reading.words)
    if kind == "where" and (
        reading.of(PLACE) or cues & {"before", "after"} or (is_listed and cues & _LISTED)
    ):
        return None
    detail: Detail = "last" if "last" in cues and kind != "where" else ""
    question = Question(kind, reading.language, (facts.person,), detail=detail, deed=reading.deed)
    # A sentence that itself says "first" settles which was.
    ordinals = [(grammar.cues["first"].pattern,)] * ("first" in cues)
    tries = (replace(question, doing=reading.all_patterns + more) for more in (*ordinals, ()))
    return next(
        (each for each in tries if (sentences_for if kind == "where" else dates_for)(each, facts)), None
    )


def parse(text: str, findings: Findings) -> Question:
    """Its people may include some whom the texts name and the journey does not list."""
    journey, is_long = findings.journey, len(text) > LONGEST_QUESTION
    text = _tidy(text[:LONGEST_QUESTION])
    # An English question may spell a name in Japanese.
    language = "ja" if is_japanese(text) or (has_japanese_character(text) and not text[0].isascii()) else "en"
    if is_long or not text:
        raise NotUnderstood(language, "too long" if is_long else "empty", most=LONGEST_QUESTION)
    reading = _read(text, language, findings, journey.people)
    try:
        return _by_its_words(reading, findings) or _asked(
            _checked(reading, findings, journey.people), findings
        )
    except NotUnderstood as refusal:
        person = next((each.person for each in reading.of(PERSON)), journey.person.name)
        if not (found := closest(reading.all_patterns, Facts(findings, person))):
            raise
        quoted = found.text[:_LONGEST_QUOTED] + "..." * (len(found.text) > _LONGEST_QUOTED)
        hint = saying(language, "see", source=found.short_citation, text=quoted)
        raise NotUnderstood(language, refusal.why, hint, **refusal.values) from None


def _time(reading: _Reading, facts: Facts) -> Time | None:
    dates = reading.of(DATE)
    if not (ages := [each.age for each in dates if each.age is not None]):
        return (
            time_of(dates, "inclusive" in reading.cues, reading.language, facts.findings) if dates else None
        )
    if dates[1:]:
        raise reading.refusal("two dates")
    return time_at(ages[0], facts, reading.language)


def _detail(reading: _Reading, kind: Kind, places: int) -> Detail:
    cues, details = set(reading.cues), _DETAILS.get(kind, ())
    if kind == "count" and not places:
        details = ("work", "study", "live") if "tally" in cues else ("move",)
    elif kind == "which":
        cues = cues | {"first"} if "order" in cues and places == 2 else cues - {"first"}
    elif kind == "where" and "leave" in cues:
        cues.add("after")
    elif kind == "where" and "late" in cues:
        cues.add("live")
    elif kind == "whether" and not reading.of(DATE):
        details += ("return",)
    elif kind == "when" and cues >= {"birth", "death"}:
        cues.add("alive")
    if kind == "where" and cues & {"birth", "death"} and len(cues & {"birth", "death", "study", "work"}) > 1:
        raise reading.refusal("one thing")
    return next((each for each in details if each in cues), "")


def _picked(question: Question, reading: _Reading) -> Question:
    """A list of places is narrowed as the question asks. If that cannot be done, the list is no answer."""
    cues = reading.cues
    if question.kind != "where" or question.time or question.detail not in ("", *_LISTED):
        if "longest" in cues:
            raise reading.refusal("form")
        return question
    is_last = "late" in cues or ("last" in cues and "return" not in cues)
    pick: Pick = "longest" if "longest" in cues else "last" if is_last else "first" if "first" in cues else ""
    if cues & {"then", "abroad"} or (pick == "longest" and question.detail in ("study", "work")):
        raise reading.refusal("untold", word=reading.deed) if reading.words else reading.refusal("form")
    return (
        replace(question, pick=pick, deed="", doing=()) if pick == "longest" else replace(question, pick=pick)
    )


def _asked(reading: _Reading, findings: Findings) -> Question:
    journey, language, grammar = findings.journey, reading.language, grammar_of(reading.language)
    people, places = _people(reading, [each.name for each in journey.people]), _places(reading, findings)
    kind: Kind = "met" if people[1:] else _kind(reading, len(places))
    if len(places) > 1 and kind != "which":
        raise reading.refusal("two places")
    cues, facts = reading.cues, Facts(findings, people[0])
    detail, time = _detail(reading, kind, len(places)), _time(reading, facts)
    if "abroad" in cues and detail in ("leave", "return") and not places and (born := facts.birthplace):
        places = {at: at.name for at in journey.gazetteer.lookup(country_of(born))[:1]}
    if "abroad" in cues and not places and kind in ("whether", "long"):
        raise reading.refusal("form")
    # Only "was he outside Russia" asks whether he left it. "Did he die outside Russia" does not.
    is_of_leaving = (kind, detail) == ("whether", "leave") and not grammar.deed.search(reading.frame)
    if not is_of_leaving and (outside := grammar.cues["outside"].search(reading.frame)):
        raise reading.refusal("negated", word=outside[0])
    may_be_a_deed = kind not in ("met", "which") and detail in ("", "first", "last")
    done = grammar.deed.search(reading.frame) if may_be_a_deed else None
    # A meal that gives the time is no more than a time.
    deed = done["deed"] if done and not (time and has_clock(time.window) and "eat" in done["deed"]) else ""
    phrase = next((each.text for each in reading.of(PHRASE)), "")
    stems, typed = reading.patterns(grammar.word.findall(deed)), tuple(places.values())
    deed = deed if stems else ""
    question = Question(kind, language, people, tuple(places), time, detail, phrase, deed, typed, stems)
    if deed and kind in ("when", "age") and not (places or time):
        # With no stop to go by, every word counts: "graduate from mount holyoke".
        question = replace(question, deed=reading.deed, doing=reading.all_patterns)
    question = _picked(question, reading)
    if not _is_whole(question, reading):
        is_a_deed = reading.is_a_deed
        if is_a_deed and not places and kind in ("when", "where", "age"):
            raise reading.refusal("untold", word=reading.deed)
        raise reading.refusal(
            "form" if places or is_a_deed or detail or kind == "where" or time else "no place"
        )
    if "countries" in cues and kind == "where" and detail in ("", *_LISTED):
        return replace(question, also="countries")
    return replace(question, also="region" if "region" in cues else "when" if "when" in cues else "")
