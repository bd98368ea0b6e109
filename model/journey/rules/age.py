"""An age against the date of birth and the date that goes with it."""

from collections.abc import Iterator
from itertools import islice

from michiyomi.model.journey.dates import FoundAge
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.allowances import ROUGHLY, is_disputed, is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.odds import WORTH_A_NOTE, misfit
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import crowding
from michiyomi.model.journey.rules.subjects import KIN
from michiyomi.model.journey.rules.ties.ages import OLDEST, Tie, ages_in, broken, possible_ages, ties
from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

_MOST_WEIGHED, _NEAR, _FAR, _HEDGE = 300, 2, 20, 5
_ONLY_A_BOUND = lazy_regex(
    r"\b(?:[Bb]y|[Bb]efore|[Aa]fter|[Uu]ntil|till|[Ff]rom|[Ss]ince|than|over|under)(?: the)? $"
)
_OF_ANOTHER = lazy_regex(rf"(?<=-old) (?:{KIN})\b|にな(?:った|る)[{KANJI}]{{2,6}}を")
_ANOTHER_CLAUSE = lazy_regex(r";|\b(?:and|but|before|after|until|then|later|however)\b")


def _reason(life: Life, birth: Dated, years: int, then: Dated, window: Window) -> str:
    counts_from_one = life.prose.is_east_asian
    allowed = possible_ages(birth.window, window, counts_from_one)
    youngest, oldest = max(allowed.start, 0), max(allowed[-1], 0)
    fits = {1: str(youngest), 2: tr("{youngest} or {oldest}", youngest=youngest, oldest=oldest)}.get(
        oldest - youngest + 1, tr("{youngest} to {oldest}", youngest=youngest, oldest=oldest)
    )
    is_at_death = then.event.kind == "death" and bool(life.death and window.overlaps(life.death.window))
    return tr(
        "Born {cited}, {person} was {fits} {at_death}{on}",
        cited=birth.cited,
        person=life.person,
        fits=fits,
        at_death=tr("at the death ") * is_at_death,
        on=then.on if window == then.window else tr("in {when}", when=window.translated()),
    ) + tr(
        "{either_way}, not {years}",
        either_way=tr(", by either way of counting") * counts_from_one,
        years=years,
    )


def _slack(worded: Worded, age: FoundAge, *dates: Dated) -> int:
    is_rough = ROUGHLY.search(worded.text, max(age.start - 15, 0), age.end + 3)
    return _HEDGE if any(map(is_hedged, dates)) else 1 + age.years // 15 if is_rough else 0


def _is_anothers(life: Life, worded: Worded, age: FoundAge, tie: Tie) -> bool:
    if life.prose.subjects.is_of_the_other_sex(worded.text[: age.end][-50:]):
        return True
    if _OF_ANOTHER.match(worded.text, age.end):
        return True
    # An age on the very day of the death is the person's, whoever seems to be the subject.
    if tie.anchor.told == life.death and any(e.window.overlaps(tie.anchor.window) for e in worded.dates):
        return False
    is_other = life.prose.subject_at(worded.sentence, age.start) == "other"
    return is_other and (worded.language != "ja" or tie.out > _FAR)


def _is_excused(life: Life, worded: Worded, age: FoundAge, tie: Tie) -> bool:
    text, then = worded.text, tie.anchor.told
    if tie.out <= _NEAR and then != life.death:
        # The story may have moved on a year or two since that date.
        between = text[min(then.date.end, age.end) : max(then.date.start, age.start)]
        if then.sentence != worded.sentence or _ANOTHER_CLAUSE.search(between):
            return True
    is_a_bound = _ONLY_A_BOUND.search(text, 0, age.start) and "birthday" not in text[age.start : age.end]
    is_told_of = is_disputed(text[max(age.start - 60, 0) : age.end + 20])
    return bool(is_a_bound) or is_told_of or _is_anothers(life, worded, age, tie)


def _odds(life: Life, worded: Worded, age: FoundAge, tie: Tie, wording: float, birth: Dated) -> float:
    signs = {
        "wording": wording,
        "nearly right": tie.out <= _NEAR,
        # Another's age is seldom nearly the person's.
        "dates in the text": crowding(life) * (tie.out > _NEAR),
        "far out": tie.out > _FAR and int(str(age.years)[::-1]) not in tie.allowed,
        "named": life.prose.subject_at(worded.sentence, age.start) == "named",
        "tagger": max((e.confidence for e in life.events_in(worded.sentence) if e.age == age), default=0),
        "at the death": tie.anchor.role == "death",
        "another age fits": any(each.years in tie.allowed for each in ages_in(worded)),
    }
    is_excused = _is_excused(life, worded, age, tie) or not life.is_plainly_own(birth)
    return misfit("age", life, worded.sentence, signs, is_excused).odds


def _in_prose(life: Life, birth: Dated) -> Iterator[Flag]:
    told = ((worded, age) for worded in life.prose for age in ages_in(worded))
    for worded, age in islice(told, _MOST_WEIGHED):
        if not (found := broken(ties(life, worded, age, birth))) or found[0] < 0:
            continue
        wording, tie = found
        then = tie.anchor.told
        if tie.out <= _slack(worded, age, birth, then) or tie.allowed.start > OLDEST:
            continue
        if (odds := _odds(life, worded, age, tie, wording, birth)) > WORTH_A_NOTE:
            reason = _reason(life, birth, age.years, then, tie.anchor.window)
            window = then.window if then.sentence == worded.sentence else None
            yield life.flag(
                "conflict", worded.sentence, reason, birth, then, window=window, even=True, is_note=odds <= 0
            )


def _in_records(life: Life, birth: Dated) -> Iterator[Flag]:
    """A record gives its age and its date together."""
    aged = (each for each in life.events if each.sentence not in life.prose and each.kind != "birth")
    for event in aged:
        if (age := event.age) and (told := next(iter(life.dated_in(event.sentence)), None)):
            allowed = possible_ages(birth.window, told.window, life.prose.is_east_asian)
            slack = _HEDGE * (is_hedged(birth) or is_hedged(told))
            if not allowed.start - slack <= age.years < allowed.stop + slack:
                reason = _reason(life, birth, age.years, told, told.window)
                yield life.flag(
                    "conflict", told, reason, birth, even=True, is_note=not life.is_plainly_own(birth)
                )


def find(life: Life) -> Iterator[Flag]:
    if life.birth:
        yield from _in_prose(life, life.birth)
        yield from _in_records(life, life.birth)


RULE = Rule(
    "age",
    "an age, or a 享年, does not fit the dates",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn"
    " 1855, at the age of 23, she moved to Paris.",
    find,
)
