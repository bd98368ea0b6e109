"""Fit the weights that choose a word's reading: assets/words/readings.tsv.

python -m michiyomi.assets.scripts.fit_readings DATA

It learns from people's readings in DATA/readings/train.jsonl.gz, from the model-labelled rows of
assets/words/homographs.tsv, compounds.tsv and doubtful-readings.tsv, and from the readings that articles give
in brackets. Every fifth article is left out, for evaluation. The model is a log-linear one over all the ways
to cut and read a word.
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from michiyomi.assets import ASSETS
from michiyomi.assets.scripts.choose_words import HELD_OUT_EVERY
from michiyomi.assets.scripts.files import json_lines
from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.reading.lexicon.furigana import runs
from michiyomi.model.reading.lexicon.readings import COMPOUNDS, choice, lattice
from michiyomi.model.reading.lexicon.readings.given import in_brackets
from michiyomi.model.reading.lexicon.readings.lattice import Edge
from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.text.script import KANJI, has_kanji
from michiyomi.model.text.spelling import standardised
from michiyomi.model.text.tokens import hiragana, tokenize

PHRASES_PATH = ASSETS / "words" / "homographs.tsv"
DOUBTS_PATH = Path(__file__).with_name("doubtful-readings.tsv")
# Set once and not searched. A fifth of the training sentences, held out, then had 1.4% of hard words wrong.
GENERAL_PENALTY, PARTICULAR_PENALTY = 1.0, 0.15
PHRASE_WEIGHT, BRACKET_WEIGHT, DOUBT_WEIGHT = 2.0, 0.7, 0.7
STEPS, RATE = 100, 0.2
SMALLEST_WEIGHT = 0.08
MOST_PATHS = 400
LEAD_IN, CONTEXT = 8, 24

Labels = dict[int, tuple[int, set[str]]]
"""For the start of each run of kanji whose reading is known: its end, and the kana that are right."""


class Example(NamedTuple):
    sentence: str
    labels: Labels
    weight: float = 1.0
    is_asked: bool = False
    """Whether its words are to be weighed even where the tokenizers agree on them."""


def _labels(words: Iterable[tuple[int, str, Iterable[str]]]) -> Labels:
    labels: Labels = {}
    for at, text, readings in words:
        for kana in readings:
            for start, end, over in () if has_kanji(kana) else runs(text, hiragana(kana)):
                labels.setdefault(at + start, (at + end, set()))[1].add(over)
    return labels


def annotated(row: dict[str, Any]) -> Example:
    starts = np.cumsum([0, *(len(text) for text, _ in row["tokens"])]).tolist()
    words = ((at, text, kana.split("/")) for at, (text, kana) in zip(starts, row["tokens"], strict=False))
    return Example(row["text"], _labels(words))


def phrases() -> Iterator[Example]:
    """A row has a word, its reading, and phrases in which _ stands for the word."""
    for row in PHRASES_PATH.read_text(encoding="utf-8").splitlines()[1:]:
        word, kana, listed = row.split("\t")
        for phrase in listed.split():
            labels = _labels([(phrase.index("_"), word, [kana])])
            yield Example(phrase.replace("_", word) + "。", labels, PHRASE_WEIGHT, True)


def compounds() -> Iterator[Example]:
    """These are looked up whole, and are learned from so that others of their kinds are read alike."""
    for word, kana in COMPOUNDS:
        yield Example(f"{word}は、", _labels([(0, word, [kana])]))


def doubts(articles: Iterable[dict[str, Any]]) -> Iterator[Example]:
    """Words that were hard to read. A row has a title, and each word's offset, length and kana."""
    texts = {article["title"]: article["text"] for article in articles}
    for row in DOUBTS_PATH.read_text(encoding="utf-8").splitlines()[1:]:
        title, *words = row.split("\t")
        for start, length, kana in map(str.split, words):
            text, at = texts[title], int(start)
            before = re.split("[\n。]", text[max(0, at - CONTEXT) : at])[-1]
            after = re.split("[\n。]", text[at : at + int(length) + CONTEXT])[0]
            labels = _labels([(len(before), after[: int(length)], [kana])])
            yield Example(f"{before}{after}。", labels, DOUBT_WEIGHT)


def _usual_name(word: str) -> str:
    """janome's reading of a name that it knows, if JMnedict lists that too."""
    first, *others = tokenize(word)
    is_listed = not others and any(name.reading == first.reading for name in jmdict.names(word))
    return first.reading if is_listed else ""


def bracketed(texts: Iterable[str]) -> Iterator[Example]:
    """Lone kanji and ordinary words are left out: an author reads those for us only where they are odd."""
    seen = set()
    for text in texts:
        for start, end, kana in in_brackets(text):
            word = re.sub("[ 　]", "", text[start:end])
            is_usual = jmdict.readings(word)[:1] in ([], [kana]) and _usual_name(word) in ("", kana)
            if len(word) > 1 and is_usual and (word, kana) not in seen:
                seen.add((word, kana))
                before = re.split(f"[\n。]|[{KANJI}]+$", text[max(0, start - LEAD_IN) : start])[-1]
                yield Example(f"{before}{word}は、", _labels([(len(before), word, [kana])]), BRACKET_WEIGHT)


def right_readings(example: Example, start: int, end: int) -> set[str]:
    """Empty unless the labels tell how to read just this stretch."""
    options: list[Iterable[str]] = []
    while start < end:
        if start in example.labels:
            start, readings = example.labels[start]
            options.append(readings)
        elif has_kanji(character := example.sentence[start]):
            return set()
        else:
            options.append([hiragana(character)])
            start += 1
    return {"".join(parts) for parts in product(*options)} if start == end else set()


def _labelled_units(example: Example) -> Iterator[Unit]:
    if standardised(example.sentence).text == example.sentence:
        for unit in units(example.sentence):
            if any(at in example.labels for at in range(unit.start, unit.end)):
                yield unit


def _stretches(edges: list[Edge]) -> Iterator[list[Edge]]:
    """The parts of a lattice that no edge joins, each of which is chosen alone."""
    stretch: list[Edge] = []
    for edge in edges:
        if stretch and edge.start >= max(each.end for each in stretch):
            yield stretch
            stretch = []
        stretch.append(edge)
    yield stretch


def _paths(edges: list[Edge]) -> list[tuple[int, ...]]:
    reached: dict[int, list[tuple[int, ...]]] = defaultdict(list, {edges[0].start: [()]})
    for index, edge in enumerate(edges):
        reached[edge.end] += [(*path, index) for path in reached[edge.start][: MOST_PATHS + 1]]
    return reached[max(reached)]


def _choices(example: Example, edges: list[Edge]) -> Iterator[tuple[list[Edge], set[str]]]:
    """The smallest stretches of the lattice whose right readings are known."""
    waiting: list[Edge] = []
    for stretch in _stretches(edges):
        start, end = stretch[0].start, max(edge.end for edge in stretch)
        if right := right_readings(example, start, end):
            yield stretch, right
            waiting = []
        elif waiting and (right := right_readings(example, waiting[0].start, end)):
            yield waiting + stretch, right
            waiting = []
        else:
            waiting = stretch if start in example.labels else waiting and waiting + stretch


def _said(edges: list[Edge], path: tuple[int, ...]) -> str:
    return "".join(edges[index].kana for index in path)


def _to_teach(examples: list[Example]) -> dict[str, set[str]]:
    """The words on which the tokenizers agree wrongly, and the readings that no dictionary offers."""
    taught: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        for unit in _labelled_units(example):
            if kana := lattice.agreed(unit, lambda _: ()):
                right = right_readings(example, unit.start, unit.end)
                if right and (kana not in right or example.is_asked):
                    taught[unit.text].add(min(right))
                continue
            for edges, right in _choices(example, lattice.edges(unit, lambda _: ())):
                if right.isdisjoint(_said(edges, path) for path in _paths(edges)):
                    taught[example.sentence[edges[0].start : edges[-1].end]].add(min(right))
    return dict(taught)


class _Problem:
    """Sparse matrices as pairs of indexes: features of edges, and edges of paths."""

    def __init__(self) -> None:
        self.features: dict[tuple[str, str, str], int] = {}
        self.edge_features: list[tuple[int, int]] = []
        self.path_edges: list[tuple[int, int]] = []
        self.paths: list[tuple[int, bool]] = []
        self.weights: list[float] = []
        self._edges = 0

    def add(self, edges: list[Edge], right: set[str], weight: float) -> None:
        paths = _paths(edges)
        is_right = [_said(edges, path) in right for path in paths]
        if len(paths) > MOST_PATHS or all(is_right) or not any(is_right):
            return
        for index, edge in enumerate(edges, self._edges):
            names = [(choice.GENERAL, choice.GENERAL, name) for name in edge.general]
            names += [(edge.text, edge.kana, name) for name in edge.particular]
            self.edge_features += [
                (index, self.features.setdefault(name, len(self.features))) for name in names
            ]
        for path, good in zip(paths, is_right, strict=True):
            self.path_edges += [(len(self.paths), self._edges + index) for index in path]
            self.paths.append((len(self.weights), good))
        self._edges += len(edges)
        self.weights.append(weight)

    def solve(self) -> Any:
        """Adam on the penalised likelihood of the right paths."""
        edge_of, feature_of = np.array(self.edge_features).T.copy()
        path_of, step_of = np.array(self.path_edges).T.copy()
        choice_of, is_right = np.array(self.paths).T.copy()
        weight_of = np.array(self.weights)[choice_of]
        is_general = [word == choice.GENERAL for word, _, _ in self.features]
        penalty = np.where(is_general, GENERAL_PENALTY, PARTICULAR_PENALTY)
        values, mean, spread = np.zeros((3, len(self.features)))
        for step in range(1, STEPS + 1):
            scores = np.bincount(path_of, np.bincount(edge_of, values[feature_of])[step_of])
            odds = np.exp(scores)
            chances, wanted = (
                each / np.bincount(choice_of, each)[choice_of] for each in (odds, odds * is_right)
            )
            by_edge = np.bincount(step_of, ((chances - wanted) * weight_of)[path_of], self._edges)
            gradient = np.bincount(feature_of, by_edge[edge_of]) + penalty * values
            mean, spread = 0.9 * mean + 0.1 * gradient, 0.99 * spread + 0.01 * gradient**2
            scale = np.sqrt(spread / (1 - 0.99**step)) + 1e-2
            values -= RATE * (1 - step / (STEPS + 1)) * mean / (1 - 0.9**step) / scale
        return values


def fit(examples: list[Example]) -> str:
    """The text of readings.tsv."""
    taught, problem = _to_teach(examples), _Problem()

    def readings_of(word: str) -> list[str]:
        return sorted(taught.get(word, ()))

    for example in examples:
        for unit in _labelled_units(example):
            if not lattice.agreed(unit, readings_of):
                for edges, right in _choices(example, lattice.edges(unit, readings_of)):
                    problem.add(edges, right, example.weight)
    rows: dict[str, dict[str, Any]] = {word: {choice.TAUGHT: sorted(kanas)} for word, kanas in taught.items()}
    for (word, kana, name), value in zip(problem.features, problem.solve(), strict=True):
        if abs(value) >= (0.01 if word == choice.GENERAL else SMALLEST_WEIGHT):
            rows.setdefault(word, {}).setdefault(kana, {})[name] = round(float(value), 2)
    written = (json.dumps(rows[word], ensure_ascii=False, separators=(",", ":")) for word in sorted(rows))
    lines = (f"{word}\t{row}\n" for word, row in zip(sorted(rows), written, strict=True))
    return "word\tweights\n" + "".join(lines)


def examples_in(data: Path) -> list[Example]:
    articles = json_lines(data / "jawiki" / "articles.jsonl")
    held_out = {article["title"] for article in articles[::HELD_OUT_EVERY]}
    articles += json_lines(data / "lives" / "ja-unlabelled.jsonl.gz")
    texts = (article["text"] for article in articles if article["title"] not in held_out)
    return [
        *map(annotated, json_lines(data / "readings" / "train.jsonl.gz")),
        *phrases(),
        *compounds(),
        *bracketed(texts),
        *doubts(reversed(articles)),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    choice.WEIGHTS.path.write_text(fit(examples_in(parser.parse_args().data)), encoding="utf-8")
