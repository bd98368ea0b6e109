"""The lives in a collection of biographies, for the scripts that learn from them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from michiyomi.model import sources
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.lives import lives_of
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document


def documents_in(files: Iterable[str]) -> Iterator[Document]:
    return (document for file in files for document in sources.each(file))


def life_of(document: Document) -> Life | None:
    with suppress(MichiyomiError):
        journey = journey_of([document])
        return next(lives_of(journey, extract(journey)))
    return None
