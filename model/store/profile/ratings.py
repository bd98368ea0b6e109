"""Ratings as they are stored. TinyDB rewrites the whole file each time, so empty fields are left out."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from michiyomi.model.learning.history import Rating, ShownArticle
from michiyomi.model.learning.setting import LEVELS, RATES, REASONS, SCORES, Setting, stored_setting

Record = dict[str, Any]
Move = tuple[Setting, Setting]
_TIMES = range(10**11)


def _without_blanks(record: Record) -> Record:
    return {key: value for key, value in record.items() if value not in (None, "")}


def reading_record(reading: ShownArticle) -> Record:
    record: Record = {"rate": reading.setting.rate, "level": reading.setting.level}
    record |= {"title": reading.title, "source": reading.source, "dw": reading.reduction}
    return _without_blanks(record | {"sentence": reading.sentence_length, "whole": reading.is_whole or None})


def reading_from(record: Mapping[str, Any]) -> ShownArticle:
    if not math.isfinite(record.get("dw", 0) + record.get("sentence", 0)):
        raise ValueError("a D(W) is not a number")
    return ShownArticle(
        stored_setting(record["rate"], record["level"]),
        str(record.get("title", "")),
        str(record.get("source", "")),
        float(record["dw"]) if "dw" in record else None,
        float(record["sentence"]) if "sentence" in record else None,
        bool(record.get("whole")),
    )


def move_record(move: Move | None) -> list[list[int]] | None:
    return [[setting.rate, setting.level] for setting in move] if move else None


def move_from(record: Sequence[Sequence[int]] | None) -> Move | None:
    return (stored_setting(*record[0]), stored_setting(*record[1])) if record else None


def rating_record(rating: Rating) -> Record:
    rest = {"reason": rating.reason, "time": rating.time, "move": move_record(rating.move)}
    return {"score": rating.score} | reading_record(rating.reading) | _without_blanks(rest)


def check_rating(record: Mapping[str, Any]) -> None:
    """Quick enough to run on every rating each time that a profile is opened."""
    if not (record["score"] in SCORES and record["rate"] in RATES and record["level"] in LEVELS):
        raise ValueError("a rating is out of range")
    if "reason" in record and record["reason"] not in REASONS:
        raise ValueError("a rating has an unknown reason")


def rating_from(record: Mapping[str, Any]) -> Rating:
    time, move = _TIMES.index(int(record.get("time", 0))), move_from(record.get("move"))
    return Rating(reading_from(record), int(record["score"]), record.get("reason"), time, move)
