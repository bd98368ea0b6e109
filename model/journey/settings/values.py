"""Each setting as a value: checked if it was given, and guessed if it was left out."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.dates import parse_duration, parse_window
from michiyomi.model.journey.guess.recorded import as_recorded, recorded_people, recorded_span
from michiyomi.model.journey.guess.when import guess_span
from michiyomi.model.journey.guess.who import guess_aliases, guess_person
from michiyomi.model.journey.journey import SPEEDS, Person, Settings
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.messages import tr
from michiyomi.model.text import Document, one_line

FASTEST = 1_000_000
LONGEST_SPAN_YEARS = 1000
MOST_STEPS = 100_000
MOST_PEOPLE = 50


@contextmanager
def blaming(settings: Settings, key: str) -> Iterator[None]:
    """Say which setting an error came from, unless it names a line of its own."""
    try:
        yield
    except MichiyomiError as error:
        if error.line:
            raise
        raise settings.error(key, f"{key}: {error}") from error


def settled_speed(travel: str) -> float:
    written = travel.strip().lower()
    if written in SPEEDS:
        return SPEEDS[written]
    number = re.fullmatch(
        r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)\s?(?:km(?:/day| a day| per day)?)?", written[:40]
    )
    if not number or not 1 <= (speed := float(number[1].replace(",", ""))) <= FASTEST:
        raise MichiyomiError(
            tr(
                '"{travel}" is not {names} or km a day from 1 to {fastest:,}',
                travel=travel[:40],
                names=", ".join(SPEEDS),
                fastest=FASTEST,
            )
        )
    return speed


def prose_of(documents: Sequence[Document]) -> list[Document]:
    """What there is to guess from, once infoboxes, trees and tables are left out."""
    return [document.prose for document in documents if document.prose_end != 0]


def settled_people(settings: Settings, documents: Sequence[Document]) -> tuple[Person, ...]:
    if len(settings.people) > MOST_PEOPLE:
        raise settings.error(
            "people",
            tr("{count} people are named; the limit is {most}", count=len(settings.people), most=MOST_PEOPLE),
        )
    people = [Person(one_line(p.name), tuple(map(one_line, p.aliases))) for p in settings.people]
    prose = prose_of(documents)
    if any(document.claims for document in documents):
        people = [as_recorded(person, documents, must=not prose) for person in people]
    people = people or ([Person(guess_person(prose))] if prose else recorded_people(documents, MOST_PEOPLE))
    people[0] = Person(
        people[0].name, tuple(dict.fromkeys((*people[0].aliases, *map(one_line, settings.aliases))))
    )
    if not all(name for person in people for name in person.names):
        raise settings.error("person", tr("a person's name is empty"))
    if len({person.name for person in people}) < len(people):
        raise settings.error("people", tr("the same person is named twice"))
    guesses = [() if person.aliases or not prose else guess_aliases(person.name, prose) for person in people]
    # A surname that two of them share tells neither apart.
    names = [name for person, more in zip(people, guesses, strict=True) for name in (*person.names, *more)]
    return tuple(
        Person(person.name, person.aliases or tuple(name for name in more if names.count(name) == 1))
        for person, more in zip(people, guesses, strict=True)
    )


def _guessed_span(
    people: Sequence[Person], documents: Sequence[Document], first: Window | None, last: Window | None
) -> Window:
    recorded = recorded_span(people, documents) if any(each.claims for each in documents) else None
    try:
        if prose := prose_of(documents):
            guessed = guess_span(people[0], prose, first, last)
            if not recorded or all(each.genre == "article" for each in documents):
                return guessed
            return Window(min(guessed.start, recorded.start), max(guessed.end, recorded.end), "year")
    except MichiyomiError:
        if not recorded:
            raise
    if not recorded:
        raise MichiyomiError(
            tr("no date is given for {name}; write dates like 1850-03-22", name=people[0].name),
            documents[0].file,
        )
    # A mistyped year is for the rules to flag, and must not stop the check.
    return replace(recorded, start=max(recorded.start, recorded.end - LONGEST_SPAN_YEARS * YEAR))


def settled_span(settings: Settings, people: Sequence[Person], documents: Sequence[Document]) -> Window:
    with blaming(settings, "from"):
        first = parse_window(settings.from_) if settings.from_ else None
    with blaming(settings, "to"):
        last = parse_window(settings.to) if settings.to else None
    if not (first and last):
        guessed = _guessed_span(people, documents, first, last)
        first, last = first or guessed, last or guessed
    if last.end <= first.start:
        raise settings.error(
            "to", tr("the journey ends ({last}) before it starts ({first})", last=last, first=first)
        )
    if last.end - first.start > LONGEST_SPAN_YEARS * YEAR:
        cause = tr(
            "from {first} to {last} is over the limit of {most:,} years; is a BC missing?",
            first=first,
            last=last,
            most=LONGEST_SPAN_YEARS,
        )
        raise settings.error("to", cause)
    return Window(first.start, last.end, first.precision, first.calendar)


def settled_step(settings: Settings, span: Window) -> int | None:
    if not settings.step:
        return None
    with blaming(settings, "step"):
        step = parse_duration(settings.step)
        if step * MOST_STEPS < span.minutes:
            raise MichiyomiError(
                tr(
                    '"{step}" cuts {span} into more than {most:,} steps',
                    step=settings.step,
                    span=span,
                    most=MOST_STEPS,
                )
            )
    return step
