"""Planted errors, false alarms and real slips, on the labelled biographies that nothing was tuned on."""

import gzip
import json
import sys
from collections import defaultdict
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document
from tests.benchmarks.figure import estimate
from tests.benchmarks.truth import json_lines

GOALS = {"all": 0.75, "life": 0.95, "era": 0.95, "twice": 0.8, "sum": 0.75, "order": 0.55}
PLANTED = Path(__file__).parent / "labels" / "planted.jsonl"
JUDGED = Path(__file__).parent / "labels" / "flags.jsonl"


def flagged(title, text):
    """The span of each flagged sentence."""
    try:
        journey = journey_of([Document(title, text)])
        return [(flag.sentence.start, flag.sentence.end) for flag in check(journey, extract(journey)).flags]
    except MichiyomiError:
        return []


def touch(spans, others):
    return any(start < last and first < end for start, end in spans for first, last in others)


def scored(name, lives):
    caught, alarms, found = defaultdict(list), [], []
    for life in lives:
        spans = flagged(life["title"], life["text"])
        alarms.append(any(not touch([span], life["slips"]) for span in spans))
        found += [touch(spans, life["slips"])] * bool(life["slips"])
        for error in life["planted"]:
            (start, end), (first, last) = error["span"], error["sentence"]
            changed = life["text"][:start] + error["new"] + life["text"][end:]
            moved = (first, last + len(changed) - len(life["text"]))
            is_caught = touch(flagged(life["title"], changed), [moved]) and not touch(spans, [(first, last)])
            for kind in ("all", error["kind"]):
                caught[kind].append(is_caught)
    for kind, each in caught.items():
        yield estimate(
            f"{name}: planted errors caught, {kind}, of {len(each)}", each, beside=f"goal {GOALS.get(kind)}"
        )
    yield estimate(f"{name}: unchanged biographies with a false flag", alarms, beside="goal at most 0.05")
    yield estimate(f"{name}: real slips flagged, of {len(found)} biographies", found, beside="goal 0.5")


def with_a_list(life):
    return life | {"planted": [life["planted"]] if life["planted"] else []}


def held_out(data, language):
    """Our own labels, which give up to four errors for each biography."""
    with gzip.open(data / "lives" / f"{language}-unlabelled.jsonl.gz", "rt", encoding="utf-8") as lines:
        texts = {row["title"]: row["text"] for row in map(json.loads, lines)}
    rows = (row for row in json_lines(PLANTED) if (row["language"], row["part"]) == (language, "held out"))
    return [row | {"text": texts[row["title"]]} for row in rows]


def figures(data: Path):
    for name in ("en-test", "ja-test"):
        yield from scored(name, map(with_a_list, json_lines(data / "lives" / f"{name}.jsonl")))
    for language in ("en", "ja"):
        yield from scored(f"{language}, held out", held_out(data, language))
    judged = json_lines(JUDGED)
    for severity in ("", "impossible"):
        real = [
            each["real"]
            for each in judged
            if each["severity"] == severity or (not severity and each["drawn"])
        ]
        yield estimate(f"{len(real)} {severity or 'random'} flags judged blind to be real", real)


if __name__ == "__main__":
    print(*scored("lives", map(with_a_list, json_lines(Path(sys.argv[1])))), sep="\n")
