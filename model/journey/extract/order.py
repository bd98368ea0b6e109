"""Which of a narrative's dates keep to its order, and where that order breaks off."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.time import Window

# A carried year is only as good as the stated one that it came from.
_DERIVED_VOTE = 0.25
# How many dates in a row may be out of order before the rest are no longer compared with those before.
_REACH = 60


def date_of(mention: Mention) -> Window | None:
    return mention.window if mention.bound == "in" else None


def is_a_part(journey: Journey) -> bool:
    """Whether the user chose the span, so that much of the person's own story may lie outside it."""
    return not {"from", "to"} & journey.guessed


def _is_weak(mention: Mention) -> bool:
    return mention.derived or mention.presumed


def anchors(mentions: Sequence[Mention]) -> list[int]:
    """The indexes of the heaviest run of dates that never go back in time."""
    dated = [(index, window) for index, mention in enumerate(mentions) if (window := date_of(mention))]
    # For each date: the votes of the best run that ends in it, the time that run has reached, and its last.
    runs: list[tuple[float, int, int]] = []
    for position, (index, window) in enumerate(dated):
        open_to_it = (p for p in range(max(position - _REACH, 0), position) if runs[p][1] < window.end)
        best = max(open_to_it, key=lambda p: (runs[p][0], -runs[p][1], p), default=-1)
        votes, reached, _ = runs[best] if best >= 0 else (0.0, window.start, -1)
        runs.append(
            (votes + (_DERIVED_VOTE if _is_weak(mentions[index]) else 1), max(reached, window.start), best)
        )
    position = max(range(len(runs)), key=lambda p: (runs[p][0], -runs[p][1]), default=-1)
    found = []
    while position >= 0:
        found.append(dated[position][0])
        position = runs[position][2]
    return found[::-1]


def _starts_anew(section: Sequence[int], mentions: Sequence[Mention], in_order: set[int]) -> bool:
    """One date out of order amid the story is more likely an error than a new start."""
    stated = [index for index in section if date_of(mentions[index]) and not mentions[index].derived]
    strays = [index for index in stated if index not in in_order]
    if 2 * len(strays) <= len(stated):
        return False
    return len({mentions[index].sentence for index in strays}) > 1 or section[0] > max(in_order)


def _end_of_life(mentions: Sequence[Mention], in_order: Sequence[int]) -> int | None:
    """The index of the death, unless so much of the story follows it that it must be someone else's."""
    last_quarter = in_order[3 * len(in_order) // 4 - 1 :] if len(in_order) > 1 else in_order
    return max((index for index in last_quarter if mentions[index].action == "death"), default=None)


def threads(mentions: Sequence[Mention]) -> list[list[int]]:
    """The indexes of the mentions that are told in order, thread by thread.

    A section is cut loose as its own story if its dates mostly break the others' order. What follows the
    person's death is in no order at all.
    """
    by_thread = defaultdict(list)
    for index, mention in enumerate(mentions):
        if mention.thread is not None:
            by_thread[mention.person, mention.thread].append(index)
    found = []
    for members in by_thread.values():
        in_order = {members[position] for position in anchors([mentions[index] for index in members])}
        death, main = _end_of_life(mentions, sorted(in_order)) or members[-1], []
        for _, group in groupby(members, lambda index: mentions[index].section):
            section = list(group)
            if section[0] > death:
                found += [[index] for index in section]
            elif _starts_anew(section, mentions, in_order):
                found.append(section)
            else:
                main += section
        found.append(main)
    return found
