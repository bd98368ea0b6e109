"""Compare a journey with sources that the user names, with the dictionary to bridge the two languages."""

from collections.abc import Iterator, Sequence

from michiyomi.model import sources
from michiyomi.model.journey.compare import Comparison, compare
from michiyomi.model.journey.constraint import Extraction
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.journey.settings.toml_file import settings_path
from michiyomi.model.text import Document

_SENSES = 2


def in_english(text: str) -> Iterator[str]:
    from michiyomi.model.reading.lexicon import content_words, jmdict, sudachi

    for lemma in (lemma for word in content_words.words(text) for lemma in word):
        for sense in jmdict.senses(lemma)[:_SENSES]:
            yield from sense.glosses
    for name in (each for each in sudachi.morphemes(text).values() if "固有名詞" in each.tag):
        yield from (each.english for each in jmdict.names(text[name.start : name.end])[:_SENSES])


def _texts(name: str, user: str | None) -> Sequence[Document]:
    return load_journey([name], user=user).documents if settings_path(name) else sources.load(name, user=user)


def compared(journey: Journey, extraction: Extraction, names: Sequence[str], user: str | None) -> Comparison:
    documents = [document for name in names for document in _texts(name, user)]
    return compare(journey, extraction, documents, in_english)
