"""``mentions:en:Name``: the articles that mention a person, as a corpus for their journey."""

import math
from contextlib import suppress

from michiyomi.model.config import option
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.progress import report
from michiyomi.model.sources import network, wikipedia
from michiyomi.model.sources.choices import Disambiguation, NoSuchArticle
from michiyomi.model.sources.mediawiki import Wiki, checked_title, split_language
from michiyomi.model.text import Document

MOST_ARTICLES = 2000
"""About the size of the paper's corpus. Search gives the most relevant first."""
_REQUESTS_AN_ARTICLE = 2
_SEARCH_DEPTH = 10_000
"""Wikipedia's search gives no more than this."""


def _titles(wiki: Wiki, name: str, most: int) -> list[str]:
    """The person's own article, then the search's. Backlinks would be swamped by navigation boxes."""
    titles = {name: None}
    phrase = '"{}"'.format(name.replace('"', " "))
    status = (tr("Searching {host}", host=wiki.host), 0, 0)
    for part in wiki.query(status, list="search", srsearch=phrase, srwhat="text", srlimit="max", srprop=""):
        titles |= dict.fromkeys(hit["title"] for hit in part["search"])
        if len(titles) >= most:
            break
    return list(titles)[:most]


def load(text: str) -> list[Document]:
    """Each article is cached as it arrives, so a second run carries on where the first one stopped."""
    wiki, name = split_language(text)
    name = checked_title(name, "mentions:en:Ibn Battuta")
    most = max(1, min(option("wikipedia", "most_mentions", MOST_ARTICLES), _SEARCH_DEPTH))
    key = f"mentions:{wiki.language}:{most}:{name}"
    if advice := network.contact_advice():
        minutes = math.ceil(most * _REQUESTS_AN_ARTICLE / network.REQUESTS_A_MINUTE)
        wait = tr("{m} minutes", m=minutes) if minutes < 120 else tr("{h} hours", h=round(minutes / 60))
        tell(tr("up to {most:,} articles may take {wait}. {advice}", most=most, wait=wait, advice=advice))
    titles = network.cached(wiki.endpoint, key, lambda: _titles(wiki, name, most))
    documents: dict[str, Document] = {}
    total = len(titles)
    for done, title in enumerate(titles):
        status = (tr("Gathering articles"), done, total)
        report(*status)
        try:
            with suppress(Disambiguation, NoSuchArticle):
                document = wikipedia.article(wiki, title, status)
                documents[document.title] = document
        except network.Unavailable as error:
            kept = tr("{n} of {all} articles are kept, and the same command carries on", n=done, all=total)
            raise network.Unavailable(f"{error.cause}. {kept}") from error
    if not documents:
        raise NoSuchArticle(tr("no article on {host} mentions {name}", host=wiki.host, name=name))
    return list(documents.values())
