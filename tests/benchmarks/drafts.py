"""`compare`, on model-written drafts whose every claim is known to agree, to differ or to be unsourced."""

import re
from collections import defaultdict
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.compare import compare
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document, is_japanese
from michiyomi.model.views.journey.comparing import in_english
from tests.benchmarks.figure import estimate
from tests.benchmarks.truth import json_lines

DRAFTS = Path(__file__).parent / "labels" / "drafts.jsonl"
SOURCES = {"en": "en-train.jsonl", "ja": "ja-unlabelled.jsonl.gz"}
OUTCOMES = ("differs", "unsourced", "agrees")


def verdicts(row, source):
    """Each sentence's label, with the worst verdict on its claims and the one by its year alone."""
    draft = Document("draft", "\n".join(sentence for sentence, _ in row["draft"]))
    try:
        journey = journey_of([draft])
        claims = compare(journey, extract(journey), [Document(row["title"], source)], in_english).claims
    except MichiyomiError:
        claims = ()
    for sentence, label in row["draft"][1:]:
        own = {each.outcome for each in claims if each.claim.told.sentence.text in sentence}
        has_year = all(year in source for year in re.findall(r"\d{3,4}", sentence))
        yield label, next((e for e in OUTCOMES if e in own), None), "agrees" if has_year else "differs"


def figures(data: Path):
    texts = {e["title"]: e["text"] for file in SOURCES.values() for e in json_lines(data / "lives" / file)}
    groups = defaultdict(list)
    for row in json_lines(DRAFTS):
        is_across = is_japanese(row["draft"][0][0]) != (row["source"] == "ja")
        part = "held out" if row["held_out"] else "in-sample"
        groups[f"{part}, {'across languages' if is_across else 'one language'}"] += verdicts(
            row, texts[row["title"]]
        )
    for name, found in sorted(groups.items()):
        for what, counts in (
            ("right verdicts", lambda label, said: True),
            ("differences found", lambda label, said: label == "differs"),
            ('"differs" that are right', lambda label, said: said == "differs"),
            ('"agrees" that are right', lambda label, said: said == "agrees"),
        ):
            ours, plain = ([e[0] == e[by] for e in found if counts(e[0], e[by])] for by in (1, 2))
            beside = f"by whether the source has the year: {sum(plain) / len(plain):.2f}"
            yield estimate(f"{name}: {what}, of {len(ours)}", ours or [0], beside=beside)
