"""Precision and recall of claims about one person in an article about another, or about a place.

labels/other-people.jsonl is model-labelled, and was written before any output was seen. None of its sentences
is among the tagger's labels. Each whole article is read, and only the labelled sentence is scored. The labels
have no coordinates, so a constraint is matched by the words that it was read from, and by any year it states.
Every second row, from the second, is held out: its misses are not to be read.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.dates import Context, find_dates
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.journey.time import Window, civil
from michiyomi.model.text import Document
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.truth import json_lines

LABELS = Path(__file__).parent / "labels" / "other-people.jsonl"
YEARS_AROUND = 30


@cache
def _texts(path: Path) -> dict[str, str]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return {row["title"]: row["text"] for row in map(json.loads, lines)}


def _agrees(constraint: Constraint, claim: dict, dates: dict, must_be_dated: bool) -> bool:
    words = constraint.why.partition('"')[2].partition('"')[0]
    if not words or not (words in claim["place"] or claim["place"] in words):
        return False
    start, end = claim["date"] or (0, 0)
    window = next((window for (a, b), window in dates.items() if a < end and start < b), None)
    if constraint.inferred or not window:
        return not (window and must_be_dated)
    return constraint.window.overlaps(window)


def judged(data: Path, row: dict):
    """The language, whether each constraint is right, and whether each plain claim was found."""
    document = Document(row["title"], _texts(data / row["source"])[row["title"]])
    start, end = row["sentence"]
    found = find_dates(document.original[start:end], document.language, Context())
    dates = {(start + each.start, start + each.end): each.window for each in found if each.year == "stated"}
    # A user would give the person's own time. Here it is the years around the sentence's first.
    year = next((civil(window.start)[0] for window in dates.values()), None)
    first, last = (year and str(Window.of(year + step)) for step in (-YEARS_AROUND, YEARS_AROUND))
    settings = Settings((Person(row["person"]),), from_=first, to=last, travel="fly")
    journey = journey_of([document, Document("Weather", "It rained.")], settings)
    told = [
        each for each in extract(journey).constraints if each.places and start <= each.sentence.start < end
    ]
    right = [(each, any(_agrees(each, claim, dates, False) for claim in row["claims"])) for each in told]
    plain = [claim for claim in row["claims"] if not claim["optional"]]
    recalled = [(claim, any(_agrees(each, claim, dates, True) for each in told)) for claim in plain]
    return document.language, right, recalled


def figures(data: Path) -> Iterable[Figure]:
    marks = defaultdict(list)
    for number, row in enumerate(json_lines(LABELS)):
        language, right, recalled = judged(data, row)
        marks[language, "precision"] += [ok for _, ok in right]
        marks[language, "recall"] += [ok for _, ok in recalled]
        marks[language, "recall in the held-out half"] += [ok for _, ok in recalled] * (number % 2)
    for (language, measure), each in marks.items():
        yield estimate(
            f"{language}: {measure}, of {len(each)}", each, beside="goal 0.80" * (measure == "recall")
        )
