"""Something wrong with a text, and how much of the text was checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from michiyomi.model.journey.constraint import stable_id
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr, tr_count
from michiyomi.model.text import Sentence

Severity = Literal["impossible", "conflict", "doubtful"]
"""It cannot be so; two statements disagree, and either may be right; it is unlikely."""
SEVERITIES: tuple[Severity, ...] = ("impossible", "conflict", "doubtful")
"""The worst first."""
SEVERITY_MARKS: dict[Severity, str] = {"impossible": "XX", "conflict": "<>", "doubtful": "!!"}
MOST_QUOTED = 3
"""Of the sentences against a flag, in a report."""


@dataclass(frozen=True)
class Flag:
    rule: str
    severity: Severity
    person: str
    sentence: Sentence | None
    """None for the journey's start and for what the user added."""
    reason: str
    against: tuple[Sentence, ...] = ()
    would_fit: Window | None = None
    """A date that the texts themselves support."""
    window: Window | None = None
    """The date in question, which ties the flag to the sentence's constraints."""
    even: bool = False
    """The error may as well be on the other side, so the route still takes this date in."""
    is_note: bool = False
    """Too weak to set the exit status."""
    constraints: tuple[str, ...] = ()
    """The ids of those whose verdict it gives. A rule that leaves it empty means those with its date."""
    references: tuple[str, ...] = ()
    """What the text cites for the sentence, such as its ``<ref>``."""

    @property
    def id(self) -> str:
        """Unchanged by edits to other sentences."""
        return stable_id("flag", self.rule, self.sentence.text if self.sentence else self.constraints)


def worst_first(flags: Iterable[Flag]) -> list[Flag]:
    return sorted(flags, key=lambda flag: SEVERITIES.index(flag.severity))


def counted(count: int, thing: str) -> str:
    """
    >>> counted(1, "year"), counted(1200, "year")
    ('1 year', '1,200 years')
    """
    return tr_count(count, "{n} " + thing, "{n} " + thing + "s")


@dataclass(frozen=True)
class Coverage:
    dated: int = 0
    """Sentences with a date or an age."""
    checked: int = 0
    """Those of them that were read as part of someone's life. The rest are checked only for their wording."""
    decisions: int = 0
    """The user's decisions that changed anything."""
    dismissed: int = 0
    """Flags and notes that the user has dismissed."""
    born: Window | None = None
    """With `died`, the life that the main person's dates were held against."""
    died: Window | None = None
    people: int = 1
    """Those whose dates were checked."""

    def __str__(self) -> str:
        """
        >>> str(Coverage(58, 41, 3))
        '41 of 58 dated sentences; 3 decisions applied; no date of birth or death'
        """
        born = [tr("born {born}", born=self.born)] if self.born else []
        life = born + ([tr("died {died}", died=self.died)] if self.died else [])
        parts = (
            tr(
                "{checked:,} of {counted}",
                checked=self.checked,
                counted=counted(self.dated, "dated sentence"),
            ),
            self.decisions and tr("{counted} applied", counted=counted(self.decisions, "decision")),
            self.dismissed and tr("{dismissed:,} dismissed", dismissed=self.dismissed),
            tr("{people:,} people", people=self.people)
            if self.people > 1
            else tr(", ").join(life) or tr("no date of birth or death"),
        )
        return "; ".join(part for part in parts if part)
