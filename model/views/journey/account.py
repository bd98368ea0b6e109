"""A few lines of prose for the Why pane: a constraint's reason and source, or an answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from michiyomi.model.journey.constraint import Constraint
    from michiyomi.model.views.journey.listing import Item

Tone = Literal["plain", "strong", "faint", "accent", "good", "bad", "doubtful", "unsatisfiable"]
Paragraph = tuple[str, Tone]

_REASON_TONES: dict[str, Tone] = {"doubtful": "doubtful", "unsatisfiable": "unsatisfiable"}


@dataclass(frozen=True)
class Account:
    heading: str = "Why"
    paragraphs: tuple[Paragraph, ...] = ()
    note: str = ""


def quotations(role: str, constraints: Iterable[Constraint]) -> Iterator[Paragraph]:
    """Each constraint with its sentence, after a word such as "Against"."""
    for constraint in constraints:
        sentence = constraint.sentence
        yield f"{role}: {constraint}{f' ({sentence.short_citation})' if sentence else ''}", "strong"
        if sentence:
            yield f'"{sentence.text}"', "faint"


def account_of(item: Item) -> Account:
    from michiyomi.model.journey.constraint import Skip

    sentence = item.sentence
    quotation: tuple[Paragraph, ...] = ((f'"{sentence.text}"', "accent"),) if sentence else ()
    source = sentence.short_citation if sentence else ""
    if isinstance(item, Skip):
        heading = f"{item.unplaced}: not on the map" if item.unplaced else "Skipped"
        return Account(heading, ((item.why[:1].upper() + item.why[1:], "plain"), *quotation), source)
    heading = f"{item}: {', '.join((item.status, *item.traits))}"
    if not (verdict := item.verdict):
        return Account(heading, quotation, source)
    reason = verdict.reason, _REASON_TONES.get(item.status, "plain")
    others = (*quotations("Against", verdict.rivals), *quotations("For", verdict.allies))
    return Account(heading, (reason, *quotation, *others), source)
