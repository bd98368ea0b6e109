"""A meaning in easy Japanese: from our tables, or else an easier word that JMdict translates alike."""

from collections.abc import Iterator
from functools import cache, lru_cache

from michiyomi.assets import ASSETS
from michiyomi.model.reading.lexicon import dictionaries, jmdict, levels, table
from michiyomi.model.text.script import has_kanji, is_katakana, kanji_in
from michiyomi.model.text.tokens import hiragana

_VERB_OF_STEM = dict(zip("いきぎしちびみり", "うくぐすつぶむる", strict=True))
_GLOSSES_COMPARED = 3
_COMMON_ZIPF = 3.5


@cache
def listed() -> dict[str, str]:
    """Words that have a gloss and no substitute, and single kanji, which are written as 字:城."""
    rows = (ASSETS / "words" / "glosses.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return dict(row.split("\t") for row in rows)


def _in_tables(word: str, reading: str = "", is_verb: bool = False) -> str:
    entry = table.entry_for(word, is_verb)
    # The same spelling under another reading may be another word.
    if entry and (
        entry.reading.startswith(reading)
        or not has_kanji(word)
        or _is_same_word(word, reading, entry.reading)
    ):
        return entry.gloss
    return listed().get(word, "")


def _is_same_word(word: str, reading: str, other: str) -> bool:
    entries = [{entry for entry, kana in jmdict.entries(word) if kana == each} for each in (reading, other)]
    return not entries[0] or not entries[0].isdisjoint(entries[1])


def _relatives(word: str, reading: str) -> Iterator[str]:
    """Other spellings, and the word that this one is made from."""
    # ウケる shares an entry with 受ける, and has only its slang sense.
    yield from (
        other for other in jmdict.spellings(word, reading) if is_katakana(word) or not is_katakana(other[0])
    )
    yield levels.potential_root(word)
    if has_kanji(word) and not has_kanji(word[-1]):
        yield word[:-1] + _VERB_OF_STEM[word[-1]] if word[-1] in _VERB_OF_STEM else word + "る"
        if word.endswith(("さ", "く")):
            yield word[:-1] + "い"
    yield word.removesuffix("する").removesuffix("に").removesuffix("と")


def written(word: str, reading: str = "", is_verb: bool = False) -> str:
    """A gloss that was written for this word, or for the same word spelled otherwise."""
    if gloss := _in_tables(word, reading, is_verb) or listed().get(f"字:{word}", ""):
        return gloss
    relatives = (other for other in _relatives(word, reading) if other not in ("", word))
    for other in relatives:
        if gloss := _in_tables(other, reading if reading in jmdict.readings(other) else "", is_verb):
            return gloss
    return next((sense.glosses[0] for sense in dictionaries.senses(word, reading, "ja")), "")


@lru_cache(jmdict.REMEMBERED_WORDS)
def by_synonym(word: str, reading: str) -> str:
    """An easier word whose main sense is this one's, or else the gloss of such a word."""
    found = jmdict.senses(word, reading)
    own = {entry for entry, _ in jmdict.entries(word)}
    ranked = []
    for rank, gloss in enumerate(found[0].glosses[:_GLOSSES_COMPARED] if found else ()):
        for other in set(jmdict.words_glossed(gloss)):
            if other != word and (levels.zipf(other) >= _COMMON_ZIPF or table.entry(other)):
                main = jmdict.senses(other)[:1]
                shared = len(set(main[0].glosses) & set(found[0].glosses)) if main else 0
                is_main = bool(main) and gloss in main[0].glosses[: 1 if shared < 2 else None]
                if is_main and (shared > 1 or not rank) and jmdict.entries(other)[0][0] not in own:
                    ranked.append((-shared, rank, levels.word_level(other), -levels.zipf(other), other))
    for _, _, level, _, other in sorted(ranked):
        if gloss := other if level < min(levels.word_level(word), 4) else _in_tables(other):
            return gloss
    return next((other for _, _, level, _, other in sorted(ranked) if level < levels.word_level(word)), "")


def kanji_meaning(kanji: str) -> str:
    native = (hiragana(kun).replace(".", "") for kun in jmdict.kanji(kanji).kun if "-" not in kun)
    return listed().get(f"字:{kanji}") or _in_tables(kanji) or next(native, "")


def by_kanji(word: str) -> str:
    """It says that these are only the kanji's meanings, since the word's may be far from their sum."""
    if len(word) == 1:
        return kanji_meaning(word)
    meanings = ((kanji, kanji_meaning(kanji)) for kanji in dict.fromkeys(kanji_in(word)))
    meant = "、".join(f"{kanji}={meaning.partition('、')[0]}" for kanji, meaning in meanings if meaning)
    return meant and f"字の意味は {meant}"
