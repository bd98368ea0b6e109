"""A birth or a death that is told twice, in two places far apart."""

import re
from collections.abc import Iterator
from itertools import combinations

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.places.extent import least_straight_km
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.rules.allowances import is_disputed
from michiyomi.model.journey.rules.life import SURE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

SAME_PLACE_KM = 150
_MOST_COMPARED = 12
_OF_ANOTHER = re.compile(
    r"\b(?:mother|father|parents|wife|husband|son|daughter)(?:['’]s| having been| being) $"
    r"|\b(?:father|mother|wife|husband), (?:.*, was |[A-Z]\w+ \()$"
    r"|[a-z] (?:[A-Z]\w+ )*[A-Z]\w+, $|\b(?:him|them) $"
)
_IN_PASSING = re.compile(r"\b(?:where|in which|although|though) [^,]*$")
"""The clause names its place before the verb, or has another point to make."""


def km_apart(one: Constraint, other: Constraint) -> float:
    """The least, over the namesakes of each and from the edges of regions."""
    pairs = ((a, b) for a in one.places for b in other.places)
    return min(least_straight_km(a, b) for a, b in pairs)


def _is_own(life: Life, stop: Constraint, kind: str) -> bool:
    """It is the person's own, in so many words, and at the date that the life has for it."""
    end = life.birth if kind == "birth" else life.death
    if (
        not stop.sentence
        or stop.weight < SURE
        or (end and not stop.inferred and not stop.window.overlaps(end.window))
    ):
        return False
    text = stop.sentence.text
    if stop.sentence not in life.prose:
        return True
    if end and end.event.in_opening and end.sentence == stop.sentence:
        # Past the life dates, an opening says what the person was.
        return text.rfind(stop.place.name, 0, text.rfind(")")) >= 0 or stop.place.name not in text
    said = SAYS_SO[kind].search(text)
    if not said or any(words.search(text, 0, said.start()) for words in (_OF_ANOTHER, _IN_PASSING)):
        return False
    whom = life.prose.subject_at(stop.sentence, said.start())
    # Without a date, only the subject shows whose birth or death it is.
    return whom in ("named", "pronoun") or (whom == "unclear" and (not stop.inferred or not said.start()))


def _is_named_in(stop: Constraint, sentence: Sentence) -> bool:
    """By our name for it or by its own sentence's, which may be the shorter."""
    return any(name and name in sentence.text for name in (stop.place.name, stop.written))


def find(life: Life) -> Iterator[Flag]:
    for kind in ("birth", "death"):
        told = [each for each in life.constraints if kind in (each.action, each.kind) and each.places]
        told = [each for each in told if _is_own(life, each, kind)][:_MOST_COMPARED]
        for pair in combinations(told, 2):
            first, second = (each.sentence for each in pair)
            sides = [[each for each in told if each.sentence == sentence] for sentence in (first, second)]
            km = min(km_apart(one, other) for one in sides[0] for other in sides[1])
            if not (first and second) or km <= SAME_PLACE_KM:
                continue
            if _is_named_in(pair[0], second) or _is_named_in(pair[1], first):
                continue
            is_note = any(
                is_disputed(each.text) or each.text.lstrip("(")[:1] in '"“「' for each in (first, second)
            )
            for one, other, at, against in ((*pair, first, second), (*pair[::-1], second, first))[
                : 2 - is_note
            ]:
                reason = tr(
                    "The {kind} is at {place} here and at {other}",
                    kind=tr(kind),
                    place=one.place.name,
                    other=other.place.name,
                )
                reason += tr(
                    " ({source}), {distance} apart", source=against.short_citation, distance=km_name(km)
                )
                yield life.flag(
                    "conflict", at, reason, against, even=True, is_note=is_note, constraints=(one.id,)
                )


RULE = Rule(
    "two-places",
    "a birth or a death has two places, far apart",
    "Hans Berg (3 May 1820 – 9 June 1890) was a German painter. He died in Vienna.\n\n== Life ==\n"
    "Berg died in Paris on 9 June 1890.",
    find,
)
