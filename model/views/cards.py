"""One reader's unknown words as cards for Anki."""

from pathlib import Path

from michiyomi.model.messages import tr_count
from michiyomi.model.reading.exports import anki
from michiyomi.model.reading.word_card import WordCard
from michiyomi.model.store.profile import Profile


def cards_of(profile: Profile, language: str | None = None) -> list[WordCard]:
    vocabulary, preferences = profile.vocabulary, profile.preferences
    sources, strict = profile.sources(vocabulary.unknown), bool(language or preferences.school_year)
    return anki.word_cards(vocabulary, sources, language or preferences.gloss_language, strict)


def export_cards(profile: Profile, path: Path, language: str | None = None) -> str:
    """Returns what to tell the reader."""
    count = anki.export(cards_of(profile, language), path)
    return tr_count(count, "Wrote {n} card to {file}.", "Wrote {n} cards to {file}.", file=path)
