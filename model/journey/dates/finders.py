"""Each language's finder, loaded when it is first needed, since its patterns take time to compile."""

from functools import cache
from importlib import import_module
from types import ModuleType

from michiyomi.model.journey.dates.found import Context, FoundAge, FoundDate, FoundDuration
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.dates.written import Phrase

_LANGUAGES = {"en": "english", "ja": "japanese"}


@cache
def _finder(language: str, part: str = "phrases") -> ModuleType:
    return import_module(f"{__package__}.{_LANGUAGES.get(language, 'english')}.{part}")


def candidates(text: str, language: str) -> list[Phrase]:
    """Every phrase that would be a date if a user typed it as one, however it reads in a sentence."""
    return list(_finder(language).candidates(text))


def date_phrases(text: str, language: str, context: Context) -> list[Phrase]:
    """The words that give the dates of a sentence, before `resolve` makes windows of them."""
    return list(_finder(language).phrases(text, context))


def find_dates(text: str, language: str = "en", context: Context | None = None) -> list[FoundDate]:
    """The dates of one sentence or heading, in order. Pass a date's `context` on to the next sentence."""
    context = context or Context()
    return resolve(date_phrases(text, language, context), context)


def find_durations(text: str, language: str = "en") -> list[FoundDuration]:
    """Lengths of time, such as "eight months". "Eight months later" is a date instead."""
    return list(_finder(language, "lengths").find_durations(text))


def find_ages(text: str, language: str = "en") -> list[FoundAge]:
    return list(_finder(language, "lengths").find_ages(text))
