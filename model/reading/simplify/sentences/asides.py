"""Round brackets, and which of them a reader can do without."""

import re
from collections.abc import Callable, Iterator

from michiyomi.model.reading.simplify.hands_off import quotations
from michiyomi.model.reading.simplify.placing import Edit, Span
from michiyomi.model.text.script import HIRAGANA, KANJI, KATAKANA, has_kanji

_BRACKET = re.compile("[(（)）]")
_READING = re.compile(
    "(?!(?:つまり|すなわち|なお|また|のち|いずれも|たとえば|もちろん|ただし|しかし|ちなみに|おそらく)[、，])"
    f"[{HIRAGANA}ー・＝= 　]+(?=[、,，;；/／・]|$)"
)
_AFTER_A_WORD = re.compile(
    f"(?:[{KANJI}{KATAKANA}{HIRAGANA}」』%％]|[\\w.+!?](?= ?[（(][^A-Za-z0-9])|\\w(?= |（)) ?[（(]"
)
_BEFORE_A_PHRASE = re.compile("(?:[はがをにのとでもやへ]|から|より) ?$")
_PARTICLE = re.compile("[はがをにのとでもやへ]")
_NEEDED = re.compile("^[株有財社注]$|^(?:以下|ただし|但し|または|もしくは|あるいは)|を除[くき]$")
"""A label such as (株), a name that the text goes on to use, or a limit on what the sentence says."""
_ACRONYM = re.compile(r"\b[A-Z]{2,8}\b")


def brackets(sentence: str) -> Iterator[Span]:
    """The outermost pairs. One that is never closed is no pair."""
    opened: list[int] = []
    for mark in _BRACKET.finditer(sentence):
        if mark[0] in "(（":
            opened.append(mark.start())
        elif opened:
            start = opened.pop()
            if not opened:
                yield start, mark.end()


def _is_aside(sentence: str, start: int, end: int) -> bool:
    """It must hang on the word before it. Between two particles, it is itself a part of the sentence."""
    before = sentence[max(0, start - 3) : start].rstrip()
    if not before or not _AFTER_A_WORD.match(sentence, len(sentence[:start].rstrip()) - 1):
        return False
    return not (_BEFORE_A_PHRASE.search(before) and _PARTICLE.match(sentence, end))


def folds(sentence: str, recurs: Callable[[str], bool]) -> Iterator[Edit]:
    """A reading stays, and so does an acronym that `recurs` in the document."""
    quoted = list(quotations(sentence))
    for start, end in brackets(sentence):
        inside = sentence[start + 1 : end - 1]
        if any(first <= start < last for first, last in quoted) or not _is_aside(sentence, start, end):
            continue
        is_letter = len(inside) <= 2 and not has_kanji(inside)
        if is_letter or _NEEDED.search(inside) or any(map(recurs, _ACRONYM.findall(inside))):
            continue
        if reading := _READING.match(inside):
            if reading.end() < len(inside):
                yield Edit(start + 1 + reading.end(), end - 1, "", kind="aside")
        else:
            yield Edit(start - (sentence[start - 1] == " "), end, "", kind="aside")
