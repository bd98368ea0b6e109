"""A meaning in easy Japanese: from our tables, or else an easier word that JMdict translates alike."""

from collections.abc import Iterator
from functools import lru_cache

from michiyomi.model.reading.lexicon import dictionaries, glossary, jmdict, levels, table
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import has_kanji, is_katakana, kanji_in
from michiyomi.model.text.tokens import hiragana

LOANWORD, SPECIES = "外国から来た言葉", "動物や植物の名前"
_GLOSSES_COMPARED = 3
_COMMON_ZIPF = 3.5
_SIGNS_OF_SYNONYM = 3
_BASIC_LEVEL = 2
_LATIN_NAME = lazy_regex(r"[A-Z][a-z]+ [a-z]{3,}(?:a|ae|i|is|us|um|ens|or|on)\)|\b(?:genus|family) [A-Z]")


def _in_tables(word: str, reading: str = "", is_verb: bool = False) -> str:
    if gloss := glossary.word(word, reading).ja:
        return gloss
    entry = table.entry_for(word, is_verb)
    is_same = entry and (
        entry.reading.startswith(reading)
        or glossary.is_same_word(word, reading, entry.reading.removesuffix("する" * (entry.lemma != word)))
    )
    return entry.gloss if entry and is_same else ""


def _relatives(word: str, reading: str) -> Iterator[str]:
    """Other spellings, and the word that this one is made from."""
    # ウケる shares an entry with 受ける, and has only its slang sense.
    yield from (
        other for other in jmdict.spellings(word, reading) if is_katakana(word) or not is_katakana(other[0])
    )
    yield levels.potential_root(word)
    if has_kanji(word) and not has_kanji(word[-1]):
        yield word[:-1] + levels.VERB_OF_STEM.get(word[-1], word[-1] + "る")
        if word.endswith(("さ", "く")):
            yield word[:-1] + "い"
    root = word.removesuffix("する").removesuffix("に").removesuffix("と")
    # Two kana spell too many words: はたと has nothing to do with flags.
    yield root if has_kanji(root) or len(root) > 2 else ""


def written(word: str, reading: str = "", is_verb: bool = False) -> str:
    """A gloss that was written for this word, or for the same word spelled otherwise."""
    if gloss := _in_tables(word, reading, is_verb):
        return gloss
    relatives = (other for other in _relatives(word, reading) if other not in ("", word))
    for other in relatives:
        if gloss := _in_tables(other, reading if reading in jmdict.readings(other) else "", is_verb):
            return gloss
    return next((sense.glosses[0] for sense in dictionaries.senses(word, reading, "ja")), "")


def _is_synonym(word: str, sense: jmdict.WordSense, other: str) -> bool:
    """One English word in common is too little, unless the two have a kanji in common as well."""
    senses = jmdict.senses(other)
    if not senses or jmdict.entries(other)[0][0] in {entry for entry, _ in jmdict.entries(word)}:
        return False
    shared = set(senses[0].glosses) & set(sense.glosses)
    is_first = senses[0].glosses[0] == sense.glosses[0]
    is_related = not set(kanji_in(word)).isdisjoint(other) or not has_kanji(word)
    return len(shared) + is_first + is_related + (len(senses) == 1) >= _SIGNS_OF_SYNONYM


@lru_cache(jmdict.REMEMBERED_WORDS)
def by_synonym(word: str, reading: str) -> str:
    """An easier word whose main sense is this one's, or else the gloss of such a word."""
    ranked = []
    for sense in jmdict.senses(word, reading)[:1]:
        for rank, gloss in enumerate(sense.glosses[:_GLOSSES_COMPARED]):
            for other in set(jmdict.words_glossed(gloss)):
                is_usable = levels.zipf(other) >= _COMMON_ZIPF or _in_tables(other)
                if is_usable and _is_synonym(word, sense, other):
                    shared = len(set(jmdict.senses(other)[0].glosses) & set(sense.glosses))
                    ranked.append((-shared, rank, levels.word_level(other), -levels.zipf(other), other))
    for _, _, level, _, other in sorted(ranked):
        if level > _BASIC_LEVEL >= (levels.listed_level(word) or levels.RAREST):
            # A rarer word has a narrower sense than a basic one: 物件 does not explain もの.
            continue
        # Of a gloss with two senses, there is no telling which is shared.
        gloss = other if level < min(levels.word_level(word), 4) else _in_tables(other)
        is_circular = word in gloss or f"「{reading}」" in gloss
        if gloss and "／" not in gloss and not is_circular:
            return gloss
    return next((other for _, _, level, _, other in sorted(ranked) if level < levels.word_level(word)), "")


def sort_of(word: str) -> str:
    """All that can be said of a word in katakana with no gloss. Nothing, if it is a native one: ボコボコ."""
    if _LATIN_NAME.search(" ".join(jmdict.senses(word)[0].glosses)):
        return SPECIES
    return "" if jmdict.entries(word)[0] in jmdict.entries(hiragana(word)) else LOANWORD
