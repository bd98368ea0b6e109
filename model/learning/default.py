"""The default learner: a Bayesian belief about the reader's taste, and the two tables that follow from it.

numpy is loaded only to learn. Suggesting reads the tables alone, so opening an article does not pay for it.
"""

import zlib
from collections.abc import Sequence
from typing import Any

from michiyomi.model.learning.learner import Learner, Table, checked_table
from michiyomi.model.learning.limits import Limits
from michiyomi.model.learning.setting import LEVELS, RATES, Reason, Setting
from michiyomi.model.messages import tr

WORTH_MENTIONING = 0.5
"""Giving up this much of a point to explore is called a trial."""
_LEAD = 0.01


def _cell(table: Table, setting: Setting) -> float:
    return table[RATES.index(setting.rate)][LEVELS.index(setting.level)]


def best_setting(*tables: Table) -> Setting:
    """The setting at which the tables' sum is highest."""
    totals = [sum(cells) for rows in zip(*tables, strict=True) for cells in zip(*rows, strict=True)]
    row, column = divmod(totals.index(max(totals)), len(LEVELS))
    return Setting(RATES[row], LEVELS[column])


def _trimmed(bonus: Table, q: Table, chosen: Setting) -> Table:
    """Bonuses that lift `chosen` just above the best of `q`, and no other setting above it.

    A raw bonus can exceed the whole scale of ratings, and would then outweigh any edit to the stored `q`.
    """
    most = max(map(max, q))
    trimmed = [
        [min(extra, round(most - expected, 3)) for extra, expected in zip(*rows, strict=True)]
        for rows in zip(bonus, q, strict=True)
    ]
    trimmed[RATES.index(chosen.rate)][LEVELS.index(chosen.level)] = round(most - _cell(q, chosen) + _LEAD, 3)
    return trimmed


class DefaultLearner(Learner):
    takes_hints = True

    def __init__(self) -> None:
        self._belief = ""
        """Always held as it is stored, so that a stored learner goes on exactly as a running one does."""
        self._tables: tuple[Table, Table] | None = None
        self._limits = Limits()
        self._allowed: Sequence[Setting] = ()
        """The next suggestion is one of these, if any: no exploring is worth seeming not to listen."""
        self._is_obeying = False

    def tables(self) -> tuple[Table, Table]:
        """The expected rating of each setting, and its bonus for exploring."""
        if self._tables is None:
            from michiyomi.model.learning import belief, exploration

            q, bonus = exploration.tables(belief.unpack(self._belief), self._allowed)
            self._tables = q, _trimmed(bonus, q, self._best_allowed(q, bonus))
        return self._tables

    def _best_allowed(self, *tables: Table) -> Setting:
        if not self._allowed:
            return best_setting(*tables)
        return max(self._allowed, key=lambda setting: sum(_cell(table, setting) for table in tables))

    def _believe(self, packed: str, allowed: Sequence[Setting] = (), is_obeying: bool = False) -> None:
        self._belief, self._allowed, self._is_obeying, self._tables = packed, allowed, is_obeying, None

    def suggest(self) -> Setting:
        return best_setting(*self.tables())

    def explain(self) -> str:
        if self._is_obeying:
            return ""
        q = self.values()
        best = self._best_allowed(q)
        if _cell(q, best) - _cell(q, self.suggest()) > WORTH_MENTIONING:
            return tr("This is a trial, to learn more; the safer guess is {best}.", best=best)
        return tr("Your ratings so far point there.")

    def _learn(self, setting: Setting, score: int, reason: Reason | None) -> None:
        from michiyomi.model.learning import belief

        weights = belief.after_rating(belief.unpack(self._belief), setting, score)
        if reason:
            weights = belief.after_hint(weights, setting, reason)
        self._limits = self._limits.after_rating(setting, reason)
        self._believe(belief.pack(belief.later(weights)), self._limits.allowed(setting, reason), bool(reason))

    def move(self, before: Setting, after: Setting) -> None:
        from michiyomi.model.learning import belief

        weights = belief.after_move(belief.unpack(self._belief), before, after)
        self._limits = self._limits.after_choosing(after)
        self._believe(belief.pack(weights))

    def tell_level(self, level: int) -> None:
        from michiyomi.model.learning import belief

        told = Setting(self.suggest().rate, level)
        weights = belief.at_level(belief.unpack(self._belief), level)
        self._limits = self._limits.after_choosing(told)
        self._believe(belief.pack(weights), [told], is_obeying=True)

    def values(self) -> Table:
        return self.tables()[0]

    def state(self) -> dict[str, Any]:
        q, bonus = self.tables()
        said = {"said": {reason: list(kept) for reason, kept in self._limits.said.items()}}
        state = {"q": q, "bonus": bonus, "belief": self._belief, "checksum": _checksum(self._belief)}
        return state | said if self._limits.said else state

    def restore(self, state: dict[str, Any]) -> None:
        if _checksum(state["belief"]) != state["checksum"]:
            raise ValueError("the belief does not match its checksum")
        self._belief, self._limits = state["belief"], Limits.from_json(dict(state.get("said", {})))
        self._tables = checked_table(state["q"]), checked_table(state["bonus"])


def _checksum(belief: str) -> int:
    return zlib.crc32(bytes(belief, "ascii"))
