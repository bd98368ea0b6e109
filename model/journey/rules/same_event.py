"""A marriage, a battle or some other event that is told twice, with two dates."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from michiyomi.model.journey.flag import Flag, Severity
from michiyomi.model.journey.rules.allowances import is_disputed, leeway, other_calendar
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import LIKELY, Life
from michiyomi.model.journey.rules.odds import WORTH_A_NOTE, misfit
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.rules.slips import by_topic, log_ratios, mistyped, signs_of
from michiyomi.model.journey.rules.ties.stages import Stage, stage
from michiyomi.model.journey.rules.years.timeline import Mark
from michiyomi.model.journey.rules.years.typos import LIKELY_SLIP, typo_chance
from michiyomi.model.journey.time import duration_name
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

_NAME = r"(?:[DM]r\. )?[A-ZÀ-Þ][\w'’-]+(?: (?:de |von |van )?[A-ZÀ-Þ][\w'’-]*(?:(?<= .)\.)?)*"
# As in "American actress".
_A_NATION = (
    r"[A-Z][a-z]+(?:an|ish|ese|ch|ss|i|ek|born)(?:-[A-Za-z]+)? (?:[a-z]{3,}(?<!and)(?<!the) ){1,3}[A-Z]"
)
_SPOUSE = lazy_regex(
    rf"\b(?:married|marriage|wed)(?: to| with)?(?: [a-z]+,?| (?={_A_NATION})\S+){{0,7}}?"
    rf" (?<!in )(?<!at )(?<!on )(?<!of )(?!{_A_NATION})({_NAME})"
    rf"|({_NAME})(?: \([^()]*\)|, [^,]*)?,? whom s?he (?:had )?married|and ({_NAME}) (?:were )?married"
    rf"|([{KANJI}]{{2,6}})と(?:結婚|婚姻)"
)
_WEDDING = lazy_regex(r"marri|\bwed\b|結婚|婚姻")
_A_MONTH = lazy_regex(r"(?:January|February|March|April|May|June|July|August|\w+ber)$")
_AGAIN = lazy_regex(
    r"\b(?:re-?married|again|proxy|civil|religious|secret\w*|engage\w+|betroth\w+|propos\w+|met)\b|再婚"
)
_BATTLE = lazy_regex(
    rf"(?<!irst )(?<!econd )(?<!hird )\b[Bb]attle of (?:the )?({_NAME})"
    rf"|(?<![次{KANJI}])([{KANJI}ヶ]{{2,6}}の(?:戦い|変))"
)
_NOT_THEN = lazy_regex(
    r"\b(?:[Aa]fter|[Bb]efore|[Ss]ince|[Ff]ollowing|[Uu]ntil|of|from|to"
    r"|and|for|about)(?: the)? $|の?[後前]|以[後前降来]|[でに]の|の[功戦恩]"
)
_BETWEEN = lazy_regex(
    r"[;.]|\b(?:and|but|then|after|before|who|which|later)\b|[しりてみきえけめれが]、|後|翌"
)
_TITLED = lazy_regex(r'["“『]([^"“”『』]{3,60}?),?["”』],? ?[(（]$')
_REWORKED = lazy_regex(
    r"\b(?:versions?|remakes?|adapt\w+|editions?|translat\w+|reviv\w+|revis\w+|filmed|based on)\b"
    r"|[画マ台]化|[再訳版]"
)
_HONOURED = lazy_regex(r"\b(?:[Aa]wards?|[Pp]rizes?|nominat\w+|directed by)\b|賞")
"""The year may be that of a prize for the work, or of its film."""
_ONCE_MORE = lazy_regex(r"\b(?:again|second|third|another|re-?elected|returned)\b|再|第[0-9]+[回次]|度目")
_LONGEST_TITLE, _ONE_WORK, _A_GENERATION = 70, 5, 30
_HOPELESS = 3
"""Log odds that no evidence makes up for."""
_ECHOES, _LEAST_SHARE = 3, 0.22
_SUITS_BETTER, _SUITS_FAR_BETTER = 2.0, 10.0
"""The log of how much better the other clause's year suits a date's place than its own does."""
_NEAR_LETTERS, _MOST_COMPARED, _STEM = 45, 30, 5
_A_LIFETIME = 100

Keyed = Iterator[tuple[str, Dated]]


def _nearest(told: list[Dated], match: re.Match[str]) -> Dated | None:
    """The date that goes with the words that matched."""
    each = min(told, key=lambda e: max(e.date.start - match.end(), match.start() - e.date.end))
    between = each.sentence.text[min(each.date.end, match.end()) : max(each.date.start, match.start())]
    is_when = each.date.governor in ("", "in", "of") and not each.date.is_range
    return each if is_when and len(between) <= _NEAR_LETTERS and not _BETWEEN.search(between) else None


def _marriages(life: Life) -> Keyed:
    spouses = []
    for sentence in dict.fromkeys(each.sentence for each in life.story):
        matches = list(_SPOUSE.finditer(sentence.text)) if _WEDDING.search(sentence.text) else []
        told = [
            e for e in life.dated_in(sentence) if e.event.confidence >= LIKELY and e.date.year == "stated"
        ]
        if len(matches) == 1 and not _AGAIN.search(sentence.text):
            tagged = [each for each in told if each.event.kind == "marriage"]
            is_own = life.prose.is_about_them(sentence, matches[0].end()) and not tagged
            told = tagged if not is_own else list(filter(None, [_nearest(told, matches[0])]))
        if len(matches) == len(told) == 1 and not _AGAIN.search(sentence.text):
            words = next(filter(None, matches[0].groups())).split()
            names = [
                word for word in words if word not in life.prose.subjects.words and not word.endswith(".")
            ]
            if names and not (_A_MONTH.match(names[0]) or told[0].date.is_range or "0s" in told[0].words):
                spouses.append((names, told[0]))
    # "Lind" is "Hans Lind", and "Isabel" is "Isabella", but "Sarah Hugill" is not "Sarah Brightman".
    known = {frozenset(word[:_STEM] for word in names): " ".join(names) for names, _ in spouses}
    for names, told_once in spouses:
        stems = frozenset(word[:_STEM] for word in names)
        fuller = [other for other in known if stems < other]
        if len(fuller) <= 1:
            yield tr("The marriage to {spouse}", spouse=known[next(iter(fuller), stems)]), told_once


def _battles(life: Life) -> Keyed:
    for worded in life.prose:
        for match in (
            _BATTLE.finditer(worded.text) if "attle of" in worded.text or worded.language == "ja" else ()
        ):
            told = [each for each in life.dated_in(worded.sentence) if each.date.year == "stated"]
            told += life.unread(worded.sentence)
            before, after = worded.text[: match.start()], worded.text[match.end() :]
            is_aside = _NOT_THEN.match(after) if match[2] else _NOT_THEN.search(before[-20:])
            is_title = before.count('"') % 2
            if told and not (is_aside or is_title) and (each := _nearest(told, match)):
                yield match[2] or tr("The battle of {place}", place=match[1]), each


def _may_be_two_events(tellings: list[Dated]) -> bool:
    texts = [each.sentence.text for each in tellings]
    return any(map(_REWORKED.search, texts)) or len({bool(_HONOURED.search(text)) for text in texts}) > 1


def _works(life: Life) -> Keyed:
    """A title with its year in brackets. Far apart, two years are those of a remake or a namesake."""
    titled = defaultdict(list)
    for mark in life.timeline.marks:
        told = mark.told
        found = _TITLED.search(told.before[-_LONGEST_TITLE:]) if mark.is_aside and not mark.end else None
        if found and told.window.precision == "year" and told.after.startswith((")", "）")):
            titled[found[1]].append(told)
    for title, tellings in titled.items():
        years = [each.year for each in tellings]
        if max(years) - min(years) <= _ONE_WORK and not _may_be_two_events(tellings):
            yield from ((f'"{title}"', each) for each in tellings)


def _gives_both(life: Life, mark: Mark, other: Mark) -> bool:
    """Whether its sentence has the other's date too, so that we may have matched the wrong one."""
    dates = life.prose.dates_in(mark.told.sentence)
    return any(not each.is_range and each.window.overlaps(other.told.window) for each in dates)


def _differ(
    life: Life, name: str, tellings: list[Dated], severity: Severity = "conflict", is_weak: bool = False
) -> Iterator[Flag]:
    for pair in combinations(tellings[:_MOST_COMPARED], 2):
        first, second = pair
        if first.sentence == second.sentence or leeway(first).overlaps(leeway(second)):
            continue
        if abs(first.year - second.year) > _A_LIFETIME:
            continue
        voices = [sum(each.window.overlaps(other.window) for other in tellings) for each in pair]
        is_note = is_weak or any(is_disputed(each.sentence.text) for each in pair)
        is_note |= bool(other_calendar(first.window, second.window, life.prose.is_east_asian))
        # A battle may last for days, and a wedding be held twice.
        is_note |= first.year == second.year
        gap = duration_name(abs(first.window.middle - second.window.middle))
        for one, other in (pair, pair[::-1]):
            own, theirs = voices if one is first else voices[::-1]
            if own <= theirs:
                reason = tr(
                    "{name} is dated {when} here and {other}, {gap} apart",
                    name=name,
                    when=one.when,
                    other=other,
                    gap=gap,
                )
                more = {"would_fit": other.window, "even": own == theirs, "is_note": is_note}
                yield life.flag(severity, one, reason, other, **more)


def _rival(life: Life, mark: Mark) -> tuple[Mark, float, float] | None:
    """The likest clause of another sentence that has another year, unless a liker one has its own."""
    for other, weight, share in life.timeline.echoes(mark)[:_ECHOES]:
        if other.year == mark.year:
            return None
        is_alike = share >= _LEAST_SHARE or (len(mark.day) > 1 and mark.day == other.day)
        if (
            is_alike
            and not other.told.event.in_opening
            and not leeway(mark.told).overlaps(leeway(other.told))
        ):
            return other, weight, share
    return None


def _retold(life: Life) -> Iterator[Flag]:
    """Any other event that two sentences tell in much the same rare words."""
    if by_topic(life) >= _HOPELESS:
        return
    for mark in life.timeline.marks:
        # Outside the grown life, other rules know better.
        is_a_deed = mark.told.event.confidence >= LIKELY and stage(life, mark.year) == Stage.GROWN
        if mark.told.event.in_opening or not is_a_deed or not (rival := _rival(life, mark)):
            continue
        other, weight, share = rival
        # Two lines of a CV are two posts, however alike.
        if mark.is_an_entry and other.is_an_entry:
            continue
        if (years := abs(mark.year - other.year)) > _A_GENERATION and typo_chance(
            other.year, mark.year
        ) < LIKELY_SLIP:
            continue
        if (suits := float(log_ratios(life, mark, [other.year])[0])) < _SUITS_BETTER:
            continue
        slip = mistyped(life, mark)
        signs = signs_of(life, mark, slip) | {
            "the other year suits it": min(suits, _SUITS_FAR_BETTER),
            "shared words": math.log1p(weight),
            "their share": share,
            "one year out": years == 1,
            "on one day": len(mark.day) > 1 and mark.day == other.day,
            "may be two events": _may_be_two_events([mark.told, other.told])
            or any(_ONCE_MORE.search(each.words) for each in (mark, other)),
            "gives both": _gives_both(life, mark, other) or _gives_both(life, other, mark),
        }
        is_excused = any(is_disputed(each.worded.text) for each in (mark, other))
        if (
            odds := misfit("retold", life, mark.told.sentence, signs, is_excused).odds - by_topic(life)
        ) > WORTH_A_NOTE:
            name = tr("What may be the same event")
            yield from _differ(life, name, [mark.told, other.told], "doubtful", is_weak=odds <= 0)


def find(life: Life) -> Iterator[Flag]:
    events = defaultdict(list)
    for name, told in (*_marriages(life), *_battles(life), *_works(life)):
        events[name].append(told)
    for name, tellings in sorted(events.items()):
        yield from _differ(life, name, tellings)
    yield from _retold(life)


RULE = Rule(
    "same-event",
    "a marriage, a battle, a work or some other event has two dates",
    "Anna Berg (1820–1890) was a Swedish painter. She married Hans Lind in 1850.\n\n== Life ==\n"
    "In 1856 she married Lind.",
    find,
)
