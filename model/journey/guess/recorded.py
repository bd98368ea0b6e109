"""The people and the span of a journey that is told by a family tree or a table of events."""

from collections import Counter
from collections.abc import Sequence

from michiyomi.model.errors import MichiyomiError, did_you_mean
from michiyomi.model.journey.extract.records import date_in
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.time import Window, civil
from michiyomi.model.messages import tr
from michiyomi.model.notices import some_of, tell
from michiyomi.model.text import Document


def _names(documents: Sequence[Document]) -> Counter[str]:
    return Counter(claim.person for each in documents for claim in each.claims if claim.person and claim.date)


def recorded_people(documents: Sequence[Document], most: int) -> list[Person]:
    """Whose routes to draw: everyone in a table, and in a tree the first person, whose tree it usually is."""
    if not (names := _names(documents)):
        raise MichiyomiError(tr("no event has a date, so nothing could be checked"), documents[0].file)
    if any(document.genre == "tree" for document in documents):
        return [Person(next(iter(names)))]
    if len(names) > most:
        tell(
            tr(
                "all {count:,} people have their dates checked; the {most} with most rows get routes",
                count=len(names),
                most=most,
            )
        )
    return [Person(name) for name, _ in names.most_common(most)]


def as_recorded(person: Person, documents: Sequence[Document], must: bool) -> Person:
    """`person`, who may be typed as part of a name or as a tree's id, under the name that the records use."""
    names = _names(documents)
    if not names or not names.keys().isdisjoint(person.names):
        return person
    words = set(person.name.casefold().strip("@").split())
    found = [name for name in names if words <= {word.strip("(),") for word in name.casefold().split()}]
    if len(found) == 1:
        return Person(found[0], person.aliases) if must else Person(person.name, (*person.aliases, found[0]))
    if not must:
        return person
    advice = (
        tr("choose one of {names}", names=some_of(found))
        if found
        else did_you_mean(person.name, names, tr("give a whole name"))
    )
    cause = tr("several people with dates are") if found else tr("nobody with a date is")
    raise MichiyomiError(
        tr('{cause} called "{name}"; {advice}', cause=cause, name=person.name, advice=advice),
        documents[0].file,
    )


def recorded_span(people: Sequence[Person], documents: Sequence[Document]) -> Window | None:
    """The whole years from their first recorded date to their last."""
    names = {"", *(name for person in people for name in person.names)}
    claims = (claim for each in documents for claim in each.claims if claim.person in names and claim.date)
    dates = [date.window for claim in claims if claim.kind != "burial" and (date := date_in(claim.date))]
    if not dates:
        return None
    first, last = civil(min(each.start for each in dates))[0], civil(max(each.end for each in dates) - 1)[0]
    return Window(Window.of(first).start, Window.of(last).end, "year")
