"""The signs that a year which does not fit was mistyped.

The networks say how much likelier its place in the text would be, had the year been mistyped. The wording
says how likely it was to be a plain step of the person's own story in the first place.
"""

import math
import re
from typing import NamedTuple

import numpy as np

from michiyomi.model.journey.rules.allowances import is_disputed
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.years.cues import IN_A_CLAUSE, IN_A_SENTENCE
from michiyomi.model.journey.rules.years.network import log_chances
from michiyomi.model.journey.rules.years.signs import Ends, Floats, signs
from michiyomi.model.journey.rules.years.timeline import Mark
from michiyomi.model.journey.rules.years.typos import LIKELY_SLIP, typo_chance, typos

_MOST_ODDS = 8
"""Past this, a misreading is likelier than the networks know."""
_USUAL_CONFIDENCE, _USUAL_DATES, _FEWEST_DATES = 0.95, 25, 8
_MANY_DATES, _BY_TOPIC = 50, 3.0
_ONLY_NAMES_A_TIME = re.compile(
    r"\b(?:[Ss]ince|[Uu]ntil|[Ss]et in|being|renamed|as of|back to)\b[^,;]*$|以[後降来]、?$|この間、?$"
)


class Slip(NamedTuple):
    odds: float
    year: int
    """The likeliest true one."""


def _logit(chance: float) -> float:
    chance = min(max(chance, 0.05), 0.99)
    return math.log(chance / (1 - chance))


def log_ratios(life: Life, mark: Mark, years: list[int]) -> Floats:
    """How much better each of `years` would suit the date's place than its own does."""
    scores = log_chances(*signs(life.timeline, mark, Ends(life.birth, life.death), [mark.year, *years]))
    return np.asarray(scores[1:] - scores[0])


def mistyped(life: Life, mark: Mark) -> Slip:
    """By the networks alone: the log of how much likelier the year is if it is wrong than if it is right."""
    years, chances = zip(*typos(mark.year).items(), strict=True)
    scores = log_ratios(life, mark, list(years)) + np.log(chances)
    return Slip(float(np.logaddexp.reduce(scores)), years[scores.argmax()])


def may_be_posthumous(told: Dated) -> bool:
    """Whether the sentence tells of what may befall the dead: a burial, an honour, a new edition."""
    return any(IN_A_SENTENCE[cue].search(told.sentence.text) for cue in ("posthumous", "honoured"))


def _looks_away(mark: Mark) -> bool:
    is_an_aside = ", which " in mark.worded.text[mark.clause[0] : mark.told.date.start]
    return is_an_aside or any(IN_A_CLAUSE[cue].search(mark.words) for cue in ("back", "lasting"))


def says_when(mark: Mark) -> bool:
    """As in "she left in 1850", and unlike "the 1850 edition" or "the first since the war of 1850"."""
    told = mark.told
    is_adverb = told.date.governor == "in" or (mark.worded.language == "ja" and not told.date.governor)
    return is_adverb and not (
        mark.end or mark.is_aside or mark.is_a_limit or _ONLY_NAMES_A_TIME.search(told.before)
    )


def is_plain(life: Life, mark: Mark) -> bool:
    """Whether it is simply told as something that the person did then."""
    told = mark.told
    is_fame = bool(life.death and mark.year >= life.death.year) and (
        may_be_posthumous(told) or IN_A_SENTENCE["present"].search(mark.words)
    )
    return says_when(mark) and life.is_plainly_own(told) and not (is_fame or _looks_away(mark))


def crowding(life: Life) -> float:
    """A long text has more dates to go wrong on, and more people to take for the person."""
    return math.log(max(len(life.timeline.marks), _FEWEST_DATES) / _USUAL_DATES)


def by_topic(life: Life) -> float:
    """What a long article takes from the log odds of a year that only its neighbours speak against.

    It tells its story by topic. This is set by hand, since errors were planted only in short ones.
    """
    return _BY_TOPIC * math.log(max(len(life.timeline.marks) / _MANY_DATES, 1))


def signs_of(life: Life, mark: Mark, slip: Slip) -> dict[str, float]:
    told, text = mark.told, mark.worded.text
    whom = life.prose.subject_at(told.sentence, told.date.start)
    return {
        "networks": min(slip.odds, _MOST_ODDS),
        "dates in the text": crowding(life),
        "a slip of the finger": math.log(typo_chance(slip.year, mark.year) / LIKELY_SLIP),
        "tagger": _logit(told.event.confidence) - _logit(_USUAL_CONFIDENCE),
        "plain": is_plain(life, mark),
        "their own": whom in ("named", "pronoun"),
        "another's": whom == "other",
        "not when it happened": not says_when(mark),
        "a work or a dispute": bool(IN_A_SENTENCE["work"].search(text)) or is_disputed(text),
        "looks away": _looks_away(mark),
    }
