"""The form in which names are compared, and the spans of a text that spell a known one."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA, may_be_east_asian

LONGEST_NAME = 200
REMEMBERED_NAMES = 8192
"""Few enough that a sweep has met them within its first articles, and then needs no more memory."""

_UNSPACED = f"{KANJI}{KATAKANA}\u3041-\u3096"
_JAPANESE = lazy_regex(f"[{_UNSPACED}]")
_JAPANESE_RUN = lazy_regex(f"[{_UNSPACED}][{_UNSPACED}・＝=]*")
_KATAKANA = lazy_regex(f"[{KATAKANA}]")

_LETTERS = r"[^\W_ʻʼʾʿ]"
_CAPITALISED = lazy_regex(f"[^\\W_ʻʼʾʿa-z\\d](?<!{_LETTERS}.){_LETTERS}*")
_NEXT_WORD = lazy_regex(f"(,?)[-\\s.()/–‐‑'’‘`ʻʼʾʿ]{{1,3}}({_LETTERS}+)")
_ARTICLE = re.compile(r"\b[ae][ldnrstz]h?[- ]$")
_KEY_PART = lazy_regex(f"{_LETTERS}+|,")

_ABBREVIATIONS = {"st": "saint", "ste": "sainte", "mt": "mount", "ft": "fort", "pt": "port"}
_SPELLINGS = {"straits": "strait", "harbor": "harbour", "isle": "island", "isles": "islands"}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})
# Spellings that Japanese writers choose among freely.
_PLAIN_KANA = str.maketrans("ヶケヵがノ之ヂヅ澤濱嶋國縣龍", "ケケケケののジズ沢浜島国県竜", "・＝= ー")
_V_SOUNDS = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴ": "ブ"}
_V_SOUND = lazy_regex("ヴ[ァィェォ]?")

NO_NAME, BEGUN, WHOLE = range(3)
Reach = Callable[[str], int]
"""Says whether a key is the whole of a known name, or else begins one."""


@lru_cache(REMEMBERED_NAMES)
def _word_key(word: str) -> str:
    word = word.casefold()
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.translate(_PLAIN_LETTERS))
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _ABBREVIATIONS.get(word) or _SPELLINGS.get(word, word)


def is_unspaced(name: str) -> bool:
    return not name.isascii() and bool(may_be_east_asian(name) and _JAPANESE.search(name))


def name_key(name: str) -> str:
    """`name` without what varies between writers: case, accents, hyphens and abbreviations.

    >>> name_key("St.-Étienne"), name_key("ヴェネツィア")
    ('saint etienne', 'ベネツィア')
    """
    if is_unspaced(name):
        name = unicodedata.normalize("NFKC", name).translate(_PLAIN_KANA)
        return _V_SOUND.sub(lambda sound: _V_SOUNDS[sound[0]], name)
    if name.isascii() and name.isalpha():
        return _word_key(name)
    words = _KEY_PART.findall(unicodedata.normalize("NFC", name))
    return " ".join(map(_word_key, words[1:] if len(words) > 1 and words[0] in ("The", "the") else words))


def _spaced(text: str, reach: Reach) -> Iterator[tuple[int, int, str]]:
    for word in _CAPITALISED.finditer(text):
        if word[0][0].islower():
            continue
        start, end = word.span()
        key = _word_key(word[0])
        # An article that is part of the name: al-Basra, el Senadek.
        starts = [(start, key)]
        if article := _ARTICLE.search(text[max(start - 5, 0) : start]):
            starts.append((start - len(article[0]), f"{article[0][:-1]} {key}"))
        for first, key in starts:
            end = word.end()
            while known := reach(key):
                if known == WHOLE:
                    yield first, end, key
                if not (more := _NEXT_WORD.match(text, end)):
                    break
                key, end = f"{key}{' ,' * len(more[1])} {_word_key(more[2])}", more.end()


def _unspaced(text: str, reach: Reach) -> Iterator[tuple[int, int, str]]:
    for run in _JAPANESE_RUN.finditer(text):
        for start in range(*run.span()):
            if text[start] in "・＝=ー" or (start and _inside_katakana(text, start)):
                continue
            for end in range(start + 1, min(run.end(), start + LONGEST_NAME) + 1):
                if text[end - 1] in "・＝=" or (end < run.end() and text[end - 1 : end + 1] in _V_SOUNDS):
                    continue
                key = name_key(text[start:end])
                if not (known := reach(key)):
                    break
                if known == WHOLE and not _inside_katakana(text, end):
                    yield start, end, key


def _inside_katakana(text: str, offset: int) -> bool:
    """A run of katakana is one word: インド is not in インドア. But ヶ is an ordinary kana."""
    pair = text[offset - 1 : offset + 1]
    return len(_KATAKANA.findall(pair)) == 2 and "ヶ" not in pair


def spelled_names(text: str, reach: Reach) -> list[tuple[int, int, str]]:
    """The start, end and key of every known name in `text`, the longest first where they start alike."""
    if is_unspaced(text):
        found = [*_spaced(_JAPANESE.sub("_", text), reach), *_unspaced(text, reach)]
    else:
        found = list(_spaced(text, reach))
    return sorted(found, key=lambda span: (span[0], -span[1]))
