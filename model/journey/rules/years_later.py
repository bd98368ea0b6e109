""" "Five years later" against the two years that it stands between."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.dates.english import lengths as english
from michiyomi.model.journey.dates.japanese import lengths as japanese
from michiyomi.model.journey.flag import Flag, counted
from michiyomi.model.journey.rules.allowances import ROUGHLY, is_disputed
from michiyomi.model.journey.rules.dated import years_of
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.wording import SAYS_SO, Worded
from michiyomi.model.journey.time import Window
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

_STEP = re.compile(
    rf"(?<![\w-])(?<!or )(?<!to )(?:(?P<count>{english.NUMBER})|a) years? (?:later|afterwards?"
    r"|(?P<way>after|before) (?:h(?:is|er)|(?P<whose>\w+)['’]s) (?:own )?(?P<end>death)\b(?!"
    r" of))|(?:the )(?P<next>following|next) year\b"
    rf"|(?<![{japanese.NUMERALS}数])(?P<counted>{japanese.NUMBER})年後|(?P<morrow>翌)(?![々翌月日朝])年?",
    re.IGNORECASE,
)
_DATE_FOLLOWS = re.compile(r",? \(?(?:in |on |by )?(?:the )?|(?:の|、|\(|にあたる|には?、?)?")
_DATE_LEADS = re.compile(r",? (?:\(|only |just |some |about |almost |nearly )?")
_LASTED = re.compile(r"\bfor (?:[a-z]+ ){0,2}$")
"""In "he ruled for three years before his death in 1028", the date is that of the death."""
_FAR_OUT = 10
"""Years. Then it is counted from an event whose date is not given."""
_REMEMBERED = 3
"""Sentences, in any of which the year that is counted from may stand."""


def _then(life: Life, worded: Worded, step: re.Match[str]) -> tuple[Window, Sentence] | None:
    """The date that the step leads to, and where that is stated."""
    text = worded.text
    for date in worded.dates:
        # A Japanese date takes in the step before it.
        is_joined = date.start <= step.start() < date.end and not date.is_range
        is_joined = is_joined or (
            step.end() <= date.start and bool(_DATE_FOLLOWS.fullmatch(text, step.end(), date.start))
        )
        is_led = date.end <= step.start() and _DATE_LEADS.fullmatch(text, date.end, step.start())
        if (is_joined or (is_led and (date.start <= 4 or step["end"]))) and not date.hedged:
            return date.window, worded.sentence
    dies = SAYS_SO["death"].search(text, max(step.start() - 40, 0), step.end() + 30)
    is_dying = (
        dies
        and dies[0] in ("die", "died", "死", "没")
        and not (step["end"] or step["morrow"] or worded.dates)
    )
    if dies and is_dying and life.death and life.prose.is_about_them(worded.sentence, dies.start()):
        return life.death.window, life.death.sentence
    return None


def _starts(life: Life, worded: Worded, step: re.Match[str], then: Window) -> Iterator[tuple[int, Sentence]]:
    """The years that it may be counted from, the likeliest first."""
    for each in (worded, *reversed(life.prose.earlier(worded.sentence, _REMEMBERED))):
        carried = [told.date for told in life.dated_in(each.sentence) if told.date.year != "stated"]
        dates = sorted((*each.dates, *carried), key=lambda date: -date.start)
        for date in dates:
            if each is not worded or (date.end <= step.start() and date.window != then):
                yield from ((year, each.sentence) for year in years_of(date.window)[::-1])


def _is_their_death(life: Life, worded: Worded, step: re.Match[str]) -> bool:
    subjects = life.prose.subjects
    if step["whose"]:
        return step["whose"] in subjects.words
    if subjects.is_of_the_other_sex(step[0]):
        return False
    if step["way"] == "before":
        return life.prose.subject_at(worded.sentence, step.start()) != "other"
    # After a death, the subject is seldom the dead.
    return not SAYS_SO["death"].search(worded.text, 0, step.start())


def find(life: Life) -> Iterator[Flag]:
    for worded in life.prose:
        text = worded.text
        for step in _STEP.finditer(text) if "year" in text or "年後" in text or "翌" in text else ():
            if not (found := _then(life, worded, step)):
                continue
            then, told_at = found
            count = (
                round(english.number(step["count"]))
                if step["count"]
                else japanese.number(step["counted"] or "1")
            )
            count *= -1 if step["way"] == "before" else 1
            starts = list(_starts(life, worded, step, then))
            if text.endswith("その", 0, step.start()) and starts and starts[0][1] == worded.sentence:
                starts = [each for each in starts if each[1] == worded.sentence]
            is_near = bool(starts) and life.prose.index(worded.sentence) - life.prose.index(starts[0][1]) <= 1
            if step["end"]:
                if _LASTED.search(text, 0, step.start()):
                    continue
                is_near = _is_their_death(life, worded, step)
                starts = [(life.death.year, life.death.sentence)] if life.death else []
            slack = 1 + (abs(count) // 5 + 1) * bool(
                ROUGHLY.search(text, max(step.start() - 15, 0), step.end())
            )
            year = years_of(then)[0]
            if starts and is_near and all(abs(year - start - count) > slack for start, _ in starts):
                start, source = starts[0]
                way = "after" if year >= start else "before"
                reason = tr(
                    "{then} is {counted} {way} {start}",
                    then=then,
                    counted=counted(abs(year - start), "year"),
                    way=tr(way),
                    start=Window.of(start),
                )
                reason += tr(
                    ' ({source}), not "{text}"',
                    source=source.short_citation,
                    text=worded.sentence.text[slice(*step.span())],
                )
                window = then if told_at == worded.sentence else None
                more = {
                    "window": window,
                    "even": True,
                    "is_note": is_disputed(text) or abs(year - start - count) > _FAR_OUT,
                }
                yield life.flag("conflict", worded.sentence, reason, source, told_at, **more)


RULE = Rule(
    "years-later",
    '"five years later" or 翌年 does not fit the years on either side',
    "Anna Berg (1820–1890) was a Swedish painter.\n\nIn 1845 she"
    " moved to Paris. Nine years later, in 1850, she"
    " won a medal.",
    find,
)
