"""Where someone was at a time, or before or after another place."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.engines.default.constants import TRUST
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.answers import beyond, located, unknown, with_flagged
from michiyomi.model.journey.questions.answers.beside import Beside, as_written, named_beside, off_the_map
from michiyomi.model.journey.questions.answers.visits import neighbour, surest, visits
from michiyomi.model.journey.questions.facts import End, Facts, covers, during, inside, surely_during
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import MONTH, YEAR, Window
from michiyomi.model.journey.verdict import Verdict

_LEAST_SHARE = 0.05
_TIME_SPENT = 0.3
"""What having spent all of the time at a place is worth, beside the probability of having been there."""
_STILL_THERE = 0.85
"""How often a person is at a place in one of the years for which a text has them living there."""
_A_LONG_STAY = 3 * YEAR
_ON_AND_OFF = 0.5
"""A visit that is dated "from 1902 to 1908" takes up more than one of the years: this power of the share."""
_BY_AN_AGE, _SAME_YEAR = YEAR + MONTH, 0.75
"""What is dated by an age falls in two years. Whoever asks about either is best told of it."""
_LEAST_FOR_AN_ANSWER = 0.1
_BESIDE_FIRST = 0.7
"""A year that is asked about is more often one that a sentence tells of, so the home counts for less."""
_A_SURE_HOME = 0.6
_SUREST_BETWEEN = 0.75
"""The named place nearest to a route is still only near it."""


def by_its_words(say: Voice, named: Beside, others: Sequence[tuple[Place, float]] = ()) -> Answer:
    candidates = [(named.place, named.chance), *((at, share * (1 - named.chance)) for at, share in others)]
    found = located(say, candidates, say("beside", place=say.place(named.place)))
    return replace(found, sentences=(named.sentence,))


def _beside(say: Voice, facts: Facts) -> Answer:
    question, place = say.question, say.question.places[0]
    if not (found := visits(facts, place, during(facts.at(place), question.time))):
        return unknown(say("never"))
    visit, onward = surest(found), question.detail == "after"
    stated = say.stops("stated", visit)
    if not (other := neighbour(facts, place, visit, onward)):
        return unknown(say.join(stated, say("no neighbour")), *visit)
    explanation = say.join(stated, say.stops("next" if onward else "previous", [other]))
    return located(say, [(other.place, other.probability)], explanation, other, *visit)


def sureness(stop: Verdict) -> float:
    """That a stop is right as it was read. Suiting the route does not show that a town is the very one."""
    claim = stop.constraint
    return stop.probability if claim.pinned else min(stop.probability, TRUST * claim.weight)


def narrowest(places: Sequence[Place]) -> list[Place]:
    """Without the regions that hold another of them."""
    wide = {at for at, each in permutations(places, 2) if each.radius_km < at.radius_km and holds(at, each)}
    return [at for at in places if at not in wide]


def _stated(
    say: Voice, facts: Facts, stated: Sequence[Verdict], shares: dict[Place, float], more: str
) -> Answer:
    """Of the places that the texts give for the time, the answer is a sure one where much of it was spent."""
    time = say.question.time

    def chance(stop: Verdict) -> float:
        """A stay of years allows a long absence."""
        is_long = time and time.window.minutes < stop.window.minutes > _A_LONG_STAY
        return sureness(stop) * (_STILL_THERE if is_long and not stop.constraint.pinned else 1)

    chances = {each.place: chance(each) for each in sorted(stated, key=chance)}
    exact = narrowest(list(chances))
    ranked = sorted(chances, key=lambda at: (at not in exact, -chances[at] - _TIME_SPENT * shares.get(at, 0)))
    explanation = say.join(say.stops("stated", stated), more)
    found = located(say, [(at, chances[at]) for at in ranked], explanation, *stated)
    return as_written(say, facts, found, stated)


def _in_a_life(
    say: Voice, facts: Facts, window: Window, then: Sequence[Verdict], homes: dict[Place, float]
) -> Answer:
    """With no stop for the very time, a person was at home, or at a stop that may fall in it."""
    missed = {home: 1 - share for home, share in homes.items()}
    for stop in then:
        share = stop.window.within(window).minutes / stop.window.minutes
        if not stop.constraint.inferred:
            share = 1 if stop.constraint.action == "reside" else share**_ON_AND_OFF
        elif stop.window.minutes <= _BY_AN_AGE:
            share = max(share, _SAME_YEAR)
        chance = stop.probability * share * _STILL_THERE
        missed[stop.place] = min(missed.get(stop.place, 1), 1 - chance)
    if not (candidates := [(at, 1 - missed[at]) for at in sorted(missed, key=missed.__getitem__)]):
        return beyond(say, facts, window)
    best = candidates[0][0]
    told = list(dict.fromkeys((*facts.at_home(best, window), *(each for each in then if each.place == best))))
    stated = say.stops("stated", told)
    if candidates[0][1] < _LEAST_FOR_AN_ANSWER:
        return unknown(say.join(stated, say("long ago")), *told)
    is_home = homes.get(best, 0) >= candidates[0][1] / 2
    explanation = say.join(stated, say("home" if is_home else "not exactly", place=say.place(best)))
    return located(say, [pair for pair in candidates if pair[1] >= _LEAST_SHARE], explanation, *told)


def _or_the_words(say: Voice, facts: Facts, window: Window, guess: Answer) -> Answer:
    """What a sentence says of the very time may be better than a guess from the stops of other times."""
    if say.question.places or say.question.detail:
        return guess

    def is_then(claim: Constraint) -> bool:
        is_dated = not claim.inferred or claim.window.minutes <= _BY_AN_AGE
        is_lasting = claim.action == "reside" and claim.window.overlaps(window)
        return is_dated and (is_lasting or covers(window, claim.window))

    named = named_beside([each for each in facts.life.dated if covers(window, each.window)], facts)
    if named and any(holds(named.place, each) for each in guess.places):
        return guess
    if named and named.chance > guess.probability * _BESIDE_FIRST:
        return by_its_words(say, named, guess.candidates)
    if not (unplaced := off_the_map(say, facts, is_then)):
        return guess
    # An unknown hall or school is most likely in the town of a sure home, or in one that it is named for.
    if guess.probability >= _A_SURE_HOME or any(each.name in unplaced.answer for each in guess.places):
        explanation = say.join(guess.explanation, unplaced.explanation)
        return replace(guess, explanation=explanation, sentences=unplaced.sentences)
    return unplaced


def _end_passed(facts: Facts, window: Window) -> End | None:
    """The birth, if the time is before it, or the death, if the time is after it."""
    birth, death = facts.end("birth"), facts.end("death")
    if birth.window and window.end <= birth.window.start:
        return birth
    return death if death.window and death.window.end <= window.start else None


def _during(say: Voice, facts: Facts, window: Window) -> Answer:
    question = say.question
    is_told = any(surely_during(each, question.time) for each in facts.dated)
    if not is_told and (end := _end_passed(facts, window)):
        return Answer("unknown", 0, say.date(end), end.evidence, sentences=end.sentences)
    if not facts.bears_on(window):
        return _or_the_words(say, facts, window, beyond(say, facts, window))
    routes, covered = facts.routes(window)
    wanted = inside(question.places, facts.sound)
    believed, then = {each.place for each in wanted}, during(wanted, question.time)
    shares = {at: share for at, share in routes.whereabouts(covered) if at in believed}
    if question.detail == "live" and facts.is_life:
        then = [each for each in then if each.constraint.action != "visit"]
    sure = [each for each in then if surely_during(each, question.time)]
    # A birth or a death takes its date from the life dates, which the text does give.
    dated = [
        each for each in sure if not each.constraint.inferred or each.constraint.action in ("birth", "death")
    ]
    if facts.is_life:
        # A stop of that very time says more than a stay of many years around it.
        dated = [each for each in dated if covers(window, each.window)] or dated
    if dated or (sure and not facts.is_life):
        home = next((at for at, share in shares.items() if facts.is_life and share >= 0.5), None)
        is_news = home and not any(holds(home, each.place) or holds(each.place, home) for each in dated)
        more = say("home", place=say.place(home)) if home and is_news else ""
        return _stated(say, facts, dated or sure, shares, more)
    if facts.is_life:
        return _or_the_words(say, facts, window, _in_a_life(say, facts, window, then, shares))
    before, after = facts.around(window)
    if question.places and not then:
        return unknown(say("never"))
    if not shares or not (then or (before and after)):
        return beyond(say, facts, window)
    candidates = [pair for pair in shares.items() if pair[1] >= _LEAST_SHARE] or list(shares.items())[:1]
    candidates = [(at, share * _SUREST_BETWEEN) for at, share in candidates]
    witnesses = [each for each in then if each.place in dict(candidates)]
    between = say("between", first=say.stop(before), second=say.stop(after)) if before and after else ""
    explanation = say.join(between, say.stops("stated", witnesses), say.shares("nearest place", candidates))
    return located(say, candidates, explanation, *filter(None, (before, *witnesses, after)))


def answer(say: Voice, facts: Facts) -> Answer:
    time, places = say.question.time, say.question.places
    if say.question.detail in ("before", "after"):
        return _beside(say, facts)
    if time and time.bound in ("before", "after") and not places:
        before, after = facts.around(facts.window_of(replace(time, bound="")))
        if stop := before if time.bound == "before" else after:
            return located(say, [(stop.place, stop.probability)], say.stops("nearest", [stop]), stop)
    claims = [each for each in inside(places, facts.flagged) if time and surely_during(each, time)]
    return with_flagged(say, _during(say, facts, facts.window_of(time)), claims)
