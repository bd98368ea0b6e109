"""A birth or a death that is told twice, with two dates."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import is_disputed, leeway, other_calendar
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import WORTH_A_NOTE, log_odds, typo_chance
from michiyomi.model.journey.rules.wording import SAYS_SO
from michiyomi.model.journey.time import YEAR, civil, duration_name
from michiyomi.model.messages import tr

_NAMES_A_MONTH = re.compile("[A-Z][a-z]{2}|[^同]月")
_NAMES_ANOTHER = re.compile(r"\b(?:of|son|father|brother) [A-Z]\w+ [A-Z]")
_A_NEAR_MISS, _A_FEW_YEARS, _ONE_DIGIT = 5, 10, 0.005
_FAIRLY_SURE = 0.65
_OWNER = re.compile(r"(?:(\w+)['’]s?|\b[Hh](?:is|er)) (?:[a-z]+ )?$")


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


def _is_said_of_them(life: Life, told: Dated, best: Dated) -> bool:
    """Whether the word for the birth or the death has the person, and nobody else, as its subject."""
    text, date = told.sentence.text, told.date
    if told.event.in_opening or told.sentence not in life.prose:
        return True
    has_its_day = (
        told.window.precision == "day" and civil(told.window.start)[1:] == civil(best.window.start)[1:]
    )
    if (
        abs(told.year - best.year) > _A_NEAR_MISS
        and typo_chance(best.year, told.year) < _ONE_DIGIT
        and not has_its_day
    ):
        return False
    words = list(SAYS_SO[told.event.kind].finditer(text))
    if (
        not words
        or told.event.confidence < _FAIRLY_SURE
        or text.endswith(("(born ", "(died "), 0, date.start)
    ):
        return False
    word = min(words, key=lambda each: abs(each.start() - date.start))
    subjects, whom = life.prose.subjects, life.prose.subject_at(told.sentence, word.start())
    if (owner := _OWNER.search(text, 0, word.start())) and owner[1]:
        return owner[1] in subjects.words
    if owner and (
        subjects.is_of_the_other_sex(owner[0].lower()) or _NAMES_ANOTHER.search(text, 0, owner.start())
    ):
        return False
    # A relative's date is seldom within a few years of the person's own.
    return whom in ("named", "pronoun") or (whom == "unclear" and abs(told.year - best.year) <= _A_FEW_YEARS)


def _differ(life: Life, kind: str, best: Dated) -> Iterator[Flag]:
    backers = [each for each in life.versions(best.event.kind) if each.window.overlaps(best.window)]
    for each in life.tellings(kind):
        if not differs(life, each, best) or (odds := log_odds("twice", life, each, best)) <= WORTH_A_NOTE:
            continue
        gap = duration_name(abs(each.window.middle - best.window.middle))
        calendars = other_calendar(each.window, best.window, False)
        is_note = (
            bool(calendars) or odds <= 0 or is_disputed(each.sentence.text) or not life.is_plainly_own(best)
        )
        if not _is_said_of_them(life, each, best):
            if odds <= 0 or abs(each.year - best.year) > _A_FEW_YEARS:
                continue
            is_note = True
        is_even = len({backer.sentence for backer in backers}) == 1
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
