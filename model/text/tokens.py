"""Japanese words with their offsets, from janome."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from michiyomi.model.text.normalise import Normalised
from michiyomi.model.text.script import kanji_in
from michiyomi.model.text.spelling import standardised

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
REMEMBERED_SENTENCES = 4096
_REPEAT_MARK = re.compile("(?<=..)々(?=.)")


class Token(NamedTuple):
    text: str
    start: int
    end: int
    tag: str
    """IPADIC's part of speech, such as ``名詞,固有名詞,地域,一般``. Test it with `startswith`."""
    lemma: str
    reading: str
    """In hiragana; empty if the dictionary lacks the word."""
    conjugation: str = "*"
    """Such as ``五段・ラ行``."""
    form: str = "*"
    """Such as ``連用形``."""


def text_of(tokens: Iterable[Token]) -> str:
    return "".join([token.text for token in tokens])


@lru_cache(4096)
def hiragana(text: str) -> str:
    return text.translate(_HIRAGANA)


def prepare() -> None:
    """Build the dictionary's index now, if it is missing."""
    from michiyomi.model.text import ipadic

    ipadic.database()


@lru_cache(REMEMBERED_SENTENCES)
def _parsed(text: str) -> tuple[Token, ...]:
    from michiyomi.model.text import ipadic

    tokens, end = [], 0
    for surface, tag, conjugation, form, lemma, kana in ipadic.words(text):
        start = text.index(surface, end)
        end = start + len(surface)
        reading = "" if kana == "*" else hiragana(kana)
        if not reading and not any(map(str.isalnum, surface)):
            # janome takes ASCII punctuation for nouns.
            tag = "記号,一般,*,*"
        tokens.append(Token(surface, start, end, tag, lemma, reading, conjugation, form))
    return tuple(tokens)


def _repeated(mark: re.Match[str]) -> str:
    """民主々義 is 民主主義: the mark stands for the first kanji of the next word."""
    near = mark.string[mark.start() - 2 : mark.start() + 3]
    is_between_kanji = len(kanji_in(near[:4])) == 4
    if not is_between_kanji or any("々" in token.text[1:] and token.reading for token in _parsed(near)):
        return mark[0]
    words = _parsed(near.replace("々", near[1], 1))
    return near[1] if any(each.start == 2 and each.end > 3 and each.reading for each in words) else mark[0]


@lru_cache(REMEMBERED_SENTENCES)
def standard(text: str) -> Normalised:
    """The text as the dictionaries would spell it. It has the same tokens."""
    spelled = standardised(text)
    return replace(spelled, text=_REPEAT_MARK.sub(_repeated, spelled.text)) if "々" in text else spelled


@lru_cache(REMEMBERED_SENTENCES)
def tokenize(text: str) -> tuple[Token, ...]:
    """The words of a normalised sentence, as written, with lemmas in standard kanji. Safe on any thread."""
    spelled = standard(text)
    tokens = _parsed(spelled.text)
    if spelled.text == text:
        return tokens
    spans = (map(spelled.to_original, (token.start, token.end)) for token in tokens)
    return tuple(
        token._replace(text=text[start:end], start=start, end=end)
        for token, (start, end) in zip(tokens, spans, strict=True)
    )
