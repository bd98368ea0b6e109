"""Replacements, glosses, word difficulty and substitutes.

To draw replacements for a blind review:  python -m tests.benchmarks.words DATA OUT.tsv [--seed N]
"""

import argparse
import random
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from michiyomi.assets.scripts import fit_difficulty
from michiyomi.assets.scripts.choose_words import HELD_OUT_EVERY
from michiyomi.model.reading.lexicon import glossary, table
from michiyomi.model.reading.lexicon.units import units
from michiyomi.model.reading.lookup import look_up
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.reading.simplify.hands_off import HandsOff
from michiyomi.model.text import Document
from tests.benchmarks.figure import Figure, estimate
from tests.benchmarks.truth import json_lines

LEVEL = 3
CHARACTERS_AN_ARTICLE = 5000
FOLDS = 10
DRAWN = 200


def _held_out(data):
    """The simplified sentences of each article that was not used in writing the table."""
    for article in json_lines(data / "jawiki" / "articles.jsonl")[::HELD_OUT_EVERY]:
        document = Document(article["title"], article["text"])
        simplifier = Simplifier(document, LEVEL)
        yield (
            document,
            [simplifier.simplify(one) for one in document.sentences if one.end <= CHARACTERS_AN_ARTICLE],
        )


def _counts(document, sentences):
    hands_off = HandsOff(document)
    counts = dict.fromkeys(("content", "hard", "helped", "free", "open", "replaced", "original", "shown"), 0)
    for sentence in sentences:
        counts["original"] += len(sentence.original)
        counts["shown"] += len(sentence.shown)
        words = [word for word in sentence.words if word.kind in ("word", "compound")]
        counts["hard"] += len(words)
        counts["helped"] += sum(bool(word.replacement or word.gloss) for word in words)
        replaced = [change for change in sentence.changes if change.kind != "reading"]
        for unit in units(sentence.original):
            counts["content"] += unit.part != "name"
            if unit.free and unit.level > LEVEL:
                counts["free"] += 1
                is_kept = any(start <= unit.start < end for start, end in hands_off.spans(sentence.original))
                counts["open"] += not (is_kept or hands_off.keeps(unit, sentence.original))
                counts["replaced"] += any(change.start <= unit.start < change.end for change in replaced)
    return counts


def _coverage(data):
    articles = [_counts(*article) for article in _held_out(data)]
    for name, part, whole, beside in (
        ("free-standing hard words replaced, at level 3", "replaced", "free", "goal 0.40"),
        ("the same, leaving out quotations, titles and the subject", "replaced", "open", ""),
        ("hard words replaced or glossed", "helped", "hard", "goal 0.98"),
        ("content words that are hard", "hard", "content", ""),
        ("length with inline help, over the original's", "shown", "original", ""),
    ):
        pairs = [(counts[part], counts[whole]) for counts in articles]
        yield estimate(name, pairs, lambda rows: rows[:, 0].sum() / rows[:, 1].sum(), beside)


def _pearson(pairs):
    return np.corrcoef(pairs.T)[0, 1]


def _difficulty(data):
    names, values, ratings, sentences = fit_difficulty.load(data / "words" / "complexity.jsonl")
    # Words of one sentence stay in one fold.
    folds = np.unique(sentences, return_inverse=True)[1] % FOLDS
    predicted = np.zeros(len(ratings))
    for fold in range(FOLDS):
        predicted[folds == fold] = values[folds == fold] @ fit_difficulty.fit(
            values[folds != fold], ratings[folds != fold]
        )
    pairs = np.column_stack((predicted.clip(0, 1), ratings))
    yield estimate("difficulty, Pearson r, cross-validated", pairs, _pearson, "goal 0.74; published 0.733")
    by_frequency = np.column_stack((-values[:, names.index("zipf of the rarest piece")], ratings))
    yield estimate("difficulty, Pearson r, frequency alone", by_frequency, _pearson)


def _lemmas(phrase):
    """People's substitutes are inflected and keep their particles, so only content words are compared."""
    return tuple(unit.lemma for unit in units(phrase) if unit.lemma not in ("する", "なる")) or (phrase,)


def _is_in_our_tables(word):
    lemma = look_up(word).lemma
    return bool(table.entry(lemma) or glossary.word(lemma).synonyms)


def _substitutes(data):
    items = json_lines(data / "words" / "substitutes.jsonl")
    for name, context in (("word alone", lambda _: ""), ("with its phrase", lambda item: item["phrase"])):
        hits = []
        for item in items:
            given = {_lemmas(phrase) for rank in item["ranking"] for phrase in rank} - {_lemmas(item["word"])}
            hits.append(
                any(_lemmas(first) in given for first in look_up(item["word"], context(item)).substitutes[:1])
            )
        yield estimate(
            f"first substitute is one that people gave, {name}", hits, beside="goal 0.35; the thesis 0.15"
        )
        unlisted = [hit for hit, item in zip(hits, items, strict=True) if not _is_in_our_tables(item["word"])]
        yield estimate(f"the same, for the {len(unlisted)} whose word has no row of ours", unlisted)


def figures(data: Path) -> Iterable[Figure]:
    yield from _difficulty(data)
    yield from _substitutes(data)
    yield from _coverage(data)


def _marked(sentence, drawn):
    """The sentence before and after, with all its replacements made and the drawn one in brackets."""
    before = f"{sentence.original[: drawn.start]}【{drawn.original}】{sentence.original[drawn.end :]}"
    after = sentence.original
    for change in reversed(sentence.changes):
        if change.kind != "reading":
            after = (
                after[: change.start]
                + (f"【{change.shown}】" if change is drawn else change.shown)
                + after[change.end :]
            )
    return f"{before}\t{after}\n"


def draw(data, seed):
    found = [
        (sentence, change)
        for _, sentences in _held_out(data)
        for sentence in sentences
        for change in sentence.changes
        if change.kind != "reading"
    ]
    return "".join(_marked(*pair) for pair in random.Random(seed).sample(found, DRAWN))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description="Draw replacements from held-out articles, as before<TAB>after."
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    arguments.out.write_text(draw(arguments.data, arguments.seed), encoding="utf-8")
