"""Load a Journey: read its texts, check the settings that were given, and guess the rest."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from michiyomi.model import sources as source_loader
from michiyomi.model.disk.exports import export_text, overwriting
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.guess.how import guess_travel
from michiyomi.model.journey.journey import Journey, Person, Settings
from michiyomi.model.journey.places.addresses import linked_places
from michiyomi.model.journey.places.files import read_places, read_roads
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.in_japanese import SAMPLE, JapaneseGazetteer
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.settings.toml_file import read_settings, settings_path, settings_toml
from michiyomi.model.journey.settings.values import (
    blaming,
    prose_of,
    settled_people,
    settled_span,
    settled_speed,
    settled_step,
)
from michiyomi.model.journey.time import Window, civil
from michiyomi.model.messages import tr
from michiyomi.model.text import Document, one_line

__all__ = [
    "Settings",
    "journey_of",
    "load_journey",
    "reloaded",
    "with_settings",
    "write_journey",
]


def _gazetteer(
    settings: Settings,
    people: Sequence[Person],
    span: Window,
    documents: Sequence[Document],
    before: Journey | None,
) -> Gazetteer:
    if before and before.settings.places == settings.places:
        own = before.gazetteer.own
    else:
        with blaming(settings, "places"):
            own = read_places(settings.places) if settings.places else ()
    if settings.world is False and not own:
        raise settings.error("world", tr("without the world's places, a places file is needed"))
    world = settings.world or not own
    linked = {
        Place(one_line(link.text), link.lat, link.lon)
        for document in documents
        for link in document.links
        if world and link.lat is not None and link.lon is not None
    }
    names = tuple(name for person in people for name in person.names)
    kind: Callable[..., Gazetteer] = Gazetteer
    if world and all(document.language == "ja" for document in documents):
        each = SAMPLE // len(documents)
        kind = partial(JapaneseGazetteer, sample="\n".join(sorted(d.original[:each] for d in documents)))
    gazetteer = kind(
        own,
        world,
        tuple(sorted(linked)),
        names,
        before.gazetteer.placed if before else (),
        civil(span.end)[0],
    )
    settled = set(linked_places(gazetteer, (link for each in documents for link in each.links if world)))
    return replace(gazetteer, linked=tuple(sorted(linked | settled))) if settled else gazetteer


def _settle(settings: Settings, documents: tuple[Document, ...], before: Journey | None = None) -> Journey:
    people = settled_people(settings, documents)
    span = settled_span(settings, people, documents)
    gazetteer = _gazetteer(settings, people, span, documents, before)
    with blaming(settings, "travel"):
        speed = settled_speed(settings.travel or guess_travel(people[0], prose_of(documents), span))
    with blaming(settings, "start"):
        start = gazetteer.locate(settings.start) if settings.start else None
    with blaming(settings, "roads"):
        roads = read_roads(settings.roads, gazetteer.lookup) if settings.roads else ()
    given = {
        "person": settings.people,
        "aliases": settings.aliases or not people[0].aliases or any(p.aliases for p in settings.people[:1]),
        "from": settings.from_,
        "to": settings.to,
        "travel": settings.travel,
    }
    guessed = frozenset(key for key, value in given.items() if not value)
    step = settled_step(settings, span)
    return Journey(people, span, speed, documents, gazetteer, step, start, roads, guessed, settings=settings)


def _absolute(source: str, base: Path) -> str:
    """`source` as it reads from any folder. Only a path needs changing."""
    file, title = source_loader.split_part(source, base)
    return f"{file.resolve()}{':' * bool(title)}{title}" if os.path.exists(file) else source


def load_journey(
    sources: Sequence[str], overrides: Settings | None = None, user: str | None = None
) -> Journey:
    """The journey of a journey.toml or a sample, or of any SOURCEs. `overrides` wins over the file.

    `user` says whose library a ``library:`` source is in.
    """
    overrides = overrides or Settings()
    files = {source: path for source in sources if (path := settings_path(source))}
    if len(files) > 1:
        raise MichiyomiError(tr("name one journey at a time, not {names}", names=tr(" and ").join(files)))
    path = next(iter(files.values()), None)
    settings = (read_settings(path) if path else Settings()).overridden(overrides)
    documents: list[Document] = []
    texts = []
    for text in settings.texts:
        base = path.parent if path else Path()
        with blaming(settings, "texts"):
            documents += source_loader.load(text, base, user)
        texts.append(_absolute(text, base))
    for source in sources:
        if source not in files:
            documents += source_loader.load(source, user=user)
            texts.append(_absolute(source, Path()))
    if not documents:
        raise settings.error("texts", tr('there are no texts to read; name some, as in texts = ["folder"]'))
    unique = {(document.provenance.source, document.original): document for document in documents}
    journey = _settle(replace(settings, texts=tuple(texts)), tuple(unique.values()))
    again = [s if s.startswith("sample:") else _absolute(str(files.get(s, s)), Path()) for s in sources]
    return replace(journey, path=path, sources=() if "-" in again else tuple(again), overrides=overrides)


def journey_of(documents: Sequence[Document], settings: Settings | None = None) -> Journey:
    """The journey in documents that are already in memory."""
    settings = settings or Settings()
    sources = tuple(document.provenance.source for document in documents)
    sources = sources if all(sources) else ()
    journey = _settle(replace(settings, texts=sources), tuple(documents))
    return replace(journey, sources=sources, overrides=settings)


def with_settings(journey: Journey, changes: Settings) -> Journey:
    """The journey with some settings changed. The documents are not read again."""
    changed = _settle(journey.settings.overridden(changes), journey.documents, journey)
    overrides = journey.overrides.overridden(changes)
    return replace(changed, path=journey.path, sources=journey.sources, overrides=overrides)


def reloaded(journey: Journey, user: str | None = None) -> Journey:
    """The journey with its files read again."""
    return load_journey(journey.sources, journey.overrides, user) if journey.sources else journey


def write_journey(journey: Journey, path: Path, overwrite: bool = False) -> None:
    """Save the settings, guesses and all, as a journey.toml whose paths are relative to it."""
    settings = journey.in_full()
    if not settings.texts or "-" in settings.texts:
        raise MichiyomiError(tr("the text is not in a file, so a journey file could not find it again"), path)
    if path.suffix.lower() != ".toml":
        raise MichiyomiError(tr("a journey file's name must end in .toml"), path)
    if path.exists() and not overwrite:
        raise MichiyomiError(tr("this file exists already, and was left as it is"), path)

    def relative(file: Path | None) -> Path | None:
        return file and Path(os.path.relpath(file.resolve(), path.parent.resolve()))

    texts = tuple(str(relative(Path(text))) if os.path.isabs(text) else text for text in settings.texts)
    settings = replace(
        settings, texts=texts, places=relative(settings.places), roads=relative(settings.roads)
    )
    with overwriting():
        export_text(path, settings_toml(settings, journey.guessed))
