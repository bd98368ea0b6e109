"""Readings inside the text: at a word's first occurrence, and never so many that they bury it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import itemgetter

from michiyomi.model.reading.lexicon.readings import WordReading
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.reading.simplify.edit import Edit
from michiyomi.model.reading.simplify.result import bracketed
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import HIRAGANA, KANJI, KATAKANA, shared_length
from michiyomi.model.text.tokens import hiragana

MOST_ADDED = 0.3
# A run of kanji, and whether it inflects. This tells words apart well enough without the tokenizer,
# so that no sentence depends on the analysis of those before it.
_WRITTEN = re.compile(f"([{KANJI}]+)((?![のがをにはでともへやかだな])[{HIRAGANA}])?")
_OKURIGANA = "りひふきみびちけめれ"
_GIVEN = re.compile(f"[{KATAKANA}]{{0,20}}[{HIRAGANA}]")


class FirstOccurrences:
    def __init__(self, document: Document, kept: Iterable[Sentence] | None) -> None:
        self._texts = (
            [(paragraph.start, paragraph.original) for paragraph in document.paragraphs]
            if kept is None
            else [(sentence.start, sentence.text) for sentence in kept]
        )
        self._scanned = 0
        self._offsets: dict[tuple[str, bool], int] = {}

    def _scan_before(self, offset: int) -> None:
        """No further, so that a book's first page need not wait for its last. Threads may overlap."""
        stop = bisect_left(self._texts, offset, key=itemgetter(0))
        for start, text in self._texts[self._scanned : stop]:
            for match in _WRITTEN.finditer(text):
                self._offsets.setdefault((match[1], bool(match[2])), start + match.start())
        self._scanned = max(self._scanned, stop)

    def is_first(self, unit: Unit, sentence: Sentence) -> bool:
        self._scan_before(sentence.start)
        match = _WRITTEN.search(sentence.text, unit.start, unit.end + 1)
        return not match or self._offsets.get((match[1], bool(match[2])), sentence.start) >= sentence.start


def reading_edit(unit: Unit, reading: WordReading, sentence: str) -> Edit | None:
    """伴(ともな)う: the reading follows the last kanji. None where the author gives it already."""
    okurigana = shared_length(hiragana(unit.text[::-1]), reading.kana[::-1])
    at, kana = unit.end - okurigana, reading.kana[: len(reading.kana) - okurigana]
    kana = kana[shared_length(hiragana(unit.text), kana) :]
    # janome cuts old spellings short, and the dictionary then reads 引取 with the り that follows it.
    if not okurigana and len(kana) > 1 and kana[-1] in _OKURIGANA and sentence.startswith(kana[-1], at):
        kana = kana[:-1]
    if not kana or (sentence.startswith(("(", "（"), at) and _GIVEN.match(sentence, at + 1)):
        return None
    return Edit(at, at, bracketed(kana, reading.guessed), unit.lemma, "reading")


def within_cap(readings: Sequence[Edit], room: int) -> list[Edit]:
    """As many of `readings`, which come most needed first, as `room` characters hold."""
    chosen: dict[str, Edit] = {}
    for edit in readings:
        if edit.lemma not in chosen and len(edit.text) <= room:
            chosen[edit.lemma] = edit
            room -= len(edit.text)
    return list(chosen.values())
