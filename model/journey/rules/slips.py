"""The odds that a date which does not fit is a slip, and not one that was misread or told out of turn.

The networks say how much likelier its place in the text would be, had the year been mistyped. The wording
says how likely it was to be a plain step of the person's own story in the first place.
"""

import math
import re
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from michiyomi.model.journey.rules.allowances import is_disputed
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.years.cues import IN_A_CLAUSE, IN_A_SENTENCE
from michiyomi.model.journey.rules.years.network import log_chances
from michiyomi.model.journey.rules.years.signs import Ends, Floats, signs
from michiyomi.model.journey.rules.years.timeline import Mark
from michiyomi.model.journey.rules.years.typos import typos

Test = Literal["outside", "order"]

WORTH_A_NOTE = -1.0
"""Log odds, where 0 is worth a flag."""
# What each sign adds to the log odds, for a date outside the life and for one out of order. They are rounded
# from a logistic regression of 170 planted errors against the misfits of 1,800 unchanged biographies.
# "always" is then set so that each test flags at most one unchanged biography in a hundred.
_WEIGHTS = {
    "always": (-3.7, -3.5),
    "tagger": (0.4, 0.3),
    "dates in the text": (-1.5, -1.2),
    # Set by hand: a long article tells its story by topic.
    "very many dates": (0.0, -3.0),
    "opens its sentence": (0.7, 0.8),
    # Raised by hand, for texts so short that the networks have little to go on.
    "plain": (2.2, 0.0),
    "another's": (-0.8, -0.3),
    "not when it happened": (-1.0, -1.0),
    "out of the story": (-0.8, -0.4),
    "posthumous": (-0.8, -0.5),
    "a work or a dispute": (-0.5, -0.8),
    "looks away": (-0.7, -1.0),
    "wedded": (0.0, -1.0),
}
_MOST_ODDS = 5.5
"""Past this, a misreading is likelier than the networks know."""
_USUAL_DATES, _FEWEST_DATES, _MANY_DATES, _OPENING_LETTERS = 25, 15, 40, 6
_TIGHT, _FAR, _IN_A_TIGHT_RUN = 3, 10, 1.5
_USUAL_CONFIDENCE = 0.95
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


def _wording(life: Life, mark: Mark) -> dict[str, float]:
    told, text = mark.told, mark.worded.text
    return {
        "always": 1,
        "tagger": _logit(told.event.confidence) - _logit(_USUAL_CONFIDENCE),
        "dates in the text": math.log(max(len(life.timeline.marks), _FEWEST_DATES) / _USUAL_DATES),
        "very many dates": math.log(max(len(life.timeline.marks) / _MANY_DATES, 1)),
        "opens its sentence": told.date.start <= _OPENING_LETTERS,
        "plain": is_plain(life, mark),
        "another's": life.prose.subject_at(told.sentence, told.date.start) == "other",
        "not when it happened": not says_when(mark),
        "out of the story": told.event.thread is None,
        "posthumous": may_be_posthumous(told) and not (life.birth and mark.year < life.birth.year),
        "a work or a dispute": bool(IN_A_SENTENCE["work"].search(text)) or is_disputed(text),
        "looks away": _looks_away(mark),
        "wedded": bool(IN_A_SENTENCE["wedded"].search(mark.words)),
    }


def _tight_run(life: Life, mark: Mark) -> range:
    """The years that it should lie in, if it is plainly told among four close steps and is far from them."""
    before, after = life.timeline.neighbours(mark)
    if not (before and after and 0 <= after.year - before.year <= _TIGHT and is_plain(life, mark)):
        return range(0)
    steps = life.timeline.neighbours(before)[0], before, after, life.timeline.neighbours(after)[1]
    years = [step.year for step in steps if step]
    is_a_run = all(-1 <= later - earlier <= 2 * _TIGHT for earlier, later in pairwise(years))
    is_far = min(abs(mark.year - step.year) for step in (before, after)) >= _FAR
    return range(before.year, after.year + 1) if is_a_run and is_far else range(0)


def weighed(test: Test, life: Life, mark: Mark) -> Slip:
    """With odds above 0 if it is worth a flag."""
    slip = mistyped(life, mark)
    odds = min(slip.odds, _MOST_ODDS)
    if test == "order" and (years := _tight_run(life, mark)):
        # There it need not look like a slip of the finger.
        odds = max(odds, float(log_ratios(life, mark, list(years)).max()) - _IN_A_TIGHT_RUN)
    wording = sum(_WEIGHTS[name][test == "order"] * value for name, value in _wording(life, mark).items())
    return slip._replace(odds=odds + wording)
