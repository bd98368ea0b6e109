"""A reason to flag a constraint, and the words for reasons."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr, tr_count

_NAMED_AT_MOST = 3


class Objection(NamedTuple):
    proved: bool
    rivals: tuple[Constraint, ...]
    reason: str
    would_fit: Window | None = None
    even: bool = False
    """The rivals are no stronger, so they are flagged too."""


def distinct(constraints: Sequence[Constraint]) -> list[Constraint]:
    """Copies of a sentence count once."""
    by_words = {(each.sentence.text if each.sentence else each.id, each.place): each for each in constraints}
    return list(by_words.values())


def listed(names: Sequence[str]) -> str:
    """The commonest few: "Issus, Tyre and Sidon"."""
    common = [name for name, _ in Counter(names).most_common(_NAMED_AT_MOST)]
    return tr(" and ").join(filter(None, (tr(", ").join(common[:-1]), common[-1])))


def placing(constraints: Sequence[Constraint], person: str, where: str) -> str:
    count = len(distinct(constraints))
    return tr_count(
        count,
        "{n} constraint puts {person} at {where}",
        "{n} constraints put {person} at {where}",
        person=person,
        where=where,
    )


def cited(constraint: Constraint) -> str:
    """The claim, and where it is made."""
    if sentence := constraint.sentence:
        return f"{constraint} ({sentence.short_citation}{tr(', pinned') * constraint.pinned})"
    return f"{constraint} ({tr('pinned' if constraint.pinned else 'added')})"


def km_name(km: float) -> str:
    return tr("{km:,.0f} km", km=round(km, -1 if km >= 100 else 0))
