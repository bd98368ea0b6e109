"""Readings against people's, how many hard words have one, and the language of the glosses.

To draw readings and glosses for a blind review:  python -m tests.benchmarks.readings DATA OUT.tsv [--seed N]
"""

import argparse
import random
import re
from collections.abc import Iterable
from pathlib import Path

from michiyomi.assets.scripts.choose_words import HELD_OUT_EVERY
from michiyomi.assets.scripts.fit_readings import annotated, right_readings
from michiyomi.model.reading.lexicon import sudachi
from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.text import Document
from michiyomi.model.text.script import has_kanji
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.truth import json_lines

LEVEL = 2
SENTENCES_AN_ARTICLE = 6
DRAWN = 200
JUDGED = Path(__file__).parent / "labels" / "readings-judged.tsv"


def _wrong(kana, right):
    return kana.replace("にっぽん", "にほん") not in {each.replace("にっぽん", "にほん") for each in right}


def _against_people(data):
    rows = []
    for row in json_lines(data / "readings" / "test.jsonl"):
        example, document = annotated(row), Document("", row["text"], language="ja")
        simplifier = Simplifier(document, 1)
        for sentence in document.sentences:
            for word in simplifier.annotated(sentence).words:
                span = sentence.start + word.start, sentence.start + word.end
                is_scored = (
                    has_kanji(word.text) and word.text == word.lemma and not re.search(r"\d", word.text)
                )
                if is_scored and (right := right_readings(example, *span)):
                    wrong = _wrong(word.reading, right)
                    peer = "".join(each.reading for each in sudachi.between(row["text"], *span))
                    rows.append(
                        (wrong, wrong and not word.guessed, word.guessed, peer and _wrong(peer, right))
                    )
    wrong, unmarked, marked, peer = zip(*rows, strict=True)
    yield estimate(f"wrong readings, of {len(rows):,} hard words", wrong, beside="goal 0.013")
    yield estimate(
        "the same by Sudachi alone, where it has those words", [each for each in peer if each != ""]
    )
    yield estimate("wrong and not marked", unmarked, beside="goal 0.010")
    yield estimate("marked", marked, beside="at most 0.05")


def _sampled(data, seed, source=""):
    """Sentences of the articles that training left out, with their help in each language."""
    chance = random.Random(seed)
    for article in json_lines(data / "jawiki" / "articles.jsonl")[::HELD_OUT_EVERY]:
        if source in article["source"]:
            document = Document(article["title"], article["text"])
            helpers = [Simplifier(document, LEVEL, gloss_language=each) for each in ("ja", "en")]
            for sentence in chance.sample(
                document.sentences, min(SENTENCES_AN_ARTICLE, len(document.sentences))
            ):
                yield article["title"], *(helper.annotated(sentence) for helper in helpers)


def _help(data):
    read, glossed, english, easier = [], [], [], []
    for _, sentence, _ in _sampled(data, 0):
        for word in sentence.words:
            if has_kanji(word.text):
                is_given = sentence.shown.startswith(("(", "（"), word.end)
                read.append(
                    is_given
                    or any(word.start < each.end and each.start < word.end for each in sentence.furigana)
                )
            glossed.append(bool(word.gloss))
            english.append(bool(re.search("[a-z]{3}", word.gloss)))
            if word.kind == "word" and word.gloss and ":" not in word.gloss:
                easier.append(
                    all(unit.level < word.level for unit in units(word.gloss) if unit.part != "name")
                )
    yield estimate("hard kanji words with a reading in the text", read, beside="goal 1")
    yield estimate("hard words with a Japanese gloss", glossed)
    yield estimate("Japanese glosses with English in them", english, beside="goal 0")
    yield estimate("glosses of single words that use only words of lower levels", easier)


def figures(data: Path) -> Iterable[Figure]:
    yield from _against_people(data)
    yield from _help(data)
    rows = [row.split("\t")[-3:] for row in JUDGED.read_text(encoding="utf-8").splitlines()[1:]]
    for name, labels in zip(
        ("readings", "Japanese glosses", "English glosses"), zip(*rows, strict=True), strict=True
    ):
        yield estimate(f"history articles, {name} judged right (stored labels)", list(map(int, labels)))


def draw(data, seed):
    """Lines of title, sentence, dictionary form, reading, and the two glosses, from history articles."""
    lines = []
    for title, ja, en in _sampled(data, seed, "kyoto"):
        for word, other in zip(ja.words, en.words, strict=True):
            if has_kanji(word.text):
                marked = f"{ja.shown[: word.start][-30:]}【{word.text}】{ja.shown[word.end :][:30]}"
                lines.append(
                    "\t".join((title, marked, word.lemma, word.reading, word.gloss, other.gloss)) + "\n"
                )
    return "".join(random.Random(seed).sample(lines, DRAWN))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=draw.__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    arguments.out.write_text(draw(arguments.data, arguments.seed), encoding="utf-8")
