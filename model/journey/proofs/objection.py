"""A reason to flag a constraint, and the words for reasons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.time import Window

_NAMED_AT_MOST = 3


@dataclass(frozen=True)
class Objection:
    proved: bool
    rivals: tuple[Constraint, ...]
    reason: str
    would_fit: Window | None = None
    even: bool = False
    """The rivals are no stronger, so they are flagged too."""


def distinct(constraints: Sequence[Constraint]) -> list[Constraint]:
    """Copies of a sentence count once."""
    return list(
        {
            (each.sentence.text if each.sentence else each.id, each.place): each for each in constraints
        }.values()
    )


def listed(names: Sequence[str]) -> str:
    """The commonest few: "Issus, Tyre and Sidon"."""
    common = [name for name, _ in Counter(names).most_common(_NAMED_AT_MOST)]
    return " and ".join(filter(None, (", ".join(common[:-1]), common[-1])))


def counted(constraints: Sequence[Constraint], verb: str) -> str:
    """ "1 constraint puts", "6 constraints put"."""
    count = len(distinct(constraints))
    return f"1 constraint {verb}s" if count == 1 else f"{count} constraints {verb}"


def cited(constraint: Constraint) -> str:
    """The claim, and where it is made."""
    if sentence := constraint.sentence:
        return f"{constraint} ({sentence.short_citation}{', pinned' * constraint.pinned})"
    return f"{constraint} ({'pinned' if constraint.pinned else 'added'})"


def km_name(km: float) -> str:
    return f"{round(km, -1 if km >= 100 else 0):,.0f} km"
