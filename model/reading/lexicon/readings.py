"""How a word is read, and whether that is only a guess."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import HIRAGANA, KANJI, KATAKANA, has_kanji, kanji_in, shared_length
from michiyomi.model.text.tokens import Token, hiragana

_BRACKETED = re.compile(f"[(（]([{HIRAGANA}][{HIRAGANA}ー・ 　]{{0,40}})[)）、,，]")
_SPELLING = re.compile(f"(?:[{KANJI}ヶノ]{{1,5}}[ 　])?[{KANJI}{KATAKANA}]*[{KANJI}]$")
_LONGEST_SPELLING = 20
_MOST_KANA_A_KANJI = 5


class WordReading(NamedTuple):
    kana: str
    guessed: bool = False


def _pairs(words: list[str], kana: list[str]) -> list[tuple[str, str]]:
    """A name is given whole and then used by its parts, as in 源 頼朝（みなもと の よりとも）."""
    if len(kana) == 1:
        return [(words[-1], kana[0])]
    whole = ("".join(words), "".join(kana))
    if len(words) == 1:
        return [whole]
    return [
        whole,
        (words[0], kana[0].removesuffix("の") if len(words[0]) == 1 else kana[0]),
        (words[-1], kana[-1]),
    ]


def own_readings(document: Document) -> dict[str, str]:
    """The readings that a document gives itself, in ruby or as in 松尾 芭蕉（まつお ばしょう）.

    A lone kanji is left out, since it is read another way in the next sentence.
    """
    found = {ruby.base: hiragana(ruby.reading) for ruby in reversed(document.ruby)}
    for bracket in _BRACKETED.finditer(document.original):
        before = document.original[max(0, bracket.start() - _LONGEST_SPELLING) : bracket.start()]
        if spelling := _SPELLING.search(before):
            for word, reading in _pairs(spelling[0].split(), bracket[1].replace("・", " ").split()):
                if _could_be_read(word, reading):
                    found.setdefault(word, reading)
    return {word: reading for word, reading in found.items() if len(word) > 1}


def ruby_in(document: Document, sentence: Sentence) -> dict[str, str]:
    first, last = (
        bisect_left(document.ruby, at, key=lambda ruby: ruby.start) for at in (sentence.start, sentence.end)
    )
    return {ruby.base: hiragana(ruby.reading) for ruby in document.ruby[first:last]}


def _could_be_read(word: str, reading: str) -> bool:
    """Brackets often hold the reading of only the last part of a compound, or of a whole phrase."""
    known = jmdict.readings(word)
    if known and reading not in known:
        return len(reading) <= max(map(len, known)) + 2 and len(reading) >= len(word)
    return 1.3 * len(word) <= len(reading) + 0.5 and len(reading) <= _MOST_KANA_A_KANJI * len(word)


def _name_reading(text: str, parsed: str) -> WordReading | None:
    listed = list(dict.fromkeys(name.reading for name in jmdict.names(text)))
    in_dictionary = jmdict.readings(text)
    if parsed in in_dictionary:
        return WordReading(parsed)
    # An era is named far more often than a person who is spelled like it: 弘安 is こうあん.
    if any(sense.glosses[0].partition(" (")[0].endswith(" era") for sense in jmdict.senses(text)[:1]):
        return WordReading(in_dictionary[0])
    if parsed in listed:
        return WordReading(parsed, guessed=len(listed) > 1)
    candidates = in_dictionary[:1] or listed
    return WordReading(candidates[0], guessed=len(candidates) > 1) if candidates else None


def _by_kanji(text: str) -> str:
    sounds: list[str] = []
    for character in text:
        repeated = sounds[-1] if character == "々" and sounds else ""
        sounds.append(repeated or next(iter(jmdict.kanji(character).sounds), "") or hiragana(character))
    return "".join(sounds)


def _is_province(token: Token) -> bool:
    return any("former province" in sense.glosses[0] for sense in jmdict.senses(token.text, token.reading))


def _joined_reading(tokens: tuple[Token, ...], own: Mapping[str, str]) -> WordReading:
    pieces = []
    for previous, token in zip((None, *tokens), tokens, strict=False):
        if token.text in own:
            pieces.append(WordReading(own[token.text]))
        elif token.text == "国" and previous and _is_province(previous):
            pieces.append(WordReading("のくに"))
        elif not has_kanji(token.text):
            pieces.append(WordReading(hiragana(token.text)))
        elif not token.reading:
            pieces.append(
                WordReading(next(iter(jmdict.readings(token.text)), "") or _by_kanji(token.text), True)
            )
        elif token.tag.startswith("名詞,固有名詞"):
            pieces.append(_name_reading(token.text, token.reading) or WordReading(token.reading, True))
        else:
            # A lone kanji is read one way alone and another in a compound, unless it is an affix.
            is_loose = len(token.text) == 1 and not token.tag.startswith(("名詞,接尾", "接頭詞"))
            pieces.append(WordReading(token.reading, is_loose))
    return WordReading("".join(piece.kana for piece in pieces), any(piece.guessed for piece in pieces))


def surface_reading(unit: Unit, own: Mapping[str, str]) -> WordReading:
    """The reading of the unit as it is written, inflected or not; empty if it has no kanji."""
    if not has_kanji(unit.text):
        return WordReading("")
    stem = unit.text[: unit.text.rindex(kanji_in(unit.text)[-1]) + 1]
    if stem in own:
        return WordReading(own[stem] + hiragana(unit.text[len(stem) :]))
    parsed = "".join(token.reading or hiragana(token.text) for token in unit.tokens)
    if unit.part == "name":
        if reading := _name_reading(unit.text, parsed):
            return reading
        return _joined_reading(unit.tokens, own)
    if unit.text == unit.lemma and (known := jmdict.readings(unit.text)):
        if parsed in known:
            return WordReading(parsed)
        return WordReading(known[0], guessed=len({entry for entry, _ in jmdict.entries(unit.text)}) > 1)
    if len(unit.tokens) == 1 and unit.tokens[0].reading:
        return WordReading(parsed)
    return _joined_reading(unit.tokens, own)


def lemma_reading(unit: Unit, surface: WordReading) -> WordReading:
    """調べ read しらべ gives しらべる."""
    if unit.text == unit.lemma or not surface.kana:
        return surface
    if unit.tokens[0].conjugation.startswith("カ変"):
        return WordReading("くる")
    stem = shared_length(unit.text, unit.lemma)
    return WordReading(surface.kana.removesuffix(unit.text[stem:]) + unit.lemma[stem:], surface.guessed)
