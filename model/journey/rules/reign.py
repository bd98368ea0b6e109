"""A reign that is told twice with two spans, or with a length that its span does not have."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag, counted
from michiyomi.model.journey.rules.allowances import is_disputed
from michiyomi.model.journey.rules.dated import years_of
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr

_BEFORE_A_SPAN = re.compile(
    r"(?:\breigned|\breign(?:,| spanned| lasted| ran)(?: the years| the"
    r" period)?|\breign \(|(?P<short>\br\.|在位(?:期間)?[:は ]?))"
    r"(?: from| between)? ?$"
)
_BEFORE_A_LENGTH = re.compile(
    r"(?:\b(?:reigned(?: for)?|ruled for)|\breign (?:lasted|of)(?: for)?|在位(?:期間)?は?) ?$"
)
_OWNER = re.compile(r"(?:\b(?:[Hh]is|[Hh]er)|(\w+)['’]s) reign\b")


def _is_own(life: Life, worded: Worded, cue: re.Match[str]) -> bool:
    if owner := _OWNER.search(worded.text, 0, cue.end()):
        return not owner[1] or owner[1] in life.prose.subjects.words
    if cue.groupdict().get("short"):
        # Elsewhere it follows the name of some other ruler.
        return life.prose.index(worded.sentence) <= 1
    return life.prose.is_about_them(worded.sentence, cue.start())


def find(life: Life) -> Iterator[Flag]:
    spans: list[tuple[Worded, Window]] = []
    lengths: list[tuple[Worded, int]] = []
    for worded in life.prose:
        if "reign" in worded.text or "r. " in worded.text or "在位" in worded.text:
            for date in (each for each in worded.dates if each.is_range):
                if (cue := _BEFORE_A_SPAN.search(worded.text, 0, date.start)) and _is_own(life, worded, cue):
                    spans.append((worded, date.window))
            for start, _, years in worded.lengths:
                if (cue := _BEFORE_A_LENGTH.search(worded.text, 0, start)) and _is_own(life, worded, cue):
                    lengths.append((worded, years))
    for first, span in spans[:1]:
        start, end = years_of(span)
        for other, window in spans[1:]:
            # With neither end in common it is another throne, or a second reign.
            if (
                other is not first
                and sum(a == b for a, b in zip((start, end), years_of(window), strict=True)) == 1
            ):
                is_note = is_disputed(other.text)
                for one, own, two, theirs in ((other, window, first, span), (first, span, other, window)):
                    reason = tr(
                        "The reign is {own} here and {theirs} ({source})",
                        own=own,
                        theirs=theirs,
                        source=two.sentence.short_citation,
                    )
                    yield life.flag(
                        "conflict", one.sentence, reason, two.sentence, even=True, is_note=is_note
                    )
        for other, years in lengths:
            if all(abs(last - begun - years) > 1 for begun, last in (years_of(each) for _, each in spans)):
                reason = tr(
                    "The reign of {span} ({source}) lasted", span=span, source=first.sentence.short_citation
                )
                reason += tr(" {counted}, not {years}", counted=counted(end - start, "year"), years=years)
                yield life.flag("conflict", other.sentence, reason, first.sentence, even=True)


RULE = Rule(
    "reign",
    "a reign has two spans, or a length that its span does not have",
    "Olaf Berg (1220–1290) was a king. He reigned from 1250 to 1290.\n\nHis reign lasted 25 years.",
    find,
)
