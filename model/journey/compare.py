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
        counts = Counter({"agrees": 0, "differs": 0, "unsourced": 0})
        counts.update(each.outcome for each in self.claims)
        found = tr("{agrees} agree, {differs} differ and {unsourced} are unsourced", **counts)
        count, told = len(self.claims), self.statements
        return tr(
            "of {count} dated claims, {found}. The sources make {told}.", count=count, found=found, told=told
        )


def _journey(draft: Journey, documents: list[Document]) -> Journey:
    """Under the draft's name for the person if the sources use it, and otherwise under their own."""
    given = replace(draft.settings, people=(), aliases=(), start=None, texts=())
    # A Japanese opening parts the surname from the given name.
    texts = [f"{each.title}\n{each.original}".replace(" ", "") for each in documents]
    if any(name.replace(" ", "") in text for text in texts for name in draft.person.names):
        return journey_of(documents, replace(given, people=(draft.person,)))
    journey = journey_of(documents, Settings(places=given.places, world=given.world))
    names = {"name": draft.person.name, "other": journey.person.name}
    if documents[0].language == draft.documents[0].language:
        cause = tr("it never names {name}, and seems to be about {other}", **names)
        raise MichiyomiError(cause, documents[0].file)
    if not journey.span.overlaps(draft.span):
        spans = {"span": draft.span, "theirs": journey.span}
        cause = tr("it is about {other}, {theirs}, and the draft about {name}, {span}", **names, **spans)
        raise MichiyomiError(cause, documents[0].file)
    return journey


def compare(
    draft: Journey, extraction: Extraction, sources: Sequence[Document], glossary: Glossary | None = None
) -> Comparison:
    """The sources may be in another language. A glossary then lets claims with no place be matched."""
    name, languages = draft.person.name, dict.fromkeys(each.language for each in sources)
    glossary = glossary if {*languages, *(each.language for each in draft.documents)} != {"ja"} else None
    claims = statements(next(lives_of(draft, extraction)), glossary, every_date=True)
    if not claims:
        raise MichiyomiError(tr("it makes no dated claim about {name}", name=name), draft.documents[0].file)
    told: list[Statement] = []
    for language in languages:
        journey = _journey(draft, [each for each in sources if each.language == language])
        told += statements(next(lives_of(journey, extract(journey))), glossary, every_date=True)
    if not told:
        raise MichiyomiError(tr("no source makes a dated claim about {name}", name=name), sources[0].file)
    if len(claims) * len(told) > MOST_PAIRS:
        counts = {"claims": len(claims), "told": len(told), "most": MOST_PAIRS}
        raise MichiyomiError(
            tr("{claims:,} claims against {told:,} are more than the limit of {most:,} pairs", **counts)
        )
    claims.sort(key=lambda each: (each.told.sentence.file, each.told.sentence.start, each.told.date.start))
    return Comparison(name, tuple(matches(claims, told)), len(told), tuple(sources))
