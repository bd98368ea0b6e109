"""The span of a journey, from the dates that its texts give."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median_low

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.dates import Context, FoundDate, find_dates
from michiyomi.model.journey.extract.language import LANGUAGES, language_of
from michiyomi.model.journey.extract.opening import opening_of
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.time import YEAR, Window, civil
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.text import Document, Paragraph

_LONGEST_LIFE = 105 * YEAR
_OLDEST = 125 * YEAR
_LONGEST_SILENCE = 30 * YEAR
_LONGEST_SENTENCE = 2000
_NAME_COMES_WITHIN = 40
# In a long text, a year at either end must hold this share of the dates to be part of the journey.
_LEAST_SHARE_A_YEAR = 0.007
_MANY_DATES = 30
_HAS_A_NUMBER = re.compile(r"\d|[年月日]")


def _names(person: Person, text: str) -> bool:
    return any(name in text for name in person.names)


def is_about(person: Person, document: Document) -> bool:
    """An alias alone in a longer title is not enough: "Alexander Balas" is another man."""
    opening = document.original[:_NAME_COMES_WITHIN]
    titled = document.title in person.names or person.name in document.title
    return titled or person.name in opening or person.name in opening.replace(" ", "")


def passages(person: Person, documents: Sequence[Document]) -> Iterator[tuple[Paragraph, bool]]:
    """The paragraphs that tell of `person`, and whether each is from a text that is all about them."""
    ordered = sorted(documents, key=lambda each: (not is_about(person, each), each.title, each.original))
    for done, document in enumerate(ordered):
        report(tr("Guessing the journey's settings"), done, len(ordered))
        own = len(documents) == 1 or is_about(person, document)
        if own or _names(person, document.original):
            yield from ((each, own) for each in document.paragraphs if own or _names(person, each.original))


def _lifetime(person: Person, document: Document) -> tuple[Window | None, Window | None]:
    """The birth and the death with which the person's biography opens."""
    opening = opening_of(document, language_of(document.language)) if document.language in LANGUAGES else None
    if not opening:
        return None, None
    names = opening.sentence.text[: opening.end + _NAME_COMES_WITHIN]
    birth, death = (date.window if date else None for date in (opening.birth, opening.death))
    if not _names(person, f"{names} {names.replace(' ', '')} {document.title}"):
        return None, None
    # A life that cannot be is for the rules to flag. The other dates then show which end is right.
    return (None, None) if birth and death and not 0 < death.end - birth.start < _OLDEST else (birth, death)


def _is_an_aside(window: Window, last: Window | None) -> bool:
    """A diary's next entry is not in the year of the old battle that it has just mentioned."""
    return bool(last and last.precision == "day" and window.end < last.start - _LONGEST_SILENCE)


def _dates(person: Person, documents: Sequence[Document], context: Context) -> list[tuple[FoundDate, bool]]:
    """Each date, and whether its sentence names the person."""
    found: list[tuple[FoundDate, bool]] = []
    file, start = None, context
    for paragraph, own in passages(person, documents):
        if paragraph.file != file:
            file, context = paragraph.file, start
        if not _HAS_A_NUMBER.search(paragraph.original):
            continue
        for text in [each.text for each in paragraph.sentences] or [paragraph.text]:
            if ((named := _names(person, text)) or own) and _HAS_A_NUMBER.search(text):
                for date in find_dates(text[:_LONGEST_SENTENCE], paragraph.language, context):
                    found.append((date, named))
                    context = context if _is_an_aside(date.window, context.last) else date.context
    return found


def _dense_part(windows: list[Window], weights: dict[Window, int]) -> list[Window]:
    """The stretch whose dates most outweigh its length. A diary mentions much that happened long before."""
    cost = _LEAST_SHARE_A_YEAR * sum(map(weights.__getitem__, windows)) / YEAR
    best, first, gain = (0.0, 0, 0), 0, 0.0
    for index, window in enumerate(windows):
        gain -= cost * (window.start - windows[max(index - 1, 0)].start)
        if gain <= 0:
            first, gain = index, 0.0
        gain += weights[window]
        best = max(best, (gain, first, index))
    return windows[best[1] : best[2] + 1]


def _cluster(windows: list[Window], weights: dict[Window, int]) -> Window:
    """The busiest stretch that one life could hold, without stragglers far from the rest."""
    starts = [window.start for window in windows]
    totals = [0, *accumulate(map(weights.__getitem__, windows))]
    ends = [bisect_right(starts, start + _LONGEST_LIFE) for start in starts]
    first = max(range(len(windows)), key=lambda index: totals[ends[index]] - totals[index])
    life = windows[first : ends[first]]
    centre = median_low(window.start for window in life for _ in range(weights[window]))
    runs = [[life[0]]]
    for earlier, later in pairwise(life):
        # A short text may leap decades, and its one stray date may be the error to find.
        if later.start - earlier.end > _LONGEST_SILENCE * (1 if len(life) > _MANY_DATES else 3):
            runs.append([])
        runs[-1].append(later)
    run = next(run for run in runs if run[-1].start >= centre)
    run = _dense_part(run, weights) if len(run) > _MANY_DATES else run
    return Window(run[0].start, max(window.end for window in run))


def _rounded(window: Window) -> Window:
    """Whole months for a short trip, and otherwise whole years."""
    (year, month, _), (last_year, last_month, _) = civil(window.start), civil(window.end - 1)
    if window.minutes < YEAR // 2:
        return Window(Window.of(year, month).start, Window.of(last_year, last_month).end, "month")
    return Window(Window.of(year).start, Window.of(last_year).end, "year")


def guess_span(
    person: Person, documents: Sequence[Document], first: Window | None, last: Window | None
) -> Window:
    """A lifetime where a text gives one, or else the dates that keep company. One end may be known."""
    biographies = [each for each in documents if len(documents) == 1 or is_about(person, each)]
    biographies.sort(key=lambda each: (each.title not in person.names, each.title))
    birth, death = next(filter(any, (_lifetime(person, each) for each in biographies)), (None, None))
    if birth and death:
        return _rounded(Window(birth.start, death.end))
    first, last = first or birth, last or death
    dates = _dates(person, documents, Context(first or last))
    if any(date.year == "stated" for date, _ in dates):
        dates = [(date, named) for date, named in dates if date.year != "assumed"]
    earliest = first.start if first else None
    weights: dict[Window, int] = {}
    for date, named in dates:
        window = date.window
        too_early = earliest is not None and not earliest < window.end <= earliest + _LONGEST_LIFE
        too_late = last and not last.end - _LONGEST_LIFE <= window.start < last.end
        if window.minutes < _LONGEST_SILENCE and not too_early and not too_late:
            weights[window] = weights.get(window, 0) + (3 if named or window.precision == "day" else 1)
    if weights:
        span = _cluster(sorted(weights), weights)
        return _rounded(Window(birth.start if birth else span.start, death.end if death else span.end))
    if known := first or last:
        return _rounded(known)
    where = documents[0].file if len(documents) == 1 else None
    if not any(_names(person, document.original) or len(documents) == 1 for document in documents):
        raise MichiyomiError(tr("no text names {name}, so nothing could be checked", name=person.name))
    raise MichiyomiError(
        tr("no date is given for {name}; give the span with --from and --to", name=person.name), where
    )
