"""The earlier sentences without which a sentence would mislead.

They open its paragraph, introduce its people, last turned the story, or are what it points back to.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from michiyomi.model.reading.summarize.cohesion import is_fragment, leans_on_next
from michiyomi.model.reading.summarize.prose import Prose
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.tokens import tokenize

TURN = lazy_regex(
    "敗[れ北死退走戦]|[大惨]敗|[撃打]?破られ|討たれ|討ち?死|戦死|[殺自]害|殺され|暗殺|自[刃殺]|切腹|処刑|死去|死亡|病[死没]|没し"
    "|崩御|滅[亡びぼ]|降伏|失脚|追放|配流|流罪|挙兵|謀反|反乱|離反|裏切|出家|退位|譲位|即位|焼失|廃止|解散|倒産|逮捕|提訴"
    r"|\b(?:defeated|died|killed|executed|surrendered|deposed|exiled|betrayed|arrested|abolished|destroyed)\b"
)
"""What changes the course of a story."""

_WORD = lazy_regex("[一-鿿々]{2,}|[ァ-ヺ][ァ-ヺー・＝]+")
_ACTOR = lazy_regex("(?<![一-鿿々ァ-ヺー・＝])([一-鿿々]{2}|[ァ-ヺ][ァ-ヺー]{2,})(?=[はがもをにとのら])")
_FULL_NAME = lazy_regex(r"\b[A-Z][a-z]+ (?:[A-Z]\. |de |van |von )?([A-Z][a-z]+)\b")
_CAPITALISED = lazy_regex(r"\b[A-Z][a-z]+\b")
_POINTING = lazy_regex(
    "[こそ](?:の(?![他中上後うほよ世])|れ(?![ぞまほ])|う[呼いし言]|のよう)|同[年月日書寺社校氏作駅線]|前述|上述|先述|再び|逆に"
)
_POINTER_REACH = 25
_SUBJECT = lazy_regex("[はがも]")


@lru_cache(50_000)
def _is_name(short: str, full: str) -> bool:
    """Whether `short` is a person's name within `full`, or no word that janome knows."""
    start = full.index(short)
    tokens = tokenize(f"{full}は")
    inside = [token for token in tokens if token.start < start + len(short) and start < token.end]
    is_unknown = len(inside) > 1 and len(tokenize(f"{short}は")) > 2
    return is_unknown or any(token.tag.startswith("名詞,固有名詞,人名") for token in inside)


def _parts(word: str) -> Iterator[tuple[str, str]]:
    """What a word would be shortened to if it were a name, each with enough of it to tell."""
    if word[0] < "一":
        yield from ((part, part) for part in re.split("[・＝]", word))
    else:
        yield word[-2:], word[-4:]
        yield word[:2], word[:5]


def _japanese_names(prose: Prose) -> Iterator[list[int]]:
    """For each sentence, those that first name the people whom it calls by half a name."""
    first: dict[str, tuple[int, str]] = {}
    for at, sentence in enumerate(prose.sentences):
        short = (name for name in _ACTOR.findall(sentence.text) if name not in prose.document.title)
        yield [first[name][0] for name in short if name in first and _is_name(name, first[name][1])]
        for word in _WORD.findall(sentence.text):
            for name, full in _parts(word):
                first.setdefault(name, (at, full))


def _english_names(prose: Prose) -> Iterator[list[int]]:
    first: dict[str, int] = {}
    for at, sentence in enumerate(prose.sentences):
        surnames = _FULL_NAME.findall(sentence.text)
        alone = _CAPITALISED.findall(_FULL_NAME.sub("", sentence.text))
        yield [
            first[name]
            for name in alone
            if name in first and name not in (*surnames, *prose.document.title.split())
        ]
        for name in surnames:
            first.setdefault(name, at)


def _goes_on(text: str, language: str) -> bool:
    """Whether it points back from inside, or has no subject of its own."""
    if language != "ja":
        return False
    pointer = _POINTING.search(text, 0, _POINTER_REACH)
    return bool(pointer and "、" not in text[: max(pointer.start() - 12, 0)]) or not _SUBJECT.search(text)


def can_open(text: str) -> bool:
    return not (is_fragment(text) or leans_on_next(text))


def needs(prose: Prose) -> list[set[int]]:
    """For each sentence, the earlier ones that must be kept with it."""
    language = prose.document.language
    found = [set(names) for names in (_japanese_names if language == "ja" else _english_names)(prose)]
    opener: int | None = None
    turn: int | None = None
    for at, sentence in enumerate(prose.sentences):
        text = sentence.text
        if is_first := prose.opens_paragraph(at):
            opener = turn = None
        if prose.leaning[at] or (not is_first and _goes_on(text, language)):
            found[at].add(at - 1)
        found[at].update(each for each in (opener, turn) if each is not None)
        if can_open(text):
            opener = at if opener is None else opener
            turn = at if TURN.search(text) else turn
    return found
