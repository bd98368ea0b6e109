"""Everything about one word, for the `word` command and for cards."""

from dataclasses import dataclass, replace

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.setting import check_choice
from michiyomi.model.reading.lexicon import glosses, jmdict, levels, synonyms, table
from michiyomi.model.reading.lexicon.difficulty import difficulty
from michiyomi.model.reading.lexicon.readings import lemma_reading, surface_reading
from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.reading.simplify.replace import replacement
from michiyomi.model.text import one_line
from michiyomi.model.text.normalise import normalise
from michiyomi.model.text.script import has_japanese
from michiyomi.model.text.tokens import Token, hiragana

LONGEST_WORD = 100
LONGEST_SENTENCE = 2000


@dataclass(frozen=True)
class Definition:
    word: str
    lemma: str
    reading: str
    """Of the lemma, in hiragana."""
    guessed: bool
    level: int
    difficulty: float
    """From 0 to 1; higher is harder."""
    substitutes: tuple[str, ...]
    gloss: str
    """Empty if no dictionary knows the word."""


def _as_one_word(word: str) -> Unit:
    token = Token(word, 0, len(word), "名詞,一般", word, "")
    return Unit((token,), 0, "noun", word, word, levels.word_level(word), True)


def _in_sentence(word: str, sentence: str) -> list[Unit]:
    """The word as the sentence has it, as typed or inflected; nothing if janome cuts it otherwise."""
    start = sentence.find(word)
    inside = [unit for unit in units(sentence) if start >= 0 and start <= unit.start < start + len(word)]
    if (
        inside
        and inside[0].start == start
        and (inside[-1].end <= start + len(word) or inside[-1].lemma == word)
    ):
        return inside
    return [unit for unit in units(sentence) if word in (unit.lemma, unit.headword)][:1]


def content_words(word: str, sentence: str = "") -> list[Unit]:
    """The units of a word or a phrase: always at least one."""
    found = _in_sentence(word, sentence) or list(units(word))
    is_headword = bool(table.entry(word) or jmdict.entries(word))
    if len(found) == 1 and word in (found[0].lemma, found[0].headword):
        return found
    if found and sentence and found[0].part in ("verb", "adj") and len(found) == 1 and word in sentence:
        return found
    return (
        found
        if found and not (is_headword and len(found) == 1 and found[0].part == "noun")
        else [_as_one_word(word)]
    )


def _head(word: str, words: list[Unit]) -> Unit:
    """The unit to define: a phrase whole if a dictionary has it, and otherwise its hardest word."""
    if len(words) > 1:
        phrase = word[: word.rfind(words[-1].text)] + words[-1].lemma
        if table.entry(phrase) or jmdict.entries(phrase):
            return replace(_as_one_word(phrase), level=max(unit.level for unit in words))
    return max(words, key=lambda unit: unit.level)


def _clean(text: str, name: str, longest: int) -> str:
    if len(text) > longest:
        raise MichiyomiError(f"a {name} may have at most {longest} characters")
    return one_line(normalise(text).text)


def lemma_of(word: str) -> str:
    """The form under which a word is marked as known: 分析 for 分析する, 調べる for 調べた."""
    word = _clean(word, "word", LONGEST_WORD)
    found = units(word)
    is_inflected = len(found) == 1 and found[0].start == 0 and found[0].part in ("verb", "adj", "suru", "na")
    return found[0].lemma if is_inflected and (found[0].part == "suru" or not jmdict.entries(word)) else word


def look_up(word: str, sentence: str = "", gloss_language: str = "ja") -> Definition:
    """The sentence, if there is one, settles the reading, the part of speech and the sense."""
    check_choice("gloss language", gloss_language, glosses.GLOSS_LANGUAGES)
    word, sentence = _clean(word, "word", LONGEST_WORD), _clean(sentence, "sentence", LONGEST_SENTENCE)
    if not word:
        raise MichiyomiError("there is no word to look up")
    words = content_words(word, sentence)
    unit = _head(word, words)
    kana, guessed = lemma_reading(unit, surface_reading(unit, {}))
    applied = unit.free and unit in units(sentence) and replacement(unit, sentence)
    substitutes = synonyms.substitutes(unit.lemma, kana, unit.part == "suru", applied[0] if applied else None)
    reading = kana or (hiragana(unit.lemma) if has_japanese(unit.lemma) else "")
    gloss = glosses.gloss(unit, kana, gloss_language)
    return Definition(
        word,
        unit.lemma,
        reading,
        guessed,
        unit.level,
        difficulty(word, words, sentence),
        tuple(substitutes),
        gloss,
    )
