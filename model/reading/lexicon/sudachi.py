"""A second opinion on a sentence, from Sudachi: it knows more names and compounds than janome does."""

import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from michiyomi.model.reading.lexicon.jmdict import REMEMBERED_WORDS
from michiyomi.model.text.script import has_kanji
from michiyomi.model.text.tokens import REMEMBERED_SENTENCES, hiragana

# A tokenizer may not be used by two threads at once, and refuses more than 49,149 bytes.
LOCK = threading.Lock()
_LONGEST_CHUNK = 4000

PROPER, PERSON, PLACE = "名詞,固有名詞", "名詞,固有名詞,人名", "名詞,固有名詞,地名"
SURNAME, GIVEN_NAME, COUNTRY = f"{PERSON},姓", f"{PERSON},名", f"{PLACE},国"


class Morpheme(NamedTuple):
    start: int
    end: int
    reading: str
    """In hiragana; empty if the dictionary lacks the word."""
    tag: str
    """UniDic's part of speech, such as ``名詞,固有名詞,地名,一般``."""
    usual: str
    """The dictionary form in its usual spelling: 今日 for きょう."""


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="core")


@cache
def tokenizer() -> Any:
    """Hold `LOCK` while using it."""
    return _dictionary().tokenizer()


@cache
def _tag(number: int) -> str:
    return ",".join(_dictionary().pos_of(number)[:4])


def _morpheme(found: Any, offset: int = 0) -> Morpheme:
    reading = hiragana(found.reading_form())
    tag = _tag(found.part_of_speech_id())
    # Sudachi reads every mark as きごう, the word for a mark.
    is_unread = has_kanji(reading) or (reading == "きごう" and not tag.startswith("名詞"))
    reading = "" if is_unread else reading
    return Morpheme(offset + found.begin(), offset + found.end(), reading, tag, found.normalized_form())


@lru_cache(REMEMBERED_SENTENCES)
def morphemes(sentence: str) -> dict[int, Morpheme]:
    """The longest words that Sudachi finds, by where each starts."""
    with LOCK:
        found = [
            _morpheme(each, at)
            for at in range(0, len(sentence), _LONGEST_CHUNK)
            for each in tokenizer().tokenize(
                sentence[at : at + _LONGEST_CHUNK].encode(errors="replace").decode()
            )
        ]
    return {each.start: each for each in found if each.end > each.start}


def between(sentence: str, start: int, end: int) -> list[Morpheme]:
    """The words that make up `sentence[start:end]`; none if Sudachi cuts the sentence elsewhere."""
    words, found = morphemes(sentence), []
    while start < end and start in words:
        found.append(words[start])
        start = words[start].end
    return found if start == end else []


@lru_cache(REMEMBERED_WORDS)
def entries(word: str) -> tuple[Morpheme, ...]:
    """Every way that the dictionary reads `word`."""
    with LOCK:
        return tuple(each for each in map(_morpheme, _dictionary().lookup(word)) if each.reading)


def is_full_name(name: str, surname_length: int) -> bool:
    """Whether this is taken for one person's name, with a surname of that length."""
    words = morphemes(name)
    if len(words) == 1:
        return (
            words[0].tag.startswith(PERSON)
            and any(each.tag.startswith(PERSON) for each in entries(name[:surname_length]))
            and words[0].tag not in (SURNAME, GIVEN_NAME)
        )
    tags = [word.tag for word in words.values()]
    return surname_length in words and tags[0].startswith(PERSON) and tags[1:] == [GIVEN_NAME]


def shortest_words(word: str) -> list[tuple[str, str]]:
    """The parts of a compound, each with its reading."""
    from sudachipy import SplitMode

    with LOCK:
        return [
            (each.surface(), _morpheme(each).reading)
            for each in tokenizer().tokenize(word[:_LONGEST_CHUNK], SplitMode.A)
        ]
