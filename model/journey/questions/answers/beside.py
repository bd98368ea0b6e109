"""Answers from a sentence's own words, where the map or the reader fell short of them.

A name that the map lacks is still what the text says. And the reader keeps only the stops that it is sure of,
but a place in the sentence that has the very date is a better guess than a home of long before.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from michiyomi.model.journey.constraint import Constraint, Skip
from michiyomi.model.journey.dates.finders import candidates
from michiyomi.model.journey.extract.language import STOP, language_of
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.match import WELL_KNOWN, NameMatch
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.answers import located
from michiyomi.model.journey.questions.facts import Facts
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.telling import spans
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import Sentence, is_japanese
from michiyomi.model.text.script import KANJI, KATAKANA

_SURE_NAME = 0.5
_TOWN_KM, _WIDEST_KM = 60, 700
_BESIDE_IS_RIGHT = 0.7
"""How often such a place is the answer, on the biographies of lives/en-train."""
_OFF_THE_MAP_IS_RIGHT = 0.75
"""Judged. It is under the trust in a stop, since no map vouches that the words are a place at all."""
_AFTER_ITS_VERB = re.compile(
    r"[a-z]* (?:in|at|on) (?:the )?((?:St\. )?[A-ZÀ-Þ][\w'’-]*(?: (?:of )?[A-ZÀ-Þ][\w'’-]*)*)"
)
_BEFORE_ITS_VERB = re.compile(f"([{KANJI}{KATAKANA}]{{2,}})(?:にて|[にでへ])埋?$")
_ENDS_A_PLACE = re.compile("[寺院社城村町島山邸第]$")
_ENDS_A_DATE = re.compile(r"[–—;)）]| - ")


class Beside(NamedTuple):
    place: Place
    chance: float
    sentence: Sentence


def _meant(match: NameMatch, facts: Facts) -> Place | None:
    """One of the journey's own places, or else one that cannot be mistaken."""
    known = {each.place for each in facts.sound}
    is_plain = match.hinted or match.fame >= WELL_KNOWN or len(match.candidates) == 1
    return next((place for place in match.places if place in known), match.place if is_plain else None)


def _in_a_sentence(dated: Dated, facts: Facts) -> Iterator[Beside]:
    text, journey = dated.sentence.text, facts.findings.journey
    language = language_of("ja" if is_japanese(text) else "en")
    names = " ".join(name for person in journey.people for name in person.names)
    for match in journey.gazetteer.find(text):
        frame = f"{text[: match.start]}{STOP}{text[match.end :]}"
        if dated.event.in_opening:
            # "(28 April 1819, Jackson, Maine – 1884)". The rest of an opening is about the whole life.
            between = text[dated.date.end : match.start]
            is_said = bool(between) and not _ENDS_A_DATE.search(between)
        else:
            is_said = bool(language.cues.at_a_place.search(frame))
        is_vetoed = any(veto.search(frame) for veto in language.vetoes.values())
        if is_said and match.confidence >= _SURE_NAME and match.text not in names and not is_vetoed:
            place = _meant(match, facts)
            if place and place.radius_km <= _WIDEST_KM:
                yield Beside(place, _BESIDE_IS_RIGHT * dated.event.confidence, dated.sentence)


def named_beside(dates: Sequence[Dated], facts: Facts) -> Beside | None:
    """The narrowest place that is named with one of the dates, if that date was given to no stop."""
    stops = [each.constraint for each in facts.findings.verdicts if not each.constraint.inferred]
    found = [
        each
        for dated in dates
        if not any(stop.sentence == dated.sentence and stop.window.overlaps(dated.window) for stop in stops)
        for each in _in_a_sentence(dated, facts)
        if not any(stop.sentence == dated.sentence and each.place in stop.places for stop in stops)
    ]
    best = max(found, key=lambda each: each.chance, default=None)
    inside = (each for each in found if best and (each is best or holds(best.place, each.place)))
    return min(inside, key=lambda each: each.place.radius_km, default=None)


def named_next_to(say: Voice, facts: Facts, sentence: Sentence) -> Answer | None:
    """The name that stands right by a deed's words: "buried in Bergamo", 寂光寺に葬られた."""
    text, gazetteer = sentence.text, facts.findings.journey.gazetteer
    for start, end in (span for each in spans(say.question.doing, sentence) for span in each):
        found = _BEFORE_ITS_VERB.search(text, 0, start) or _AFTER_ITS_VERB.match(text, end)
        if not found or candidates(found[1], "ja" if is_japanese(text) else "en"):
            continue
        name, sure = found[1], _BESIDE_IS_RIGHT
        matches = (each for each in gazetteer.find(text) if each.text == name)
        why = say("deed place", word=say.question.deed, place=name)
        if place := next(filter(None, (_meant(each, facts) for each in matches)), None):
            return replace(located(say, [(place, sure)], why), sentences=(sentence,))
        if not is_japanese(text) or _ENDS_A_PLACE.search(name):
            return Answer(name, sure, say("off the map", word=name), headline=name, sentences=(sentence,))
    return None


def off_the_map(say: Voice, facts: Facts, is_wanted: Callable[[Constraint], bool]) -> Answer | None:
    """The surest of the wanted stops that were read and could not be placed."""

    def weight(skip: Skip) -> float:
        claim = skip.claim
        return claim.weight if claim and claim.person == facts.person and is_wanted(claim) else 0

    skip = max(facts.findings.extraction.skipped, key=weight, default=None)
    if not (skip and weight(skip)):
        return None
    name, chance = skip.unplaced, _OFF_THE_MAP_IS_RIGHT * weight(skip)
    return Answer(name, chance, say("off the map", word=name), headline=name, sentences=(skip.sentence,))


def as_written(say: Voice, facts: Facts, answer: Answer, stops: Sequence[Verdict]) -> Answer:
    """ "Neola, Iowa", where the map has only the state."""
    place, gazetteer = answer.places[0], facts.findings.journey.gazetteer
    names = (each.constraint.written for each in stops if each.place == place)
    lost = (name for name in names if name and not any(place in each.places for each in gazetteer.find(name)))
    name = next(lost, "") if place.radius_km > _TOWN_KM else ""
    if not name or place in gazetteer.lookup(name) or any(each in name for each in say.spellings(place)):
        return answer
    return replace(
        answer,
        answer=f"{name}, {place.name}",
        probability=min(answer.probability, _OFF_THE_MAP_IS_RIGHT),
        explanation=say.join(answer.explanation, say("off the map", word=name)),
        headline=say("within", word=name, place=say.place(place)),
    )
