"""Gather each person's Life from a journey and what was extracted from it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from michiyomi.model.journey.constraint import Extraction, LifeEvent
from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.guess.when import is_about
from michiyomi.model.journey.journey import Journey, Person
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.prose import Prose
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.text import Document, Sentence, is_japanese


def _worded(sentences: Iterable[Sentence], journey: Journey) -> Iterator[Worded]:
    context = Context(journey.span)
    return (Worded(each, "ja" if is_japanese(each.text) else "en", context) for each in sentences)


def _whole(document: Document, context: Context) -> Iterator[Worded]:
    heading, in_section = "", 0
    for paragraph in document.prose.paragraphs:
        if paragraph.heading:
            heading, in_section = paragraph.text, 0
        for in_paragraph, sentence in enumerate(paragraph.sentences):
            yield Worded(sentence, document.language, context, heading, in_section, in_paragraph)
            in_section += 1


def own_documents(person: Person, journey: Journey) -> list[Document]:
    """Those that are all about the person, the one with their name for its title first."""
    is_alone = len(journey.documents) == 1 and person is journey.person
    own = [each for each in journey.documents if is_alone or is_about(person, each)]
    return sorted(own, key=lambda each: (each.title not in person.names, each.title, each.file))


def _prose(person: Person, journey: Journey, told: Iterable[Sentence], records: set[Sentence]) -> Prose:
    """Every sentence of the person's own texts, and those of the others that tell of them."""
    own = (each for each in own_documents(person, journey) if each.language in ("en", "ja"))
    found = [worded for document in own for worded in _whole(document, Context(journey.span))]
    elsewhere = set(told) - records - {each.sentence for each in found}
    found += _worded(sorted(elsewhere, key=lambda each: (each.file, each.start, each.text)), journey)
    return Prose(found, person.names)


def lives_of(journey: Journey, extraction: Extraction) -> Iterator[Life]:
    """The journey's people, and then anyone else who has events, as in a family tree."""
    events: dict[str, list[LifeEvent]] = {person.name: [] for person in journey.people}
    parents: dict[str, list[tuple[str, str]]] = defaultdict(list)
    constraints, odd = defaultdict(list), defaultdict(list)
    for event in extraction.events:
        events.setdefault(event.person, []).append(event)
    for constraint in extraction.constraints:
        constraints[constraint.person].append(constraint)
    records, read, dated = set(), {each.sentence for each in extraction.events}, set(extraction.dated)
    for document in journey.documents:
        for family in document.families:
            for child in family.children:
                parents[child] += [("mother", family.mother), ("father", family.father)]
        for claim in document.claims:
            records.add(sentence := document.sentence_of(claim))
            if sentence in dated and (sentence not in read or "年" in claim.date):
                odd[claim.person or journey.person.name].append(sentence)
                events.setdefault(claim.person or journey.person.name, [])
    people = {person.name: person for person in journey.people}
    everyone: dict[str, Life] = {}
    for name, told in events.items():
        stops = (each.sentence for each in constraints[name] if each.sentence)
        sentences = (*(each.sentence for each in told), *stops)
        prose = _prose(people[name], journey, sentences, records) if name in people else Prose()
        lines = list(_worded(odd[name], journey))
        everyone[name] = Life(
            name, told, constraints[name], prose, lines, journey.span, everyone, parents[name]
        )
    return iter(everyone.values())
