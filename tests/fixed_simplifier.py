"""A stand-in for `Simplifier.rewritten`, for tests of layout that must not change with the word tables."""

import re

from michiyomi.model.reading.simplify import Change, Furigana, HardWord, Simplified

EASIER = {"分析した": "調べた", "における": "での", "珊瑚": "珊瑚"}


def fixed_simplify(self, sentence):
    """Swaps a word, rewrites a pattern and gives a reading, whatever the word tables say."""
    original, shown, changes, words, furigana, position = sentence.text, "", [], [], [], 0
    for found in re.finditer("|".join(EASIER), original):
        shown += original[position : found.start()]
        old, new, at, position = found[0], EASIER[found[0]], len(shown), found.end()
        shown += new
        if old == new:
            furigana.append(Furigana(at, at + 2, "さんご", lemma=old))
            words.append(HardWord(old, at, at + 2, old, "さんご", False, "coral", 6))
        else:
            kind = "pattern" if old == "における" else "word"
            changes.append(Change(kind, old, new, *found.span(), at, len(shown), old))
            words += [HardWord(old, at, len(shown), "分析", "ぶんせき", False, "", 4, replacement=new)] * (
                kind == "word"
            )
    return Simplified(original, shown + original[position:], tuple(changes), tuple(words), tuple(furigana))
