"""Constraints on time alone. Each module named in `RULES` is one rule, and defines `RULE`."""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule

_MODULES = (
    *("era_year", "no_such_day", "backward_range", "told_twice", "after_death", "before_birth", "infancy"),
    *(
        "same_event",
        "other_article",
        "two_places",
        "reign",
        "age",
        "length",
        "years_later",
        "weekday",
        "lifespan",
        "family",
        "order",
    ),
)
RULES: tuple[Rule, ...] = tuple(import_module(f"{__name__}.{name}").RULE for name in _MODULES)
"""One slip often breaks several rules, and the earliest of these then speaks for it."""


def _same_slip(one: Flag, other: Flag) -> bool:
    if one.window and other.window:
        return one.window.overlaps(other.window)
    return one.rule == other.rule and one.reason == other.reason


def apply(lives: Iterable[Life]) -> list[Flag]:
    """The flags and the notes of every rule, with each slip once."""
    found: dict[object, list[Flag]] = {}
    for life in lives:
        flags = [replace(flag, rule=rule.name) for rule in RULES for flag in rule.find(life)]
        for flag in sorted(flags, key=lambda flag: flag.is_note):
            others = found.setdefault(flag.sentence, [])
            if not any(_same_slip(flag, other) for other in others):
                others.append(flag)
    return [flag for flags in found.values() for flag in flags]
