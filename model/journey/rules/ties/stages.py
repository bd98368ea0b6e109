"""A date, and the stage of the life that its wording foretells."""

from collections.abc import Iterator
from enum import IntEnum

from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.words import size
from michiyomi.model.journey.rules.years.timeline import Mark

INFANT, CHILD = 3, 10


class Stage(IntEnum):
    GROWN = 0
    CHILD = 1
    INFANT = 2
    UNBORN = 3
    DEAD = 4


def stage(life: Life, year: int) -> Stage:
    if life.death and year > life.death.year:
        return Stage.DEAD
    age = year - life.birth.year if life.birth else CHILD + 1
    return Stage.UNBORN if age < 0 else Stage.INFANT if age <= INFANT else Stage(age <= CHILD)


def signs(life: Life, mark: Mark) -> Iterator[str]:
    told, worded = mark.told, mark.worded
    words, confidence = life.prose.words(worded), told.event.confidence
    yield from words.around(told.date.start, told.date.end, "")
    yield from (f"has {word}" for word in words.within(0, len(worded.text)))
    yield from (f"tagged over {step}" for step in (0, 0.3, 0.5, 0.7, 0.85, 0.95, 0.98) if confidence > step)
    yield f"{told.event.kind} {told.event.thread is None}"
    yield f"by {told.date.governor} {mark.end} {mark.is_aside}"
    yield f"exact {len(mark.day)}"
    yield f"subject {life.prose.subject_at(told.sentence, told.date.start)}"
    yield f"ends {bool(life.birth)} {bool(life.death)}"
    yield from (f"under {word}" for word in worded.heading.lower().split() or [""])
    yield f"place {size(worded.in_paragraph)} {worded.in_section == 0}"
    yield f"part {10 * life.prose.index(told.sentence) // len(life.prose)}"
    yield f"dates {size(len(life.timeline.marks))} {worded.language}"
