"""All that a reader may need help with in a sentence: its words, idioms, grammar patterns and numbers."""

from collections.abc import Iterator
from functools import lru_cache

from michiyomi.model.reading.lexicon import grammar, jmdict
from michiyomi.model.reading.lexicon.counters import counted
from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.text.script import has_kanji
from michiyomi.model.text.tokens import REMEMBERED_SENTENCES, Token, standard, tokenize

_IRREGULAR_COUNT = 2
"""The level of a number such as 三匹: a beginner knows its kanji, but not how its sound changes."""


def _patterns(sentence: str) -> Iterator[Unit]:
    tokens = tokenize(sentence)
    whole = {index for unit in units(sentence) for index in range(unit.first + 1, unit.last)}
    for first, last, pattern in grammar.found_in(sentence, tokens):
        if first not in whole and last not in whole:
            text = sentence[tokens[first].start : tokens[last - 1].end]
            yield Unit(
                tokens[first:last], first, "grammar", text, pattern.name, pattern.level, False, sentence
            )


def _numbers(sentence: str) -> Iterator[Unit]:
    tokens = tokenize(sentence)
    starts = {token.start: index for index, token in enumerate(tokens)}
    for start, end, kana, is_regular in counted(sentence):
        if start in starts and (end in starts or end == tokens[-1].end):
            run = tokens[starts[start] : starts.get(end)]
            text, level = sentence[start:end], 1 if is_regular else _IRREGULAR_COUNT
            yield Unit(run, starts[start], "number", text, text, level, False, sentence, kana)


def _leftovers(sentence: str) -> Iterator[Unit]:
    """Any other token with a kanji, such as a pronoun or the 事 of 行く事."""
    for index, token in enumerate(tokenize(sentence)):
        if has_kanji(token.text):
            yield Unit((token,), index, "function", token.text, token.lemma, 1, False, sentence)


@lru_cache(REMEMBERED_SENTENCES)
def words(sentence: str) -> tuple[Unit, ...]:
    """In order, and none overlapping. Every kanji of the sentence is in one of them."""
    spelled, tokens = standard(sentence).text, tokenize(sentence)
    content = units(spelled)
    # 万人 in 5万人 is a number, but 一部 is a word.
    numbers = list(_numbers(spelled))
    in_figures = [
        unit for unit in numbers if any(map(str.isdigit, spelled[max(0, unit.start - 1) : unit.end]))
    ]
    found, taken = [], set[int]()
    long = [unit for unit in content if unit.last - unit.first > 1]
    for unit in (*_patterns(spelled), *long, *in_figures, *content, *numbers, *_leftovers(spelled)):
        if taken.isdisjoint(range(unit.first, unit.last)):
            taken.update(range(unit.first, unit.last))
            found.append(
                unit if spelled == sentence else unit._replace(tokens=tokens[unit.first : unit.last])
            )
    return tuple(sorted(found, key=lambda unit: unit.first))


def idiom_around(unit: Unit) -> str:
    """The dictionary's phrase that has this word, as 手を打つ has 打っ; or empty."""
    tokens = tokenize(unit.sentence)
    for first in (unit.first - 2, unit.first) if unit.last - unit.first == 1 else ():
        phrase: tuple[Token, ...] = tokens[max(first, 0) : first + 3]
        is_shaped = len(phrase) == 3 and phrase[1].tag.startswith("助詞") and has_kanji(phrase[0].text)
        if is_shaped and phrase[2].tag.startswith(("名詞", "動詞", "形容詞")):
            text = phrase[0].text + phrase[1].text + phrase[2].lemma
            if jmdict.entries(text):
                return text
    return ""
