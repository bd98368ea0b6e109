"""Fit the weights in assets/rules/slips.json.

    python -m michiyomi.assets.scripts.fit_slips BIOGRAPHIES.jsonl[.gz]... [--most N]

No labels are needed. A date that does not fit its biography is nearly always misread or told out of turn, so
those are the negatives. The positives are the dates that do fit, with a typing slip made in their year.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import numpy as np

from michiyomi.model import sources
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.rules.after_death import is_too_late
from michiyomi.model.journey.rules.before_birth import is_too_early
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.lives import lives_of
from michiyomi.model.journey.rules.order import breaks_the_story
from michiyomi.model.journey.rules.slips import WEIGHTS, signs, typo_chance
from michiyomi.model.journey.rules.told_twice import differs
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.journey.time import add_months

ALARMS = {"outside": 0.008, "twice": 0.03, "order": 0.008}
"""The share of unchanged biographies that each test may flag. Some of those are real slips."""
_SLIPS_A_LIFE, _SHRINKAGE, _LEAST_ODDS = 9, 3.0, -1.0
_NO_TYPO = 0.2
"""The share of wrong years that are simply other years."""

Example = tuple[str, int, bool, dict[str, float]]
"""The test, the biography's number, whether it is a slip, and its signs."""


def _mistyped(told: Dated, rng: random.Random) -> Dated:
    """With a slip in its year or, now and then, in its day or month."""
    years = [year for year in range(told.year - 110, told.year + 111) if year != told.year]
    months = 12 * (rng.choices(years, [typo_chance(told.year, year) for year in years])[0] - told.year)
    if rng.random() < _NO_TYPO:
        months = 12 * rng.choice((-1, 1)) * rng.randint(5, 25)
    if told.event.kind in ("birth", "death") and rng.random() < 0.4:
        months = rng.choice([-36, -24, -12, -2, -1, 1, 2, 12, 24, 36])
    start, end = (add_months(edge, months) for edge in (told.window.start, told.window.end))
    return Dated(
        told.event,
        replace(
            told.date, context=Context(), window=replace(told.window, start=start, end=max(end, start + 1))
        ),
    )


def _tested(life: Life, told: Dated) -> tuple[str, Dated | None] | None:
    best = {"birth": life.birth, "death": life.death}.get(told.event.kind)
    if best:
        return ("twice", best) if differs(life, told, best) else None
    if is_too_early(life, told) or is_too_late(life, told):
        return "outside", None
    return ("order", None) if told.event.confidence >= 0.5 and breaks_the_story(life, told) else None


def _is_in_turn(life: Life, told: Dated) -> bool:
    """A slip can only be seen against the story where the true date kept to it."""
    before, after = life.neighbours(told, 1)
    years = [each.year for each in (*before, told, *after)]
    return years == sorted(years) and life.is_plainly_own(told)


def examples(lives: Iterable[Life]) -> Iterator[Example]:
    rng = random.Random(0)
    for number, life in enumerate(lives):
        fitting = []
        for told in life.dated:
            if told.sentence in life.prose and told.date.year == "stated" and not told.event.in_opening:
                if test := _tested(life, told):
                    yield test[0], number, False, signs(life, told, test[1])
                else:
                    fitting.append(told)
        for are_ends in (False, True):
            some = [each for each in fitting if (each.event.kind in ("birth", "death")) == are_ends]
            # A reading that the tagger doubts may not be the person's at all, and is then no slip of theirs.
            chances = [each.event.confidence**8 * (1 + 4 * _is_in_turn(life, each)) for each in some]
            for told in rng.choices(some, chances, k=_SLIPS_A_LIFE // (1 + 2 * are_ends)) if some else ():
                if test := _tested(life, slip := _mistyped(told, rng)):
                    yield test[0], number, True, signs(life, slip, test[1])


def fitted(rows: list[Example], lives: Counter[str]) -> dict[str, float]:
    """By Newton's method, with the constant then set so that 0 is the threshold of a flag."""
    names = sorted({name for *_, row in rows for name in row})
    x = np.array([[row.get(name, 0) for name in names] for *_, row in rows])
    y, weights = np.array([row[2] for row in rows]), np.zeros(len(names))
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * p * (1 - p)) @ x + _SHRINKAGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, x.T @ (y - p) - _SHRINKAGE * weights)
    odds, numbers = x @ weights, np.array([row[1] for row in rows])
    is_japanese = np.array(["Japanese" in row[3] for row in rows])
    thresholds = []
    for language, own in (("en", ~is_japanese), ("ja", is_japanese)):
        worst = np.full(lives.total(), -np.inf)
        np.maximum.at(worst, numbers[own & ~y], odds[own & ~y])
        thresholds.append(max(np.sort(worst)[-1 - round(ALARMS[rows[0][0]] * lives[language])], _LEAST_ODDS))
        caught = (odds > thresholds[-1])[own & y].mean()
        print(
            f"{rows[0][0]}, {language}: {(own & ~y).sum()} misfits,"
            f" {caught:.2f} of {(own & y).sum()} slips caught"
        )
    weights[names.index("always")] -= thresholds[0]
    weights[names.index("Japanese")] -= thresholds[1] - thresholds[0]
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def write(lives: Iterable[Life]) -> None:
    count = Counter[str]()

    def counted() -> Iterator[Life]:
        for life in lives:
            count[next((each.language for each in life.prose), "en")] += 1
            yield life

    found = list(examples(counted()))
    weights = {test: fitted([row for row in found if row[0] == test], count) for test in ALARMS}
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


def _lives(files: list[str], most: int) -> Iterator[Life]:
    for file in files:
        for document in islice(sources.each(file), most):
            with suppress(MichiyomiError):
                journey = journey_of([document])
                yield next(lives_of(journey, extract(journey)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--most", type=int, default=600, help="biographies from each file")
    arguments = parser.parse_args()
    write(_lives(arguments.files, arguments.most))
