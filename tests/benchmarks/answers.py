"""Answers about the labelled biographies: where someone was in a year, and where they were born."""

import os
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.questions.asking import ask
from michiyomi.model.journey.settings import load_journey
from tests.benchmarks.figure import Figure, estimate, over_seeds
from tests.benchmarks.truth import json_lines

SAME_TOWN_KM = 50
CONFIDENT = 0.8
YEARS_OF_A_LIFE = 4
SEEDS = 5
WORDS = {
    "en": ("Where was {title} in {year}?", "Where was he born?", ("born",)),
    "ja": ("{title}は{year}年にどこにいた？", "どこで生まれた？", ("生まれ", "誕生", "出生")),
}


def questions(life, language):
    """Each with the places that answer it: any labelled stop of that year, or of the birth's sentence."""
    in_year, born, birth_words = WORDS[language]
    required = [stop for stop in life["stops"] if stop["required"]]
    years = sorted({stop["years"][0] for stop in required if stop["years"] and len(set(stop["years"])) == 1})
    years = [year for year in years if year > 0]
    for year in years[:: max(-(-len(years) // YEARS_OF_A_LIFE), 1)]:
        then = [
            stop for stop in life["stops"] if stop["years"] and stop["years"][0] <= year <= stop["years"][1]
        ]
        yield "year", in_year.format(title=life["title"], year=year), then
    # A year inside a stay of several is seldom named by any sentence.
    for stop in [stop for stop in required if stop["years"] and stop["years"][1] - stop["years"][0] > 1][:1]:
        year = sum(stop["years"]) // 2
        then = [
            each for each in life["stops"] if each["years"] and each["years"][0] <= year <= each["years"][1]
        ]
        yield "year", in_year.format(title=life["title"], year=year), then
    for stop in required[:2]:
        (start, end), (first, last) = stop["span"], stop["sentence"]
        near = life["text"][max(start - 60, first) : start] if language == "en" else life["text"][end:last]
        if any(word in near for word in birth_words):
            yield "birth", born, [each for each in life["stops"] if each["sentence"] == stop["sentence"]]
            break


def is_right(place, stops):
    """A region counts only if it is about as narrow as the label."""
    return any(
        distance_km(place, Place("", stop["lat"], stop["lon"]))
        <= SAME_TOWN_KM + stop["radius_km"] + place.radius_km
        and place.radius_km <= 2 * (SAME_TOWN_KM + stop["radius_km"])
        for stop in stops
    )


def checked(life, folder, seed):
    path = Path(folder, f"{life['title'].replace(os.sep, ' ')}.txt")
    path.write_text(life["text"], encoding="utf-8")
    return check(*read_journey(load_journey([str(path)])), seed=seed)


def answers(life, language, findings):
    """For each question: its kind, the answer or None, and whether its point is right, and its name."""
    for kind, text, stops in questions(life, language):
        try:
            answer = findings and ask(text, findings, lambda journey: check(*read_journey(journey)))
        except MichiyomiError:
            answer = None
        answer = answer if answer and answer.answer != "unknown" else None
        right = bool(answer and answer.places) and is_right(answer.places[0], stops)
        names = [life["text"][slice(*stop["span"])] for stop in stops]
        # A town that the map lacks is answered by its name, with its region or with no point at all.
        is_off_the_map = answer and not (answer.places and answer.answer == answer.places[0].name)
        yield kind, answer, right, right or bool(is_off_the_map and answer.answer.split(", ")[0] in names)


def all_answers(data, language, seed):
    with TemporaryDirectory() as folder:
        for life in json_lines(data / "lives" / f"{language}-test.jsonl"):
            try:
                findings = checked(life, folder, seed)
            except MichiyomiError:
                findings = None
            yield from answers(life, language, findings)


def confidently_wrong(found):
    return [bool(answer and answer.probability >= CONFIDENT and not right) for _, answer, right, _ in found]


def figures(data: Path) -> Iterable[Figure]:
    for language in WORDS:
        runs = [list(all_answers(data, language, seed)) for seed in range(SEEDS)]
        found = runs[0]
        rights = [np.mean([right for _, _, right, _ in run]) for run in runs]
        yield over_seeds(f"{language}: right", rights.__getitem__, SEEDS)
        yield estimate(
            f"{language}: right, of {len(found)}", [right for _, _, right, _ in found], beside="goal 0.80"
        )
        yield estimate(f"{language}: the same, with names that the map lacks", [named for *_, named in found])
        for wanted in ("year", "birth"):
            marks = [right for kind, _, right, _ in found if kind == wanted]
            yield estimate(f"{language}: right, of the {len(marks)} about a {wanted}", marks)
        bold = confidently_wrong(found)
        yield estimate(
            f"{language}: wrong with a probability of {CONFIDENT} or more", bold, beside="goal 0.05"
        )
        bolds = [np.mean(confidently_wrong(run)) for run in runs]
        yield over_seeds(f"{language}: the same", bolds.__getitem__, SEEDS)
        yield estimate(f"{language}: not answered", [not answer for _, answer, _, _ in found])
