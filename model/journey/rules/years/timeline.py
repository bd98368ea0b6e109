"""Every year that the prose states, in the order told, and the clauses that echo one another."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from michiyomi.model.journey.rules.dated import Dated, years_of
from michiyomi.model.journey.rules.prose import Prose
from michiyomi.model.journey.rules.wording import Worded, stems
from michiyomi.model.journey.time import civil
from michiyomi.model.text import Sentence
from michiyomi.model.text.lazy import lazy_regex

OWN = 0.7
"""The tagger's confidence from which a date is a step of the story."""
_CLAUSE_LETTERS, _COMMONEST, _REACH = 110, 12, 30
_NO_YEAR = re.compile(r" (?:GMT|UTC|hours|hrs)\b|説")
_MODEL_NUMBER = re.compile(r"[A-Z][\w.]*[- ]$|[:\d]$")
_BRACKETS = re.compile(r"[(（][^()（）]*$")
_SETS_OFF = re.compile(r" ?[-–—:：|\t　]|  ")
_RUNS_UNTIL = lazy_regex("以[後降来].*まで")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+|(?<=[\"“])[A-Z]\w+")


def states_a_year(told: Dated) -> bool:
    """One that the text itself gives, and that is no decade, score, verse or model number."""
    is_bare = told.words.removesuffix("s").isdigit() and not told.date.governor
    is_number = is_bare and (
        len(told.words) < 4 or _MODEL_NUMBER.search(told.before) or told.before.endswith("The ")
    )
    is_vague = "0s" in told.words or "entur" in told.words or "世紀" in told.words or "年代" in told.words
    return told.date.year == "stated" and not (
        is_number or is_vague or told.date.has_clock or _NO_YEAR.match(told.after)
    )


@dataclass(frozen=True, eq=False)
class Mark:
    """A year in the text. A range has one for each end."""

    at: int
    """Its place in the timeline."""
    told: Dated
    year: int
    end: Literal["", "first", "last"]
    worded: Worded
    clause: tuple[int, int]
    """The stretch of its sentence that no other date lies in."""

    @cached_property
    def is_aside(self) -> bool:
        return bool(_BRACKETS.search(self.told.before))

    @cached_property
    def is_an_entry(self) -> bool:
        """It heads a line of a timeline or a CV."""
        if self.told.date.start > 2 or self.worded.in_paragraph:
            return False
        return bool(_SETS_OFF.match(self.told.after)) or not self.worded.text.endswith((".", "。", "．"))

    @cached_property
    def is_a_limit(self) -> bool:
        """As in "until 1850", where the deed was done at some other time."""
        is_governed = self.told.date.governor in ("until", "since", "by", "before")
        return is_governed or self.end == "last" or bool(_RUNS_UNTIL.search(self.words))

    @cached_property
    def day(self) -> tuple[int, ...]:
        """The month and the day, as far as they are given."""
        parts = {"day": 3, "month": 2}.get(self.told.window.precision, 1)
        return () if self.end else civil(self.told.window.start)[1:parts]

    @cached_property
    def words(self) -> str:
        (start, end), date, text = self.clause, self.told.date, self.worded.text
        return f"{text[start : date.start]} {text[date.end : end]}"


def _marks(prose: Prose, dates_in: Callable[[Sentence], Iterable[Dated]]) -> Iterator[Mark]:
    count = 0
    for worded in prose:
        told = sorted(filter(states_a_year, dates_in(worded.sentence)), key=lambda each: each.date.start)
        for index, each in enumerate(told):
            start = max(told[index - 1].date.end if index else 0, each.date.start - _CLAUSE_LETTERS)
            end = min([each.date.end + _CLAUSE_LETTERS, *(e.date.start for e in told[index + 1 : index + 2])])
            first, last = years_of(each.window)
            ends: dict[Literal["", "first", "last"], int] = (
                {"first": first, "last": last} if each.date.is_range and first != last else {"": first}
            )
            for which, year in ends.items():
                yield Mark(count, each, year, which, worded, (start, end))
                count += 1


class Timeline:
    def __init__(self, prose: Prose, dates_in: Callable[[Sentence], Iterable[Dated]]) -> None:
        self.prose, self.marks = prose, list(_marks(prose, dates_in))
        self._by_date = defaultdict(list)
        for mark in self.marks:
            self._by_date[mark.told.sentence, mark.told.date.start].append(mark)
        columns = [
            (
                mark.year,
                mark.told.event.confidence,
                prose.index(mark.told.sentence),
                prose.index(mark.told.sentence) - mark.worded.in_paragraph,
                prose.index(mark.told.sentence) - mark.worded.in_section,
                not (mark.told.event.in_opening or mark.end == "last" or mark.told.date.governor == "until"),
            )
            for mark in self.marks
        ]
        table = np.array(columns, dtype=np.float32).reshape(-1, 6).T
        # For each mark. A sentence, a paragraph and a section go by the index of their first sentence.
        self.years, self.confidences, self.sentences, self.paragraphs, self.sections, self.are_steps = table

    def of(self, told: Dated) -> list[Mark]:
        return self._by_date.get((told.sentence, told.date.start), [])

    def neighbours(self, mark: Mark) -> tuple[Mark | None, Mark | None]:
        """The steps of the story that its file tells just before it, and just after."""
        sides = (
            self.marks[max(mark.at - _REACH, 0) : mark.at][::-1],
            self.marks[mark.at + 1 : mark.at + _REACH],
        )
        before, after = (next((each for each in side if self._is_beside(each, mark)), None) for side in sides)
        return before, after

    def _is_beside(self, step: Mark, mark: Mark) -> bool:
        told = step.told
        is_a_step = self.are_steps[step.at] and told.event.confidence >= OWN and told != mark.told
        return bool(is_a_step) and told.sentence.file == mark.told.sentence.file

    @cached_property
    def _weighted_words(self) -> tuple[list[dict[str, float]], dict[str, list[int]]]:
        """Each clause's words, weighted by how few sentences have them, and the clauses with each word."""
        own = set(stems(" ".join(self.prose.subjects.words)))
        counts = Counter(word for each in self.prose for word in set(stems(each.text)))
        clauses, having = [], defaultdict(list)
        for mark in self.marks:
            names = set(stems(" ".join(_NAME.findall(mark.words))))
            words = set(stems(mark.words)) - own
            clauses.append({w: (1 + (w in names)) / math.sqrt(max(counts[w], 2) / 2) for w in words})
            for word in words:
                having[word].append(mark.at)
        return clauses, having

    def echoes(self, mark: Mark) -> list[tuple[Mark, float, float]]:
        """The clauses of other sentences that share its rarer words, the likest first.

        Each comes with the weight of the shared words, and with their share of the two clauses.
        """
        clauses, having = self._weighted_words
        shared: dict[int, float] = defaultdict(float)
        for word, weight in sorted(clauses[mark.at].items()):
            for at in having[word] if len(having[word]) <= _COMMONEST else ():
                shared[at] += min(weight, clauses[at][word])
        own = math.fsum(clauses[mark.at].values())
        found = [
            (self.marks[at], weight, weight / math.sqrt(own * math.fsum(clauses[at].values())))
            for at, weight in shared.items()
            if self.sentences[at] != self.sentences[mark.at]
        ]
        return sorted(found, key=lambda each: -each[1] * each[2])
