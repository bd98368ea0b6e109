"""Sentence rewriting at level 2, on the articles that played no part in building it (every second one).

python -m tests.benchmarks.sentences DATA KIND --seed N prints items to judge blind.
"""

import argparse
import gzip
import json
import random
import re
import subprocess
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from michiyomi.assets.scripts.fit_heads import corpus_parses
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.reading.simplify.sentences import heads
from michiyomi.model.reading.simplify.sentences.cuts import safe_cuts
from michiyomi.model.reading.simplify.sentences.skeleton import skeleton
from michiyomi.model.reading.summarize import Ranking
from michiyomi.model.reading.summarize.prose import Prose
from michiyomi.model.reading.switches import SWITCHES
from michiyomi.model.text import Document
from michiyomi.model.text.sentences import sentence_spans
from tests.benchmarks.figure import Figure, estimate

LEVEL, LONG = 2, 50
PARAGRAPHS_EACH = 3
JUDGED = Path(__file__).parent / "labels" / "rewriting.tsv"
OFF = dict.fromkeys(SWITCHES, "off")
_READING_OR_SPACE = re.compile(r"[(（][ぁ-ゖー・\s]+[)）]|\s")


def held_out(data):
    rows = map(json.loads, (data / "jawiki" / "articles.jsonl").read_bytes().splitlines()[1::2])
    return [Document(row["title"], row["text"]) for row in rows]


def biographies(data):
    """No rule or model of sentences was written or fitted with these in sight."""
    with gzip.open(data / "lives" / "ja-unlabelled.jsonl.gz") as lines:
        return [Document(row["title"], row["text"]) for row in map(json.loads, lines)]


def prose(document):
    """The paragraphs that end in a full stop, which leaves out lists."""
    paragraphs = (document.paragraphs[index] for index in Prose(document).headings)
    return [paragraph for paragraph in paragraphs if paragraph.text.endswith("。")]


def lengths(simplifier, sentences):
    texts = (_READING_OR_SPACE.sub("", simplifier.rewritten(each).shown) for each in sentences)
    return [end - start for text in texts for start, end in sentence_spans(text, "ja")]


def length_figures(documents):
    chance, counts = random.Random(0), {"words alone, as in 0.1.0": [], "rewritten": []}
    for document in documents:
        paragraphs = prose(document)
        drawn = chance.sample(paragraphs, min(PARAGRAPHS_EACH, len(paragraphs)))
        sentences = [sentence for paragraph in drawn for sentence in paragraph.sentences]
        for rows, switches in zip(counts.values(), (OFF, {}), strict=True):
            found = lengths(Simplifier(document, LEVEL, switches=switches), sentences)
            rows.append((len(found), sum(found), sum(length > LONG for length in found)))
    for name, rows in counts.items():
        yield estimate(f"{name}: mean sentence", rows, lambda a: a[:, 1].sum() / a[:, 0].sum(), "goal 32")
        yield estimate(f"{name}: over {LONG}", rows, lambda a: a[:, 2].sum() / a[:, 0].sum(), "goal 0.12")


def cut_figures(data):
    """A cut is safe if people's dependencies lead from it to the end through joints alone."""
    right, joints = [], []
    for parse in corpus_parses(data / "readings" / "test.jsonl"):
        found = heads.clauses(skeleton(parse.text))
        if not (found and found[-1].is_last):
            continue
        truth, safe = parse.true_heads(found), {len(found) - 1}
        made = {cut.joint.predicate.stop for cut in safe_cuts(found, is_narrative=False)}
        for at, head in sorted(truth.items(), reverse=True):
            if head in safe:
                safe.add(at)
            if at < len(found) - 2:
                guess = np.argmax(heads.chances(found, at)) + at + 1
                right.append((guess == head, head == len(found) - 1))
            if found[at].joint.has_comma:
                joints.append((found[at].end.stop in made, at in safe))
    ours, last = np.array(right).T
    yield estimate(f"right head, of {len(right)} with a choice", ours, beside=f"the last: {last.mean():.2f}")
    cut, safe = np.array(joints).T
    yield estimate("cuts at a comma that are safe", safe[cut], beside=f"every joint: {safe.mean():.2f}")
    yield estimate("safe joints that are cut", cut[safe])


def figures(data: Path) -> Iterable[Figure]:
    yield from length_figures(held_out(data))
    for figure in length_figures(biographies(data)[::6]):
        yield replace(figure, name=f"biographies, {figure.name}")
    yield from cut_figures(data)
    for line in JUDGED.read_text(encoding="utf-8").splitlines()[1:]:
        name, seed, verdicts = line.split("\t")
        yield estimate(f"judged blind, seed {seed}: {name}", list(map(int, verdicts)))


def changed_sentences(
    documents, chance, _, kinds=("split", "polite", "aside", "compound", "word", "pattern")
):
    """One an article, among those with a change of these kinds. Spaces and readings are left out."""
    for document in documents:
        simplifier = Simplifier(document, LEVEL, switches={"spaces": "off"})
        sentences = [sentence for paragraph in prose(document) for sentence in paragraph.sentences]
        for sentence in chance.sample(sentences, len(sentences)):
            result = simplifier.rewritten(sentence)
            if any(change.kind in kinds for change in result.changes):
                yield {"before": result.original, "after": result.shown}
                break


def paragraph_pairs(documents, chance, baseline):
    """Ours and the baseline program's, as each prints it."""
    drawn = [
        Document(document.title, chance.choice(fitting).text)
        for document in documents[:110]
        if (fitting := [paragraph for paragraph in prose(document) if 80 <= len(paragraph.text) <= 250])
    ]
    lines = "".join(json.dumps({"title": each.title, "text": each.original}) + "\n" for each in drawn)
    command = [baseline, "read", "-", "--level", str(LEVEL), "--rate", "100", "--json"]
    printed = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    for document, line in zip(drawn, printed.splitlines(), strict=True):
        simplifier = Simplifier(document, LEVEL)
        ours = "".join(simplifier.simplify(sentence).shown for sentence in document.sentences)
        sides = chance.sample("AB", 2)
        yield {"ours": sides[0], sides[0]: ours, sides[1]: json.loads(line)["text"]}


def summaries(documents, *_):
    for document in documents:
        ranking = Ranking(document)
        if 1200 <= sum(ranking.prose.lengths) <= 5000:
            lines = {}
            for passage in ranking.summary(30).passages:
                if passage.kept:
                    heading = f"## {passage.paragraph.text}" * bool(passage.paragraph.heading)
                    text = heading + "".join(sentence.text for sentence in passage.sentences)
                    lines[passage.paragraph.index] = lines.get(passage.paragraph.index, "") + text
            yield {"title": document.title, "summary": "\n".join(lines.values())}


DRAWS = {
    "sentences": (changed_sentences, 200),
    "splits": (partial(changed_sentences, kinds=["split"]), 200),
    "paragraphs": (paragraph_pairs, 100),
    "summaries": (summaries, 30),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("kind", choices=DRAWS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip", type=int, default=0, help="pass over so many, which were judged before")
    parser.add_argument("--baseline", help="the michiyomi program that paragraphs are compared with")
    parser.add_argument("--biographies", action="store_true", help="draw from those, not from the articles")
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    documents = (biographies if arguments.biographies else held_out)(arguments.data)
    chance.shuffle(documents)
    draw, count = DRAWS[arguments.kind]
    for item in islice(draw(documents, chance, arguments.baseline), arguments.skip, arguments.skip + count):
        print(json.dumps(item, ensure_ascii=False))
