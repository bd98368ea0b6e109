"""Hold each dated claim of a draft against other texts about the same person."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Extraction
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey, Settings
from michiyomi.model.journey.rules.lives import lives_of
from michiyomi.model.journey.rules.matching import Glossary, Match, Statement, matches, statements
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.messages import tr
from michiyomi.model.text import Document

__all__ = ["Comparison", "Glossary", "Match", "compare"]

MOST_PAIRS = 2_000_000
"""Of a claim and a source's statement."""


@dataclass(frozen=True)
class Comparison:
    person: str
    claims: tuple[Match, ...]
    """In the order of the draft."""
    statements: int
    """How many dated claims the sources make."""
    sources: tuple[Document, ...]

    def __str__(self) -> str:
        counts = Counter(each.outcome for each in self.claims)
        found = tr(
            "{counts} agree, {counts2} differ and {counts3} are unsourced",
            counts=counts["agrees"],
            counts2=counts["differs"],
            counts3=counts["unsourced"],
        )
        return tr(
            "of {count} dated claims, {found}. The sources make {statements}.",
            count=len(self.claims),
            found=found,
            statements=self.statements,
        )


def _journey(draft: Journey, documents: list[Document]) -> Journey:
    """Under the draft's name for the person if the sources use it, and otherwise under their own."""
    given = replace(draft.settings, people=(), aliases=(), start=None, texts=())
    # A Japanese opening parts the surname from the given name.
    texts = [f"{each.title}\n{each.original}".replace(" ", "") for each in documents]
    if any(name.replace(" ", "") in text for text in texts for name in draft.person.names):
        return journey_of(documents, replace(given, people=(draft.person,)))
    journey = journey_of(documents, Settings(places=given.places, world=given.world))
    if documents[0].language == draft.documents[0].language:
        raise MichiyomiError(
            tr(
                "it never names {name}, and seems to be about {name2}",
                name=draft.person.name,
                name2=journey.person.name,
            ),
            documents[0].file,
        )
    if not journey.span.overlaps(draft.span):
        cause = tr(
            "it is about {name}, {span}, and the draft about {name2}, {span2}",
            name=journey.person.name,
            span=journey.span,
            name2=draft.person.name,
            span2=draft.span,
        )
        raise MichiyomiError(cause, documents[0].file)
    return journey


def compare(
    draft: Journey, extraction: Extraction, sources: Sequence[Document], glossary: Glossary | None = None
) -> Comparison:
    """The sources may be in another language. A glossary then lets claims with no place be matched."""
    languages = dict.fromkeys(each.language for each in sources)
    glossary = glossary if {*languages, *(each.language for each in draft.documents)} != {"ja"} else None
    claims = statements(next(lives_of(draft, extraction)), glossary, every_date=True)
    if not claims:
        raise MichiyomiError(
            tr("it makes no dated claim about {name}", name=draft.person.name), draft.documents[0].file
        )
    told: list[Statement] = []
    for language in languages:
        journey = _journey(draft, [each for each in sources if each.language == language])
        told += statements(next(lives_of(journey, extract(journey))), glossary, every_date=True)
    if not told:
        raise MichiyomiError(
            tr("no source makes a dated claim about {name}", name=draft.person.name), sources[0].file
        )
    if len(claims) * len(told) > MOST_PAIRS:
        raise MichiyomiError(
            tr(
                "{count:,} claims against {count2:,} are more than the limit of {most_pairs:,} pairs",
                count=len(claims),
                count2=len(told),
                most_pairs=MOST_PAIRS,
            )
        )
    claims.sort(key=lambda each: (each.told.sentence.file, each.told.sentence.start, each.told.date.start))
    return Comparison(draft.person.name, tuple(matches(claims, told)), len(told), tuple(sources))
