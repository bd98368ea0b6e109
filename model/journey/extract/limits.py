"""Refuse texts that are plainly past a limit, from a sample of their sentences and before the rest is read.

What is within a hundredth or so of a limit passes here, and is counted exactly once it has been read.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

import numpy as np

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import MOST_CONSTRAINTS
from michiyomi.model.journey.extract import reader
from michiyomi.model.journey.extract.language import LANGUAGES
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.order import date_of
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.match import SURE
from michiyomi.model.journey.places.place import MOST_SITES, Place
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.text import Document

_SAMPLES = (500, 2000)
"""The next is drawn only if one puts the texts at a limit, or nearly, but is too small to be sure."""
_NEARLY = 0.98
_STANDARD_ERRORS = 4
_SHORTEST_SENTENCE, _LONGEST_SENTENCE = 10, 500
_ENDS = (". ", "。", "\n")
_DATED = re.compile(r"\d|年")


def refuse_past(constraints: float = 0, places: float = 0) -> None:
    """Both are counts that the journey is sure to reach."""
    if constraints > MOST_CONSTRAINTS:
        raise MichiyomiError(
            tr("there are over {most:,} constraints, which is the limit", most=MOST_CONSTRAINTS)
        )
    if places > MOST_SITES:
        raise MichiyomiError(tr("the texts name over {most:,} places, which is the limit", most=MOST_SITES))


def _sentence_at(text: str, at: int) -> str:
    """Roughly, since splitting the whole text is part of the slow work. Empty if it is very long."""
    first, last = max(at - _LONGEST_SENTENCE, 0), at + _LONGEST_SENTENCE
    start = max((found + len(end) for end in _ENDS if (found := text.rfind(end, first, at)) >= 0), default=0)
    stop = min(
        (found + len(end) for end in _ENDS if (found := text.find(end, at, last)) >= 0), default=len(text)
    )
    return text[start:stop] if stop - start <= _LONGEST_SENTENCE else ""


def _dated_sample(documents: Sequence[Document], size: int) -> dict[int, list[str]]:
    """By document, the dated sentences around one character of each equal stretch of the texts."""
    starts = [0, *accumulate(len(document.original) for document in documents)]
    sample, chance = defaultdict(list), Random(0)
    for stretch in range(size):
        at = int((stretch + chance.random()) * starts[-1] / size)
        number = bisect_right(starts, at) - 1
        if _DATED.search(sentence := _sentence_at(documents[number].original, at - starts[number])):
            sample[number].append(sentence)
    return sample


def _sure_stops(document: Document, sentences: list[str], journey: Journey) -> Iterator[Mention]:
    text = "\n".join(map(str.strip, sentences))
    excerpt = Document(document.title, text, document.provenance, document.language, wrapped=())
    for each in reader.read(excerpt, journey).mentions:
        is_sure = each.match and each.match.confidence >= SURE and not (each.presumed or each.derived)
        if is_sure and (date := date_of(each)) and date.overlaps(journey.span):
            yield each


def _least_mean(values: Sequence[float], count: int) -> float:
    """The least that the mean can well be, from a sample of `count` whose other values are zero."""
    sample = np.pad(values, (0, count - len(values))) if values else np.zeros(1)
    return float(
        sample.mean() * (1 - _STANDARD_ERRORS / count) - _STANDARD_ERRORS * sample.std() / count**0.5
    )


def _named_places(documents: Sequence[Document], journey: Journey) -> set[Place]:
    named: set[Place] = set()
    for document in documents:
        for paragraph in document.paragraphs:
            report(tr("Counting the places"), paragraph.start, len(document.original))
            dated = (each.text for each in paragraph.sentences if _DATED.search(each.text))
            named.update(match.place for text in dated for match in journey.gazetteer.find(text))
    return named


def _seems_past(documents: Sequence[Document], journey: Journey, size: int) -> bool:
    """What a sample of this size suggests. If it is sure of it, the texts are refused."""
    sample, characters = _dated_sample(documents, size), sum(len(each.original) for each in documents)
    # A sentence is as likely to be drawn as it is long.
    dated = characters / size * sum(1 / len(each) for drawn in sample.values() for each in drawn)
    may_name_too_many = len(journey.gazetteer.own) > MOST_SITES and len(journey.people) == 1
    if dated <= _NEARLY * (MOST_SITES if may_name_too_many else MOST_CONSTRAINTS):
        return False
    stops: list[float] = []
    shares: list[float] = []
    for number, drawn in sample.items():
        found = Counter(each.sentence.line - 1 for each in _sure_stops(documents[number], drawn, journey))
        for line, sentence in enumerate(drawn):
            stops.append(found[line] / len(sentence))
            if may_name_too_many and (names := len(journey.gazetteer.find(sentence))):
                shares.append(min(found[line] / names, 1))
    refuse_past(constraints=characters * _least_mean(stops, size))
    places = 0.0
    if shares and (share := sum(shares) / len(shares)) * dated > MOST_SITES:
        named = len(_named_places(documents, journey))
        refuse_past(places=_least_mean(shares, len(shares)) * named)
        places = share * named
    return max(characters * sum(stops) / size / MOST_CONSTRAINTS, places / MOST_SITES) > _NEARLY


def refuse_too_much_prose(journey: Journey) -> None:
    documents = sorted(
        (each for each in journey.documents if each.language in LANGUAGES and each.original),
        key=lambda each: (each.title, each.file),
    )
    if sum(len(document.original) for document in documents) > MOST_SITES * _SHORTEST_SENTENCE:
        for size in _SAMPLES:
            if not _seems_past(documents, journey, size):
                break
