"""``random:`` and ``random:en``."""

from contextlib import suppress

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources import network, wikipedia
from michiyomi.model.sources.choices import Disambiguation, NoSuchArticle
from michiyomi.model.sources.mediawiki import split_language
from michiyomi.model.text import Document

_DRAWS = 10


def load(language: str) -> list[Document]:
    wiki, rest = split_language(f"{language or 'ja'}:")
    if rest:
        raise MichiyomiError(
            tr("{language} is not a language code; write it like random:ja or random:en", language=language)
        )
    with network.expecting(wiki.endpoint):
        status = (tr("Picking an article"), 0, 0)
        part = next(wiki.query(status, list="random", rnnamespace="0", rnlimit=str(_DRAWS)))
        titles = [page["title"] for page in part["random"]]
    for title in titles:
        with suppress(Disambiguation, NoSuchArticle):
            return [wikipedia.article(wiki, title)]
    raise NoSuchArticle(tr("{host} offered no article to read; try again", host=wiki.host))
