"""Q-learning over settings, as in §5.3 of Onoda (2018)."""

import random
from dataclasses import asdict
from typing import Any

from michiyomi.model.learning.learner import Learner, Table, checked_table
from michiyomi.model.learning.setting import LEVELS, RATES, SCORES, Reason, Setting, stored_setting
from michiyomi.model.messages import tr

ALPHA = 0.5
GAMMA = 0.99
FIRST_EPSILON = 0.5
ACTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
ACTION_NAMES = ("longer", "shorter", "harder", "easier")
"""The Q-table's columns."""
STATES = len(RATES) * len(LEVELS)
# The thesis gives no step sizes. Its author's demo moves the rate by twice the size of the rating.
RATE_PER_POINT = 2


def reward(score: int) -> int:
    """The rating squared, with its sign kept."""
    return score * abs(score)


def updated(value: float, gain: float, best_next: float) -> float:
    """Formula 4.2."""
    return value + ALPHA * (gain + GAMMA * best_next - value)


def row_of(setting: Setting) -> int:
    return RATES.index(setting.rate) * len(LEVELS) + LEVELS.index(setting.level)


def _step(setting: Setting, action: int, score: int) -> Setting:
    longer, harder = ACTIONS[action]
    rate = setting.rate + longer * RATE_PER_POINT * abs(score)
    level = setting.level + harder
    return Setting(min(max(rate, RATES[0]), RATES[-1]), min(max(level, LEVELS[0]), LEVELS[-1]))


class ThesisLearner(Learner):
    """An episode is one rating: it rewards the action that led to the setting, and the next is chosen."""

    def __init__(self, seed: int) -> None:
        self.seed = int(seed)
        self.q: Table = [[0.0] * len(ACTIONS) for _ in range(STATES)]
        self.episode = 0
        self.setting = Setting()
        """The state: where the last rating was given, or where the reader has moved since."""
        self.score: int | None = None
        """The rating given there. Without one, no action is taken."""

    def _action(self) -> int:
        """ε-greedy, with formula 5.2's ε. Ties are drawn, or an empty table would only ever go one way."""
        # A generator for each episode, so that asking twice, or after a restart, gives the same action.
        chance = random.Random(f"{self.seed}/{self.episode}")
        if chance.random() < FIRST_EPSILON / max(self.episode, 1):
            return chance.randrange(len(ACTIONS))
        values = self.q[row_of(self.setting)]
        return chance.choice([action for action, value in enumerate(values) if value == max(values)])

    def suggest(self) -> Setting:
        return self.setting if self.score is None else _step(self.setting, self._action(), self.score)

    def _learn(self, setting: Setting, score: int, reason: Reason | None) -> None:
        if self.score is not None and setting == self.suggest():
            values, action = self.q[row_of(self.setting)], self._action()
            values[action] = updated(values[action], reward(score), max(self.q[row_of(setting)]))
        self.episode += 1
        self.setting, self.score = setting, score

    def explain(self) -> str:
        if self.score is None:
            return tr("The thesis's learner starts from here.")
        values, action = self.q[row_of(self.setting)], self._action()
        value, name = values[action], tr(ACTION_NAMES[action])
        if value < max(values):
            return tr('The thesis\'s learner drew "{name}" at random, to explore.', name=name)
        if value == 0:
            return tr(
                'The thesis\'s learner drew "{name}" from the moves that it has not tried here.', name=name
            )
        return tr('"{name}" has the highest Q-value here, {value:+.1f}.', name=name, value=value)

    def move(self, before: Setting, after: Setting) -> None:
        self.setting, self.score = after, None

    def tell_level(self, level: int) -> None:
        now = self.suggest()
        self.move(now, Setting(now.rate, level))

    def values(self) -> Table:
        """Each state's strongest entry, good or bad. Most are still 0, which would hide a bad one."""
        strongest = [max(row, key=abs) for row in self.q]
        return [strongest[start : start + len(LEVELS)] for start in range(0, STATES, len(LEVELS))]

    def state(self) -> dict[str, Any]:
        rows = [list(row) for row in self.q]
        return {"q": rows, "episode": self.episode, **asdict(self.setting), "score": self.score}

    def restore(self, state: dict[str, Any]) -> None:
        self.q = checked_table(state["q"], STATES, len(ACTIONS))
        self.episode = int(state["episode"])
        self.setting = stored_setting(state["rate"], state["level"])
        self.score = None if state["score"] is None else SCORES[SCORES.index(state["score"])]
