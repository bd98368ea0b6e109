"""How an article is shown, and what a reader says of it."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, get_args

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

RATES = range(10, 101)
LEVELS = range(1, 8)
SCORES = range(-10, 11)

Reason = Literal["too hard", "too easy", "too long", "too short", "topic"]
REASONS: tuple[Reason, ...] = get_args(Reason)
JLPT_LEVELS = {"N5": 1, "N4": 2, "N3": 3, "N2": 4, "N1": 5}


def _out_of_range(name: str, value: object, allowed: range) -> MichiyomiError:
    values = {"name": tr(name), "low": allowed[0], "high": allowed[-1], "value": value}
    return MichiyomiError(tr("the {name} must be a whole number from {low} to {high}, not {value}", **values))


def check_range(name: str, value: int, allowed: range) -> None:
    if isinstance(value, bool) or value not in allowed:
        raise _out_of_range(name, value, allowed)


def check_choice(kind: str, name: str, choices: Collection[str]) -> None:
    if name not in choices:
        values = {"kind": tr(kind), "name": name, "names": ", ".join(choices)}
        raise MichiyomiError(tr("there is no {kind} called {name}; choose one of {names}", **values))


@dataclass(frozen=True)
class Setting:
    rate: int = 100
    """The share of characters kept, in per cent."""
    level: int = 7
    """1-5 are JLPT N5-N1, 6 is the common words beyond, and 7 is the text unchanged."""

    def __post_init__(self) -> None:
        check_range("rate", self.rate, RATES)
        check_range("level", self.level, LEVELS)
        # A number from numpy, or 40.0, passes the check but could not be stored or index a table.
        object.__setattr__(self, "rate", int(self.rate))
        object.__setattr__(self, "level", int(self.level))

    def __str__(self) -> str:
        return tr("length {rate}%, level {level}", rate=self.rate, level=level_name(self.level))


def stored_setting(rate: int, level: int) -> Setting:
    """A setting from a file. A bad one is a ValueError, so that it is reported as damage to that file."""
    if rate not in RATES or level not in LEVELS:
        raise ValueError(f"there is no rate {rate} at level {level}")
    return Setting(rate, level)


def signed(score: int) -> str:
    """
    >>> signed(3), signed(0), signed(-3)
    ('+3', '0', '-3')
    """
    return f"{score:+d}" if score else "0"


def level_name(level: int) -> str:
    """
    >>> level_name(3), level_name(7)
    ('3 (N3)', '7 (unchanged)')
    """
    meanings = (*JLPT_LEVELS, tr("beyond N1"), tr("unchanged"))
    return f"{level} ({meanings[level - LEVELS[0]]})"


def parse_number(name: str, text: str, allowed: range) -> int:
    """A number as it was typed. An IME left on types full-width digits and signs."""
    try:
        value = int(unicodedata.normalize("NFKC", text).replace("−", "-").replace("ー", "-"))
    except ValueError:
        raise _out_of_range(name, text[:40] or tr("nothing"), allowed) from None
    check_range(name, value, allowed)
    return value


def parse_reason(text: str) -> Reason:
    """The reason that `text` names: "too hard", "too-hard" or just "hard"."""
    words = text.lower().replace("-", " ").replace("_", " ").strip()
    for reason in REASONS:
        if reason in (words, f"too {words}"):
            return reason
    raise MichiyomiError(
        tr("the reason must be one of {names}; not {text}", names=", ".join(REASONS), text=text)
    )


def parse_jlpt(text: str) -> int:
    """The level that goes with a JLPT grade: N5 is 1 and N1 is 5."""
    check_choice("JLPT level", text.upper(), JLPT_LEVELS)
    return JLPT_LEVELS[text.upper()]
