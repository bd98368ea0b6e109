"""A date that breaks a plainly chronological run. Only that date is blamed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.deeds import is_deed
from michiyomi.model.journey.rules.life import LIKELY, LONGEST_LIFE, Life
from michiyomi.model.journey.rules.odds import WORTH_A_NOTE, misfit
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import by_topic, is_plain, log_ratios, mistyped, signs_of
from michiyomi.model.journey.rules.ties.stages import Stage, stage
from michiyomi.model.journey.rules.years.timeline import Mark
from michiyomi.model.journey.rules.years.typos import LIKELY_SLIP, typo_chance
from michiyomi.model.journey.time import MONTH, YEAR, Window, duration_name
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex

LEAST_YEARS = 3
_MOST_WEIGHED = 300
_TIGHT, _FAR, _IN_A_TIGHT_RUN = 3, 10, 2.5
_OUT_OF_TURN = lazy_regex(
    "[こそ]の間|そんな中|その他|このほか|これより[先前]|^(?:Meanwhile|In the meantime|Earlier|Previously)"
)
"""The text itself says so."""
# A journey this short is told month by month, so that a single year is a long way out.
_LONGEST_EXPEDITION = 15 * YEAR


def _out_of_turn(life: Life, mark: Mark) -> list[Mark]:
    """The two steps that it should lie between or, if those are out of order too, one that it passes."""
    told = mark.told
    if mark.is_a_limit or not (told.event.confidence >= LIKELY and is_deed(told) and life.holds(told.window)):
        return []
    if _OUT_OF_TURN.search(told.before):
        return []
    before, after = life.timeline.neighbours(mark)
    passed = [
        step
        for step, way in ((before, 1), (after, -1))
        if step and way * (step.year - mark.year) >= LEAST_YEARS and life.holds(step.told.window)
    ]
    if passed and before and after and before.year <= after.year:
        return [before, after]
    # A new paragraph often goes back in time.
    return [step for step in passed if step.told.sentence.paragraph == told.sentence.paragraph][:1]


def _tight_run(life: Life, mark: Mark) -> range:
    """The years that it should lie in, if it is plainly told among four close steps and is far from them."""
    before, after = life.timeline.neighbours(mark)
    if not (before and after and 0 <= after.year - before.year <= _TIGHT and is_plain(life, mark)):
        return range(0)
    steps = life.timeline.neighbours(before)[0], before, after, life.timeline.neighbours(after)[1]
    years = [step.year for step in steps if step]
    is_a_run = all(-1 <= later - earlier <= 2 * _TIGHT for earlier, later in pairwise(years))
    is_far = min(abs(mark.year - step.year) for step in (before, after)) >= _FAR
    return range(before.year, after.year + 1) if is_a_run and is_far else range(0)


def _flag(life: Life, told: Dated, others: list[Dated], is_note: bool, hint: str = "") -> Flag:
    first, last = others[0], others[-1]
    gap = duration_name(min(abs(told.window.middle - each.window.middle) for each in others))
    side = (
        "after"
        if (first.sentence.start, first.date.start) < (told.sentence.start, told.date.start)
        else "before"
    )
    where = (
        tr("between {first} and {last}", first=first, last=last)
        if len(others) > 1
        else tr("{side} {first}", side=tr(side), first=first)
    )
    reason = tr("{when} is told {where}, {gap} out of turn", when=told.when, where=where, gap=gap) + hint
    is_between = len(others) > 1 and first.window.start < last.window.end
    fit = Window(first.window.start, last.window.end, told.window.precision) if is_between else None
    return life.flag("doubtful", told, reason, *others, would_fit=fit, is_note=is_note)


def _is_told_again(life: Life, told: Dated) -> bool:
    """Whether another sentence gives one of its stops the same date."""
    stops = [each for each in life.constraints if each.places and each.window.overlaps(told.window)]
    places = {each.place for each in stops if each.sentence == told.sentence}
    return any(
        each.place in places and each.sentence != told.sentence and not each.inferred for each in stops
    )


def _on_an_expedition(life: Life) -> Iterator[Flag]:
    told = [each for each in life.dated if each.event.thread is not None and not each.date.relative]
    told = [each for each in told if each.event.confidence >= 0.5 and not each.date.is_range]
    for index in range(2, len(told) - 2):
        *earlier, date = told[index - 2 : index + 1]
        run = [*earlier, *told[index + 1 : index + 3]]
        is_one_story = len({(each.sentence.file, each.event.thread) for each in (*run, date)}) == 1
        if is_one_story and all(a.window.start < b.window.end for a, b in pairwise(run)):
            out = max(run[1].window.start - date.window.end, date.window.start - run[2].window.end)
            years = min(abs(date.window.middle - each.window.middle) for each in run[1:3])
            if out >= 0 and years > MONTH and date.date.year == "stated" and life.holds(date.window):
                is_plain = (
                    years > YEAR - 2 * MONTH
                    and life.prose.subject_at(date.sentence, date.date.start) != "other"
                )
                # A traveller's history lesson is centuries out, and looks like no slip of the finger.
                if years > LONGEST_LIFE and typo_chance(run[1].year, date.year) < LIKELY_SLIP:
                    continue
                yield _flag(life, date, run[1:3], is_note=not is_plain or _is_told_again(life, date))


def _in_a_list(life: Life, entries: list[Mark]) -> Iterator[Flag]:
    """A timeline is in order by its nature, whoever its lines are about."""
    for at in range(2, len(entries) - 2):
        run, mark = [*entries[at - 2 : at], *entries[at + 1 : at + 3]], entries[at]
        lines = [each.told.sentence.paragraph for each in entries[at - 2 : at + 3]]
        years = [each.year for each in run]
        is_in_order = years == sorted(years) and len(set(years)) > 2
        # One that is merely swapped with its neighbour has a true date.
        is_out = not (mark.end or years[0] <= mark.year <= years[3])
        if is_in_order and is_out and lines == list(range(lines[0], lines[0] + 5)):
            yield _flag(life, mark.told, [run[1].told, run[2].told], is_note=False)


def _runs_backward(entries: list[Mark]) -> bool:
    """As a CV does."""
    return sum((b.year > a.year) - (b.year < a.year) for a, b in pairwise(entries)) < 0


def _unswapped(flags: list[Flag]) -> Iterator[Flag]:
    """Of two dates that are only told the other way round, neither is to blame."""
    for flag in flags:
        is_swapped = any(
            e.sentence in flag.against and flag.sentence in e.against and not e.is_note for e in flags
        )
        yield replace(flag, is_note=True) if is_swapped else flag


def find(life: Life) -> Iterator[Flag]:
    if life.span and life.span.minutes <= _LONGEST_EXPEDITION:
        yield from _unswapped(list(islice(_on_an_expedition(life), _MOST_WEIGHED)))
        return
    entries = [each for each in life.timeline.marks if each.is_an_entry and each.end != "last"]
    listed = [flag for flag in _in_a_list(life, entries) if flag.window and life.holds(flag.window)]
    yield from listed
    done = {each.told.sentence for each in entries if listed or _runs_backward(entries)}
    marks = (each for each in life.timeline.marks if each.told.sentence not in done)
    misfits = ((mark, others) for mark in marks if (others := _out_of_turn(life, mark)))
    for mark, others in islice(misfits, _MOST_WEIGHED):
        slip = mistyped(life, mark)
        if years := _tight_run(life, mark):
            # There it need not look like a slip of the finger.
            fit = float(log_ratios(life, mark, list(years)).max()) - _IN_A_TIGHT_RUN
            slip = slip._replace(odds=max(slip.odds, fit))
        if slip.odds < 0:
            continue
        signs = signs_of(life, mark, slip) | {
            "between two": len(others) > 1,
            "in their paragraph": sum(
                e.told.sentence.paragraph == mark.told.sentence.paragraph for e in others
            ),
            "in childhood": stage(life, mark.year) != Stage.GROWN,
        }
        odds, year = misfit("order", life, mark.told.sentence, signs).odds - by_topic(life), slip.year
        # A wrong year puts its neighbours out of turn too.
        if odds <= WORTH_A_NOTE or max(mistyped(life, e).odds for e in others) > slip.odds:
            continue
        is_typo = len(others) > 1 and others[0].year <= year <= others[1].year
        is_typo = is_typo and typo_chance(year, mark.year) >= LIKELY_SLIP
        hint = tr(", and may be a slip for {year}", year=Window.of(year)) if is_typo else ""
        yield _flag(life, mark.told, [each.told for each in others], odds <= 0, hint)


RULE = Rule(
    "order",
    "one date is years out of turn in a story that is otherwise told in order",
    "Anna Berg (1820–1890) was a Swedish painter.\n\n== Life ==\nIn"
    " 1845 she moved to Paris. In 1851 she won a medal."
    " In 1858 she opened a studio. In 1862 she visited Rome. In 1844 she was elected to the Academy."
    " In 1866 she moved to Vienna. In 1870 she painted the emperor. In 1875 she retired.",
    find,
)
