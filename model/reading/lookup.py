"""Everything about one word, for the `word` command and for cards."""

from dataclasses import dataclass

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.setting import check_choice
from michiyomi.model.messages import later, tr
from michiyomi.model.reading.lexicon import glosses, jmdict, levels, synonyms, table
from michiyomi.model.reading.lexicon.difficulty import difficulty
from michiyomi.model.reading.lexicon.readings import lemma_reading, surface_reading
from michiyomi.model.reading.lexicon.readings.given import OwnReadings
from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.lexicon.words import words as all_words
from michiyomi.model.reading.simplify.replace import replacement
from michiyomi.model.text import Document, one_line
from michiyomi.model.text.normalise import normalise
from michiyomi.model.text.script import has_japanese, has_kanji, is_hiragana, kanji_in
from michiyomi.model.text.tokens import hiragana, standard, tokenize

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


def _is_headword(word: str) -> bool:
    return bool(table.entry(word) or jmdict.entries(word))


def _as_one_word(word: str) -> Unit:
    spelled = standard(word).text
    return Unit(tokenize(word), 0, "noun", spelled, spelled, levels.word_level(spelled), True, spelled)


def _in_sentence(word: str, sentence: str) -> list[Unit]:
    """The word as the sentence has it, as typed or inflected; nothing if janome cuts it otherwise."""
    start = sentence.find(word)
    inside = [unit for unit in units(sentence) if start >= 0 and start <= unit.start < start + len(word)]
    starts_alike = bool(inside) and inside[0].start == start
    if starts_alike and (inside[-1].end <= start + len(word) or inside[-1].lemma == word):
        return inside
    return [unit for unit in units(sentence) if word in (unit.lemma, unit.headword)][:1]


def _in_compound(word: str, sentence: str) -> Unit | None:
    """The 朝 of ステュアート朝, read as it is there."""
    for unit in () if any(word in (each.text, each.lemma) for each in units(sentence)) else units(sentence):
        for piece in surface_reading(unit).pieces if word in unit.text else ():
            if piece.text == word:
                return _as_one_word(word)._replace(kana=piece.kana)
    return None


def content_words(word: str, sentence: str = "") -> list[Unit]:
    """The units of a word or a phrase: always at least one."""
    for text in (sentence, word):
        for unit in all_words(text):
            if unit.part in ("grammar", "number") and word in (unit.text, unit.lemma):
                return [unit]
    if part := _in_compound(word, sentence):
        return [part]
    found = _in_sentence(word, sentence) or list(units(word))
    if len(found) != 1:
        return found or [_as_one_word(word)]
    # Alone, しくみ and つの are nouns, and no stems of verbs.
    is_stem = not sentence and found[0].text == word and is_hiragana(word)
    is_other_noun = (is_stem or found[0].part == "noun") and word not in (found[0].lemma, found[0].headword)
    return [_as_one_word(word)] if is_other_noun and _is_headword(word) else found


def _head(word: str, words: list[Unit]) -> Unit:
    """The unit to define: a phrase whole if a dictionary has it, and otherwise its hardest word."""
    if len(words) > 1:
        phrase = word[: word.rfind(words[-1].text)] + words[-1].lemma
        if _is_headword(phrase):
            return _as_one_word(phrase)._replace(level=max(unit.level for unit in words))
    return max(words, key=lambda unit: unit.level)


def _clean(text: str, name: str, longest: int) -> str:
    if len(text) > longest:
        raise MichiyomiError(
            tr("a {name} may have at most {longest} characters", name=tr(name), longest=longest)
        )
    return one_line(normalise(text).text)


def lemma_of(word: str) -> str:
    """The form under which a word is marked as known: 分析 for 分析する, 調べる for 調べた."""
    word = _clean(word, later("word"), LONGEST_WORD)
    found = units(word)
    is_inflected = len(found) == 1 and found[0].start == 0 and found[0].part in ("verb", "adj", "suru", "na")
    return found[0].lemma if is_inflected and (found[0].part == "suru" or not jmdict.entries(word)) else word


def checked_correction(lemma: str, reading: str | None, gloss: str | None) -> tuple[str | None, str | None]:
    """A reader's own reading and gloss of a word, made fit to store."""
    if reading:
        reading = hiragana(_clean(reading, "reading", LONGEST_WORD)).replace(" ", "")
        if not has_kanji(lemma):
            raise MichiyomiError(tr("{lemma} has no kanji to read", lemma=lemma))
        if reading and not is_hiragana(reading.replace("ー", "")):
            raise MichiyomiError(tr("write the reading in kana"))
        ending = hiragana(lemma[lemma.rindex(kanji_in(lemma)[-1]) + 1 :])
        if reading and (reading == ending or not reading.endswith(ending)):
            raise MichiyomiError(tr("give the reading of all of {lemma}, with its ending", lemma=lemma))
    return reading, gloss and _clean(gloss, "gloss", LONGEST_SENTENCE)


def look_up(
    word: str, sentence: str = "", gloss_language: str = "ja", vocabulary: Vocabulary | None = None
) -> Definition:
    """The sentence, if there is one, settles the reading, the part of speech and the sense."""
    check_choice("gloss language", gloss_language, glosses.GLOSS_LANGUAGES)
    word, sentence = _clean(word, "word", LONGEST_WORD), _clean(sentence, later("sentence"), LONGEST_SENTENCE)
    if not word:
        raise MichiyomiError(tr("there is no word to look up"))
    words, vocabulary = content_words(word, sentence), vocabulary or Vocabulary()
    unit = _head(word, words)
    own = OwnReadings(Document("", sentence, language="ja"))
    read = lemma_reading(unit, surface_reading(unit, own, vocabulary.readings))
    kana, guessed, _ = read
    applied = unit.free and unit in units(sentence) and replacement(unit, sentence)
    substitutes = synonyms.substitutes(unit.lemma, kana, unit.part == "suru", applied[0] if applied else None)
    reading = kana or (hiragana(unit.lemma).replace("ゖ", "か") if has_japanese(unit.lemma) else "")
    gloss = vocabulary.glosses.get(unit.lemma) or glosses.gloss(unit, read, gloss_language, own=own)
    hardness = difficulty(word, words, sentence)
    return Definition(word, unit.lemma, reading, guessed, unit.level, hardness, tuple(substitutes), gloss)
