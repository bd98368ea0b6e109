"""The methods that a reader has chosen. Unlike the setting, these are never learned."""

from dataclasses import dataclass

from michiyomi.model.learning.setting import LEVELS, check_choice
from michiyomi.model.reading.school import YEARS
from michiyomi.model.reading.switches import FURIGANA, SWITCHES, switched_on

READING_PLACES = ("above", "inline")


@dataclass(frozen=True)
class Preferences:
    gloss_language: str = "ja"
    ranker: str = "default"
    method: str = "default"
    """How words are simplified."""
    furigana: str = "hard"
    """Which words get a reading."""
    readings: str = "above"
    """Where the reading screen puts them."""
    school_year: str = ""
    """A Japanese pupil's, from 1 to 12. It decides which kanji get readings, in place of the level."""
    split: str = "auto"
    """With the next four, the switches for rewriting sentences."""
    fold: str = "auto"
    polite: str = "auto"
    spaces: str = "auto"
    unpack: str = "auto"

    @property
    def switches(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in SWITCHES}

    def checked(self) -> "Preferences":
        # Imported here, so that rating an article need not load the means of showing one.
        from michiyomi.model.reading.simplify import GLOSS_LANGUAGES, METHODS
        from michiyomi.model.reading.summarize import RANKERS

        check_choice("gloss language", self.gloss_language, GLOSS_LANGUAGES)
        check_choice("ranker", self.ranker, RANKERS)
        check_choice("simplifying method", self.method, METHODS)
        check_choice("furigana", self.furigana, FURIGANA)
        check_choice("place for readings", self.readings, READING_PLACES)
        switched_on(self.switches, LEVELS[0])
        if self.school_year:
            check_choice("school year", self.school_year, [str(year) for year in YEARS])
        return self
