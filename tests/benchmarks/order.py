"""In one biography, the share of years that are flagged once they are changed to break the story's order."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from michiyomi.model.journey.check import check
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.journey.verdict import Verdict
from tests.benchmarks.figure import Figure, estimate

TRAVELS = range(1325, 1355)
SHIFT = 15


def flags(journey: Journey) -> list[Verdict]:
    return [verdict for verdict in check(journey, extract(journey)).verdicts if verdict.flagged]


def altered(journey: Journey, years: range) -> Iterator[tuple[str, bool, bool]]:
    """For each sentence with one of `years`: its text, whether it dates a stop, and whether it is caught.

    All of a sentence's years move together, towards the far end of the travels.
    """
    [document] = journey.documents
    stated = {each.sentence for each in extract(journey).constraints if not each.inferred}
    for sentence in document.sentences:
        written = document.original[sentence.start : sentence.end]
        found = [int(year) for year in re.findall(r"\b\d{4}\b", written) if int(year) in years]
        if found:
            shift = SHIFT if found[0] < years[len(years) // 2] else -SHIFT
            moved = re.sub(
                rf"\b(?:{'|'.join(map(str, found))})\b", lambda m, by=shift: str(int(m[0]) + by), written
            )
            text = document.original[: sentence.start] + moved + document.original[sentence.end :]
            flagged = flags(replace(journey, documents=(replace(document, original=text),)))
            caught = any(verdict.constraint.sentence.start == sentence.start for verdict in flagged)
            yield sentence.text, sentence in stated, caught


def figures(data: Path) -> Iterable[Figure]:
    journey = load_journey([str(data / "other-journeys/Ibn_Battuta.txt")])
    yield Figure("flags on the unchanged article", len(flags(journey)))
    results = list(altered(journey, TRAVELS))
    placed = [caught for _, is_stated, caught in results if is_stated]
    yield estimate(f"flagged, of {len(placed)} sentences that date a stop", placed, beside="goal 0.80")
    yield estimate(
        f"flagged, of all {len(results)} sentences with such a year", [each[2] for each in results]
    )
