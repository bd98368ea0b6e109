"""What links say about constraints before any route is worked out."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr


def joined(pairs: Iterable[tuple[str, str]]) -> list[list[str]]:
    """The groups of ids that `pairs` connect. Importing networkx for this would slow every check."""
    group_of: dict[str, list[str]] = {}
    for pair in pairs:
        small, large = sorted((group_of.setdefault(member, [member]) for member in pair), key=len)
        if small is not large:
            large += small
            group_of.update(dict.fromkeys(small, large))
    return sorted(sorted(group) for group in {id(group): group for group in group_of.values()}.values())


def events(
    constraints: Sequence[Constraint], links: Sequence[Link]
) -> Iterator[tuple[str, list[Constraint]]]:
    """Each event that is told more than once, by name. A person dies only once."""
    by_id = {constraint.id: constraint for constraint in constraints}
    same = [link for link in links if link.kind == "same" and link.first in by_id and link.second in by_id]
    labels = {member: link.label for link in same for member in (link.first, link.second)}
    deaths = [constraint.id for constraint in constraints if constraint.kind == "death"]
    labels |= dict.fromkeys(deaths, tr("the death"))
    pairs = [(link.first, link.second) for link in same] + [(deaths[0], other) for other in deaths[1:]]
    for group in joined(pairs):
        yield labels[group[0]] or tr("this event"), [by_id[member] for member in group]


def orderings(links: Iterable[Link], ids: Container[str]) -> list[Link]:
    """The `before` links that have both ends among `ids`."""
    return [link for link in links if link.kind == "before" and link.first in ids and link.second in ids]


def in_order(links: Iterable[Link]) -> list[str]:
    """The ids of `before` links, each after those that precede it. Any in a circle are left out."""
    sorter = TopologicalSorter[str]()
    for first, second in sorted({(link.first, link.second) for link in links}):
        sorter.add(second, first)
    with suppress(CycleError):
        sorter.prepare()
    ordered: list[str] = []
    while ready := sorter.get_ready():
        ordered += ready
        sorter.done(*ready)
    return ordered


def _narrow(window: Window, start: int, end: int) -> Window:
    start, end = max(window.start, start), min(window.end, end)
    return replace(window, start=start, end=end) if 0 < end - start < window.minutes else window


def tightened(constraints: Sequence[Constraint], links: Sequence[Link]) -> list[Constraint]:
    """Narrow the windows along the links. A clash narrows nothing: it is left for the verdicts."""
    by_id = {constraint.id: constraint for constraint in constraints}
    windows = {constraint.id: constraint.window for constraint in constraints}
    for _, tellings in events(constraints, links):
        stated = {telling.window for telling in tellings if not telling.inferred}
        for telling in tellings:
            if agreeing := [window for window in stated if window.overlaps(telling.window)]:
                common = max(window.start for window in agreeing), min(window.end for window in agreeing)
                windows[telling.id] = _narrow(telling.window, *common)

    before = orderings(links, by_id)
    rank = {member: index for index, member in enumerate(in_order(before))}
    before = sorted(
        (link for link in before if link.first in rank and link.second in rank),
        key=lambda link: (rank[link.first], rank[link.second]),
    )
    # The order of a narrative may narrow a date that we inferred, but never one that the text gave.
    for link in before:
        if not link.soft or by_id[link.second].inferred:
            window = windows[link.second]
            windows[link.second] = _narrow(window, windows[link.first].start, window.end)
    for link in reversed(before):
        if not link.soft or by_id[link.first].inferred:
            window = windows[link.first]
            windows[link.first] = _narrow(window, window.start, windows[link.second].end)
    return [
        each if windows[each.id] is each.window else replace(each, window=windows[each.id])
        for each in constraints
    ]
