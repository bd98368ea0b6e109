"""Texts that are no encyclopedia's: obituaries, family histories, timelines, CVs, blogs and the like."""

from collections import defaultdict
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.guess.who import travellers_of
from michiyomi.model.journey.journey import NARRATORS, Person
from michiyomi.model.journey.rules.dated import years_of
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.sources.formats import markdown
from michiyomi.model.text import Document, Provenance
from tests.benchmarks.figure import estimate
from tests.benchmarks.stops import agreement, every_place
from tests.benchmarks.truth import json_lines

TEXTS = Path(__file__).parent / "labels" / "everyday.jsonl"


def document_of(row):
    if "**" in row["text"] or row["text"].startswith(("# ", "## ", "### ")):
        return markdown.parse(row["text"], row["title"], Provenance())
    return Document(row["title"], row["text"])


def findings_of(document):
    try:
        journey = journey_of([document])
        return check(journey, extract(journey))
    except MichiyomiError:
        return None


def span_of(quote, document):
    for mark in ("**", "*", "#", "- "):
        quote = quote if quote in document.original else quote.replace(mark, "").strip()
    start = document.original.find(quote)
    return start, start + len(quote) if start >= 0 else start


def is_named(person, names):
    labelled = "|".join("".join(name.split()).casefold() for name in names)
    is_nameless = not names and person.name in NARRATORS.values()
    return is_nameless or any("".join(name.split()).casefold() in labelled for name in person.names)


def outcomes(row):
    """By figure, what was right."""
    findings = findings_of(document := document_of(row))
    stops = [each | {"sentence": span_of(each["quote"], document), "dated": ""} for each in row["stops"]]
    said = [each.constraint for each in findings.verdicts if each.constraint.sentence] if findings else []
    simply = list(every_place(findings.journey)) if findings else []
    flagged = [each.sentence for each in findings.flags if each.sentence] if findings else []
    yield "texts that could be checked", bool(findings)
    yield "the right person", bool(findings) and is_named(findings.journey.person, row["person"])
    busiest = [Person(name) for name, _ in travellers_of([document]).most_common(1)]
    yield "the name that travels most", any(is_named(each, row["person"]) for each in busiest)
    for end in ("born", "died"):
        if row[end] and not row["error"]:
            window = findings and getattr(findings.coverage, end)
            yield "years of birth and death", bool(window) and row[end] in years_of(window)
    for method, constraints in (("stops", said), ("every place", simply)):
        table = [[agreement(each, stop) for stop in stops] for each in constraints]
        yield from ((f"precision of {method}", any(true for true, _ in each)) for each in table)
        for at, stop in enumerate(stops):
            yield from [(f"recall of {method}", any(each[at][1] for each in table))] * stop["required"]
    if row["error"]:
        start, end = span_of(row["error"]["quote"], document)
        yield "errors caught", any(each.start < end and start < each.end for each in flagged)
    else:
        yield "sound texts with a flag", bool(flagged)


def figures(_: Path):
    found = defaultdict(list)
    for row in json_lines(TEXTS):
        for name, is_right in outcomes(row):
            found[row["language"], row["part"], name].append(is_right)
    for (language, part, name), each in sorted(found.items()):
        yield estimate(f"{language}, {part}: {name}, of {len(each)}", each)
