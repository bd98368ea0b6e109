"""Constraints and life events from what records state outright: infoboxes, family trees and tables."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import (
    MOST_CONSTRAINTS,
    Constraint,
    Extraction,
    LifeEvent,
    Skip,
    stable_id,
)
from michiyomi.model.journey.dates import Context, FoundAge, FoundDate, find_dates, parse_window
from michiyomi.model.journey.extract.limits import refuse_past
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.addresses import narrowest
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.places.namesakes import choose_places
from michiyomi.model.journey.places.place import MOST_SITES, Place
from michiyomi.model.journey.places.zones import utc_offset_minutes
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.text import Claim, Document, Sentence, is_japanese

_EVENTS: dict[str, Any] = {"birth": "birth", "death": "death", "marriage": "marriage"}
_ACTIONS: dict[str, Any] = {"birth": "birth", "death": "death", "residence": "reside"}
_KINDS: dict[str, Any] = {"death": "death", "stay": "stay"}
_OPEN_ENDED = ("before", "after", "by", "since", "until")
_MISWRITTEN = re.compile(r"(?:29|3[01]) \w+ \d{4}|.*\d{4} to .*\d{4}")
"""31 April, or a range that runs backwards, is for the rules to flag."""
_ABOUT, _HEDGED_WEIGHT = 2 * YEAR, 0.6


@lru_cache(maxsize=1 << 14)
def date_in(words: str) -> FoundDate | None:
    """The first date with a year in a record's field."""
    # In prose a bare number is a year only after a word such as "in".
    lead = "in " if words[:1].isdigit() and not is_japanese(words) else ""
    # ISO 8601 writes a year BC with a minus, which prose would take for a dash.
    for date in () if words[:1] == "-" else find_dates(lead + words[:300], "ja" if "年" in words else "en"):
        if date.year == "stated":
            return date._replace(start=max(date.start - len(lead), 0), end=date.end - len(lead))
    try:
        return FoundDate(0, len(words), parse_window(words), Context())
    except MichiyomiError:
        return None


def _subject(journey: Journey, document: Document) -> str:
    """Whose infobox it is. Empty if that is none of the journey's people."""
    title = document.title.partition("(")[0].replace(" ", "")
    for person in journey.people:
        if title in (name.replace(" ", "") for name in person.names):
            return person.name
    is_theirs = "person" in journey.guessed or set(journey.person.name.split()) <= set(document.title.split())
    return journey.person.name if len(journey.documents) == 1 and is_theirs else ""


def _claims(journey: Journey, document: Document) -> Iterator[tuple[str, Claim]]:
    """Everyone's, unless the user named someone. Then theirs, and those of their parents and children."""
    names = {name: person.name for person in reversed(journey.people) for name in person.names}
    names[""] = _subject(journey, document)
    wanted = set(names)
    for family in document.families:
        wanted.update(family.children if names.keys() & {family.father, family.mother} - {""} else ())
        wanted.update((family.father, family.mother) if names.keys() & family.children else ())
    for claim in document.claims:
        if (name := names.get(claim.person, claim.person)) and (
            "person" in journey.guessed or claim.person in wanted
        ):
            yield name, claim


def _places(journey: Journey, stops: Sequence[tuple[Claim, str]]) -> list[tuple[Place, ...]]:
    """For one person's claims, each with its address. A name that stands alone is settled by the others."""
    gazetteer, found = journey.gazetteer, []
    alone: dict[int, NameMatch] = {}
    for index, (claim, address) in enumerate(stops):
        if claim.lat is not None and claim.lon is not None:
            name = address.partition(",")[0] or f"{claim.lat:g}, {claim.lon:g}"
            found.append([Place(name, claim.lat, claim.lon)])
            continue
        found.append(list(narrowest(gazetteer, address)[:1]))
        if (matches := gazetteer.find(address)) and matches[0].text == address:
            alone[index] = matches[0]
    for index, places in zip(alone, choose_places([list(alone.values())])[0] if alone else (), strict=True):
        found[index] = list(places) or found[index]
    return list(map(tuple, found))


class _Reader:
    def __init__(self, journey: Journey) -> None:
        self.journey, self.travellers = journey, {person.name for person in journey.people}
        self.events: list[LifeEvent] = []
        self.skipped: list[Skip] = []
        self.dated: list[Sentence] = []
        self._stops: dict[str, list[tuple[Claim, str, FoundDate, Sentence]]] = defaultdict(list)

    def read(self, document: Document) -> None:
        for done, (person, claim) in enumerate(_claims(self.journey, document)):
            report(tr("Reading the records"), done, len(document.claims))
            sentence, date = document.sentence_of(claim), date_in(claim.date) if claim.date else None
            if (
                claim.date
                and not date
                and document.genre == "table"
                and not _MISWRITTEN.fullmatch(claim.date)
            ):
                cause = tr(
                    '"{date}" is not a date; write one like 1850-03-22, March 1850 or 334 BC',
                    date=claim.date[:40],
                )
                raise MichiyomiError(cause, sentence.file, sentence.line)
            self.dated += [sentence] * bool(claim.date)
            if not date or claim.kind == "burial":
                why = tr("a burial comes after the life") if date else tr("it has no date that can be read")
                self.skipped += [Skip(sentence, why)] * (
                    person in self.travellers or bool(claim.date and not date)
                )
                continue
            # A wiki's page shows the place under the date, in one cell.
            address = claim.place or (
                claim.date[date.end :].partition("; ")[2] if claim.kind in _ACTIONS else ""
            )
            at = max(sentence.text.find(claim.date), 0)
            date = date._replace(start=date.start + at, end=date.end + at)
            self.events.append(LifeEvent(person, _EVENTS.get(claim.kind, "deed"), sentence, date))
            if claim.age is not None:
                words = f"aged {claim.age}"
                age = FoundAge(at := sentence.text.find(words), at + len(words), claim.age)
                self.events.append(self.events[-1]._replace(date=None, age=age))
            if person in self.travellers and (address or claim.lat is not None):
                self._stops[person].append((claim, address, date, sentence))

    def constraints(self) -> Iterator[Constraint]:
        seen = Counter[str]()
        for person, stops in self._stops.items():
            located = _places(self.journey, [stop[:2] for stop in stops])
            for (claim, address, date, sentence), places in zip(stops, located, strict=True):
                if not places:
                    self.skipped.append(
                        Skip(sentence, tr("{address} is not on the map", address=address), address)
                    )
                elif date.governor in _OPEN_ENDED:
                    self.skipped.append(Skip(sentence, tr("its date has no limit on one side")))
                else:
                    seen[key := stable_id(person, sentence.text)] += 1
                    yield Constraint(
                        stable_id(key, seen[key]),
                        person,
                        places,
                        _window(date, places[0]),
                        _KINDS.get(claim.kind, "visit"),
                        _HEDGED_WEIGHT if date.hedged else 1.0,
                        sentence,
                        action=_ACTIONS.get(claim.kind, "visit"),
                        why=tr("a record states it"),
                    )


def _window(date: FoundDate, place: Place) -> Window:
    window = date.in_utc(utc_offset_minutes(place, date.window.start)) if date.has_clock else date.window
    slack = _ABOUT * (date.hedged and window.precision == "year")
    return replace(window, start=window.start - slack, end=window.end + slack)


def _refuse_too_many(journey: Journey) -> None:
    """Count the dated records that are on the map, before their dates are read."""
    travellers = {person.name for person in journey.people}
    rows = Counter(
        (person, claim.place, claim.lat, claim.lon)
        for document in journey.documents
        for person, claim in _claims(journey, document)
        if person in travellers and claim.date and claim.kind != "burial"
    )
    if rows.total() <= MOST_CONSTRAINTS and len(rows) <= MOST_SITES:
        return
    constraints, places = 0, defaultdict(set)
    for (person, address, lat, lon), count in rows.items():
        if where := (lat, lon) if lat is not None else narrowest(journey.gazetteer, address)[:1]:
            constraints += count
            places[person].add(tuple(where))
            # A span that was given may leave most of the places out.
            refuse_past(constraints, len(places[person]) * ({"from", "to"} <= journey.guessed))


def with_records(journey: Journey, read_prose: Callable[[Journey], Extraction]) -> Extraction:
    """What the prose says, and then what the records do."""
    _refuse_too_many(journey)
    reader = _Reader(journey)
    for document in sorted(journey.documents, key=lambda each: (each.title, each.file)):
        reader.read(document)
    constraints, recorded = tuple(reader.constraints()), {event.person for event in reader.events}
    texts = tuple(each.prose for each in journey.documents if each.prose.original.strip())
    # Someone whom only the records name is not missing from the prose.
    people = tuple(
        person
        for person in journey.people
        if person.name not in recorded
        or any(name in each.original for each in texts for name in person.names)
    )
    prose = read_prose(replace(journey, documents=texts, people=people)) if texts and people else Extraction()
    return replace(
        prose,
        constraints=prose.constraints + constraints,
        skipped=(*prose.skipped, *reader.skipped),
        events=(*prose.events, *reader.events),
        dated=(*prose.dated, *dict.fromkeys(reader.dated)),
    )
