"""A deed at an age at which nobody does it."""

import re
from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.age import possible_ages
from michiyomi.model.journey.rules.allowances import is_hedged
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.deeds import is_deed
from michiyomi.model.journey.rules.life import SURE, Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex

_INFANT, _CHILD, _NEAR_LETTERS = 3, 10, 50
_LAST_CHILD_BRIDES = 1800
_GROWN_UP = lazy_regex(
    r"\b(?:graduated|degree|doctorate|Ph\.?D|universit\w+|professor|lecturer|divorced|elected"
    r"|enlisted|hired|founded|published|wrote|taught(?! h\w+self)"
    r"|retired|resigned|commanded|fought|arrested|employed|directed|promoted)\b"
    r"|卒業|大学|教授|当選|離婚|出陣|従軍|挙兵|著した|執筆|創[立設業]|設立|入社|隠居|武功|戦功"
)
_OF_THE_FAMILY = lazy_regex(
    r"\b(?:born|birth|family|parents?|father|mother|grand\w+|brother|sister|uncle|aunt|infan\w+"
    r"|child\w*|baby|boy"
    r"|girl|aged?|old|orphan\w*)\b|[生誕父母兄幼歳才養]"
)
_DONE_BY = lazy_regex(" by [A-Z]")
# A move, a christening or a title.
_BEFALLS_A_CHILD = lazy_regex(
    r"\b(?:bapti[sz]\w+|christen\w+|adopt\w+|lived|months?|grew|raised|moved|settled|[ei]m+igrat\w+|taken"
    r"|brought|sent|fled"
    r"|succe\w+|inherit\w+|heir\w*|bec[ao]me|created|proclaimed|crowned|named|made|styled|invested"
    r"|title|throne"
    r"|reign\w*|king|queen|duke|prince\w*|emperor|count|earl|betroth\w+|engaged|from|since|between"
    r"|returned)\b"
    r"|[叙位任継嗣移預]|宣下|親王|立[坊后]|着袴|袴着|猶子|家督|相続|太子|藩主|転居",
    re.IGNORECASE,
)


def _is_a_wedding(told: Dated) -> bool:
    return told.event.kind == "marriage" or bool(
        re.search(r"\bmarried\b", told.before[-60:] + told.after[:20])
    )


def _is_too_young(life: Life, told: Dated, age: int) -> bool:
    text = told.sentence.text
    if _is_a_wedding(told):
        return age < (_CHILD if told.year > _LAST_CHILD_BRIDES else _INFANT) and "born" not in text
    if told.sentence not in life.prose or _OF_THE_FAMILY.search(text) or _DONE_BY.match(told.after):
        return False
    deed = _GROWN_UP.search(text, max(told.date.start - _NEAR_LETTERS, 0), told.date.end + _NEAR_LETTERS)
    # In "duke from 1424 and elected king in 1440", the deed has a date of its own.
    if deed and not re.search(r"\band\b", text[told.date.end : deed.start()]):
        return age < _CHILD and life.prose.is_about_them(told.sentence, deed.start())
    return age < _INFANT and not _BEFALLS_A_CHILD.search(text)


def find(life: Life) -> Iterator[Flag]:
    if not (birth := life.birth) or is_hedged(birth):
        return
    for told in life.dated:
        if not (0 <= told.year - birth.year <= _CHILD and is_deed(told) and told.event.confidence >= SURE):
            continue
        ages = possible_ages(birth.window, told.window, False)
        is_bound = told.date.governor in ("after", "since") or (
            is_hedged(told) and ages and ages[-1] >= _INFANT
        )
        if ages and not is_bound and _is_too_young(life, told, ages[-1]):
            reason = tr(
                "Born {cited}, {person} was at most {ages} {on}",
                cited=birth.cited,
                person=life.person,
                ages=max(ages[-1], 0),
                on=told.on,
            )
            is_named = life.prose.subject_at(told.sentence, told.date.start) == "named"
            is_grown_up = _GROWN_UP.search(told.sentence.text)
            is_own = life.is_plainly_own(told) or (is_named and is_grown_up)
            is_note = not (is_own and life.is_plainly_own(birth))
            # Much befalls an infant that no list of words foresees.
            is_certain = ages[-1] < _INFANT and (is_grown_up or _is_a_wedding(told))
            yield life.flag("impossible" if is_certain else "doubtful", told, reason, birth, is_note=is_note)


RULE = Rule(
    "infancy",
    "a deed is dated in infancy, or a grown-up's deed in childhood",
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\nIn 1822 she married Hans Lind.",
    find,
)
