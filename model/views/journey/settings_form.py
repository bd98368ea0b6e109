"""A journey's settings as lines of text, to show and to type over."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.journey import SPEEDS, Journey, Person, Settings
from michiyomi.model.messages import later, tr

HINTS = {
    "person": later("several with ; between"),
    "aliases": later("with ; between"),
    "from": later("a date"),
    "to": later("a date"),
    "travel": later("{speeds} or km a day"),
    "start": later("a place"),
    "step": later("such as 2 months"),
    "places": later("a file"),
    "roads": later("a file"),
    "world": later("yes or no"),
}


def hint(key: str) -> str:
    return tr(HINTS[key], speeds=", ".join(SPEEDS))


@dataclass(frozen=True)
class FormField:
    key: str
    value: str
    guessed: bool = False


def fields(of: Journey | Settings) -> list[FormField]:
    """A journey's settings with its guesses or, where none could be made, just what was given."""
    settings, guessed, world = (
        (of.in_full(), of.guessed, of.gazetteer.world)
        if isinstance(of, Journey)
        else (of, frozenset(), of.world)
    )
    aliases = (*(settings.people[0].aliases if settings.people else ()), *settings.aliases)
    values = {
        "person": "; ".join(person.name for person in settings.people),
        "aliases": "; ".join(dict.fromkeys(aliases)),
        "from": settings.from_,
        "world": {True: tr("yes"), False: tr("no"), None: ""}[world],
    }
    return [
        FormField(key, str((values[key] if key in values else getattr(settings, key)) or ""), key in guessed)
        for key in HINTS
    ]


def parsed(key: str, text: str) -> Settings:
    """Settings in which only `key` is given."""
    names = tuple(filter(None, map(str.strip, re.split("[;；]", text))))
    answers = {"yes": True, "no": False, tr("yes"): True, tr("no"): False}
    if not names or (key == "world" and text.lower() not in answers):
        raise MichiyomiError(tr("{key} needs a value: {hint}", key=key, hint=hint(key)))
    match key:
        case "person":
            return Settings(people=tuple(map(Person, names)))
        case "aliases":
            return Settings(aliases=names)
        case "world":
            return Settings(world=answers[text.lower()])
    value = file_path(text) if key in ("places", "roads") else text
    return Settings(**{"from_" if key == "from" else key: value})  # type: ignore[arg-type]


def file_path(text: str) -> Path:
    if not text:
        raise MichiyomiError(tr("type the name of a file"))
    return Path(os.path.expanduser(text)).absolute()
