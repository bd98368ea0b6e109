"""A sentence with its dates as they are written, whoever they are about."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from michiyomi.model.journey.dates import Context, FoundDate, find_durations
from michiyomi.model.journey.dates.finders import date_phrases
from michiyomi.model.journey.dates.japanese.lengths import narrow
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.dates.written import Phrase, Written
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.text import Sentence

SAYS_SO = {
    "birth": re.compile(
        r"(?:^Born|\bborn|\bbirth)\b(?! to h)|生まれ|生れ|誕生|出生|生誕(?![0-9０-９]+周?年)"
    ),
    "death": re.compile(
        r"\b(?:(?<!nearly )(?<!almost )died?|dying|death|(?:(?<=was )|(?<=ing )|(?<=and ))killed|executed"
        r"|murdered|assassinated|suicide|passed away)\b"
        r"|[死没歿薨卒崩寂逝]|自[害刃殺]|切腹|処刑|斬|殺|亡くな|世を去|永眠"
    ),
}
_LONGEST = 3000
_MAY_HAVE_A_YEAR = re.compile(r"\d\d|年")


@dataclass(frozen=True)
class Worded:
    sentence: Sentence
    language: str
    context: Context

    @cached_property
    def text(self) -> str:
        """At the sentence's own offsets, with Japanese digits and brackets in ASCII."""
        text = self.sentence.text[:_LONGEST]
        return narrow(text) if self.language == "ja" else text

    @cached_property
    def phrases(self) -> list[Phrase]:
        has_any = _MAY_HAVE_A_YEAR.search(self.text)
        return date_phrases(self.text, self.language, self.context) if has_any else []

    @cached_property
    def dates(self) -> list[FoundDate]:
        """Those whose year the sentence itself gives."""
        return [date for date in resolve(self.phrases, self.context) if date.year == "stated"]

    @cached_property
    def lengths(self) -> list[tuple[int, int, int]]:
        """The start, the end and the count of each whole number of years that something lasted."""
        found = find_durations(self.text, self.language) if "year" in self.text or "年" in self.text else []
        exact = (each for each in found if each.least == each.most and each.least % YEAR == 0)
        return [(each.start, each.end, each.least // YEAR) for each in exact]

    def window(self, written: Written) -> Window | None:
        """One end of a range, alone."""
        found = resolve([Phrase(0, 0, replace(written, clock=None))], self.context)
        return found[0].window if found and written.year is not None else None

    def words(self, span: Phrase | FoundDate) -> str:
        return self.sentence.text[span.start : span.end]
