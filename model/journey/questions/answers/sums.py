"""How old, how long and how many times: arithmetic on what the texts date."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.world import country_in, country_of
from michiyomi.model.journey.questions.answers import deeds, unknown, when
from michiyomi.model.journey.questions.answers.visits import extent, returns, visits
from michiyomi.model.journey.questions.facts import ALWAYS, Facts, during
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.questions.wording import length_name
from michiyomi.model.journey.time import Window, civil

_ALL_ARE_TOLD = 0.7
"""How often the texts tell of every visit to a place that they tell of at all. Judged."""
ROUGHLY = 0.6
"""How often a length that no text states, and that is taken from the route, is about right. Judged."""


def _years(born: int, then: int) -> int:
    (year, *birthday), (now, *day) = civil(born), civil(then)
    return now - year - (day < birthday)


def _moment(say: Voice, facts: Facts) -> Answer:
    """When it was that the age is asked of."""
    question = say.question
    if question.places:
        return when.answer(say, facts)
    if question.time:
        return Answer("yes", 1, "", window=question.time.window)
    if question.doing:
        return deeds.when(say, facts)
    death = facts.end("death")
    told = say.date(death) or say("no death")
    return Answer("", death.probability, told, death.evidence, window=death.window, sentences=death.sentences)


def age(say: Voice, facts: Facts) -> Answer:
    birth, then, death = facts.end("birth"), _moment(say, facts), facts.end("death")
    born = say.date(birth) or say("no birth")
    found = unknown(say.join(born, then.explanation), *then.evidence, *birth.evidence)
    found = replace(found, window=then.window, sentences=(*birth.sentences, *then.sentences))
    if not (birth.window and then.window and birth.window.start < then.window.end):
        return found
    if death.window and then.window.start >= death.window.end:
        return replace(found, explanation=say.join(born, say.date(death)))
    least = max(_years(birth.window.end - 1, then.window.start), 0)
    most = _years(birth.window.start, then.window.end - 1)
    years = str(least) if least == most else f"{least}-{most}"
    probability = birth.probability * then.probability
    return replace(found, answer=years, probability=probability, headline=say("aged", years=years))


def stays_at(say: Voice, facts: Facts, place: Place) -> list[Window]:
    """The likeliest route's unbroken times at the place. A trip from a home does not break one."""
    is_there = False
    found: list[Window] = []
    for step in facts.findings.routes[facts.person].likeliest():
        if step.place and holds(place, step.place):
            found.append(Window(found.pop().start if is_there else step.window.start, step.window.end))
            is_there = step.role != "trip"
        elif step.place and step.role != "trip":
            is_there = False
    # The route covers the whole span, which may begin before the birth and end after the death.
    asked, birth, death = say.question.time, facts.end("birth").window, facts.end("death").window
    life = Window(birth.start if birth else ALWAYS.start, death.end if death else ALWAYS.end)
    found = [each.within(life) for each in found if each.overlaps(life)]
    return [each for each in found if not asked or each.overlaps(asked.bounded)]


def long(say: Voice, facts: Facts) -> Answer:
    question = say.question
    if question.doing and not question.places and (told_of := deeds.when(say, facts)).window:
        minutes = told_of.window.between_middles
        return replace(
            told_of, answer=length_name("en", minutes), headline=say("about", km=say.length(minutes))
        )
    if not question.places:
        found = age(say, facts)
        return replace(found, answer=f"{found.answer} years") if found.answer != "unknown" else found
    there = during(facts.at(question.places[0]), question.time)
    dated = [each for each in there if not each.constraint.inferred]
    # A stay or a range of years is the text's own word on the length.
    told = [each for each in dated if each.constraint.kind == "stay" or each.window.is_range]
    is_home = any(holds(question.places[0], home) for home in facts.ever_homes)
    if told and not (is_home and len(dated) > len(told)):
        stays = [extent(visit) for visit in visits(facts, question.places[0], told)]
        lengths = [each.between_middles for each in stays]
        probability = min(each.probability for each in told)
    elif is_home and dated and (stays := stays_at(say, facts, question.places[0])):
        lengths, probability = [each.minutes for each in stays], ROUGHLY
    else:
        # With no word on the length, two dates of one visit are all that there is to go by.
        stays = [extent(visit) for visit in visits(facts, question.places[0], dated)]
        lengths, probability = [each.between_middles for each in stays if each.is_range], ROUGHLY
    stated = say.stops("stated", there) or say("never")
    if not sum(lengths):
        return unknown(say.join(stated, say("no length") * bool(there)), *there)
    explanation = say.join(stated, say.times("stays", stays))
    headline = say("about", km=say.length(sum(lengths)))
    return Answer(length_name("en", sum(lengths)), probability, explanation, tuple(there), headline=headline)


def _countries(places: Iterable[Place], language: str) -> list[str]:
    return list(dict.fromkeys(country_in(language, each) for each in map(country_of, places) if each))


def as_countries(say: Voice, found: Answer) -> Answer:
    """A list of places as their countries, if the map gives any."""
    if not (names := _countries(found.places, say.question.language)):
        return found
    return replace(found, answer=", ".join(_countries(found.places, "en")), headline=say("comma").join(names))


def _tally(say: Voice, facts: Facts) -> Answer:
    """How many places or countries, or how many changes of home."""
    question, is_of_moves = say.question, say.question.detail == "move"
    found = deeds.where(
        replace(say, question=replace(question, detail="live")) if is_of_moves else say, facts
    )
    names = list(dict.fromkeys(map(say.place, found.places)))
    if is_of_moves:
        homes = pairwise(each.place for each in found.evidence)
        names = [say.place(b) for a, b in homes if not (holds(a, b) or holds(b, a))]
    elif question.also == "region":
        names = _countries((each.place for each in found.evidence), question.language)
    if not names:
        return unknown(found.explanation, *found.evidence)
    headline = say("tally", n=len(names), names=say("comma").join(names))
    return replace(
        found, answer=str(len(names)), probability=found.probability * _ALL_ARE_TOLD, headline=headline
    )


def count(say: Voice, facts: Facts) -> Answer:
    question = say.question
    if not question.places:
        return _tally(say, facts)
    place, is_back = question.places[0], question.detail == "return"
    if not (there := during(returns(facts, place) if is_back else facts.at(place), question.time)):
        return unknown(say("no such stop" if is_back else "never"))
    found = [[each] for each in there] if is_back else visits(facts, place, there)
    probability = _ALL_ARE_TOLD * math.prod(max(each.probability for each in visit) for visit in found)
    explanation, headline = say.times("visits", list(map(extent, found))), say("count", n=len(found))
    return Answer(str(len(found)), probability, explanation, tuple(there), headline=headline)
