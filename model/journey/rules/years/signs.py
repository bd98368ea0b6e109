"""What the network is told about a date: its setting, and how each year would fit there.

Nothing in the setting may depend on the year that the date has.
"""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from michiyomi.model.journey.dates import find_ages
from michiyomi.model.journey.rules.allowances import is_disputed, is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.rules.years.cues import IN_A_CLAUSE, IN_A_HEADING, IN_A_SENTENCE
from michiyomi.model.journey.rules.years.timeline import OWN, Mark, Timeline
from michiyomi.model.journey.time import civil

Floats = NDArray[np.float32]

_NEIGHBOURS, _REACH, _ECHOES = 3, 150, 8
_AGES = np.array([-100, -40, -10, -1, 0, 1, 5, 10, 14, 18, 23, 30, 45, 60, 75, 90, 105, 150], np.float32)
_SINCE_DEATH = np.array([-60, -25, -8, -2, -1, 0, 1, 3, 10, 40, 150], np.float32)
_CROWDS = np.array([[0], [2], [6]], np.float32)
"""Other dates are counted within each of these many years."""
_IN_QUOTES = re.compile(r"[“『「《][^”』」》]*$")
_GOVERNORS = ("", "in", "of", "by", "before", "after", "until", "since", "from", "throughout")
_YEARS = re.compile(r"(?<!\d)(\d{4})(?:\D{1,4}(\d{2,4}))?(?![\ds])")


class Ends(NamedTuple):
    birth: Dated | None
    death: Dated | None


def _wording(line: Timeline, mark: Mark) -> Iterator[float]:
    told, worded = mark.told, mark.worded
    event, date, text = told.event, told.date, worded.text
    yield from (event.confidence, event.confidence**4, event.confidence**16, worded.language == "ja")
    yield from (event.confidence * (event.kind == kind) for kind in ("birth", "death", "marriage"))
    whom = line.prose.subject_at(told.sentence, date.start)
    yield from (whom == each for each in ("named", "pronoun", "other"))
    for pattern in SAYS_SO.values():
        said = min(pattern.finditer(text), key=lambda each: abs(each.start() - date.start), default=None)
        is_near = bool(said and mark.clause[0] <= said.start() < mark.clause[1])
        whose = line.prose.subject_at(told.sentence, said.start()) if said and is_near else ""
        yield from (bool(said), is_near, whose == "named", whose == "pronoun", whose == "other")
    yield from (date.governor == each for each in _GOVERNORS)
    yield from (mark.end == "first", mark.end == "last", len(mark.day) > 0, len(mark.day) > 1)
    yield from (date.start <= 6, math.log1p(date.start) / 4, math.log1p(len(text)) / 5, mark.is_aside)
    yield from (
        is_hedged(told),
        is_disputed(text),
        bool(told.before.count('"') % 2 or _IN_QUOTES.search(told.before)),
    )
    yield from (bool(event.confidence) and event.thread is None, (event.thread or 0) < -1)
    yield from (worded.in_paragraph == 0, worded.in_section == 0, not worded.heading)
    yield from (bool(pattern.search(text)) for pattern in IN_A_SENTENCE.values())
    yield from (
        bool(each.search(mark.words)) for each in (IN_A_SENTENCE["posthumous"], *IN_A_CLAUSE.values())
    )
    yield from (bool(pattern.search(worded.heading)) for pattern in IN_A_HEADING)
    yield line.prose.index(told.sentence) / len(line.prose)


def _orderliness(years: Floats) -> tuple[float, float]:
    """The share of steps that do not go back, drawn towards 0.8 where they are few, and their length."""
    steps = years[1:] - years[:-1]
    return ((steps >= 0).sum() + 1.6) / (len(steps) + 2), math.log1p(
        np.abs(steps).sum() / (len(steps) or 1)
    ) / 2


def _gaps(years: Floats, others: Floats) -> Floats:
    """For each year and each other: how far after it, how far before, whether before, and whether equal."""
    gaps = years[:, None] - others
    # An other that is missing is NaN, which compares as false, and which fmin passes over.
    size = np.log1p(np.fmin(np.abs(gaps), 150)) / 3
    return np.concatenate([size * (gaps > 0), size * (gaps < 0), gaps < 0, gaps == 0], 1)


def _ramps(values: Floats, knots: Floats) -> Floats:
    return np.asarray(((values[:, None] - knots[:-1]) / (knots[1:] - knots[:-1])).clip(0, 1) - 0.5)


def _most(years: Floats, others: list[int], weights: list[float], within: int = 0) -> Floats:
    """For each year, the greatest weight among the others that are no farther from it than `within`."""
    is_near = np.abs(years[:, None] - np.array(others, np.float32)) <= within
    return np.asarray((is_near * np.array(weights, np.float32)).max(1, initial=0, keepdims=True))


def _story(line: Timeline, mark: Mark, years: Floats) -> tuple[list[float], list[Floats]]:
    """By the dates that are told around it."""
    at = np.arange(max(mark.at - _REACH, 0), min(mark.at + _REACH, len(line.marks)))
    at = at[at != mark.at]
    is_own = line.confidences[at] >= OWN
    steps = at[is_own & (line.are_steps[at] > 0)]
    before, after = steps[steps < mark.at][::-1], steps[steps > mark.at]
    picks = [side[nth : nth + 1] for side in (before, after) for nth in range(_NEIGHBOURS)]
    picks += [at[at == mark.at - 1], at[at == mark.at + 1]]
    scopes = (line.sentences, line.paragraphs, line.sections)
    setting, others = [], np.full(len(picks), np.nan, np.float32)
    for nth, pick in enumerate(picks):
        if not len(pick):
            setting += [0.0] * 7
            continue
        other = line.marks[pick[0]]
        others[nth] = other.year
        apart = math.log1p(abs(line.sentences[other.at] - line.sentences[mark.at])) / 2
        setting += [1, apart, other.told.event.confidence**4, other.is_aside]
        setting += [scope[other.at] == scope[mark.at] for scope in scopes]
    step = others[_NEIGHBOURS] - others[0]
    setting += [step < 0, 0 if np.isnan(step) else math.log1p(abs(step)) / 3]
    setting += [others[1] > others[0], others[_NEIGHBOURS] > others[_NEIGHBOURS + 1]]
    is_between = (others[0] <= years) & (years <= others[_NEIGHBOURS])
    fits = [_gaps(years, others), is_between[:, None]]
    apart_by = np.abs(years[:, None] - line.years[at])
    for scope in (line.paragraphs, line.sections, None):
        inside = scope[at] == scope[mark.at] if scope is not None else at >= 0
        told = line.years[steps[scope[steps] == scope[mark.at]] if scope is not None else steps]
        setting += [math.log1p(inside.sum()) / 3, math.log1p(len(told)) / 3, *_orderliness(told)]
        own = line.years[at[inside & is_own]]
        fits.append(_gaps(years, np.array([own.min(), own.max()] if len(own) else [np.nan] * 2)))
        near = apart_by[:, inside]
        crowds = (near[:, None] <= _CROWDS).sum(2)
        fits.append(np.log1p(np.column_stack([near.min(1, initial=200), crowds])) / 2)
    return setting, fits


def _retellings(line: Timeline, mark: Mark, years: Floats) -> tuple[list[float], list[Floats]]:
    """By the clauses that may tell of the same thing."""
    echoes = line.echoes(mark)[:_ECHOES]
    told = [each.year for each, _, _ in echoes]
    near = line.marks[max(mark.at - _REACH, 0) : mark.at + _REACH]
    same_day = [e.year for e in near if len(mark.day) > 1 and e.day == mark.day and e.told != mark.told]
    kinds = [
        [math.log1p(weight) for _, weight, _ in echoes],
        [2 * share for _, _, share in echoes],
        [math.log1p(weight) * (each.worded.heading != mark.worded.heading) for each, weight, _ in echoes],
        [2 * share * (not each.worded.heading) for each, _, share in echoes],
        [math.log1p(weight) * bool(mark.day and each.day[:1] == mark.day[:1]) for each, weight, _ in echoes],
        [share * 2 * (each.end == mark.end != "") for each, _, share in echoes],
    ]
    setting = [*(max(each, default=0) for each in kinds), *sorted([0, 0, *kinds[0]])[-2:-1], bool(same_day)]
    fits = [_most(years, told, each) for each in kinds]
    fits += [_most(years, told, kinds[0], 3), _most(years, same_day, [1] * len(same_day))]
    return setting, fits


def _life(mark: Mark, ends: Ends, years: Floats) -> tuple[list[float], list[Floats]]:
    """By the birth and the death, unless it is this very date that gives one."""
    setting: list[float] = []
    fits = []
    for end, knots in zip(ends, (_AGES, _SINCE_DEATH), strict=True):
        end = (
            None
            if end and (end.sentence, end.date.start) == (mark.told.sentence, mark.told.date.start)
            else end
        )
        day = civil(end.window.start)[1:] if end and end.window.precision == "day" else ()
        has_days = bool(day) and len(mark.day) > 1
        setting += [bool(end), bool(end and end.event.in_opening), bool(end and is_hedged(end))]
        setting += [
            has_days and day == mark.day,
            has_days and day != mark.day,
            bool(day) and day[:1] == mark.day[:1],
        ]
        since = years - (end.year if end else 0)
        fits.append(np.hstack([_ramps(since, knots), (since == 0)[:, None]]) * bool(end))
    born = ends.birth if setting[0] else None
    ages = find_ages(mark.worded.text, mark.worded.language) if born else []
    implied = [born.year + each.years for each in ages if born]
    setting.append(bool(implied))
    return setting, [*fits, _most(years, implied, [1] * len(implied), 1)]


def _headed(mark: Mark, years: Floats) -> tuple[list[float], list[Floats]]:
    """By the years in its heading, as in "Paris, 1845–52"."""
    found = _YEARS.search(mark.worded.heading)
    first, last = (found[1], found[2] or "") if found else ("0", "")
    beyond = np.maximum(int(first) - years, years - int(first[: 4 - len(last)] + last))
    return [bool(found)], [np.stack([beyond <= 0, np.log1p(np.clip(beyond, 0, 20)) / 2], 1) * bool(found)]


def signs(line: Timeline, mark: Mark, ends: Ends, years: list[int]) -> tuple[Floats, Floats]:
    """The setting, and a row for each of `years`."""
    tried = np.array(years, np.float32)
    parts = (
        _story(line, mark, tried),
        _retellings(line, mark, tried),
        _life(mark, ends, tried),
        _headed(mark, tried),
    )
    setting = np.array([*_wording(line, mark), *(each for part in parts for each in part[0])], np.float32)
    return setting, np.concatenate([each for part in parts for each in part[1]], 1, dtype=np.float32)
