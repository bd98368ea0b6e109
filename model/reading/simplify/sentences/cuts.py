"""Where a sentence can be cut with no change of meaning, and the tense in which each part then ends."""

from typing import NamedTuple

from michiyomi.model.reading.simplify.sentences import heads
from michiyomi.model.reading.simplify.sentences.heads import Clause, Pair
from michiyomi.model.reading.simplify.sentences.joints import Joint
from michiyomi.model.reading.simplify.sentences.scope import is_covered, is_tied
from michiyomi.model.reading.simplify.sentences.tenses import last_tense, tense_of

SURE = 0.72
"""The least chance that a clause is joined to one that may itself end a sentence. Set by reading cuts."""


class Cut(NamedTuple):
    joint: Joint
    past: bool
    ongoing: bool
    """Whether the part takes ている from the clause that it was joined to."""


def safe_cuts(found: list[Clause], is_narrative: bool) -> list[Cut]:
    """It works from the end, since a clause may be cut off only if the one that it is joined to may be.

    `is_narrative` settles the tense of a sentence that has no verb ending and no date.
    """
    sure, tenses = {len(found) - 1: 1.0}, {len(found) - 1: last_tense(found, is_narrative)}
    cuts = []
    for at in reversed(range(len(found) - 1)):
        if not (joint := found[at].joint):
            continue
        chances = enumerate(heads.chances(found, at), at + 1)
        pairs = ((Pair(found, at, head, joint), chance) for head, chance in chances if head in sure)
        free = [(pair, chance * sure[pair.head]) for pair, chance in pairs if not is_covered(pair)]
        if free:
            pair = max(free, key=lambda each: each[1])[0]
            sure[at] = sum(chance for _, chance in free)
            tense = tenses[at] = tense_of(pair, tenses[pair.head], is_narrative)
            if sure[at] >= SURE and not is_tied(pair, tense.past, tenses[pair.head].past):
                cuts.append(Cut(joint, tense.past, tense.ongoing and not pair.end.is_ongoing))
    return cuts[::-1]
