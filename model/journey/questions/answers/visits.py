"""A person's stops at one place, as visits, and the stops on either side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.facts import Facts, covers, gap, local
from michiyomi.model.journey.questions.parsing.grammar import grammar_of
from michiyomi.model.journey.questions.telling import tells
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.journey.verdict import Verdict

Visit = list[Verdict]

_SURE_ENOUGH = 0.8


def visits(facts: Facts, place: Place, verdicts: Sequence[Verdict]) -> list[Visit]:
    """Stops at `place`, grouped unless another stop comes between. "332 BC" gives way to "July 332 BC"."""
    told = [each for each in verdicts if not each.constraint.inferred] or verdicts
    windows = {each.window for each in told}
    vague = {a for a in windows if any(a.minutes > b.minutes and covers(a, b) for b in windows)}
    homes, others = facts.ever_homes, facts.dated
    is_home = any(holds(place, home) for home in homes)
    if is_home:
        # Only a move ends the time at a home.
        others = [stop for stop in others if stop.place in homes and stop.constraint.action != "visit"]
    away = [each.window for each in others if facts.km(place, each.place) and not holds(place, each.place)]

    def is_one_visit(last: Window, window: Window) -> bool:
        if facts.is_life and not is_home:
            # Between two trips, a person goes home.
            return gap(last, window) < YEAR / 2
        since = Window(last.start, window.end)
        return not any(covers(since, other) and other.minutes < since.minutes for other in away)

    found: list[Visit] = []
    for verdict in told:
        if verdict.window not in vague or verdict.constraint.kind == "stay":
            if found and is_one_visit(found[-1][-1].window, verdict.window):
                found[-1].append(verdict)
            else:
                found.append([verdict])
    return found


def returns(facts: Facts, place: Place) -> list[Verdict]:
    """The stops at `place` that end a time away from it."""
    known = [each for each in facts.sound if holds(place, each.place) or not holds(each.place, place)]
    runs = groupby(known, key=lambda each: holds(place, each.place))
    arrivals = [next(run) for is_there, run in runs if is_there]
    # The first is one too if its sentence says so.
    said = [grammar_of(language).cues["return"].pattern for language in ("en", "ja")]
    is_back = (
        arrivals and arrivals[0] != known[0] and tells(["|".join(said)], arrivals[0].constraint.sentence)
    )
    return arrivals if is_back else arrivals[1:]


def extent(visit: Visit) -> Window:
    windows = [local(each) for each in visit]
    return replace(min(windows), end=max(window.end for window in windows))


def neighbour(facts: Facts, place: Place, visit: Visit, onward: bool) -> Verdict | None:
    """The stop elsewhere that comes next after a visit, or last before it. The story's order breaks ties."""
    edge = visit[-1 if onward else 0]
    links = [link for link in facts.findings.extraction.links if link.kind == "before"]
    pairs = {(link.first, link.second) if onward else (link.second, link.first) for link in links}
    ids, sign = {each.constraint.id for each in visit}, 1 if onward else -1

    def is_told_next(verdict: Verdict) -> bool:
        return any((own, verdict.constraint.id) in pairs for own in ids)

    def lies_beyond(verdict: Verdict) -> bool:
        apart = sign * (verdict.window.middle - edge.window.middle)
        return is_told_next(verdict) or (apart > 0 and not verdict.window.overlaps(edge.window))

    def remoteness(verdict: Verdict) -> tuple[int, bool]:
        return abs(verdict.window.middle - edge.window.middle), not is_told_next(verdict)

    elsewhere = (each for each in facts.sound if not (holds(place, each.place) or holds(each.place, place)))
    return min(filter(lies_beyond, elsewhere), key=remoteness, default=None)


def surest(found: Sequence[Visit]) -> Visit:
    """The first that is likely, or else the likeliest."""
    return max(found, key=lambda visit: min(max(each.probability for each in visit), _SURE_ENOUGH))
