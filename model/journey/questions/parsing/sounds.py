"""Match a name in Latin letters with one in Japanese script: Taro, Tarō and Tarou are all 太郎."""

import re
import unicodedata

from michiyomi.model.journey.places.names import name_key
from michiyomi.model.text.tokens import hiragana, tokenize

# Unicode names kana in the Nihon-shiki spelling, and people type Hepburn's.
_HEPBURN = {"shi": "si", "chi": "ti", "tsu": "tu", "fu": "hu", "ji": "zi", "sh": "sy", "ch": "ty", "j": "zy"}
_HEPBURN_SOUND = re.compile("|".join(_HEPBURN))
_LENGTHENED = re.compile(r"(?<=o)u|(.)(?=\1)")


def _short(letters: str) -> str:
    """Long vowels and doubled consonants are written in too many ways to count."""
    return _LENGTHENED.sub("", letters.replace(" ", ""))


def latin_sound(name: str) -> str:
    return _short(_HEPBURN_SOUND.sub(lambda sound: _HEPBURN[sound[0]], name_key(name)))


def japanese_sound(name: str) -> str:
    """Empty if the dictionary cannot read it."""
    letters = ""
    for kana in "".join(token.reading or hiragana(token.text) for token in tokenize(name)).replace("ー", ""):
        script, *words = unicodedata.name(kana, "?").lower().split()
        if script != "hiragana":
            return ""
        if "small" not in words:
            letters += words[-1]
        elif kana != "っ":
            letters = letters[:-1] + words[-1]
    return _short(letters)
