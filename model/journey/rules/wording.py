"""A sentence with its dates as they are written, whoever they are about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from michiyomi.model.journey.dates import Context, FoundDate, find_durations
from michiyomi.model.journey.dates.finders import date_phrases
from michiyomi.model.journey.dates.japanese.lengths import narrow
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.dates.written import Phrase, Written
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.text import Sentence
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, may_be_east_asian

SAYS_SO = {
    "birth": re.compile(
        r"(?:(?:^|(?<=[\d:|–—-]\s))Born|\bborn|\bbirth)\b(?! to h)|\bb\. |\bDOB\b|Born:|into the world"
        r"|生年月日|[年月日]生(?!\w)|生まる|生まれ|生れ|誕生|出生|生誕(?![0-9０-９]+周?年)"
    ),
    "death": re.compile(
        r"\b(?:(?<!nearly )(?<!almost )died?|dying|death|(?:(?<=was )|(?<=ing )|(?<=and ))killed|executed"
        r"|murdered|assassinated|suicide|passed away|called home)\b"
        r"|[死歿薨寂逝]|没(?![落収頭])|卒(?!業)|崩(?![れ壊])|自[害刃殺]|切腹|処刑|斬|殺|亡くな|世を去|永眠|往生|入滅|遷化|他界|生涯を[終閉]"
    ),
}
_LATIN_WORDS = lazy_regex(r"[^\W\d_]{3,}")
_WORDS = lazy_regex(rf"[^\W\d_぀-ヿ{KANJI}]{{3,}}|[ァ-ヶー]{{2,}}|[{KANJI}]+")
_SMALL_WORDS = frozenset(
    """the and was were had has his her she him for with from that which who where when after before then also
    later there their they this into during until while been year years one january february march april may
    june july august september october november december 旧暦""".split()  # noqa: SIM905
)
_STEM, _LONGEST = 5, 3000
_MAY_HAVE_A_YEAR = re.compile(r"\d\d|年")


def stems(text: str) -> Iterator[str]:
    """The words that say what a clause is about, cut short so that their forms match."""
    for word in (_WORDS if may_be_east_asian(text) else _LATIN_WORDS).findall(text.lower()):
        if word in _SMALL_WORDS:
            continue
        if not "一" <= word[0] <= "鿿":
            yield word[:_STEM]
        elif word.strip("年月日"):
            yield from (word[at : at + 2] for at in range(max(len(word) - 1, 1)))


@dataclass(frozen=True)
class Worded:
    sentence: Sentence
    language: str
    context: Context
    heading: str = ""
    in_section: int = 0
    """With `in_paragraph`, how many sentences come before it there."""
    in_paragraph: int = 0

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
        found = resolve([Phrase(0, 0, written._replace(clock=None))], self.context)
        return found[0].window if found and written.year is not None else None

    def words(self, span: Phrase | FoundDate) -> str:
        return self.sentence.text[span.start : span.end]
