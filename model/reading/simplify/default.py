"""The default method: plain grammar for stiff patterns, and the table's substitutes for hard words."""

from collections.abc import Iterator

from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.lexicon.words import words
from michiyomi.model.reading.simplify.hands_off import HandsOff
from michiyomi.model.reading.simplify.patterns import rewrites
from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.reading.simplify.replace import replacement
from michiyomi.model.text.tokens import tokenize

# Two different words that would become the same one this close together are being contrasted.
_CONTRAST_REACH = 15


def _candidates(sentence: str, hands_off: HandsOff) -> Iterator[tuple[Edit, int]]:
    yield from rewrites(sentence, tokenize(sentence))
    last_use: dict[str, Edit] = {}
    # The 得 of ざるを得ない is no word of its own.
    for unit in words(sentence):
        found = unit.free and replacement(unit, sentence)
        if found and not hands_off.keeps(unit, sentence):
            substitute, edit = found
            rival = last_use.get(substitute.text)
            if not rival or rival.lemma == unit.lemma or unit.start - rival.end > _CONTRAST_REACH:
                last_use[substitute.text] = edit
                yield edit, unit.level


def table_edits(hands_off: HandsOff, level: int, vocabulary: Vocabulary, sentence: str) -> list[Edit]:
    """Clashes are settled before the level is looked at, so a lower level only ever adds edits."""
    taken = {offset for span in hands_off.spans(sentence) for offset in range(*span)}
    chosen = []
    for edit, word_level in _candidates(sentence, hands_off):
        if taken.isdisjoint(offsets := range(edit.start, edit.end)):
            taken.update(offsets)
            if vocabulary.may_replace(edit.lemma, word_level, level):
                chosen.append(edit)
    return chosen
