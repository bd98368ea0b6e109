"""Common sense for a learner: small steps, and never against what the reader has said."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from michiyomi.model.learning.setting import LEVELS, RATES, REASONS, Reason, Setting

LONGEST_RATE_STEP, LONGEST_LEVEL_STEP = 20, 1
NOTICEABLE_RATE = 5
"""The least that "too long" or "too short" changes the rate by."""
REMEMBERED_RATINGS = 12
"""A reason holds for this many more ratings, since readers change. Its opposite ends it at once."""

_OPPOSITES: dict[Reason, Reason] = {
    "too hard": "too easy",
    "too easy": "too hard",
    "too long": "too short",
    "too short": "too long",
}


def _scale(reason: Reason) -> range:
    return LEVELS if reason in ("too hard", "too easy") else RATES


def _value(reason: Reason, setting: Setting) -> int:
    return setting.level if _scale(reason) is LEVELS else setting.rate


def _way(reason: Reason) -> int:
    return 1 if reason in ("too easy", "too short") else -1


def _beyond(reason: Reason, value: int, by: int = 1) -> range:
    """The values that answer `reason`. At the end of its scale, that end is all that is left."""
    scale = _scale(reason)[:: _way(reason)]
    return scale[min(scale.index(value) + by, len(scale) - 1) :]


def _near(value: int, scale: range, step: int) -> list[int]:
    return [other for other in scale if abs(other - value) <= step]


@dataclass(frozen=True)
class Limits:
    said: Mapping[Reason, tuple[int, int]] = field(default_factory=dict)
    """For each reason that still holds, the rate or level that it was given at, and the ratings since."""

    def after_rating(self, shown: Setting, reason: Reason | None) -> "Limits":
        said = {each: (at, age + 1) for each, (at, age) in self.said.items() if age < REMEMBERED_RATINGS}
        if reason:
            said[reason] = _value(reason, shown), 0
        return Limits(said).after_choosing(shown, but=reason)

    def after_choosing(self, setting: Setting, but: Reason | None = None) -> "Limits":
        """Without the reasons that the reader has gone against, by this setting or by the reason `but`."""

        def holds(reason: Reason, at: int) -> bool:
            value = _value(reason, setting)
            if but == _OPPOSITES[reason]:
                return any(each in _beyond(reason, at) for each in _beyond(but, value)) and value != at
            return value == at or value in _beyond(reason, at)

        return Limits({reason: kept for reason, kept in self.said.items() if holds(reason, kept[0])})

    def allowed(self, shown: Setting, reason: Reason | None) -> list[Setting]:
        """What may follow `shown`. A reason changes what it names, and nothing else."""
        values = {
            RATES: _near(shown.rate, RATES, LONGEST_RATE_STEP),
            LEVELS: _near(shown.level, LEVELS, LONGEST_LEVEL_STEP),
        }

        def narrow(scale: range, wanted: range) -> None:
            values[scale] = [value for value in values[scale] if value in wanted] or values[scale]

        for each, (at, _) in self.said.items():
            narrow(_scale(each), _beyond(each, at))
        if reason and _scale(reason) is RATES:
            narrow(RATES, _beyond(reason, shown.rate, NOTICEABLE_RATE))
            values[LEVELS] = [shown.level]
        elif reason:
            values[RATES] = [shown.rate]
        return [Setting(rate, level) for rate in values[RATES] for level in values[LEVELS]]

    @classmethod
    def from_json(cls, stored: Mapping[str, list[int]]) -> "Limits":
        """Raises TypeError or ValueError if `stored` is not a `said`."""
        said = {REASONS[REASONS.index(name)]: (int(at), int(age)) for name, (at, age) in stored.items()}
        if not all(reason in _OPPOSITES and at in _scale(reason) for reason, (at, _) in said.items()):
            raise ValueError("a remembered reason is out of range")
        return cls(said)
