"""Which script a word is written in."""

import re
from functools import lru_cache

from michiyomi.model.text.lazy import lazy_regex

KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f々〆"
RADICALS = "\u2e80-\u2fd5"
"""Look like kanji, and come in their place out of many PDFs."""
SELECTORS = "\ufe00-\ufe02\U000e0100-\U000e01ef"
"""Each picks a shape for the kanji before it."""
HIRAGANA = "ぁ-ゖ"
KATAKANA = "ァ-ヺー"

_KANJI = lazy_regex(f"[{KANJI}]")
_KANA = lazy_regex(f"[{HIRAGANA}ァ-ヺ]")

may_be_east_asian = re.compile("[^\0-\u2e7f]").search
"""Spares other text the patterns for kanji, which are slow to compile."""
is_hiragana = re.compile(f"[{HIRAGANA}]+").fullmatch
is_katakana = re.compile(f"[{KATAKANA}・]+").fullmatch


def kanji_in(text: str) -> list[str]:
    return _KANJI.findall(text)


@lru_cache(4096)
def has_kanji(word: str) -> bool:
    return bool(_KANJI.search(word))


def has_japanese(text: str) -> bool:
    return bool(_KANA.search(text) or _KANJI.search(text))


def shared_length(one: str, other: str) -> int:
    """How many characters the two start with alike."""
    return next(
        (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]),
        min(len(one), len(other)),
    )
