"""The readings that a document gives itself: in ruby, in brackets, or by naming someone in full."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from michiyomi.model.reading.lexicon import given_names, glossary, jmdict, sudachi, table
from michiyomi.model.reading.lexicon.sounds import aligned
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import HIRAGANA, KANJI, KATAKANA, has_kanji, kanji_in
from michiyomi.model.text.spelling import standardised
from michiyomi.model.text.tokens import hiragana

_KANA = f"{HIRAGANA}{KATAKANA}"
_BRACKETED = re.compile(
    f"[」』]?[ 　]?[(（]((?=[{KATAKANA}・]{{0,20}}[{HIRAGANA}])[{_KANA}・ 　]{{1,40}})[)）、,，/／：:；;]"
)
_SPELLING = re.compile(f"[{KANJI}{_KANA}・ 　]{{1,20}}$")
_SPACES = re.compile("[ 　・]")
_LONGEST_SPELLING = 20
_LONGEST_SURNAME = 3
_MENTIONS_TRIED = 12
_AROUND = 6


class Given(NamedTuple):
    start: int
    end: int
    kana: str


def _is_listed(word: str, kana: str) -> bool:
    names = [name.reading for name in jmdict.names(word)]
    return kana in (*jmdict.readings(word), *names, *(each.reading for each in sudachi.entries(word)))


@lru_cache(jmdict.REMEMBERED_WORDS)
def _base(before: str, kana: str) -> str:
    """The end of `before` that is read as `kana`. Empty if the bracket explains, as in 料理（すし）."""
    fits = []
    for start in range(max(0, len(before) - len(kana) - 2), len(before)):
        word = standardised(before[start:]).text
        if has_kanji(word) and not _SPACES.match(word):
            way = (0, ()) if _is_listed(word, kana) else aligned(word, kana)
            is_whole = not (start and has_kanji(before[start - 1]) and has_kanji(word[0]))
            if way and way[0] <= len(kanji_in(word)) // 2 * is_whole:
                fits.append((way[0], start))
    return before[min(fits)[1] :] if fits else ""


def _brackets(text: str) -> Iterator[tuple[int, str, str]]:
    """Each bracket of kana: where it starts, the words before it, and its kana."""
    for bracket in _BRACKETED.finditer(text):
        at = bracket.start()
        if spelling := _SPELLING.search(text[max(0, at - _LONGEST_SPELLING) : at]):
            # A dot may part a surname from a name, or one reading from another.
            first, dot, _ = hiragana(bracket[1]).partition("・")
            is_whole = dot and _is_listed(_base(spelling[0], first), first)
            yield at, spelling[0], first if is_whole else hiragana(_SPACES.sub("", bracket[1]))


def in_brackets(text: str) -> list[Given]:
    """
    >>> in_brackets("俳人の松尾 芭蕉（まつお ばしょう）")
    [Given(start=3, end=8, kana='まつおばしょう')]
    >>> [each.kana for each in in_brackets("松尾芭蕉（まつお・ばしょう）と日本（にほん・にっぽん）")]
    ['まつおばしょう', 'にほん']
    """
    bases = ((at, _base(before, kana), kana) for at, before, kana in _brackets(text))
    return [Given(at - len(base), at, kana) for at, base, kana in bases if base]


def in_ruby(document: Document, sentence: Sentence) -> list[Given]:
    """The author's ruby, with offsets in the sentence's text."""
    first, last = (
        bisect_left(document.ruby, at, key=lambda ruby: ruby.start) for at in (sentence.start, sentence.end)
    )
    found: list[Given] = []
    for ruby in document.ruby[first:last]:
        # The sentence may have lost line breaks, so the base is found by how many like it come first.
        earlier = document.original.count(ruby.base, sentence.start, ruby.start)
        mentions = re.finditer(re.escape(ruby.base), sentence.text)
        mention = next(islice(mentions, earlier, None), None)
        if mention and ruby.base and (not found or found[-1].end <= mention.start()):
            found.append(Given(*mention.span(), ruby.reading))
    return found


class OwnReadings:
    """Each word is sought when it is first asked for, so a book's first page need not wait for its last."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.reading = cache(self._reading)
        self.full_name = cache(self._full_name)
        self.mentions = cache(self._mentions)

    @cached_property
    def _ruby(self) -> dict[str, str]:
        return {
            standardised(ruby.base).text: hiragana(ruby.reading) for ruby in reversed(self._document.ruby)
        }

    @cached_property
    def _by_kanji(self) -> dict[str, list[tuple[str, str]]]:
        index: dict[str, list[tuple[str, str]]] = {}
        for _, before, kana in _brackets(self._document.original):
            spelled = standardised(before).text
            for kanji in set(kanji_in(spelled)):
                index.setdefault(kanji, []).append((spelled, kana))
        return index

    def _search(self, word: str) -> str:
        parts = []
        for before, kana in self._by_kanji.get("".join(kanji_in(word)[:1]), ()):
            if word in _SPACES.sub("", before):
                base = _SPACES.sub("", _base(before, kana))
                if base == word:
                    return kana
                if len(word) > 1 and word in base and (way := aligned(base, kana)) and not way[0]:
                    at = base.index(word)
                    parts.append("".join(way[1][at : at + len(word)]))
        # A part may sound otherwise inside the whole: 会社 is not read as in 株式会社.
        fitting = (kana.removesuffix("の") if _is_listed(word, kana[:-1]) else kana for kana in parts)
        return next((kana for kana in fitting if not jmdict.entries(word) or _is_name(word, kana)), "")

    def _reading(self, word: str) -> str:
        """Of a word in standard kanji, which the document reads alone or inside a longer name; or empty."""
        return self._ruby.get(word) or self._search(word)

    @cached_property
    def is_of_the_court(self) -> bool:
        """Whether it tells of the old court, where 藤原 was a clan and no surname."""
        return any(
            word in self._document.original for word in ("朝廷", "平安時代", "奈良時代", "公卿", "五位")
        )

    def _mentions(self, word: str) -> list[tuple[str, str]]:
        """The few characters before and after each of the word's first mentions."""
        text = self._document.original
        return [
            (text[max(0, at - _AROUND) : at], text[at + len(word) : at + len(word) + 2 * _AROUND])
            for at in islice(_places(word, text), _MENTIONS_TRIED)
        ]

    def _full_name(self, word: str) -> str:
        """福島正則 for 正則, if the document has that name; otherwise empty."""
        for before, _ in self.mentions(word):
            before = before.rstrip(" 　")
            for length in range(min(_LONGEST_SURNAME, len(before)), 0, -1):
                name = before[-length:] + word
                if len(kanji_in(name)) == len(name) and _is_person(name, length):
                    return name
        return ""


def _is_person(name: str, surname_length: int) -> bool:
    """織田家臣 and 鎌倉時代 are shaped like 福島正則, so a word of its own needs a dictionary behind it."""
    given = name[surname_length:]
    if jmdict.entries(given) or given_names.is_surname(given):
        is_listed = any(each.kind in ("person", "unclass") for each in jmdict.names(name))
        is_listed = is_listed or len(sudachi.morphemes(name)) == 1
        if not is_listed and (
            table.entry(given) or any(glossary.word(given)) or not given_names.readings(given)
        ):
            return False
    return sudachi.is_full_name(name, surname_length) or (
        surname_length > 1 and given_names.is_full_name(name)
    )


def _places(word: str, text: str) -> Iterator[int]:
    at = -1
    while (at := text.find(word, at + 1)) >= 0:
        yield at


def _is_name(word: str, kana: str) -> bool:
    return any(name.reading == kana for name in jmdict.names(word)) and kana not in jmdict.readings(word)
