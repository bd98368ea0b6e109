"""The labelled questions, and how each one is read."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.places.place import distance_km
from michiyomi.model.journey.questions.parsing.parse import parse
from michiyomi.model.journey.questions.question import NotUnderstood
from michiyomi.model.journey.settings import journey_of, load_journey
from michiyomi.model.journey.time import HOUR
from michiyomi.model.text import Document, is_japanese

FOLDER = Path(__file__).parent / "asked"
SETS = sorted(file.stem for file in FOLDER.glob("*.txt"))

_PEOPLE = {
    "alexander": (
        Person("Alexander", ("Alexander the Great", "アレクサンドロス")),
        Person("Darius", ("ダレイオス",)),
        Person("Hephaestion"),
    ),
    "basho": (Person("芭蕉", ("松尾芭蕉", "Bashō")), Person("曾良", ("Sora",))),
}
_HOURS = {"morning": 8, "lunch": 12, "evening": 19, "dinner": 19, "night": 21, "15:00": 15}


def rows(name):
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


@cache
def findings_of(name, japanese):
    if name != "taro":
        journey = load_journey([f"sample:{name}"], Settings(people=_PEOPLE[name]))
    elif japanese:
        text = "21日の朝、太郎はフランスにいた。21日の朝、花子は東京にいた。"
        journey = journey_of([Document("", text)], Settings(people=(Person("太郎"), Person("花子"))))
    else:
        text = (
            "On the morning of the 21st, Taro was in France. On the morning of the 21st, Hanako was in Tokyo."
        )
        journey = journey_of([Document("", text)], Settings(people=(Person("Taro"), Person("Hanako"))))
    return check(*read_journey(journey))


def _is_time(time, label):
    if not (time and label):
        return not time and not label
    day, _, part = label.partition(" ")
    if part in _HOURS:
        moment = parse_window(day).start + _HOURS[part] * HOUR
        return time.window.start <= moment < time.window.end and time.window.minutes <= 12 * HOUR
    return time.window.iso() == parse_window(label).iso()


def _are_places(places, label, findings):
    """The map may know one town by two names."""
    anywhere = replace(findings.journey.gazetteer, world=True)
    meant = [anywhere.locate(name) for name in label.split(", ") if name]
    return len(meant) == len(places) and all(
        distance_km(a, b) < 3 and a.radius_km == b.radius_km for a, b in zip(meant, places, strict=True)
    )


def outcome(row):
    """ "right", "refused" or "misread", and what was made of the question."""
    journey, text, kind, people, places, time, detail = row
    findings = findings_of(journey, is_japanese(text))
    try:
        question = parse(text, findings)
    except NotUnderstood as error:
        return "right" if kind == "refused" else "refused", error
    bound = question.time.bound if question.time else ""
    # A meeting's where and when are not labelled, and by a clock time is at it.
    details = {question.phrase if detail else "", bound or question.detail}
    is_right = (
        (question.kind, ", ".join(question.people)) == (kind, people)
        and _are_places(question.places, places, findings)
        and _is_time(question.time, time)
        and (
            (detail or "") in (details - {""} or {""})
            or kind == "met"
            or (detail == "by" and time.split()[-1] in _HOURS)
        )
    )
    return "right" if is_right else "misread", question
