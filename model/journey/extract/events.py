"""Links that reach across documents and people: one event told twice, and meetings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.extract.narrative import NewId, Told
from michiyomi.model.messages import tr


def same_events(told: Sequence[Told]) -> Iterator[Link]:
    """Every telling of an event, tied to the first."""
    tellings = defaultdict(list)
    for each in told:
        constraint, mention = each.constraint, each.mention
        if mention.action in ("birth", "death"):
            tellings[constraint.person, tr("the {action}", action=tr(mention.action))].append(constraint.id)
        elif mention.event and constraint.places:
            tellings[
                constraint.person,
                tr("the {event} of {name}", event=tr(mention.event), name=constraint.place.name),
            ].append(constraint.id)
    for (_, label), ids in sorted(tellings.items()):
        first, *others = sorted(ids)
        yield from (Link("same", first, other, label=label) for other in others)


def meetings(told: Sequence[Told], new_id: NewId) -> Iterator[tuple[Constraint, Link]]:
    """Whoever was met was there too."""
    for each in told:
        constraint = each.constraint
        for companion in each.mention.companions:
            kind = "visit" if constraint.kind == "death" else constraint.kind
            other = replace(constraint, id=new_id(constraint.id, companion), person=companion, kind=kind)
            label = tr(
                "the meeting of {person} and {companion}", person=constraint.person, companion=companion
            )
            yield other, Link("together", constraint.id, other.id, label=label)
