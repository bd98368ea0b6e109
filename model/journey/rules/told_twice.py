"""A birth or a death that is told twice, with two dates."""

import re
from collections.abc import Iterator
from itertools import islice

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import is_disputed, leeway, other_calendar
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import LIKELY, PLAIN, SURE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import log_ratios
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.rules.years.typos import ONE_DIGIT, typo_chance
from michiyomi.model.journey.time import DAY, YEAR, civil, duration_name
from michiyomi.model.messages import tr

_NAMES_A_MONTH = re.compile("[A-Z][a-z]{2}|[^同]月")
_NAMES_ANOTHER = re.compile(r"\b(?:of|son|father|brother) [A-Z]\w+ [A-Z]")
_OWNER = re.compile(r"(?:(\w+)['’]s?|\b[Hh](?:is|er)) (?:[a-z]+ )?$")
_ANOTHER_CLAUSE = re.compile(
    r"\b(?:after|before|following|since|until|anniversary|centen\w+|renamed)\b(?![^,]*,)|[(;]|まで"
    r"|[^、]{3}が[^、]{8}"
)
_NO_CLAUSE = re.compile(r"\([^()]*\)|\bafter (?:mid)?n(?:ight|oon)|\b(?:shortly|just) after $")
_NOT_THE_EVENT = re.compile(
    r"(?<!died) of\b| (?:records?|place|certificate|(?:politic|profession|spiritu)ally)\b"
    r"|去?(?:後|前|まで|するまで|年|に伴|に追|させ)|(?<=殺)(?<![自暗]殺)(?!害?され)"
)
_ONLY_SPOKEN_OF = re.compile(
    r"\b(?:(?:years?|months?|weeks?|days?) (?:after|before) (?:\w+['’]s|h(?:is|er))"
    r"|(?:sentenced|condemned) to|(?:brother|sister|son|daughter),? [A-Z]\w+,) $"
)
_OVERNIGHT = re.compile(r"\b(?:night|midnight|evening)\b|夜|未明")
_AN_ANNIVERSARY = re.compile(r"anniversary|centen|周年|回忌")
_MOST_WEIGHED, _A_FEW_YEARS, _A_GENERATION = 100, 10, 25
_CLOSE_BY = {"en": 25, "ja": 8}
"""Letters between a date and its word, where the tagger did not tie the two."""
_FAIRLY_SURE = 0.6
"""The tagger's confidence."""
_LIKELIER, _FAR_LIKELIER = 2.5, 4.0
"""The log of how much likelier the networks must find the other year in a date's place."""


def differs(life: Life, told: Dated, best: Dated) -> bool:
    """A sentence that also gives the other date is reporting both."""
    if told.sentence == best.sentence or leeway(told).overlaps(leeway(best)):
        return False
    if told.date.year != "stated":
        # The year is our guess, but the day is the text's.
        is_day = told.window.precision == best.window.precision == "day" and not told.date.relative
        if not (is_day and told.year == best.year and _NAMES_A_MONTH.search(told.words)):
            return False
    # One of the two may have been converted by its writer, and the other by us.
    ours, theirs = ([each.window, each.date.context.last or each.window] for each in (told, best))
    if life.prose.is_east_asian and any(
        one.overlaps(other) or other_calendar(one, other, True) for one in ours for other in theirs
    ):
        return False
    also = [each.window for each in life.prose.dates_in(told.sentence) if each.start != told.date.start]
    also += (
        e.window for e in life.dated_in(told.sentence) if e.date.year != "stated" and e.date != told.date
    )
    offered = [
        each.window
        for each in life.prose.dates_in(best.sentence)
        if not each.is_range and best.event.in_opening
    ]
    is_offered = any(each.overlaps(told.window) and each.minutes <= told.window.minutes for each in offered)
    return not (is_offered or any(each.overlaps(best.window) and each.minutes < 2 * YEAR for each in also))


def _word(life: Life, told: Dated, kind: str) -> re.Match[str] | None:
    """The word for the birth or the death that the date goes with, if the person is its subject."""
    text, date = told.sentence.text, told.date
    words = [
        each
        for each in SAYS_SO[kind].finditer(text)
        if not (_NOT_THE_EVENT.match(text, each.end()) or _ONLY_SPOKEN_OF.search(text, 0, each.start()))
    ]
    if not words or text.endswith(("(born ", "(died "), 0, date.start) or _AN_ANNIVERSARY.search(text):
        return None
    word = min(words, key=lambda each: max(each.start() - date.end, date.start - each.end()))
    between = text[min(word.end(), date.end) : max(word.start(), date.start)]
    if _ANOTHER_CLAUSE.search(_NO_CLAUSE.sub("", between)):
        return None
    subjects = life.prose.subjects
    if owner := _OWNER.search(text, 0, word.start()):
        is_anothers = subjects.is_of_the_other_sex(owner[0].lower()) or _NAMES_ANOTHER.search(
            text, 0, owner.start()
        )
        if owner[1] or is_anothers:
            return word if owner[1] in subjects.words else None
    return None if life.prose.subject_at(told.sentence, word.start()) == "other" else word


def _tellings(life: Life, kind: str) -> Iterator[Dated]:
    """With the dates that the tagger took for something else, though the word stands right beside them."""
    yield from life.tellings(kind)
    for mark in life.timeline.marks:
        told = mark.told
        is_free = told.event.kind == "deed" and not (mark.end or mark.is_aside)
        if is_free and told.date.governor in ("", "in") and (word := _word(life, told, kind)):
            gap = max(word.start() - told.date.end, told.date.start - word.end())
            # "..., born in 1805" tells of whoever was named last.
            is_apposed = told.sentence.text.endswith(", ", 0, word.start())
            is_own = life.prose.is_about_them(told.sentence, word.start()) and not is_apposed
            if is_own and gap <= _CLOSE_BY[mark.worded.language]:
                yield told


def _is_retold(life: Life, told: Dated, best: Dated, voices: int) -> bool | None:
    """Whether it surely tells of the same birth or death as `best`, or only may. None if it does not.

    `voices` is how many sentences agree with `best`. Once the story has told it rightly, another is seldom
    the person's.
    """
    if told.event.in_opening or told.sentence not in life.prose:
        return True
    kind, years = best.event.kind, abs(told.year - best.year)
    confidence = told.event.confidence * (told.event.kind == kind)
    has_days = told.window.precision == best.window.precision == "day"
    has_its_day = has_days and civil(told.window.start)[1:] == civil(best.window.start)[1:]
    # A relative's date is seldom within a few years of the person's own, or one slip from it.
    is_near = years <= _A_FEW_YEARS or has_its_day or typo_chance(best.year, told.year) >= ONE_DIGIT
    if not (word := _word(life, told, kind)):
        return False if confidence >= SURE and years <= _A_FEW_YEARS else None
    marks = life.timeline.of(told)
    if not (years and marks):
        is_overnight = abs(told.window.start - best.window.start) <= DAY and _OVERNIGHT.search(
            told.sentence.text
        )
        return confidence >= SURE and not is_overnight if confidence >= LIKELY and is_near else None
    if has_its_day and confidence >= _FAIRLY_SURE:
        return True
    if not (is_near or (confidence >= PLAIN and years <= _A_GENERATION)):
        return None
    is_own, likelier = (
        life.prose.is_about_them(told.sentence, word.start()),
        log_ratios(life, marks[0], [best.year])[0],
    )
    if likelier < _LIKELIER:
        return False if is_own and confidence >= SURE else None
    if voices > 1:
        return bool(is_own and confidence >= SURE and likelier >= _FAR_LIKELIER)
    return is_own or confidence >= _FAIRLY_SURE


def _differ(life: Life, kind: str, best: Dated) -> Iterator[Flag]:
    backers = [each for each in life.versions(best.event.kind) if each.window.overlaps(best.window)]
    voices = len({backer.sentence for backer in backers})
    for each in islice((each for each in _tellings(life, kind) if differs(life, each, best)), _MOST_WEIGHED):
        if (is_sure := _is_retold(life, each, best, voices)) is None:
            continue
        gap = duration_name(abs(each.window.middle - best.window.middle))
        calendars = other_calendar(each.window, best.window, False)
        is_note = bool(calendars) or not is_sure or is_disputed(each.sentence.text)
        is_note = is_note or not life.is_plainly_own(best)
        is_even = voices == 1
        for one, other in ((each, best), (best, each))[: 1 + (is_even and not is_note)]:
            reason = tr(
                "The {kind} is dated {when} here and {other}, {gap} apart",
                kind=tr(kind),
                when=one.when,
                other=other,
                gap=gap,
            )
            reason += tr(", as {calendars} would have it", calendars=calendars) * bool(calendars)
            against = backers if one is each else [each]
            yield life.flag(
                "conflict", one, reason, *against, would_fit=other.window, even=is_even, is_note=is_note
            )


def find(life: Life) -> Iterator[Flag]:
    for kind, best in (("birth", life.birth), ("death", life.death)):
        if best:
            yield from _differ(life, kind, best)


RULE = Rule(
    "told-twice",
    "a birth or a death has two dates",
    "Hans Berg (3 May 1820 – 9 June 1890) was a German painter.\n\nBerg died in Paris on 9 June 1889.",
    find,
)
