"""A journey's settings as people write them, and the journey.toml that holds them."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from michiyomi.model.config import parse_toml
from michiyomi.model.disk.decoding import read_text
from michiyomi.model.errors import did_you_mean
from michiyomi.model.journey.journey import Person, Settings, field_name
from michiyomi.model.messages import tr
from michiyomi.model.sources.samples import find_sample
from michiyomi.model.text import one_line

_TEXT_KEYS = ("from", "to", "step", "start", "travel")
_FILE_KEYS = ("places", "roads")
_KEYS = ("person", "aliases", "people", *_TEXT_KEYS, *_FILE_KEYS, "world", "texts")
_KEY_LINE = re.compile(r"[ \t]*\[{0,2}[\"']?([^\s=\]\"']+)[\"']?[ \t]*[=\]]")


def _names(value: object, key: str, blame: Settings) -> tuple[str, ...]:
    values = [value] if isinstance(value, str) else value
    if not isinstance(values, list) or not all(isinstance(name, str) and one_line(name) for name in values):
        raise blame.error(
            key, tr('{key} must be text in quotes, or a list such as ["one", "two"], and not empty', key=key)
        )
    return tuple(values)


def _refuse_unknown(table: Mapping[str, object], known: tuple[str, ...], blame: Settings, where: str) -> None:
    for key in table:
        if key not in known:
            advice = did_you_mean(key, known, tr("the settings are {names}", names=", ".join(known)))
            raise blame.error(
                key, tr('"{key}" is not a setting{where}; {advice}', key=key[:40], where=where, advice=advice)
            )


def _people(table: Mapping[str, Any], blame: Settings) -> tuple[Person, ...]:
    people = [Person(name) for name in _names(table.get("person", []), "person", blame)]
    if people:
        people[0] = Person(people[0].name, _names(table.get("aliases", []), "aliases", blame))
    entries = table.get("people", [])
    for entry in entries if isinstance(entries, list) else [entries]:
        entry = {"name": entry} if isinstance(entry, str) else entry
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str):
            raise blame.error("people", tr('each [[people]] table needs a name = "..."'))
        _refuse_unknown(
            entry, ("name", "aliases"), blame, tr(" of [[people]], which must come last in the file")
        )
        (name,) = _names(entry["name"], "name", blame)
        people.append(Person(name, _names(entry.get("aliases", []), "aliases", blame)))
    return tuple(people)


def settings_path(source: str) -> Path | None:
    """The journey.toml that `source` stands for: itself, a folder's own, or a sample's."""
    path = find_sample(source.removeprefix("sample:")).path if source.startswith("sample:") else Path(source)
    if path.suffix.lower() == ".toml":
        return path
    return path / "journey.toml" if os.path.isfile(path / "journey.toml") else None


def read_settings(path: Path) -> Settings:
    """The settings of a journey.toml. `places` and `roads` come out relative to the working folder."""
    return parse_settings(read_text(path), path)


def parse_settings(text: str, path: Path) -> Settings:
    table = parse_toml(text, path)
    lines: dict[str, tuple[Path, int | None]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if key := _KEY_LINE.match(line[:200]):
            lines.setdefault(key[1], (path, number))
    blame = Settings(lines=dict.fromkeys((*_KEYS, *table), (path, None)) | lines)
    _refuse_unknown(table, _KEYS, blame, "")
    values: dict[str, Any] = {}
    for name in (*_TEXT_KEYS, *_FILE_KEYS):
        if name in table:
            # TOML reads a bare 1689-05-16 as a date and a bare 80 as a number. Both are meant as written.
            if isinstance(table[name], bool | list | dict) or not str(table[name]).strip():
                raise blame.error(name, tr("{name} must be one value in quotes, and not empty", name=name))
            value = str(table[name])
            values[field_name(name)] = (
                path.parent / os.path.expanduser(value) if name in _FILE_KEYS else value
            )
    if not isinstance(table.get("world", False), bool):
        raise blame.error("world", tr("world must be true or false, without quotes"))
    return replace(
        blame,
        people=_people(table, blame),
        aliases=() if "person" in table else _names(table.get("aliases", []), "aliases", blame),
        world=table.get("world"),
        texts=_names(table.get("texts", []), "texts", blame),
        **values,
    )


def settings_toml(settings: Settings, guessed: frozenset[str] = frozenset()) -> str:
    """The text of a journey.toml, with a comment on each value that was guessed."""

    def line(key: str, value: object) -> str:
        # JSON's strings, lists and booleans are TOML's too.
        written = json.dumps(value, ensure_ascii=False, default=str)
        return f"{key} = {written}{'  # guessed' * (key in guessed)}\n" if value not in (None, ()) else ""

    main, *others = settings.people or [Person("")]
    text = line("person", main.name or None) + line("aliases", (*main.aliases, *settings.aliases))
    for key in (*_TEXT_KEYS, *_FILE_KEYS, "world", "texts"):
        text += line(key, getattr(settings, field_name(key)))
    for person in others:
        text += "\n[[people]]\n" + line("name", person.name) + line("aliases", person.aliases)
    return text
