"""The flagged articles of a sweep, to be gone through one by one."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.flag import SEVERITY_MARKS, Severity, worst_first
from michiyomi.model.journey.journey import Settings
from michiyomi.model.journey.sweep import sweep
from michiyomi.model.messages import tr
from michiyomi.model.text import Document
from michiyomi.model.text.cells import padded
from michiyomi.model.text.stored import from_record

MOST_LISTED = 2000
_TITLE_CELLS, _REASON_LETTERS = 24, 120


@dataclass(frozen=True, eq=False)
class Task:
    title: str
    source: str | Document
    flags: Sequence[tuple[Severity, str]]
    """Each with its reason, the worst first."""

    def __str__(self) -> str:
        severity, reason = self.flags[0] if self.flags else (None, tr("Done."))
        mark = SEVERITY_MARKS[severity] if severity else "ok"
        return f"{mark} {len(self.flags):>2}  {padded(self.title, _TITLE_CELLS)} {reason[:_REASON_LETTERS]}"


@dataclass
class WorkList:
    tasks: list[Task]
    summary: str
    settings: Settings | None
    current: int | None = None

    @classmethod
    def of(cls, names: Sequence[str], settings: Settings | None, user: str | None) -> "WorkList":
        with closing(sweep(names, settings, user)) as results:
            tasks = [
                Task(
                    each.title,
                    from_record(each.text) if each.text else each.source,
                    [(flag["severity"], flag["reason"]) for flag in each.flags],
                )
                for each in islice(results.ranked(least_flags=1), MOST_LISTED)
            ]
            return cls(tasks, str(results), settings)

    def note(self, source: object, findings: Findings | None) -> None:
        """Take in what the user has fixed or dismissed in the article that is open."""
        if findings and self.current is not None and (task := self.tasks[self.current]).source is source:
            flags = [(flag.severity, flag.reason) for flag in worst_first(findings.flags)]
            self.tasks[self.current] = replace(task, flags=flags)
