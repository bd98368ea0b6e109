"""Fit assets/rules/ties.npz and assets/rules/slips.json. It needs torch.

    python -m michiyomi.assets.scripts.fit_slips LABELS.jsonl BIOGRAPHIES.jsonl[.gz]...

The labels are tests/benchmarks/labels/planted.jsonl. The weights tell a planted error or a real slip from the
misfits that are true. Each biography is read with judges that were fitted without it, or they would find its
misfits natural.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, get_args
from unittest.mock import patch

import numpy as np

from michiyomi.assets.scripts import fit_ties
from michiyomi.assets.scripts.biographies import documents_in, life_of
from michiyomi.assets.scripts.logistic import regress
from michiyomi.model.journey.rules import RULES, odds
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.odds import Misfit, Test
from michiyomi.model.journey.rules.ties.judge import JUDGES, Judge
from michiyomi.model.text import Document

FOLDS, _LONGEST, _RIDGE, _UNRIDGED = 4, 12_000, 2.0, 10
_REAL = 2.0
"""A real slip counts as so many planted ones."""
_FLAGGED = 0.042
"""The share of unchanged English biographies that these tests may flag wrongly."""


class Biography(NamedTuple):
    life: Life
    length: int
    planted: list[tuple[Life, int]]
    """Each changed life, with where the changed sentence starts."""
    slips: list[int]
    """Where the sentences start that are really wrong."""


class Found(NamedTuple):
    is_japanese: bool
    natural: list[Misfit]
    real: list[Misfit]
    planted: list[list[Misfit]]


def misfits(life: Life) -> list[Misfit]:
    """All that the rules weigh."""
    found: list[Misfit] = []

    def noted(misfit: Misfit) -> float:
        found.append(misfit)
        return -np.inf

    with patch.object(Misfit, "odds", property(noted)):
        for rule in RULES:
            list(rule.find(life))
    return [each for each in found if not each.is_excused]


def found_in(each: Biography) -> Found:
    natural = misfits(each.life)
    known = {(found.test, found.sentence.start) for found in natural}
    planted = [
        [
            found
            for found in misfits(life)
            if found.sentence.start == start and (found.test, start) not in known
        ]
        for life, start in each.planted
    ]
    real, true = ([e for e in natural if (e.sentence.start in each.slips) == side] for side in (True, False))
    return Found(next(iter(each.life.prose)).language == "ja", true, real, planted)


def _regressed(test: Test, found: list[Found]) -> dict[str, float]:
    """The planted errors of each language count in proportion to its biographies."""
    share = {
        side: sum(len(e.planted) for e in found if e.is_japanese == side)
        / sum(e.is_japanese == side for e in found)
        for side in (False, True)
    }
    rows = [(misfit, 0, 1.0) for each in found for misfit in each.natural if misfit.test == test]
    rows += [(misfit, 1, _REAL) for each in found for misfit in each.real if misfit.test == test]
    for each in found:
        for planted in each.planted:
            own = [misfit for misfit in planted if misfit.test == test]
            weight = (share[False] / share[each.is_japanese]) ** 0.5
            rows += [(misfit, 1, weight / len(own)) for misfit in own]
    names = list(rows[0][0].signs)
    scale = np.array([_UNRIDGED if name == "always" else 1 for name in names])
    x = np.array([[float(misfit.signs[name]) for name in names] for misfit, _, _ in rows]) * scale
    y, weights = np.array([row[1:] for row in rows]).T
    return dict(zip(names, map(float, regress(x, y, _RIDGE, weights) * scale), strict=True))


def fitted(found: list[Found]) -> dict[Test, dict[str, float]]:
    weights = {test: _regressed(test, found) for test in get_args(Test)}
    worst = [
        max(
            (sum(weights[e.test][name] * value for name, value in e.signs.items()) for e in each.natural),
            default=-99,
        )
        for each in found
        if not each.is_japanese
    ]
    for own in weights.values():
        own["always"] -= float(np.quantile(worst, 1 - _FLAGGED))
    return {test: {name: round(weight, 2) for name, weight in own.items()} for test, own in weights.items()}


def _biographies(documents: Iterable[Document], labels: dict[str, Any]) -> Iterator[Biography]:
    for document in documents:
        title, text, planted = document.title, document.original, []
        row = labels.get(title, {"planted": [], "slips": []})
        for error in row["planted"]:
            start, end = error["span"]
            if changed := life_of(Document(title, text[:start] + error["new"] + text[end:])):
                planted.append((changed, error["sentence"][0]))
        if life := life_of(document):
            yield Biography(life, len(text), planted, [start for start, _ in row["slips"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("files", nargs="+")
    given = parser.parse_args()
    rows = map(json.loads, given.labels.read_text("utf-8").splitlines())
    labels = {row["title"]: row for row in rows if row["part"] != "held out"}
    biographies = list(_biographies(documents_in(given.files), labels))
    examples = defaultdict(list)
    for at, each in enumerate(biographies):
        for kind, example in fit_ties.examples(each.life, at):
            examples[kind].append(example)
    found = []
    for fold in range(FOLDS):
        for kind, own in examples.items():
            JUDGES[kind] = Judge(fit_ties.fitted([each for each in own if each.life % FOLDS != fold]))
        found += [found_in(each) for each in biographies[fold::FOLDS] if each.length < _LONGEST]
    fit_ties.write({kind: fit_ties.fitted(own) for kind, own in examples.items()})
    odds.WEIGHTS.write_text(json.dumps(fitted(found), indent=1) + "\n")


if __name__ == "__main__":
    main()
