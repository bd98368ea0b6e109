"""Fit the weights that say whom a short text is about, and print their cross-validated score.

python -m michiyomi.assets.scripts.fit_subject DATA

The tagger's written texts each have their person, and a biography its title. Other articles have nobody.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from michiyomi.assets.scripts.files import json_lines
from michiyomi.assets.scripts.tagger.examples import label_rows
from michiyomi.model.journey.extract.language import language_of
from michiyomi.model.journey.guess.introduced import NOBODY, WEIGHTS, Choice, choices, likeliest
from michiyomi.model.journey.guess.who import travellers_of
from michiyomi.model.journey.journey import NARRATORS
from michiyomi.model.text import Document

_PASSES, _RATE, _DROPPED, _FOLDS, _LEAST_WEIGHT, _ARTICLE = 12, 0.12, 0.2, 5, 0.03, 1500
_ONE_LIFE_IN = 12
_A_NAME = re.compile(" [A-Z]")


class Example(NamedTuple):
    found: list[Choice]
    name: str


def _texts(language: str, data: Path) -> Iterator[tuple[str, list[str]]]:
    """Each with the names that are right, the best first."""
    for row in label_rows(language):
        if "text" in row and row["telling"] != "other":
            names = (
                [NARRATORS[language]]
                if row["telling"] == "diary"
                else [row["person"], *row.get("aliases", ())]
            )
            yield row["text"], ["".join(each.split()) if language == "ja" else each for each in names]
    for at, row in enumerate(
        json_lines(data / "lives" / "en-unlabelled.jsonl.gz") if language == "en" else ()
    ):
        formal = language_of(language).opening_names(row["text"], "")
        if not formal or at % _ONE_LIFE_IN == 0:
            yield row["text"][: 2 * _ARTICLE], [*formal, re.split(r",| \(", row["title"])[0]]
    if language == "ja":
        articles = [row["text"] for row in json_lines(data / "jawiki" / "articles.jsonl")]
    else:
        articles = [path.read_text(encoding="utf-8") for path in sorted(data.glob("alexander/texts/*"))]
    for text in articles:
        if not language_of(language).opening_names(text, ""):
            yield text[:_ARTICLE], [NOBODY]
            # So that being short says nothing. A piece that names no one is nobody's either.
            sentences = [each.text for each in Document("", text[:_ARTICLE]).sentences]
            yield (" " * (language == "en")).join(sentences[: 1 + len(text) % 3]), [NOBODY]
            for sentence in sentences[3:] if language == "en" else ():
                if not (language_of(language).pronouns.search(sentence) or _A_NAME.search(sentence)):
                    yield sentence, [NOBODY]


def examples(language: str, data: Path) -> Iterator[Example]:
    for text, names in _texts(language, data):
        found = choices(text, language, travellers_of([Document("", text)]))
        for name in [name for name in names if any(each.name == name for each in found)][:1]:
            yield Example(found, name)


def fit(taught: Sequence[Example]) -> dict[str, float]:
    """By AdaGrad, with some of the signs dropped at each step."""
    counts = Counter(sign for each in taught for sign in {s for choice in each.found for s in choice.signs})
    rows = {sign: row for row, sign in enumerate(sorted(sign for sign in counts if counts[sign] > 1))}
    tables = [
        np.array([(at, rows[s]) for at, choice in enumerate(each.found) for s in choice.signs if s in rows]).T
        for each in taught
    ]
    weights, squares, rng = np.zeros(len(rows)), np.full(len(rows), 0.01), np.random.default_rng(0)
    for index in np.concatenate([rng.permutation(len(taught)) for _ in range(_PASSES)]):
        (owners, signs), (found, name) = tables[index], taught[index]
        kept = (rng.random(len(rows)) > _DROPPED)[signs] / (1 - _DROPPED)
        scores = np.bincount(owners, weights[signs] * kept, len(found))
        right = np.where([each.name == name for each in found], scores, -np.inf)
        errors = np.exp(scores - np.logaddexp.reduce(scores)) - np.exp(right - np.logaddexp.reduce(right))
        slopes = np.bincount(signs, errors[owners] * kept, len(rows))
        squares += slopes**2
        weights -= _RATE * slopes / np.sqrt(squares)
    return {
        sign: round(float(weights[row]), 2) for sign, row in rows.items() if abs(weights[row]) > _LEAST_WEIGHT
    }


def main(data: Path) -> None:
    fitted = {}
    for language in NARRATORS:
        known, right = list(examples(language, data)), 0
        for fold in range(_FOLDS):
            weights = fit([each for at, each in enumerate(known) if at % _FOLDS != fold])
            right += sum(likeliest(each.found, weights) == each.name for each in known[fold::_FOLDS])
        print(f"{language}: {right} of {len(known)} names are right to the letter")
        fitted[language] = fit(known)
    WEIGHTS.write_text(json.dumps(fitted, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
