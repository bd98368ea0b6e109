"""What is flagged on Alexander: planted errors, misdated sentences, and true constraints."""

import csv
import random
from collections import defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path

from michiyomi.model.journey.check import check
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Document, Provenance, Sentence, one_line
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.truth import json_lines

PLANTED_AT_ONCE = 5


def labelled(verdicts, claims):
    """Each verdict that matches a labelled claim, with whether that claim is misdated."""
    by_sentence = {one_line(record["sentence"]): record["claims"] for record in claims}
    for verdict in verdicts:
        sentence = verdict.constraint.sentence
        for claim in by_sentence.get(one_line(sentence.text), ()) if sentence else ():
            years = (Window.of(1 - year) for year in claim["years_bc"])
            if claim["place"] == verdict.place.name and any(map(verdict.window.overlaps, years)):
                yield verdict, claim["misdated"]


def with_sentences(journey, sentences):
    documents = [
        Document("Notes", text, Provenance(file=f"planted-{n}.txt")) for n, text in enumerate(sentences)
    ]
    return replace(journey, documents=(*journey.documents, *documents))


def moved_stops(journey, folder):
    """By how many years its date is moved, a claim for each town of the itinerary. At 0 they are true."""
    towns = {name: at for at in journey.gazetteer.own for name in (at.name, *at.aliases) if not at.radius_km}
    years = defaultdict(set)
    with (folder / "itinerary.csv").open(encoding="utf-8") as file:
        for row in (row for row in csv.DictReader(file) if row["place"] in towns):
            years[towns[row["place"]]] |= {int(row[end][:5]) for end in ("from", "to")}
    claims, rng = defaultdict(list), random.Random(0)
    for (place, true), by in product(years.items(), range(3)):
        tried = [year for year in (min(true) - by, min(true) + by) if Window.of(year).overlaps(journey.span)]
        if tried := [year for year in tried if not by or year not in true]:
            window = Window.of(rng.choice(tried))
            text = f"{journey.person.name} arrived at {place.name} in {window}."
            claim = Constraint(
                text, journey.person.name, (place,), window, sentence=Sentence(text, "added.txt", 1)
            )
            claims[by].append(claim)
    return claims


def _flags(journey, extraction, *added):
    findings = check(journey, replace(extraction, constraints=(*extraction.constraints, *added)))
    return {each.constraint.id for each in findings.verdicts if each.flagged}


def stillness(journey, extraction, folder):
    """One claim is added at a time, as a constraint, so that the reader plays no part."""
    before = _flags(journey, extraction)
    for by, claims in moved_stops(journey, folder).items():
        runs = [(claim, _flags(journey, extraction, claim)) for claim in claims]
        caught = [claim.id in flags for claim, flags in runs]
        goal = ("at most 0.05", "0.50", "0.80")[by]
        yield estimate(f"of {len(runs)} stops moved by {by} years: flagged", caught, beside=f"goal {goal}")
        if not by:
            changed = [flags - {claim.id} != before for claim, flags in runs]
            yield estimate(
                "one more true sentence changes another flag", changed, beside="goal at most 0.125"
            )
    pinned = [each for each in extraction.constraints if not each.inferred and each.id not in before][::2]
    added = []
    for claim in pinned:
        claims = tuple(replace(each, pinned=each is claim) for each in extraction.constraints)
        added.append(bool(_flags(journey, replace(extraction, constraints=claims)) - before))
    yield estimate(f"a pin on one of {len(pinned)} unflagged claims adds a flag", added, beside="goal 0")


def figures(data: Path):
    folder = data / "alexander"
    journey = load_journey([str(folder / "journey.toml")])
    extraction = extract(journey)
    yield from stillness(journey, extraction, folder)
    verdicts = check(journey, extraction).verdicts
    matched = list(labelled(verdicts, json_lines(folder / "claims.jsonl")))
    true = [verdict.flagged for verdict, misdated in matched if not misdated]
    yield estimate(f"true constraints flagged, of {len(true)} labelled", true, beside="goal at most 0.05")
    stated = [verdict.flagged for verdict in verdicts if not verdict.constraint.inferred]
    yield Figure(f"dated constraints flagged, of all {len(stated)}", sum(stated))
    for verdict, misdated in matched:
        if misdated:
            yield Figure(f"misdated, and flagged: {verdict.constraint}", verdict.flagged)

    planted, caught = [record["sentence"] for record in json_lines(folder / "planted.jsonl")], []
    for first in range(0, len(planted), PLANTED_AT_ONCE):
        batch = planted[first : first + PLANTED_AT_ONCE]
        salted = with_sentences(journey, batch)
        flags = {
            each.constraint.sentence.text for each in check(salted, extract(salted)).verdicts if each.flagged
        }
        caught += [sentence in flags for sentence in batch]
    yield estimate(f"planted errors flagged, {PLANTED_AT_ONCE} at a time", caught, beside="goal 0.90")
