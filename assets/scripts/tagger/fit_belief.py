"""Fit the weights of the second look, on biographies that neither tagger was trained on.

python -m michiyomi.assets.scripts.tagger.fit_belief DATA
"""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from michiyomi.assets.scripts.files import json_lines
from michiyomi.assets.scripts.logistic import regress
from michiyomi.assets.scripts.tagger.examples import LABELS, articles, is_held_out, label_rows
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.extract import reader
from michiyomi.model.journey.extract.belief import WEIGHTS, Signs, signs
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.placing import placed
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document

_SAME_TOWN_KM, _BESIDE, _RIDGE = 50, 3, 3.0


def _lives(data: Path) -> Iterator[dict[str, Any]]:
    for row in json_lines(data / "lives" / "en-train.jsonl"):
        yield row | {"read": [[0, sys.maxsize]]}
    for row in json_lines(LABELS / "held-out-ja.jsonl"):
        yield row | {"text": articles(data / row["source"])[row["title"]], "read": [[0, sys.maxsize]]}
    for row in label_rows("en"):
        if row["telling"] == "own" and is_held_out(row) and row["read"][0][0] == 0:
            stops = [{"span": stop[1:3]} for stop in row["stops"]]
            yield row | {"text": articles(data / row["source"])[row["title"]], "stops": stops}


def _is_true(mention: Mention, stop: dict[str, Any]) -> bool:
    """By its position if the label has one, and otherwise by its words."""
    start, end = (offset - mention.sentence.start for offset in stop["span"])
    if "lat" in stop and 0 <= start < len(mention.sentence.text):
        place = mention.places[0]
        km = distance_km(place, Place("", stop["lat"], stop["lon"]))
        return bool(km <= _SAME_TOWN_KM + stop["radius_km"] + place.radius_km)
    spans = [(each.start, each.end) for each in (mention.tagged, mention.match) if each is not None]
    return any(start < last + _BESIDE and first - _BESIDE < end for first, last in spans)


def examples(data: Path) -> Iterator[tuple[Signs, bool]]:
    for life in _lives(data):
        document = Document(life["title"], life["text"])
        with suppress(MichiyomiError):
            reading = reader.read(document, journey_of([document]))
            [mentions] = placed([reading])
            for mention, found in zip(mentions, signs(reading, mentions, document.language), strict=True):
                if found and mention.places and any(a <= mention.sentence.start < b for a, b in life["read"]):
                    yield found, any(_is_true(mention, stop) for stop in life["stops"])


def fit(data: Path) -> None:
    rows, answers = zip(*examples(data), strict=True)
    names = sorted({name for row in rows for name in row})
    x = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    weights = regress(x, np.array(answers, float), _RIDGE).round(3).tolist()
    WEIGHTS.write_text(json.dumps(dict(zip(names, weights, strict=True)), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    fit(Path(sys.argv[1]))
