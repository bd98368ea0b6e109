"""A few lines of prose for the Why pane: a constraint's reason and source, or an answer."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from michiyomi.model.messages import tr

if TYPE_CHECKING:
    from michiyomi.model.journey.constraint import Constraint
    from michiyomi.model.journey.flag import Flag
    from michiyomi.model.text import Sentence
    from michiyomi.model.views.journey.listing import Item

Tone = Literal["plain", "strong", "faint", "accent", "good", "bad", "doubtful", "unsatisfiable"]
Paragraph = tuple[str, Tone]


@dataclass(frozen=True)
class Account:
    heading: str = field(default_factory=lambda: tr("Why"))
    paragraphs: tuple[Paragraph, ...] = ()
    note: str = ""


def quotations(role: str, constraints: Iterable[Constraint]) -> Iterator[Paragraph]:
    """Each constraint with its sentence, after a word such as "Against"."""
    for constraint in constraints:
        sentence = constraint.sentence
        yield f"{role}: {constraint}{f' ({sentence.short_citation})' if sentence else ''}", "strong"
        if sentence:
            yield f'"{sentence.text}"', "faint"


def _sentences(role: str, sentences: Iterable[Sentence]) -> Iterator[Paragraph]:
    for sentence in sentences:
        yield f'{role} ({sentence.short_citation}): "{sentence.text}"', "faint"


def _of_flag(
    flag: Flag, quotation: tuple[Paragraph, ...], told: Container[Sentence | None]
) -> Iterator[Paragraph]:
    """`told` has the sentences that are quoted as rivals anyway."""
    tone: Tone = "doubtful" if flag.severity == "doubtful" else "unsatisfiable"
    yield flag.reason, "plain" if flag.is_note else tone
    yield from quotation
    yield from ((tr("Cites: {each}", each=each), "faint") for each in flag.references)
    yield from _sentences(tr("Against"), (each for each in flag.against if each not in told))


def account_of(item: Item) -> Account:
    from michiyomi.model.journey.constraint import Skip
    from michiyomi.model.views.journey.listing import ListedFlag, ListedMatch

    sentence = item.sentence
    quotation: tuple[Paragraph, ...] = ((f'"{sentence.text}"', "accent"),) if sentence else ()
    source = sentence.short_citation if sentence else ""
    if isinstance(item, Skip):
        heading = tr("{unplaced}: not on the map", unplaced=item.unplaced) if item.unplaced else tr("Skipped")
        return Account(heading, ((item.why[:1].upper() + item.why[1:], "plain"), *quotation), source)
    if isinstance(item, ListedFlag):
        return Account(f"{item}: {tr(item.status)}", tuple(_of_flag(item.flag, quotation, ())), source)
    if isinstance(item, ListedMatch):
        reason: Paragraph = item.match.reason, "unsatisfiable" if item.flagged else "plain"
        sources = _sentences(tr("Source"), (each.told.sentence for each in item.match.sources))
        return Account(f"{item}: {tr(item.status)}", (reason, *quotation, *sources), source)
    heading = f"{item}: {item.standing}"
    if not (verdict := item.verdict):
        return Account(heading, quotation, source)
    rivals = {each.sentence for each in verdict.rivals}
    flagged = [
        each for n, flag in enumerate(item.flags) for each in _of_flag(flag, quotation * (not n), rivals)
    ]
    others = (*quotations(tr("Against"), verdict.rivals), *quotations(tr("For"), verdict.allies))
    return Account(heading, (*(flagged or ((verdict.reason, "plain"), *quotation)), *others), source)
