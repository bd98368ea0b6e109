"""Substitutes to offer for a word, best first. Unlike replacements, these may be unsure."""

import re
from collections import Counter

from michiyomi.model.reading.lexicon import glossary, jmdict, levels, table

_ENOUGH = 5
_SENSES_USED = 3
# A synonym must be common to be of use, but closeness in meaning counts for more.
_WEIGHT_OF_ZIPF = 0.35
_LEAST_ZIPF = 3.0
_CLASS_MARKS = {
    "noun": r"^noun \(",
    "verb": "dan verb|uru verb",
    "adjective": "^adjectiv",
    "adverb": "^adverb",
}


def _is_alike(sense: jmdict.WordSense, other: str) -> bool:
    """Whether `other` is mainly used in this sense: 市 is a "fair", but not as きれい is."""
    return any(
        not set(sense.glosses).isdisjoint(candidate.glosses) and _classes(sense) & _classes(candidate)
        for candidate in jmdict.senses(other)[:_SENSES_USED]
    )


def _classes(sense: jmdict.WordSense) -> set[str]:
    return {
        name for name, mark in _CLASS_MARKS.items() if any(re.search(mark, tag) for tag in sense.tags[:2])
    }


def _sharing_glosses(word: str, reading: str) -> list[str]:
    """JMdict's words that are translated as this one is. An early gloss of an early sense counts most."""
    closeness: Counter[str] = Counter()
    for sense_rank, sense in enumerate(jmdict.senses(word, reading)[:_SENSES_USED]):
        for gloss in sense.glosses:
            for other in set(jmdict.words_glossed(gloss)):
                if levels.zipf(other) >= _LEAST_ZIPF and _is_alike(sense, other):
                    closeness[other] += _SENSES_USED - sense_rank
    scores = {
        other: (shared / _SENSES_USED) ** 0.5 + _WEIGHT_OF_ZIPF * levels.zipf(other)
        for other, shared in closeness.items()
        if not set(jmdict.entries(other)) & set(jmdict.entries(word))
    }
    return sorted(scores, key=lambda other: (-scores[other], other))


def substitutes(
    lemma: str, reading: str, is_verb: bool, preferred: table.Substitute | None = None
) -> list[str]:
    """In dictionary form: our tables', led by any that the sentence calls for, and then JMdict's."""
    entry = table.entry_for(lemma, is_verb) or table.entry(levels.potential_root(lemma))
    listed = [
        one.text for one in sorted(entry.substitutes if entry else (), key=lambda one: one != preferred)
    ]
    if entry and entry.part in ("adj", "na"):
        listed = [text if text.endswith(("ような", "んな")) else text.removesuffix("な") for text in listed]
    written = (glossary.word(word, reading).synonyms for word in (lemma, *jmdict.spellings(lemma, reading)))
    listed += filter(None, next(filter(None, written), "").split(","))
    found = dict.fromkeys((*listed, *_sharing_glosses(lemma, reading)))
    return list(found)[:_ENOUGH]
