"""Easier Japanese: safe replacements, and a reading and a gloss for the rest."""

from michiyomi.model.reading.lexicon.glosses import GLOSS_LANGUAGES
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.simplify.result import Change, Furigana, HardWord, Simplified
from michiyomi.model.reading.simplify.simplifier import METHODS, Simplifier

__all__ = [
    "GLOSS_LANGUAGES",
    "METHODS",
    "Change",
    "Furigana",
    "HardWord",
    "Simplified",
    "Simplifier",
    "Vocabulary",
]
