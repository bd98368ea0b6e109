"""Read every document, choose among the namesakes, and tell each document's story."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Extraction, Link, Skip, stable_id
from michiyomi.model.journey.extract import METHODS, paper, reader
from michiyomi.model.journey.extract.at_home import deaths_at_home, homes_for_good
from michiyomi.model.journey.extract.belief import believed
from michiyomi.model.journey.extract.cast import titled
from michiyomi.model.journey.extract.events import meetings, same_events
from michiyomi.model.journey.extract.language import LANGUAGES
from michiyomi.model.journey.extract.limits import refuse_too_much_prose
from michiyomi.model.journey.extract.mention import Reading
from michiyomi.model.journey.extract.narrative import Lives, NewId, Told, is_an_episode, narrate
from michiyomi.model.journey.extract.placing import placed
from michiyomi.model.journey.journey import Journey
from michiyomi.model.messages import tr
from michiyomi.model.parallel import each_if_quicker
from michiyomi.model.text import Document, Sentence

_CHARACTERS_FOR_A_WORKER = 300_000
_BUNDLE_TEXTS, _BUNDLE_CHARACTERS = 40, 1_000_000
_OWN_TEXT_COSTS = 20
"""Times as much as another of its length, since every sentence of it is tagged."""


def _in_another_language(document: Document) -> Reading:
    why = tr('only English and Japanese are read, and this is in "{language}"', language=document.language)
    return Reading(skipped=(Skip(Sentence(document.title, document.file, 1), why),))


def _read(documents: Sequence[Document], journey: Journey, method: str) -> list[Reading]:
    if method == "paper":
        return [paper.read(each, journey) for each in documents]
    read = iter(reader.read_all([each for each in documents if each.language in LANGUAGES], journey))
    return [next(read) if each.language in LANGUAGES else _in_another_language(each) for each in documents]


def _readings(journey: Journey, method: str) -> list[Reading]:
    """The documents go in bundles that do not depend on the number of cores, and so nor do the scores."""
    bundles: list[list[Document]] = []
    sizes: list[int] = []
    for document in sorted(journey.documents, key=lambda each: (each.title, each.original, each.file)):
        size = len(document.original) * (_OWN_TEXT_COSTS if titled(document, journey.people) else 1)
        if not bundles or len(bundles[-1]) == _BUNDLE_TEXTS or sizes[-1] + size > _BUNDLE_CHARACTERS:
            bundles.append([])
            sizes.append(0)
        bundles[-1].append(document)
        sizes[-1] += size
    read = partial(_read, journey=journey, method=method)
    found = each_if_quicker(tr("Reading the texts"), read, bundles, sizes, _CHARACTERS_FOR_A_WORKER)
    return [reading for readings in found for reading in readings]


def _require_people(journey: Journey, readings: Sequence[Reading]) -> None:
    found = {
        name for reading in readings for each in reading.mentions for name in (each.person, *each.companions)
    }
    for person in journey.people:
        texts = (text for document in journey.documents for text in (document.title, document.original))
        if person.name not in found and not any(name in text for text in texts for name in person.names):
            only = journey.documents[0].file if len(journey.documents) == 1 else None
            raise MichiyomiError(
                tr('the text never names "{name}"', name=person.name)
                if only
                else tr('no text names "{name}"', name=person.name),
                only or journey.path,
            )


def _lives(readings: Sequence[Reading]) -> Lives:
    """An opening's dates are trusted most, and then the surest."""
    told = [each for reading in readings for each in reading.events if each.kind in ("birth", "death")]
    ranked = sorted(told, key=lambda each: (each.in_opening, each.confidence))
    return {
        (each.person, each.kind): each.date.window for each in ranked if each.date and each.confidence > 0.5
    }


def _id_maker() -> NewId:
    """Copies of a sentence are told apart by counting them."""
    seen = Counter[str]()

    def new_id(*parts: object) -> str:
        key = stable_id(*parts)
        seen[key] += 1
        return key if seen[key] == 1 else new_id(key, seen[key])

    return new_id


def run(journey: Journey, method: str) -> Extraction:
    if method not in METHODS:
        raise MichiyomiError(
            tr(
                '"{method}" is not a way to extract: choose {names}',
                method=method,
                names=tr(" or ").join(METHODS),
            )
        )
    if method == "default":
        refuse_too_much_prose(journey)
    readings = _readings(journey, method)
    _require_people(journey, readings)

    lives, new_id = _lives(readings), _id_maker()
    told: list[Told] = []
    links: list[Link] = []
    skipped: list[Skip] = []
    # On one voyage, it is no fault in a stop to be far from all the others.
    is_a_biography = (
        len(readings) == 1
        and readings[0].is_a_life
        and not is_an_episode(journey.person.name, journey, lives)
    )
    for reading, found in zip(readings, placed(readings), strict=True):
        language = journey.documents[0].language
        mentions, doubted = believed(reading, found, language) if is_a_biography else (found, [])
        more_told, more_links, left_out = narrate(mentions, journey, lives, new_id)
        told += more_told
        links += more_links
        used = {each.constraint.sentence for each in more_told}
        skips = (
            skip
            for skip in (*reading.skipped, *doubted, *left_out)
            if skip.unplaced or skip.sentence not in used
        )
        skipped += sorted(dict.fromkeys(skips), key=lambda skip: skip.sentence.start)
    met = list(meetings(told, new_id))
    constraints = (*(each.constraint for each in told), *(constraint for constraint, _ in met))
    events = tuple(event for reading in readings for event in reading.events)
    return Extraction(
        (
            *constraints,
            *homes_for_good(constraints, events),
            *deaths_at_home(constraints, events, journey.span),
        ),
        (*links, *same_events(told), *(link for _, link in met)),
        tuple(skipped),
        events,
        tuple(sentence for reading in readings for sentence in reading.dated),
    )
