"""A short English meaning, from the senses of a dictionary that fit the word's use."""

import re
from difflib import SequenceMatcher

from michiyomi.model.reading.lexicon import dictionaries, jmdict
from michiyomi.model.reading.lexicon.jmdict import WordSense
from michiyomi.model.reading.lexicon.sounds import plain_letters, romanised
from michiyomi.model.text.tokens import hiragana

_ENOUGH_LETTERS = 24
_MOST_LETTERS = 56
_SENSES_SHOWN = 3
_ASIDE = re.compile(r" \([^()]{12,300}\)")
_SAME_SOUND = 0.7
_USES = {
    "suffix": "suffix|counter",
    "counter": "counter",
    "prefix": "prefix",
    "suru": "verb suru",
    "na": "adjectival nouns",
    "adv": "adverb|conjunction|pre-noun",
    "noun": r"noun \(common|adjectival|adverb|pronoun",
    "transitive": "^transitive",
    "intransitive": "^intransitive",
}


def _only_spells(gloss: str, reading: str) -> bool:
    """Whether the gloss is the word itself in Latin letters, as "hanetsuki" is."""
    return SequenceMatcher(None, romanised(reading), plain_letters(gloss)).ratio() >= _SAME_SOUND


def _telling(sense: WordSense, reading: str) -> list[str]:
    glosses = [_ASIDE.sub("", gloss) for gloss in sense.glosses]
    told = [
        gloss
        for gloss in glosses
        if not gloss.startswith("type of") and not (reading and _only_spells(gloss, reading))
    ]
    return (told or list(sense.glosses))[:2]


def senses(word: str, reading: str = "") -> tuple[WordSense, ...]:
    return dictionaries.senses(word, reading, "en") or jmdict.senses(word, reading)


def brief(gloss: str) -> str:
    """
    >>> brief("Ise (former province located in the major part of present-day Mie Prefecture)")
    'Ise (former province)'
    """
    return re.sub(r"(?<=former province) [^()]*", "", gloss)


def meaning(word: str, reading: str = "", use: str = "") -> str:
    """`use` is a key of `_USES`; the senses that are so used come first."""
    found = senses(word, reading)
    tags = _USES.get(use)
    fitting = [sense for sense in found if tags and any(re.search(tags, tag) for tag in sense.tags)] or found
    usual = [*fitting[:1], *(sense for sense in fitting[1:] if not sense.is_rare)][:_SENSES_SHOWN]
    shown: list[str] = []
    for sense in usual:
        # A loanword sounds like its meaning, and a name is best known by its sound.
        is_foreign = reading == hiragana(word) or sense.is_name
        glosses = [each for each in _telling(sense, "" if is_foreign else reading) if each not in shown]
        has_room = len(usual) < _SENSES_SHOWN and sum(map(len, glosses)) < _ENOUGH_LETTERS
        gloss = ", ".join(glosses[: 1 + has_room])
        if gloss and (not shown or len("; ".join((*shown, gloss))) <= _MOST_LETTERS):
            shown.append(gloss)
    return "; ".join(shown)
