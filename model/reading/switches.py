"""The ways in which a sentence is rewritten, each of which a reader can switch on or off."""

from collections.abc import Mapping
from typing import NamedTuple

from michiyomi.model.learning.setting import check_choice
from michiyomi.model.messages import later

POSITIONS = ("auto", "on", "off")


class Switch(NamedTuple):
    title: str
    highest: int
    """At "auto", it is on up to this level."""


FURIGANA = ("hard", "all", "none")
SWITCHES = {
    "split": Switch(later("Split long sentences"), 4),
    "fold": Switch(later("Fold asides away"), 4),
    "polite": Switch(later("End in desu and masu"), 2),
    "spaces": Switch(later("Space the phrases"), 2),
    "unpack": Switch(later("Unpack compounds"), 3),
}


def switched_on(positions: Mapping[str, str], level: int) -> frozenset[str]:
    """
    >>> sorted(switched_on({"split": "off", "spaces": "on"}, level=4))
    ['fold', 'spaces']
    """
    for name, position in positions.items():
        check_choice("switch", name, SWITCHES)
        check_choice("position of a switch", position, POSITIONS)
    automatic = {
        name for name, switch in SWITCHES.items() if level <= switch.highest and positions.get(name) != "off"
    }
    return frozenset(automatic | {name for name, position in positions.items() if position == "on"})
