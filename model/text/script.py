"""Which script a word is written in."""

import re

KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f々〆"
RADICALS = "\u2e80-\u2fd5"
"""Look like kanji, and come in their place out of many PDFs."""
SELECTORS = "\ufe00-\ufe02\U000e0100-\U000e01ef"
"""Each picks a shape for the kanji before it."""
HIRAGANA = "ぁ-ゖ"
KATAKANA = "ァ-ヺー"

kanji_in = re.compile(f"[{KANJI}]").findall
has_kanji = re.compile(f"[{KANJI}]").search
has_japanese = re.compile(f"[{KANJI}{HIRAGANA}ァ-ヺ]").search
is_hiragana = re.compile(f"[{HIRAGANA}]+").fullmatch
is_katakana = re.compile(f"[{KATAKANA}・]+").fullmatch


def shared_length(one: str, other: str) -> int:
    """How many characters the two start with alike."""
    return next(
        (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]),
        min(len(one), len(other)),
    )
