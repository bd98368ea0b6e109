"""The reader's own words, which override their level."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any


def _with(texts: Mapping[str, str], lemma: str, text: str | None) -> Mapping[str, str]:
    if text is None:
        return texts
    return (
        {**texts, lemma: text} if text else {other: kept for other, kept in texts.items() if other != lemma}
    )


@dataclass(frozen=True)
class Vocabulary:
    known: frozenset[str] = frozenset()
    """Lemmas that get no help, whatever their level."""
    unknown: Mapping[str, str] = field(default_factory=dict)
    """Lemmas that always get help, each with the sentence in which it was marked."""
    banned: frozenset[str] = frozenset()
    """Lemmas that are glossed and never replaced."""
    readings: Mapping[str, str] = field(default_factory=dict)
    """The reader's own reading of a lemma, which is shown in place of ours."""
    glosses: Mapping[str, str] = field(default_factory=dict)
    """The same for its gloss."""

    def knowing(self, lemmas: Iterable[str]) -> "Vocabulary":
        known = frozenset(lemmas)
        unknown = {lemma: sentence for lemma, sentence in self.unknown.items() if lemma not in known}
        return replace(self, known=self.known | known, unknown=unknown)

    def not_knowing(self, lemma: str, sentence: str = "") -> "Vocabulary":
        return replace(self, known=self.known - {lemma}, unknown={**self.unknown, lemma: sentence})

    def banning(self, lemma: str) -> "Vocabulary":
        return replace(self, banned=self.banned | {lemma})

    def correcting(self, lemma: str, reading: str | None = None, gloss: str | None = None) -> "Vocabulary":
        """An empty reading or gloss takes the correction back, and None leaves it as it is."""
        return replace(
            self, readings=_with(self.readings, lemma, reading), glosses=_with(self.glosses, lemma, gloss)
        )

    def forgetting(self, lemma: str) -> "Vocabulary":
        """Without any mark on `lemma`, so that the level decides again. Corrections stay."""
        unknown = _with(self.unknown, lemma, "")
        return replace(self, known=self.known - {lemma}, unknown=unknown, banned=self.banned - {lemma})

    def is_hard(self, lemma: str, word_level: int, reader_level: int) -> bool:
        return lemma in self.unknown or (word_level > reader_level and lemma not in self.known)

    def may_replace(self, lemma: str, word_level: int, reader_level: int) -> bool:
        return self.is_hard(lemma, word_level, reader_level) and lemma not in self.banned

    def to_json(self) -> dict[str, Any]:
        marks = {"known": sorted(self.known), "unknown": dict(self.unknown), "banned": sorted(self.banned)}
        corrections = {"readings": dict(self.readings), "glosses": dict(self.glosses)}
        return marks | {name: texts for name, texts in corrections.items() if texts}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Vocabulary":
        """Raises KeyError, TypeError or ValueError if `stored` is not what `to_json` writes."""
        known, unknown, banned = stored["known"], dict(stored["unknown"]), stored["banned"]
        readings, glosses = dict(stored.get("readings", {})), dict(stored.get("glosses", {}))
        texts = (*known, *unknown.values(), *banned, *readings.values(), *glosses.values())
        if not all(isinstance(text, str) for text in texts):
            raise TypeError("a word must be a string")
        return cls(frozenset(known), unknown, frozenset(banned), readings, glosses)
