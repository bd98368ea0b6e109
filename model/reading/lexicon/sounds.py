"""How sounds change where words meet, and which kanji of a word says which of its kana."""

import re
import unicodedata
from functools import cache, lru_cache

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.text.script import has_kanji
from michiyomi.model.text.tokens import hiragana

_VOICED = str.maketrans(
    "かきくけこさしすせそたちつてとはひふへほ", "がぎぐげござじずぜぞだぢづでどばびぶべぼ"
)
_POPPED = str.maketrans("はひふへほ", "ぱぴぷぺぽ")
_STEM_VOWEL = str.maketrans("うくぐすつぬぶむる", "いきぎしちにびみり")
_SILENT = " 　・＝="
_JOINTS = {"ヶ": ("が", "か"), "ケ": ("が", "か", "け"), "ヵ": ("か",)}
_MOST_KANA_A_KANJI = 5


def voiced(kana: str) -> str:
    """Rendaku: かみ becomes がみ."""
    return kana[:1].translate(_VOICED) + kana[1:]


def popped(kana: str) -> str:
    """ほん becomes ぽん."""
    return kana[:1].translate(_POPPED) + kana[1:]


def clipped(kana: str) -> str:
    """いち becomes いっ."""
    return kana[:-1] + "っ" if kana.endswith(tuple("つちくき")) and len(kana) > 1 else kana


def romanised(kana: str) -> str:
    """Roughly, for comparing with `plain_letters`: しつ is situ."""
    return "".join(unicodedata.name(each, "").rpartition(" ")[2] for each in hiragana(kana)).lower()


def plain_letters(hepburn: str) -> str:
    letters = re.sub(r"\(.*?\)|[^a-z]", "", hepburn.lower())
    for written, plain in (("sh", "s"), ("ch", "t"), ("ts", "t"), ("j", "z"), ("f", "h")):
        letters = letters.replace(written, plain)
    return letters


@lru_cache(jmdict.REMEMBERED_WORDS)
def _said_as(character: str) -> frozenset[str]:
    kanji = jmdict.kanji(character)
    # A compound often leaves an ending unwritten, as in 取引 and 受付.
    verbs = [hiragana(kun).replace(".", "").strip("-") for kun in kanji.kun if "." in kun]
    stems = [
        stem for verb in verbs for stem in (verb, verb[:-1], verb[:-1] + verb[-1].translate(_STEM_VOWEL))
    ]
    plain = {*kanji.sounds, *kanji.in_names, *stems}
    changed = {each for kana in plain for each in (kana, voiced(kana), popped(kana))}
    changed |= {kana.replace("づ", "ず").replace("ぢ", "じ") for kana in changed}
    return frozenset(each for kana in changed for each in (kana, clipped(kana), kana + "の"))


def aligned(word: str, kana: str) -> tuple[int, tuple[str, ...]] | None:
    """How many kanji are read in no listed way, and each character's kana; None if the two cannot match.

    >>> aligned("源頼朝", "みなもとのよりとも")
    (0, ('みなもとの', 'より', 'とも'))
    """

    @cache
    def best(at: int, said: int) -> tuple[int, tuple[str, ...]] | None:
        if at == len(word):
            return (0, ()) if said == len(kana) else None
        character = word[at - 1] if word[at] == "々" and at else word[at]
        if has_kanji(character):
            ends = range(said + 1, min(said + _MOST_KANA_A_KANJI, len(kana)) + 1)
            options = [(kana[said:end] not in _said_as(character), kana[said:end]) for end in ends]
        else:
            written = ("",) if character in _SILENT else _JOINTS.get(character, (hiragana(character),))
            options = [(False, each) for each in written if kana.startswith(each, said)]
        ways = ((odd, each, best(at + 1, said + len(each))) for odd, each in options)
        return min(((odd + rest[0], (each, *rest[1])) for odd, each, rest in ways if rest), default=None)

    return best(0, 0)
